// The tab's own storage, for what a reload should find again and the next visit should not.

const keyOf = (name: string): string => `towers-and-tours ${location.pathname.replace(/index\.html$/, "")} ${name}`;

/** Release 1.0 stored in the history entry what the storage had no room for. */
const overflow: Record<string, string> = { ...history.state?.overflow };

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? overflow[name];
  } catch {
    // A sandbox has no storage.
    return undefined;
  }
}

/** An empty text forgets the last, and so does one that does not fit. */
export function remember(name: string, text: string): void {
  delete overflow[name];
  try {
    sessionStorage.removeItem(keyOf(name));
    if (text) sessionStorage.setItem(keyOf(name), text);
  } catch {
    // The figure keeps the reader's work by itself, and says if it cannot.
  }
}

/** The programming language that the reader last chose for a listing. It does outlast the tab. */
export function listingLanguage(): string | null {
  try {
    return localStorage.getItem(keyOf("listing"));
  } catch {
    return null;
  }
}

export function rememberListingLanguage(language: string | null): void {
  try {
    if (language) localStorage.setItem(keyOf("listing"), language);
  } catch {
    // The choice then lasts as long as the figure.
  }
}
