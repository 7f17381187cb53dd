// The outside of a sandbox: a worker of its own in a page, and a child process in Node.
import { failure } from "../solver/errors.js";
import { IN_NODE, importFromNode } from "../solver/node.js";
import type { FromSandbox, ToSandbox } from "./protocol.js";

interface Channel {
  send(message: ToSandbox): void;
  /** Whether it should keep the program alive. */
  hold(busy: boolean): void;
  end(): void;
}

type Receive = (message: FromSandbox) => void;

/** A worker's script must have the page's origin, which a blob has wherever this script came from. */
function openWorker(script: Uint8Array, receive: Receive): Channel {
  const address = URL.createObjectURL(new Blob([script as BlobPart], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "Towers & Tours program" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ failure: event.message ?? "the page's content policy must allow worker-src blob:" });
  };
  return {
    send: (message) => worker.postMessage(message),
    hold() {},
    end() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** It has no environment, and Node's permission model grants it nothing: even its script comes through a pipe. */
async function openChild(script: Uint8Array, receive: Receive): Promise<Channel> {
  const [{ spawn }, process] = await Promise.all([importFromNode("child_process"), importFromNode("process")]);
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const child = spawn(process.execPath, [permission, "--disallow-code-generation-from-strings", "-"], {
    env: {},
    stdio: ["pipe", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    windowsHide: true,
  });
  const died = (cause: unknown) => receive({ failure: `its process ended with ${cause}` });
  const end = () => {
    process.default.off("exit", end);
    child.kill("SIGKILL");
  };
  process.default.on("exit", end);
  child.on("message", receive).on("error", died);
  child.on("exit", (status: number | null, signal: string) => died(status ?? signal));
  child.stdin.on("error", died).end(script);
  return {
    send: (message) => child.send(message),
    hold(busy) {
      for (const handle of [child, child.channel]) handle?.[busy ? "ref" : "unref"]();
    },
    end,
  };
}

export class Sandbox {
  ended = false;
  #channel?: Channel;
  #waiting?: Receive;

  /** Resolves once the engine has started. */
  async open([script = new Uint8Array(), ...files]: Uint8Array[]): Promise<void> {
    const receive: Receive = (message) => (message.failure ? this.end(message.failure) : this.#waiting?.(message));
    this.#channel = IN_NODE ? await openChild(script, receive) : openWorker(script, receive);
    if (this.ended) this.#channel.end();
    const { failure: cause } = await this.ask({ files });
    if (cause) throw failure(Error, "The program's engine could not be started: {cause}.", { cause });
  }

  async ask(message: ToSandbox, onUse?: (usedMs: number) => void): Promise<FromSandbox> {
    if (this.ended) return { failure: "it was stopped" };
    this.#channel?.hold(true);
    const reply = await new Promise<FromSandbox>((resolve) => {
      this.#waiting = (answer) => (answer.usedMs === undefined ? resolve(answer) : onUse?.(answer.usedMs));
      this.#channel?.send(message);
    });
    this.#channel?.hold(false);
    return reply;
  }

  end(failure = "it was stopped"): void {
    if (this.ended) return;
    this.ended = true;
    this.#channel?.end();
    this.#waiting?.({ failure });
  }
}
