// "Where to start?" on all threads. One answer usually settles many starts, so a single job goes first.
import { threadCount } from "./client.js";
import { answerOf, type Reply } from "./protocol.js";
import type { Task, TaskOptions } from "./task.js";

const ALONE_MS = 300;

type Share = Task<Reply<"shareOfStarts">>;

export class StartsSurvey implements Task {
  /** The jobs that have not finished. */
  #jobs: Share[];
  #shared = false;
  /** A packed list of verdicts, at first an empty one. */
  #known: Uint8Array = new Uint8Array(4);

  constructor(
    private readonly problem: Uint8Array,
    private readonly newJob: (request: Uint8Array) => Share,
  ) {
    this.#jobs = this.#shares(1);
  }

  async run(options: TaskOptions): ReturnType<Task["run"]> {
    let { timeLimitMs } = options;
    const threads = await threadCount();
    if (!this.#shared && threads > 1 && timeLimitMs > ALONE_MS) {
      await this.#runJobs({ ...options, timeLimitMs: ALONE_MS });
      timeLimitMs -= ALONE_MS;
      if (this.#jobs.length > 0) this.#share(threads);
    }
    await this.#runJobs({ ...options, timeLimitMs });
    return { data: this.#known.slice(), resumable: this.#jobs.length > 0 };
  }

  forget(): void {
    for (const job of this.#jobs) job.forget();
  }

  #share(count: number): void {
    this.forget();
    this.#shared = true;
    this.#jobs = this.#shares(count);
  }

  #shares(count: number): Share[] {
    return Array.from({ length: count }, (_, index) => {
      const request = new Uint8Array(this.problem.length + this.#known.length + 2);
      request.set(this.problem);
      request.set(this.#known, this.problem.length);
      request.set([index, count], request.length - 2);
      return this.newJob(request);
    });
  }

  async #runJobs({ signal, onProgress, ...options }: TaskOptions): Promise<void> {
    signal.throwIfAborted();
    const others = new AbortController();
    const abort = () => others.abort(signal.reason);
    signal.addEventListener("abort", abort);
    const fractions = this.#jobs.map(() => 0);
    let complete = false;
    const runOne = async (job: Share, index: number) => {
      const reply = await job.run({
        ...options,
        signal: others.signal,
        onProgress({ stage, fraction = 0 }) {
          fractions[index] = fraction;
          onProgress({ stage, fraction: fractions.reduce((sum, each) => sum + each) / fractions.length });
        },
      });
      // The replies are alike, except that each has 0 for a verdict that it does not know.
      this.#known = reply.data.map((byte, place) => byte || (this.#known[place] ?? 0));
      if (reply.resumable) return;
      fractions[index] = 1;
      this.#jobs = this.#jobs.filter((other) => other !== job);
      complete ||= answerOf(reply);
      if (complete) others.abort();
    };
    try {
      await Promise.all(this.#jobs.map(runOne));
    } catch (error) {
      others.abort();
      this.forget();
      this.#jobs = [];
      if (!complete) throw error;
    } finally {
      signal.removeEventListener("abort", abort);
    }
  }
}
