// Queues searches for the worker, stops those that are no longer wanted, and replaces a worker that
// dies or will not stop.
import bookUrl from "7x6.book";
import workerSource from "worker.txt";
import { shared } from "../state/shared.ts";
import { warnOnce } from "../ui/notices.ts";
import type { Argument } from "./instance.ts";
import { download, module } from "./library.ts";
import type { Outcome, Report, Request } from "./worker.ts";

export interface Job {
  name: string;
  args: readonly Argument[];
  usesBook: boolean;
  settle(outcome: Outcome): void;
}

const STOP_WITHIN_MS = 150;
const SILENCE_MS = 5000;
const MOST_DEATHS = 3;

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
const wanted = new Set<Job>();
let running: Job | undefined;
let worker: Worker | undefined;
let deadline = 0;
let deaths = 0;
let workerHasBook = false;

export const book = shared<Uint8Array | undefined>(undefined);
export const hasBook = (columns: unknown, rows: unknown): boolean => columns === 7 && rows === 6;

export async function fetchBook(): Promise<void> {
  try {
    book.set(new Uint8Array(await download(bookUrl, BOOK_INTEGRITY)));
  } catch {
    warnOnce("The opening book did not arrive, so the first moves take longer to judge.");
  }
}

function expectWordWithin(milliseconds: number): void {
  clearTimeout(deadline);
  deadline = window.setTimeout(() => finish("crashed"), milliseconds);
}

function finish(report: Outcome | "crashed"): void {
  clearTimeout(deadline);
  const job = running && wanted.has(running) ? running : undefined;
  running = undefined;
  if (report === "crashed") {
    worker?.terminate();
    worker = undefined;
    workerHasBook = false;
  }
  if (job && (report !== "crashed" || ++deaths === MOST_DEATHS)) {
    deaths = 0;
    wanted.delete(job);
    job.settle(report === "crashed" ? { refusal: "the search keeps failing here" } : report);
  }
  startNext();
}

function startWorker(): Worker {
  const started = new Worker(workerUrl);
  started.onerror = () => started === worker && finish("crashed");
  started.onmessage = ({ data }: MessageEvent<Report>) => {
    if (started !== worker) return;
    if (data !== "alive") finish(data);
    else if (running && wanted.has(running)) expectWordWithin(SILENCE_MS);
  };
  return started;
}

function startNext(): void {
  if (running) return;
  [running] = wanted;
  if (!running) return;
  const request: Request = {
    name: running.name,
    args: running.args,
    module: worker ? undefined : module,
    book: running.usesBook && !workerHasBook ? book.get() : undefined,
  };
  workerHasBook ||= request.book !== undefined;
  worker ??= startWorker();
  worker.postMessage(request);
  expectWordWithin(SILENCE_MS);
}

/** Returns a function that cancels the job, after which it is never settled. */
export function enqueue(job: Job): () => void {
  wanted.add(job);
  startNext();
  return () => {
    if (!wanted.delete(job) || job !== running) return;
    worker?.postMessage("stop");
    expectWordWithin(STOP_WITHIN_MS);
  };
}
