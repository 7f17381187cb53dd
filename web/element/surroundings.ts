// Watches what the page decides for a figure: its size, pixel ratio, colours and visibility.
import { scratchContext } from "./browser-text.js";
import { make } from "./dom.js";

const COLOURS = ["paper", "ink", "accent"];
const MOST_PIXELS_A_SIDE = 8192;
/** For a figure that is not laid out, but is asked for its picture. */
const USUAL_SIZE = { width: 640, height: 400 };

/** Any CSS colour as 0xRRGGBB, or -1 if it is transparent. */
function packColour(css: string): number {
  if (css === "" || css === "rgba(0, 0, 0, 0)") return -1;
  const context = scratchContext();
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return alpha === 0 ? -1 : (red << 16) | (green << 8) | blue;
}

export class Surroundings {
  /** Each takes one custom property as its colour, and has a transition, which tells us when that changes. */
  readonly #probes = COLOURS.map((name) => make("i", { class: `probe ${name}` }));
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #still = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #frame: HTMLElement;
  #onScreen = false;

  constructor(frame: HTMLElement, changed: () => void, signal: AbortSignal) {
    this.#frame = frame;
    frame.append(...this.#probes);
    for (const probe of this.#probes) probe.addEventListener("transitionend", changed, { signal });
    this.#dark.addEventListener("change", changed, { signal });
    this.#still.addEventListener("change", changed, { signal });
    document.addEventListener("visibilitychange", changed, { signal });

    const watchRatio = (): void => {
      const again = (): void => {
        watchRatio();
        changed();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, { signal, once: true });
    };
    watchRatio();

    const sizes = new ResizeObserver(changed);
    const visibility = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
      changed();
    });
    for (const observer of [sizes, visibility]) {
      observer.observe(frame);
      signal.addEventListener("abort", () => observer.disconnect());
    }
  }

  get visible(): boolean {
    return this.#onScreen && !document.hidden;
  }

  measure(): { width: number; height: number; ratio: number; look: (number | boolean)[] } {
    const { clientWidth, clientHeight } = this.#frame;
    const { width, height } =
      clientWidth > 0 && clientHeight > 0 ? { width: clientWidth, height: clientHeight } : USUAL_SIZE;
    const colours = this.#probes.map((probe) => packColour(getComputedStyle(probe).color));
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS_A_SIDE / Math.max(width, height));
    return { width, height, ratio, look: [this.#dark.matches, this.#still.matches, ...colours] };
  }
}
