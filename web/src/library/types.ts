// What the library gives as JSON. include/core/session.h says what each member of a view means.
// Connect Four's columns and rows count from 1, and Coin Jump's cells from 0.

export type Side = "X" | "O";
/** Null while it is open, or not proven. */
export type Result = "X wins" | "O wins" | "draw" | null;
export type Fields = Readonly<Record<string, string>>;
export type Tone = "plain" | "faint" | "strong" | "good" | "warning" | "bad";
export type Cell = readonly [column: number, row: number];

interface Common {
  serial: number;
  changes: number;
  steps: number;
  ticket: number;
  is_waiting: boolean;
  beat: number;
  title: string;
  headline: string;
  status: string;
  tone: Tone;
  failure: string;
  cards: { title: string; text: string; tone: Tone }[];
  news: { count: number; said: string; notice: string; tone: Tone; unkept: string };
  /** The first word of each that is open. */
  actions: string[];
  settings: Fields;
}

export interface Disc {
  player: Side;
  cell: Cell;
  wins: boolean;
}

/** To draw its line, keep the first `from` discs, add the first `shown`, and mark its ending. */
export interface Reason {
  result: Result;
  why: string;
  from: number;
  shown: number;
  discs: Disc[];
  ending: { cells: Cell[] };
  basis: "tactic" | "plan" | "threat" | "search";
  /** What to show on the board as it stands. */
  marks: { player: Side | null; cells: Cell[]; fours: Cell[] };
}

export interface Outcome {
  result: Result;
  text: string;
  label: string;
  short: string;
}

export interface Ply {
  verdict: "best" | "good" | "mistake" | "blunder" | "unproven";
  label: string;
  comment: string;
  leader: Result;
  bounds: [lower: number, upper: number] | null;
  /** "??", "?", "?!" or "". */
  sign: string;
}

export interface Turns {
  decisive: number;
  kept: number;
}

/** `moves` are all that lead to it and itself, as the action "along" takes them. */
export interface TreeMove {
  player: Side;
  column: number;
  moves: string;
}

/** A lesson of the course. */
export interface Topic extends Record<"name" | "title" | "text", string> {
  number: number;
  passed: boolean;
}

export interface Connect4View extends Common {
  kind: "connect4" | "review" | "mistakes" | "puzzles" | "learn" | "train";
  columns: number;
  rows: number;
  moves: string;
  discs: Disc[];
  turn: Side;
  to_move: Side | null;
  result: Result;
  threats: { player: Side; cell: Cell }[];
  threats_text: string;
  /** An accuracy is a percentage, or -1 if no turn was decisive. */
  players: Record<Side, { label: string; wins: number; accuracy?: number }>;
  draws: number;
  you: Side | null;
  /** Whether a link may have it as `last`: the game to go on with, or to begin another like. */
  can_be_last: boolean;
  has_accuracy: boolean;
  /** The last move is one that `perfect` could not prove. */
  is_guess: boolean;
  hint?: { best: number[]; text: string; outcomes: Outcome[] };
  reason?: Reason;
  better?: Reason;
  /** The first `given` moves are not rated. The note belongs beside the accuracies. */
  review?: {
    plies: Ply[];
    accuracy: Record<Side, Turns>;
    accuracy_text: Record<Side, string>;
    note: string;
    given: number;
  };
  game_moves?: number;
  /** The game, and then each variation. */
  lines?: TreeMove[][];
  progress?: Record<"rating" | "change" | "tried" | "solved" | "streak", number>;
  preface?: string | null;
  shows_threats?: boolean;
  practice?: Pick<Topic, "name" | "title">;
  topic?: Topic;
  topics?: Topic[];
}

export type Tally = Record<"moves" | "slides" | "jumps", number>;

export interface Lesson {
  name: string;
  hints: boolean;
  stage: "predict" | "move" | "stuck" | "known" | "solved";
  /** The headings, and a row for each case. `at` counts the cases from 0. */
  table: string[][];
  at: number;
  footnote: string;
  rule: string;
  /** Why no rule may be given yet, or "". */
  rule_waits: string;
  nudges: string[];
  verdict?: { holds: boolean; text: string; failure: string };
}

export interface CoinJumpView extends Common {
  kind: "coinjump" | "lesson";
  row: string;
  goal: string;
  is_solved: boolean;
  /** For each cell, or -1. */
  destinations: number[];
  jam: number[];
  /** The last thousand at most. */
  moves: { from: number; to: number }[];
  tally: Tally;
  best?: Tally;
  hint?: { from: number };
  is_showing: boolean;
  lesson?: Lesson;
}

export type View = Connect4View | CoinJumpView;

export interface Position {
  columns: number;
  rows: number;
  moves: string;
  /** Whether the moves are the text's, and not just some that reach its board. */
  has_order: boolean;
}

export interface Standing extends Record<"wins" | "draws" | "losses", number> {
  against: string;
  earlier: Turns;
  recent: Turns;
}

export type Game = "connect4" | "coinjump";

export interface About
  extends Record<Game, { title: string; summary: string; settings: string[] }>,
    Record<"themes" | "formats" | "layouts", string[]> {
  /** Coin Jump's summary, without the variant of opposite jumps. */
  plain_rules: string;
  levels: Fields;
  /** `task` is the opening, without what only a screen can do. */
  lesson: Record<"least" | "most", number> & Record<"opening" | "task" | "rule_help", string>;
}
