// Queues questions for a worker, stops those that are no longer wanted, and replaces a worker that
// dies or will not stop.
import type { Answer, Question } from "./searches.ts";
import type { Report, Request } from "./worker.ts";

export interface Job {
  question: Question;
  usesBook: boolean;
  /** Gets an error if the worker keeps failing. */
  settle(answer: Answer | Error): void;
}

interface Thread {
  postMessage(message: Request | "stop"): void;
  terminate(): unknown;
}

export type StartThread = (onReport: (report: Report) => void) => Thread;

const STOP_WITHIN_MS = 150;
const SILENCE_MS = 5000;
const MOST_DEATHS = 3;

export class Searcher {
  /** No question waits for it. */
  book: Uint8Array | undefined;

  /** Each with how many workers have died of it. */
  private readonly wanted = new Map<Job, number>();
  private running: Job | undefined;
  private worker: Thread | undefined;
  private workerHasBook = false;
  private isRetiring = false;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly startThread: StartThread,
  ) {}

  /** Returns a function that cancels the job, after which it is never settled. */
  ask(job: Job): () => void {
    this.wanted.set(job, 0);
    this.startNext();
    return () => {
      if (!this.wanted.delete(job) || job !== this.running) return;
      this.worker?.postMessage("stop");
      this.after(STOP_WITHIN_MS, () => this.finish(new Error("it does not stop")));
    };
  }

  /** Ends the worker, and settles every job with this reason. */
  close(reason: Error): void {
    for (const job of this.wanted.keys()) this.settle(job, reason);
    this.finish(reason);
  }

  /** Ends the worker once it has nothing to do. */
  retire(): void {
    this.isRetiring = true;
    this.startNext();
  }

  private after(milliseconds: number, task: () => void): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(task, milliseconds);
  }

  /** It may be this thread that was busy or asleep, so it reads its messages before it gives up. */
  private expectWord(): void {
    const giveUp = (): void => this.finish(new Error("it does not answer"));
    this.after(SILENCE_MS, () => this.after(STOP_WITHIN_MS, giveUp));
  }

  private finish(report: Exclude<Report, "alive">): void {
    clearTimeout(this.deadline);
    const job = this.running;
    this.running = undefined;
    if (report instanceof Error) this.endWorker();
    const deaths = job && this.wanted.get(job);
    if (job && deaths !== undefined && report !== "stopped") {
      if (!(report instanceof Error)) this.settle(job, report);
      else if (deaths + 1 < MOST_DEATHS) this.wanted.set(job, deaths + 1);
      else this.settle(job, new Error(`the solver's worker keeps failing: ${report.message}`));
    }
    this.startNext();
  }

  private settle(job: Job, answer: Answer | Error): void {
    this.wanted.delete(job);
    job.settle(answer);
  }

  private startWorker(): Thread {
    const started = this.startThread((report) => {
      if (started !== this.worker) return;
      if (report !== "alive") this.finish(report);
      else if (this.running && this.wanted.has(this.running)) this.expectWord();
    });
    return started;
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.workerHasBook = false;
  }

  private startNext(): void {
    if (this.running) return;
    [this.running] = this.wanted.keys();
    if (!this.running && this.isRetiring) this.endWorker();
    if (!this.running) return;
    const request: Request = {
      question: this.running.question,
      module: this.worker ? undefined : this.module,
      book: this.running.usesBook && !this.workerHasBook ? this.book : undefined,
    };
    this.workerHasBook ||= request.book !== undefined;
    this.expectWord();
    try {
      this.worker ??= this.startWorker();
      this.worker.postMessage(request);
    } catch (error) {
      this.finish(new Error(`${error}`));
    }
  }
}
