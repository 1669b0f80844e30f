// The page's library, its worker and the book.
import bookUrl from "7x6.book";
import wasmUrl from "dropjump.wasm";
import { Searcher } from "../../../js/src/searcher.ts";
import { startThread } from "../../../js/src/thread.ts";
import { Library, type Session } from "../library/library.ts";
import type { About, View } from "../library/types.ts";
import { warnOnce } from "../ui/notices.ts";
import { revise, store } from "./storage.ts";

export let library: Library;
export let searcher: Searcher;
export let about: About;

export async function download(url: string, integrity = ""): Promise<Response> {
  const response = await fetch(url, { integrity });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

export async function loadLibrary(): Promise<void> {
  // Chromium often fails to make a Blob of what the service worker has preloaded.
  const unpacked = (await download(wasmUrl)).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  library = await Library.load(module, store);
  searcher = new Searcher(module, startThread);
  about = library.about();
}

export async function fetchBook(): Promise<void> {
  try {
    searcher.book = new Uint8Array(await (await download(bookUrl, BOOK_INTEGRITY)).arrayBuffer());
    revise(); // Stored games can now be reviewed.
  } catch {
    warnOnce("The opening book did not arrive, so the first moves take longer to judge.");
  }
}

export const usesBook = (view: View): boolean =>
  "columns" in view && view.columns === 7 && view.rows === 6;

/** Has the question of a session's view answered. Returns a function that cancels that. */
export function work(session: Session, view: View, onAnswer: () => void): () => void {
  return searcher.ask({
    question: session.question(),
    usesBook: usesBook(view),
    settle(answered) {
      if (!(answered instanceof Uint8Array))
        return warnOnce("The search keeps failing in this browser.");
      session.answer(answered);
      onAnswer();
    },
  });
}
