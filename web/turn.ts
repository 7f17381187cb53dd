/** Lets everything else on this thread run. Timers are slowed in nested calls and in hidden tabs; messages are not. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?(action: () => void): void };
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Copying this many bytes is a short task even on a phone. */
export const SLICE_BYTES = 1 << 20;

/** Works through `size` bytes with a turn between slices. What is small is done at once. */
export async function inSlices(size: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < size; from += SLICE_BYTES) {
    if (from > 0) await nextTurn();
    work(from, Math.min(size, from + SLICE_BYTES));
  }
}

/** `source` is asked anew for each slice, since a module's memory moves when it grows. */
export async function copyOf(size: number, source: (from: number, to: number) => Uint8Array): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  await inSlices(size, (from, to) => bytes.set(source(from, to), from));
  return bytes;
}
