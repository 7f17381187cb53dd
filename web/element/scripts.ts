// The child scripts that hold an element's long settings.

const scriptsOf = (host: Element): HTMLElement[] => [
  ...host.querySelectorAll<HTMLElement>(
    ':scope > script:is([type="text/plain" i], [type="application/json" i][data-setting])',
  ),
];

/** A script with no `data-setting` holds the graph. */
const settingIn = (script: HTMLElement): string => script.dataset.setting?.trim().toLowerCase() ?? "graph";

export function scriptText(host: Element, name: string): string | undefined {
  const text = scriptsOf(host).find((script) => settingIn(script) === name)?.textContent;
  if (name === "graph" || text == null) return text ?? undefined;
  // Code is indented with the page's markup, and Python minds.
  const lines = text.replace(/^\s*\n|\s+$/g, "").split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n");
}

export const settingOf = (host: Element, name: string): string | undefined =>
  host.getAttribute(name) ?? scriptText(host, name);

/** The names of the attributes and of the scripts that these records are about. */
export function settingsChangedIn(host: Element, records: MutationRecord[]): string[] {
  return records.flatMap(({ type, target, attributeName, addedNodes, removedNodes }) => {
    if (type === "attributes") return target === host ? (attributeName ?? []) : [];
    const nodes = [target, target.parentNode, ...addedNodes, ...removedNodes];
    return nodes.flatMap((node) => (node?.nodeName === "SCRIPT" ? settingIn(node as HTMLElement) : []));
  });
}

/**
 * MkDocs Material's instant navigation replaces each script of a new page by a copy with no attributes. The figure would
 * lose its setting, and the page would run the text as JavaScript. An observer hears of that too late.
 */
export function protectScripts(host: Element): void {
  for (const script of scriptsOf(host)) {
    script.replaceWith = (...nodes) => {
      const isBareCopy =
        nodes[0] instanceof HTMLScriptElement && !nodes[0].type && nodes[0].text === script.textContent;
      if (!isBareCopy) Element.prototype.replaceWith.apply(script, nodes);
    };
  }
}
