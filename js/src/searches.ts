// The library's searches, in an instance of their own. It runs one at a time.
import { type Host, type Instance, instantiate, OUT } from "./instance.ts";

/** A question about a board, as bridge/bridge.c takes it. */
export interface Query {
  what: "scores" | "score" | "move" | "explain" | "review";
  columns: number;
  rows: number;
  moves: string;
  level?: string;
  seed?: bigint;
}

/** A session's question is bytes, and so is its answer. That of a query is JSON. */
export type Question = Uint8Array | Query;
export type Answer = Uint8Array | { json: string };

export class Searches {
  private readonly solvers: number;
  private book = 0;

  private constructor(private readonly wasm: Instance) {
    this.solvers = wasm.must("new_solvers");
  }

  static async load(module: WebAssembly.Module, host: Pick<Host, "pause"> = {}): Promise<Searches> {
    const wasm = await instantiate(module, { ...host, book: () => searches.book });
    const searches: Searches = new Searches(wasm);
    return searches;
  }

  openBook(bytes: Uint8Array): void {
    this.book ||= this.wasm.must("open_book", this.solvers, bytes, bytes.length);
  }

  /** Gives nothing if `pause` stopped it. */
  answer(question: Question): Promise<Answer | undefined> {
    return question instanceof Uint8Array ? this.run(question) : this.query(question);
  }

  private async run(question: Uint8Array): Promise<Answer | undefined> {
    const at = this.wasm.put(question);
    const isAnswered = await this.wasm.search("run", at, this.solvers);
    const answered = this.wasm.bytes(at, question.length);
    this.wasm.call("free", at);
    return isAnswered ? answered : undefined;
  }

  private async query(query: Query): Promise<Answer | undefined> {
    const { what, columns, rows, moves, level = "perfect", seed = 0n } = query;
    const args = [what, columns, rows, moves, level, seed];
    const isAnswered = await this.wasm.search("query", OUT, this.solvers, ...args);
    const error = this.wasm.reason();
    const json = this.wasm.text();
    if (isAnswered) return { json };
    return error ? { json: JSON.stringify({ error }) } : undefined;
  }
}
