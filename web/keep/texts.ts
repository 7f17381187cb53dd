// Moves a figure's saved text between the viewer and a record. Its long texts, such as a whole graph, go in slices.
import { copyIn } from "../element/transfer.js";
import { instance, viewer } from "../element/viewer.js";
import { inSlices } from "../turn.js";
import type { WorkRecord } from "./records.js";

/** A record whose long texts are in the viewer's memory, and must be handed over or dropped. */
export type Found = Omit<WorkRecord, "texts"> & { copies: number[] };

export async function bringIn({ texts, ...record }: WorkRecord): Promise<Found> {
  const copies: number[] = [];
  for (const text of texts) copies.push(await copyIn(new Uint8Array(await text.arrayBuffer())));
  return { ...record, copies };
}

/** Gives the text for the viewer's `restore` or `gather`, which must come next. */
export function handOver({ saved, copies }: Found): string {
  for (const copy of copies) viewer.addLongText(copy);
  return saved;
}

export function drop({ copies }: Found): void {
  for (const copy of copies) viewer.freeText(copy);
}

async function blobAt(address: number, size: number): Promise<Blob> {
  const slices: Blob[] = [];
  await inSlices(size, (from, to) => slices.push(new Blob([instance.HEAPU8.slice(address + from, address + to)])));
  return new Blob(slices);
}

/** Saves a figure time after time, and copies each long text only once. */
export class Saver {
  /** The viewer holds the last list's texts in place, so the same address means the same text. */
  #list = 0;
  #blobs = new Map<number, Promise<Blob>>();

  save(view: number): Promise<Pick<WorkRecord, "saved" | "texts">> {
    const list = viewer.newLongTexts();
    const { saved, places } = JSON.parse(viewer.saveApart(view, list)) as { saved: string; places: [number, number][] };
    const blobs = new Map(
      places.map(([address, size]) => [address, this.#blobs.get(address) ?? blobAt(address, size)]),
    );
    this.release();
    this.#list = list;
    this.#blobs = blobs;
    return Promise.all(blobs.values()).then((texts) => ({ saved, texts }));
  }

  release(): void {
    const list = this.#list;
    Promise.allSettled(this.#blobs.values()).then(() => viewer.freeLongTexts(list));
    this.#list = 0;
    this.#blobs = new Map();
  }
}
