// The package: all that it promises. Numbers count from 0; text, such as "4453", counts from 1.
export { Board, type BoardOptions, type Format, type Position, type Size } from "./board.ts";
export { Refusal } from "./errors.ts";
export type { Basis, Cell, Explanation, Ply, Result, Review, Side } from "./results.ts";
export { type Asking, createSolver, type Level, type MoveOptions, type Solver } from "./solver.ts";
