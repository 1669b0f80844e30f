// The library's searches, in an instance of their own. It runs one at a time.
import { type Host, type Instance, instantiate, OUT } from "./instance.ts";

export class Solver {
  private readonly solvers: number;
  private book = 0;

  private constructor(private readonly wasm: Instance) {
    this.solvers = wasm.must("new_solvers");
  }

  static async load(module: WebAssembly.Module, host: Pick<Host, "pause"> = {}): Promise<Solver> {
    const wasm = await instantiate(module, { ...host, book: () => solver.book });
    const solver: Solver = new Solver(wasm);
    return solver;
  }

  openBook(bytes: Uint8Array): void {
    this.book ||= this.wasm.must("open_book", OUT, this.solvers, bytes, bytes.length);
  }

  /** Gives a session's question back with its answer, or nothing if `pause` stopped it. */
  async answer(question: Uint8Array): Promise<Uint8Array | undefined> {
    const at = this.wasm.put(question);
    const isAnswered = await this.wasm.search("run", at, this.solvers);
    const answered = this.wasm.bytes(at, question.length);
    this.wasm.call("free", at);
    return isAnswered ? answered : undefined;
  }

  score(columns: number, rows: number, moves: string): number {
    this.wasm.must("score", OUT, this.solvers, columns, rows, moves);
    return Number(this.wasm.text());
  }
}
