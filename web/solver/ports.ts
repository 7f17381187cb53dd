// The two kinds of worker: a page's, and a thread of Node's.
import { importFromNode } from "./node.js";
import type { FromWorker, ToWorker } from "./protocol.js";

export interface Port {
  /** A worker that the browser kills sends no event. */
  diesSilently: boolean;
  send(message: ToWorker, moved: ArrayBuffer[]): void;
  /** Whether the worker should keep the program alive. */
  hold(busy: boolean): void;
  end(): void;
}

export type OpenPort = (receive: (message: FromWorker) => void, died: () => void) => Port;

const NAME = "Towers & Tours solver";

/** A worker's script must have the page's origin, which a blob has wherever this script came from. */
export function pageWorker(source: string): OpenPort {
  return (receive, died) => {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address, { name: NAME });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("ready" in data) URL.revokeObjectURL(address);
      receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    return {
      diesSilently: true,
      send: (message, moved) => worker.postMessage(message, moved),
      hold() {},
      end: () => worker.terminate(),
    };
  };
}

export async function nodeThread(source: string): Promise<OpenPort> {
  const threads = await importFromNode("worker_threads");
  return (receive, died) => {
    // The program's own flags could make this script a module, which has no `require`.
    const script = `const self = require("worker_threads").parentPort; ${source}`;
    const worker = new threads.Worker(script, { eval: true, name: NAME, execArgv: [] });
    worker.on("message", receive).on("error", died).on("exit", died);
    return {
      diesSilently: false,
      send: (message, moved) => worker.postMessage(message, moved),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  };
}
