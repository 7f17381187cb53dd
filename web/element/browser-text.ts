// Draws the text that the viewer's fonts lack: src/ui/host.h, from this side.

const SANS = "Inter, system-ui, sans-serif";
/** By scene::Face. */
const FACES = [`400 SIZE ${SANS}`, `600 SIZE ${SANS}`, "400 SIZE ui-monospace, Consolas, monospace"];

let scratch: CanvasRenderingContext2D | undefined;

export function scratchContext(): CanvasRenderingContext2D {
  scratch ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return scratch;
}

function withFont(face: number, size: number): CanvasRenderingContext2D {
  const context = scratchContext();
  context.font = (FACES[face] ?? "").replace("SIZE", `${size}px`);
  return context;
}

export function browserText(heap: () => Uint8Array): object {
  const decoder = new TextDecoder();
  const read = (address: number, length: number): string => decoder.decode(heap().subarray(address, address + length));
  return {
    textWidth: (address: number, length: number, face: number, size: number): number =>
      withFont(face, size).measureText(read(address, length)).width,

    drawText(
      address: number,
      length: number,
      face: number,
      size: number,
      x: number,
      y: number,
      width: number,
      height: number,
      pixels: number,
    ): void {
      Object.assign(scratchContext().canvas, { width, height });
      const context = withFont(face, size);
      context.fillStyle = "#fff";
      context.fillText(read(address, length), x, y);
      const { data } = context.getImageData(0, 0, width, height);
      for (let i = 0; i < data.length; i += 4) data.fill(255, i, i + 3);
      heap().set(data, pixels);
    },
  };
}
