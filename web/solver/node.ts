// What only Node has.

export const IN_NODE = Boolean((globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node);

/** Named so that bundlers leave it alone. */
export const importFromNode = (name: string) =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ ["node", name].join(":"));
