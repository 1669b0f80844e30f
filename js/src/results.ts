// What the coach answers. The library writes the command line's JSON, which counts from 1.

export type Side = "X" | "O";
export type Result = "X wins" | "O wins" | "draw";
export type Cell = [column: number, row: number];

/** What a reason rests on; "search" where there is no short one. */
export type Basis = "tactic" | "plan" | "threat" | "search";

/** Why a position is won, lost or drawn. Here and in a Ply, null is for what is not proven. */
export interface Explanation {
  /** With best play. */
  result: Result | null;
  score: number | null;
  /** Of each column; null too if it is full. */
  scores: (number | null)[];
  best: number[];
  /** The columns of a best line. */
  line: number[];
  ending: "fork" | "stack" | "zugzwang" | "immediate" | "draw" | "unknown";
  /** The winner's threats that decide it. */
  cells: Cell[];
  /** A proven way to play on that needs no search, and a rule of thumb that it bears out. */
  plan: string | null;
  tip: string | null;
  why: string;
  basis: Basis;
  /** Those that `why` says the winner will make four through. */
  keyCells: Cell[];
}

/** One move of a reviewed game. Scores are for its player. */
export interface Ply {
  player: Side;
  column: number;
  verdict: "best" | "good" | "mistake" | "blunder" | "unproven";
  score: number | null;
  best: number[];
  bestScore: number | null;
  /** Whether the legal moves differed in outcome. */
  decisive: boolean | null;
  tags: ("missed-win" | "missed-block" | "under-threat")[];
  comment: string;
  /** These three are as in an Explanation, for a move that is faulted. */
  why: string | null;
  basis: Basis | null;
  keyCells: Cell[];
}

export interface Review {
  plies: Ply[];
  /** Each player's decisive turns, and on how many of them the move kept the best outcome. */
  accuracy: Record<Side, { decisive: number; kept: number }>;
  /** The index of the last ply that changed the outcome. */
  turningPoint: number | null;
  /** For each player, the index of the ply that there is most to learn from. */
  lesson: Record<Side, number | null>;
  /** How the game was in fact won, if four was made. */
  howWon: string | null;
}

export interface AnalysisJson extends Omit<Explanation, "ending" | "cells" | "plan" | "keyCells"> {
  ending: { kind: Explanation["ending"]; cells: Cell[] };
  plan: { text: string } | null;
  key_cells: Cell[];
}

interface PlyJson extends Omit<Ply, "bestScore" | "why" | "basis" | "keyCells"> {
  best_score: number | null;
  why?: string;
  basis?: Basis;
  key_cells?: Cell[];
}

export interface ReviewJson extends Pick<Review, "accuracy" | "lesson"> {
  plies: PlyJson[];
  turning_point: number | null;
  how_won?: string;
}

const from0 = (number: number): number => number - 1;
const indexFrom0 = (number: number | null): number | null => number && number - 1;
const cellFrom0 = ([column, row]: Cell): Cell => [column - 1, row - 1];

export const explanationOf = (json: AnalysisJson): Explanation => ({
  result: json.result,
  score: json.score,
  scores: json.scores,
  best: json.best.map(from0),
  line: json.line.map(from0),
  ending: json.ending.kind,
  cells: json.ending.cells.map(cellFrom0),
  plan: json.plan?.text ?? null,
  tip: json.tip,
  why: json.why,
  basis: json.basis,
  keyCells: json.key_cells.map(cellFrom0),
});

export const reviewOf = (json: ReviewJson): Review => ({
  plies: json.plies.map((ply) => ({
    player: ply.player,
    column: from0(ply.column),
    verdict: ply.verdict,
    score: ply.score,
    best: ply.best.map(from0),
    bestScore: ply.best_score,
    decisive: ply.decisive,
    tags: ply.tags,
    comment: ply.comment,
    why: ply.why ?? null,
    basis: ply.basis ?? null,
    keyCells: ply.key_cells?.map(cellFrom0) ?? [],
  })),
  accuracy: json.accuracy,
  turningPoint: indexFrom0(json.turning_point),
  lesson: { X: indexFrom0(json.lesson.X), O: indexFrom0(json.lesson.O) },
  howWon: json.how_won ?? null,
});
