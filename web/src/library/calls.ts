// The calls that web/bridge makes of the library, and their replies. Columns and rows count from 1.

export type Side = "X" | "O";
/** "" while it is open, or not proven. */
export type Result = Side | "draw" | "";
export type Fields = Readonly<Record<string, string>>;
/** A board's size, and a character for each move. */
export type Position = readonly [columns: number, rows: number, moves: string];

export interface Cell {
  column: number;
  row: number;
}

export interface Threat extends Cell {
  odd: boolean;
}

export interface Board {
  columns: number;
  rows: number;
  moves: string;
  turn: Side;
  result: Result;
  discs: (Cell & { side: Side; wins: boolean })[];
  threats: Record<Side, Threat[]> & { text: string };
}

interface Played {
  save: string;
  settings: Fields;
  played: number;
  length: number;
  over: boolean;
  /** A stuck row is over, but not finished. */
  finished: boolean;
  canUndo: boolean;
  /** The last move, in words. */
  said: string;
  /** How it ended, or "". */
  ending: string;
}

export interface Connect4 extends Played {
  kind: "connect4";
  board: Board;
  result: Result;
  resigned: boolean;
  /** "" unless four has been made. */
  howWon: string;
  /** Whether the last move is one that `perfect` could not prove. */
  guessed: boolean;
  awaitsComputer: boolean;
  /** The side of the one person who plays the computer. */
  person: Side | "";
  names: Record<Side, string>;
  mover: string;
  /** Every move, depth first, with the number of moves that lead to it. */
  tree: { ply: number; column: number }[];
}

export interface Tally {
  moves: number;
  slides: number;
  jumps: number;
}

export interface CoinJump extends Played {
  kind: "coinjump";
  row: string;
  jam: number[];
  showsBest: boolean;
  tally: Tally;
  /** For each cell, or -1. */
  destinations: number[];
  /** The last thousand at most. The mark is that of a shown move, or "". */
  moves: [from: number, to: number, mark: string][];
}

export type Game = Connect4 | CoinJump;
export type Kind = Game["kind"];
export type Action =
  | ("play" | "undo" | "redo" | "restart")
  | ("guess" | "resign" | "rematch") // Connect Four's
  | ("ask" | "show" | "rewind"); // Coin Jump's

/** A best line from move `from` on. Its cells are to be marked after move `shown`. */
export interface Reason {
  text: string;
  tip: string;
  result: Result;
  line: string;
  from: number;
  shown: number;
  cells: Cell[];
  fours: Cell[];
}

export interface Hint {
  text: string;
  columns: { label: string; short: string; outcome: string; result: Result; best: boolean }[];
  reason: Reason;
}

export interface Ply {
  verdict: "best" | "good" | "mistake" | "blunder" | "unproven";
  label: string;
  comment: string;
  leader: Result;
  lower: number;
  upper: number;
  canRetry: boolean;
  faulty: boolean;
}

export interface Accuracy {
  percent: number;
  decisive: number;
  kept: number;
  text: string;
}

export interface Review extends Record<Side, Accuracy> {
  plies: Ply[];
  /** Indices of plies, or -1: the one to show first, and the next after each number of moves. */
  mainFault: number;
  nextFaults: number[];
}

export interface Bearings {
  heading: string;
  isInVariation: boolean;
  /** How many of the moves on the board are the game's. */
  shared: number;
  /** The position one step forward. */
  next?: string;
}

export interface Exercise {
  moves: string;
  task: string;
  helped: boolean;
  feedback?: { answer: "wrong" | "unproven" | "right" | "done"; text: string; reason: Reason };
}

export interface Table {
  headings: string[];
  table: string[][];
  at: number;
  footnote: string;
  csv: string;
}

export type LessonAction = "look" | "predict" | "rule" | "next" | "back" | "test";

export interface Lesson extends Table {
  text: string;
  game: CoinJump;
  allowsHelp: boolean;
  hasNext: boolean;
  awaitsPrediction: boolean;
  question: string;
  result: string;
  rule: string;
  /** Why no rule may be given yet, or "". */
  ruleWaits: string;
  verdict?: { holds: boolean; text: string; unplayed: string };
}

export interface LessonPlan extends Table, Record<"upTo" | "least" | "most", number> {
  opening: string;
  /** The opening, without what only a screen can do. */
  task: string;
  ruleHelp: string;
}

export interface Standing
  extends Record<"wins" | "draws" | "losses" | "earlier" | "recent", number> {
  level: string;
}

export interface Summary {
  kind: Kind;
  finished: boolean;
  wantsReview: boolean;
}

export interface About extends Record<Kind, { title: string; summary: string; settings: Fields }> {
  /** Coin Jump's summary, without the variant of opposite jumps. */
  plainRules: string;
  levels: Fields;
  themes: string[];
}

/** Those that never search, which the page makes itself. */
export interface Calls {
  about(): About;
  open_link(kind: Kind, link: Fields): Game;
  open_save(save: string): Game;
  change_settings(save: string, settings: Fields): Game;
  act(save: string, action: Action, number: number): Game;
  /** `given` counts the moves that the players did not choose. */
  analyse(save: string, line: string): Connect4 & { given: number };
  bearings(save: string, moves: string): Bearings;
  read_position(
    text: string,
    columns: number,
    rows: number,
    how: Fields,
  ): Pick<Board, "columns" | "rows" | "moves"> & { hasOrder: boolean; note: string };
  notations(): Record<"format" | "layout", string[]>;
  recognise(text: string): { isSave: boolean };
  summary(save: string): Summary;
  standings(games: Fields, count: number): { levels: Standing[] };
  lesson(link: Fields, text: string, save: string, action: LessonAction, typed: string): Lesson;
  lesson_plan(link: Fields): LessonPlan;
  show_beat(moves: number, speed: number): { milliseconds: number };
  board(...position: Position): Board;
  make_row(tails: number, heads: number, gaps: number): { row: string };
  check_puzzle(link: Fields): object;
  daily_puzzle(seconds: number): Fields;
  puzzle_progress(text: string): Record<"rating" | "tried" | "solved" | "streak", number> & {
    text: string;
  };
}

/** Those that the worker makes. */
export interface Searches {
  open_book(bytes: Uint8Array, size: number): object;
  score(...position: Position): { score: number };
  choose_move(save: string): { column: number; guess: boolean };
  hint(...position: Position): Hint;
  review(...game: [...Position, given: number]): Review;
  explain_mistake(...move: [...Position, index: number]): Record<"played" | "better", Reason>;
  retry_mistake(...move: [...Position, index: number, tries: string]): Exercise;
  puzzle(
    link: Fields,
    tries: string,
    progress: string,
  ): Exercise & { difficulty: number; themes: string[]; progress: string };
  row_hint(save: string): { text: string; move: string; from: number; left: number; undo: number };
  row_warning(save: string): { text: string };
  row_best(save: string): { tally?: Tally; comparison?: string };
}
