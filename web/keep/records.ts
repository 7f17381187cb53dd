// The reader's work in IndexedDB. This is a stored format: tests/fixtures/kept-1 has samples.
// A record is never changed. A tab adds one, and deletes only those whose work is in it, so no tab destroys another's.
import { createStore, promisifyRequest } from "idb-keyval";

const DATABASE = "towers-and-tours";
const withStore = createStore(DATABASE, "work");

export interface WorkRecord {
  version: 1;
  /** The figure's name, and a stamp that is this record's own. */
  key: [figure: string, stamp: string];
  /** When the figure last changed. */
  time: number;
  /** The digest of the file that `src` named, or nothing. */
  source: string;
  /** The author's settings that are not part of the question. */
  look: Record<string, string>;
  /** The element's `saved`, with its long texts apart. */
  saved: string;
  texts: Blob[];
}

/** Reading would make the database, and there is none until the reader has made something. */
export async function hasRecords(): Promise<boolean> {
  // In a sandbox this throws, where Chromium's `databases` would also leave an error in the console.
  void sessionStorage;
  return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
}

/** The newest first. */
export async function recordsOf(figure: string): Promise<WorkRecord[]> {
  const keys = IDBKeyRange.bound([figure], [figure, []]);
  const records = await withStore("readonly", (store) => promisifyRequest<WorkRecord[]>(store.getAll(keys)));
  return records.filter(({ version }) => version === 1).sort((one, other) => other.time - one.time);
}

/** Does all of it or none. */
export async function replaceRecords(keys: WorkRecord["key"][], record?: WorkRecord): Promise<void> {
  await withStore("readwrite", (store) => {
    for (const key of keys) store.delete(key);
    if (record) store.put(record, record.key);
    // The page may be closing, and would not hear that these have succeeded.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}
