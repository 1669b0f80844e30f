// The worker: answers one question at a time, so that the page never has to search.
import { Solver } from "./solver.ts";

export interface Request {
  question: Uint8Array;
  /** Each is sent once, with the first request that needs it. */
  module: WebAssembly.Module | undefined;
  book: Uint8Array | undefined;
}

export type Report = Uint8Array | "alive" | "stopped" | "crashed";

const report: (message: Report) => void = postMessage.bind(self);
const turn = new MessageChannel();
let solver: Solver;
let wanted = true;

/** A message to oneself comes back after those that were waiting, and unlike a timer at once. */
function pause(): Promise<boolean> {
  report("alive");
  return new Promise((resume) => {
    turn.port1.onmessage = () => resume(wanted);
    turn.port2.postMessage(null);
  });
}

async function serve({ question, module, book }: Request): Promise<Report> {
  if (module) solver = await Solver.load(module, { pause });
  if (book) solver.openBook(book);
  return (await solver.answer(question)) ?? "stopped";
}

self.onmessage = async ({ data }: MessageEvent<Request | "stop">) => {
  wanted = data !== "stop";
  if (data !== "stop") report(await serve(data).catch(() => "crashed" as const));
};
