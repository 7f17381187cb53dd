// An element may have attributes that are not settings, so only those that nearly are get a warning.

function differInOneLetter(first: string, second: string): boolean {
  let start = 0;
  while (start < first.length && first[start] === second[start]) start++;
  const rests = (word: string): string[] => [word.slice(start), word.slice(start + 1)];
  return rests(first).some((rest) => rests(second).includes(rest));
}

export function warnOfMisspellings(host: HTMLElement, settings: string[]): void {
  for (const name of host.getAttributeNames()) {
    if (settings.includes(name) || name in host || name === "role") continue;
    const meant = settings.find((setting) => differInOneLetter(name, setting));
    if (meant) console.warn(`<${host.localName}>: there is no setting “${name}”. Did you mean “${meant}”?`);
  }
}
