// The worker: answers one question at a time, so that its caller never has to search.
import { type Answer, type Question, Searches } from "./searches.ts";

export interface Request {
  question: Question;
  /** Each is sent once, with the first request that needs it. */
  module: WebAssembly.Module | undefined;
  book: Uint8Array | undefined;
}

/** After an error the worker is of no more use. */
export type Report = Answer | "alive" | "stopped" | Error;

const report = (message: Report): void => self.postMessage(message);
const turn = new MessageChannel();
let searches: Searches;
let wanted = true;

/** A message to oneself comes back after those that were waiting, and unlike a timer at once. */
function pause(canWait: boolean): boolean | Promise<boolean> {
  report("alive");
  if (!canWait) return true; // Such messages would pile up unread, for as long as the search lasts.
  return new Promise((resume) => {
    turn.port1.onmessage = () => resume(wanted);
    turn.port2.postMessage(null);
  });
}

async function serve({ question, module, book }: Request): Promise<Report> {
  if (module) searches = await Searches.load(module, { pause });
  if (book) searches.openBook(book);
  return (await searches.answer(question)) ?? "stopped";
}

self.onmessage = async ({ data }: MessageEvent<Request | "stop">) => {
  wanted = data !== "stop";
  if (data !== "stop") report(await serve(data).catch((error) => new Error(`${error}`)));
};
