// Queues questions for a worker, stops those that are no longer wanted, and replaces a worker that
// dies or will not stop.
import type { Report, Request } from "./worker.ts";

export interface Job {
  question: Uint8Array;
  usesBook: boolean;
  /** Gets nothing if the worker keeps failing. */
  settle(answered: Uint8Array | undefined): void;
}

const STOP_WITHIN_MS = 150;
const SILENCE_MS = 5000;
const MOST_DEATHS = 3;

export class Searcher {
  /** No question waits for it. */
  book: Uint8Array | undefined;

  private readonly wanted = new Set<Job>();
  private running: Job | undefined;
  private worker: Worker | undefined;
  private workerHasBook = false;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private deaths = 0;

  /** The address is that of worker.ts, bundled. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly workerUrl: string,
  ) {}

  /** Returns a function that cancels the job, after which it is never settled. */
  ask(job: Job): () => void {
    this.wanted.add(job);
    this.startNext();
    return () => {
      if (!this.wanted.delete(job) || job !== this.running) return;
      this.worker?.postMessage("stop");
      this.expectWordWithin(STOP_WITHIN_MS);
    };
  }

  private expectWordWithin(milliseconds: number): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.finish("crashed"), milliseconds);
  }

  private finish(report: Exclude<Report, "alive">): void {
    clearTimeout(this.deadline);
    const job = this.running && this.wanted.has(this.running) ? this.running : undefined;
    const answered = typeof report === "string" ? undefined : report;
    this.running = undefined;
    if (report === "crashed") {
      this.worker?.terminate();
      this.worker = undefined;
      this.workerHasBook = false;
    }
    if (job && (answered || ++this.deaths === MOST_DEATHS)) {
      this.deaths = 0;
      this.wanted.delete(job);
      job.settle(answered);
    }
    this.startNext();
  }

  private startWorker(): Worker {
    const started = new Worker(this.workerUrl);
    started.onerror = () => started === this.worker && this.finish("crashed");
    started.onmessage = ({ data }: MessageEvent<Report>) => {
      if (started !== this.worker) return;
      if (data !== "alive") this.finish(data);
      else if (this.running && this.wanted.has(this.running)) this.expectWordWithin(SILENCE_MS);
    };
    return started;
  }

  private startNext(): void {
    if (this.running) return;
    [this.running] = this.wanted;
    if (!this.running) return;
    const request: Request = {
      question: this.running.question,
      module: this.worker ? undefined : this.module,
      book: this.running.usesBook && !this.workerHasBook ? this.book : undefined,
    };
    this.workerHasBook ||= request.book !== undefined;
    this.worker ??= this.startWorker();
    this.worker.postMessage(request);
    this.expectWordWithin(SILENCE_MS);
  }
}
