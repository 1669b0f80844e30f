// The calls of js/ that only the site makes. What the library will not do throws a Refusal.
import { type Instance, instantiate, OUT, type Store } from "../../../js/src/instance.ts";
import type { About, Fields, Position, Standing, Turns, View } from "./types.ts";

export { Refusal } from "../../../js/src/errors.ts";
export type { Store } from "../../../js/src/instance.ts";

/** A game, analysis or exercise in hand, as in include/core/session.h. It must be freed. */
export class Session {
  constructor(
    private readonly wasm: Instance,
    private readonly handle: number,
  ) {}

  private written(what: string): string {
    this.wasm.call(`dji_session_${what}`, this.handle, OUT);
    return this.wasm.text();
  }

  act(action: string): void {
    this.wasm.must("dji_session_act", this.handle, action);
  }

  view(): View {
    return JSON.parse(this.written("json"));
  }

  /** The query of the link to share. */
  link(): string {
    return this.written("link");
  }

  /** A longer one, which brings this very session back. */
  state(): string {
    return this.written("state");
  }

  /** A save, or the lesson's table as CSV. */
  export(): string {
    return this.written("export");
  }

  /** What the view's `ticket` names, for a Solver of this same build. */
  question(): Uint8Array {
    const at = this.wasm.must("dji_session_question", this.handle);
    const bytes = this.wasm.bytes(at, this.wasm.call("dji_question_size"));
    this.wasm.call("free", at);
    return bytes;
  }

  answer(answered: Uint8Array): void {
    this.wasm.call("dji_session_answer", this.handle, answered);
  }

  free(): void {
    this.wasm.call("dji_session_free", this.handle);
  }
}

export class Library {
  private constructor(private readonly wasm: Instance) {}

  static async load(module: WebAssembly.Module, store: Store): Promise<Library> {
    return new Library(await instantiate(module, { store }));
  }

  /** Opens what the fields of a link name. */
  open(link: Fields, usesStore = true): Session {
    const [dice = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const query = `${new URLSearchParams(link)}`;
    return new Session(this.wasm, this.wasm.must("open", query, Number(usesStore), dice));
  }

  /** Looks into a session that is opened for that alone. */
  peek<T>(link: Fields, look: (session: Session) => T, usesStore = false): T {
    const session = this.open(link, usesStore);
    try {
      return look(session);
    } finally {
      session.free();
    }
  }

  about(): About {
    return this.wasm.json("about");
  }

  isSave(text: string): boolean {
    return this.wasm.call("dji_is_stored", text, "save") !== 0;
  }

  /** The size is the one to expect, unless the text shows another. */
  readPosition(text: string, columns: number, rows: number, how: Fields = {}): Position {
    const { format = "any", layout = "any", marks = "", field = "" } = how;
    return this.wasm.json("board_read", columns, rows, text, format, layout, marks, field, 1);
  }

  /** The games come newest first, each with the person's turns if it has been reviewed. */
  standings(games: { save: string; turns?: Turns | undefined }[]): Standing[] {
    const pairs = games.flatMap(({ save, turns }) => [
      turns ? `${turns.decisive} ${turns.kept}` : "",
      save,
    ]);
    return this.wasm.json("standings", pairs, games.length);
  }
}
