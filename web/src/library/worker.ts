// The worker: searches, one request at a time, so that the page never has to.
import { type Argument, type Instance, instantiate, Refusal } from "./instance.ts";

export interface Request {
  name: string;
  args: readonly Argument[];
  /** Each is sent once, with the first request that needs it. */
  module: WebAssembly.Module | undefined;
  book: Uint8Array | undefined;
}

export type Outcome = { answer: unknown } | { refusal: string };
export type Report = Outcome | "alive" | "crashed";

const report: (message: Report) => void = postMessage.bind(self);
const turn = new MessageChannel();
let instance: Instance;
let wanted = true;

/** A message to oneself comes back after those that were waiting, and unlike a timer at once. */
function pause(): Promise<boolean> {
  report("alive");
  return new Promise((resume) => {
    turn.port1.onmessage = () => resume(wanted);
    turn.port2.postMessage(null);
  });
}

async function serve({ name, args, module, book }: Request): Promise<Report> {
  try {
    if (module) instance = await instantiate(module, pause);
    if (book) instance.call("open_book", [book, book.length]);
    return { answer: await instance.search(name, args) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: error.message } : "crashed";
  }
}

self.onmessage = async ({ data }: MessageEvent<Request | "stop">) => {
  wanted = data !== "stop";
  if (data !== "stop") report(await serve(data));
};
