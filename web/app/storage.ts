// The tab's own storage, which the app and the lessons use so that a reload loses nothing.

const keyOf = (name: string): string => `towers-and-tours ${location.pathname.replace(/index\.html$/, "")} ${name}`;

/** What the storage has no room for. It travels in the entries of the tab's history. */
let overflow: Record<string, string> = { ...history.state?.overflow };

export const hasOverflow = (): boolean => Object.keys(overflow).length > 0;

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? overflow[name];
  } catch {
    // A sandbox has no storage.
    return undefined;
  }
}

/** What overflows is not kept until `writeEntry`. */
export function remember(name: string, text: string): void {
  delete overflow[name];
  try {
    sessionStorage.setItem(keyOf(name), text);
  } catch (error) {
    if ((error as Error).name === "QuotaExceededError") overflow[name] = text;
  }
}

/** Writes the present history entry, and says whether the browser took it. If not, what was kept before stays. */
export function writeEntry(fields: object = {}, address?: string): boolean {
  try {
    history.replaceState({ ...fields, overflow }, "", address);
    for (const name of Object.keys(overflow)) sessionStorage.removeItem(keyOf(name));
    return true;
  } catch {
    // A sandboxed iframe may not change its address, and an entry has a limit too.
    overflow = { ...history.state?.overflow };
    return false;
  }
}
