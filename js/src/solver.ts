// The solver, the levels and the coach, as promises that a worker keeps.
import { startThread } from "#thread";
import { Board, type Position, type Size } from "./board.ts";
import { checkOptions, Refusal, shown } from "./errors.ts";
import { compiled } from "./module.ts";
import type { AnalysisJson, Explanation, Review, ReviewJson } from "./results.ts";
import { explanationOf, reviewOf } from "./results.ts";
import { Searcher } from "./searcher.ts";
import type { Query } from "./searches.ts";

export interface Asking {
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "perfect" | "random";

export interface MoveOptions extends Asking {
  /** "perfect", unless given. */
  level?: Level | undefined;
  /** One seed gives the same move in the same position, as `connect4 --seed` does. */
  seed?: number | bigint | undefined;
}

/** For one size of board. It answers in turn and remembers what it has proved, so keep it. */
export interface Solver {
  readonly columns: number;
  readonly rows: number;
  /** For the side to move: 0 is a draw, and the sooner a win or a loss, the further from 0. */
  score(position: Position, options?: Asking): Promise<number>;
  /** What each column scores for the side that plays it; null where it cannot be played. */
  columnScores(position: Position, options?: Asking): Promise<(number | null)[]>;
  /** The column that a level would play. */
  move(position: Position, options?: MoveOptions): Promise<number>;
  explain(position: Position, options?: Asking): Promise<Explanation>;
  review(game: Position, options?: Asking): Promise<Review>;
  /** Frees its worker now, and rejects what is not answered. A program ends without this too. */
  close(): void;
}

const closed = (): Error => new Error("the solver is closed");

/** A solver that nothing can reach any more lets its worker go. */
const forgotten = new FinalizationRegistry<Searcher>((searcher) => searcher.retire());

function seedOf(seed: number | bigint = Math.floor(Math.random() * 2 ** 53)): bigint {
  const isWhole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (isWhole && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new TypeError(`a seed is a whole number from 0, of at most 64 bits, not ${shown(seed)}`);
}

function answerOf<T>(searcher: Searcher, question: Query, signal?: AbortSignal): Promise<T> {
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw new TypeError(`signal must be an AbortSignal, not ${shown(signal)}`);
  if (signal?.aborted) throw signal.reason;
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      cancel();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort, { once: true });
    const cancel = searcher.ask({
      question,
      usesBook: true,
      settle(answer) {
        signal?.removeEventListener("abort", abort);
        if (!("json" in answer)) return reject(answer);
        const json = JSON.parse(answer.json);
        return json.error ? reject(new Refusal(json.error)) : resolve(json);
      },
    });
  });
}

/** The standard board has its opening book. */
export async function createSolver(size: Size = {}): Promise<Solver> {
  checkOptions(size, "columns", "rows");
  const { columns, rows } = new Board("", size);
  const searcher = new Searcher(compiled(), startThread);
  if (columns === 7 && rows === 6) searcher.book = (await import("#book")).default;
  let isClosed = false;
  forgotten.register(ask, searcher);

  async function ask<T>(what: Query["what"], position: Position, options: MoveOptions): Promise<T> {
    checkOptions(options, "signal", ...(what === "move" ? ["level", "seed"] : []));
    if (position === undefined) throw new TypeError('a position is needed; the start is ""');
    const board = new Board(position, { columns, rows });
    if (what === "review" && !board.hasOrder)
      throw new Refusal("a review needs the moves of a game, and a board has no order of moves");
    const { level = "perfect", seed, signal } = options;
    const query = { what, columns, rows, moves: `${board}`, level: `${level}`, seed: seedOf(seed) };
    if (isClosed) throw closed();
    return answerOf(searcher, query, signal);
  }

  return {
    columns,
    rows,
    score: (position, options = {}) => ask("score", position, options),
    columnScores: (position, options = {}) => ask("scores", position, options),
    move: (position, options = {}) => ask("move", position, options),
    explain: (position, options = {}) =>
      ask<AnalysisJson>("explain", position, options).then(explanationOf),
    review: (game, options = {}) => ask<ReviewJson>("review", game, options).then(reviewOf),
    close() {
      isClosed = true;
      searcher.close(closed());
    },
  };
}
