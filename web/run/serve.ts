// The inside of a sandbox, which is a worker or a child process.
import { Meter } from "./meter.js";
import type { FromSandbox, Job, Outcome, ToSandbox } from "./protocol.js";

export interface Engine {
  run(job: Job, meter: Meter): Outcome | Promise<Outcome>;
}

interface Parent {
  send(message: FromSandbox): void;
  on(event: "message", listener: (message: ToSandbox) => void): void;
  on(event: "disconnect", listener: () => void): void;
  cpuUsage(): { user: number; system: number };
  exit(): never;
}

/** Neither engine can call these. They go all the same, in case an engine has a fault. */
const WAYS_OUT =
  `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource Worker SharedWorker importScripts
  BroadcastChannel indexedDB caches navigator FontFace Notification process require module`.split(/\s+/);

function closeWaysOut(): void {
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
  }
}

/** Firefox has a class of its own for this. */
export const isFullStack = (error: unknown): boolean =>
  error instanceof RangeError || (error as Error).name === "InternalError";

export function serve(load: (files: Uint8Array[]) => Promise<Engine>): void {
  // The engines are bundled with `process` defined away, so that they never take themselves to be in Node.
  const parent: Parent | undefined = Reflect.get(globalThis, "process");
  const send = (message: FromSandbox) => (parent ? parent.send(message) : postMessage(message));
  const processorMs = () => {
    const usage = parent?.cpuUsage();
    return usage ? (usage.user + usage.system) / 1000 : performance.now();
  };
  let engine: Engine;
  const receive = async (message: ToSandbox) => {
    try {
      if ("job" in message) {
        const limits = { ms: message.timeLimitMs, work: message.job.limits.work ?? Infinity };
        const meter = new Meter(limits, processorMs, (usedMs) => send({ usedMs }));
        send({ outcome: { ...(await engine.run(message.job, meter)), work: meter.work } });
      } else {
        engine = await load(message.files);
        closeWaysOut();
        send({});
      }
    } catch (error) {
      send({ failure: String(error) });
    }
  };
  // A parent that is killed cannot end its child.
  parent?.on("disconnect", () => parent.exit());
  if (parent) parent.on("message", receive);
  else addEventListener("message", ({ data }) => receive(data));
}
