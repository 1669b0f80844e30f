// A game of Connect Four. The library knows the rules; a board only keeps what it last said.
import { checkOptions, Refusal, shown, whole } from "./errors.ts";
import { library } from "./module.ts";
import type { Result, Side } from "./results.ts";

export interface Size {
  /** 7, unless given. */
  columns?: number | undefined;
  /** 6, unless given. */
  rows?: number | undefined;
}

export type Format = "moves" | "moves0" | "cells" | "grid" | "kaggle" | "uci" | "fen";

/** The last four settle a text that could be read in several ways. */
export interface BoardOptions extends Size {
  format?: Format | undefined;
  layout?: "top" | "bottom" | "columns" | "columns-top" | undefined;
  /** The symbols of an empty cell, the first player and the second, as in "0,1,2". */
  marks?: string | undefined;
  /** The member of an object that holds the position. */
  field?: string | undefined;
}

/** A board; text, such as "4453" or a grid; or the columns that were played, from 0. */
export type Position = Board | string | readonly number[];

interface State {
  moves: string;
  has_order: boolean;
  played: number[];
  turn: Side;
  result: Result | "unfinished";
  open: number[];
  /** Column by column, each from the bottom. */
  cells: (Side | null)[][];
}

/** A board and the moves that led to it. X moves first. What it cannot do throws a Refusal. */
export class Board {
  readonly columns: number;
  readonly rows: number;
  /** False if it began as a grid or the like: its first moves are then just some that reach that. */
  readonly hasOrder: boolean;
  private state: State;

  constructor(position: Position = "", options: BoardOptions = {}) {
    checkOptions(options, "columns", "rows", "format", "layout", "marks", "field");
    const like = position instanceof Board ? position : { columns: 7, rows: 6 };
    const { columns = like.columns, rows = like.rows } = options;
    const { format = "any", layout = "any", marks = "", field = "" } = options;
    const how = [format, layout, marks, field].map(String);
    this.columns = whole(columns, "columns");
    this.rows = whole(rows, "rows");
    if (position instanceof Board) {
      if (columns !== like.columns || rows !== like.rows)
        throw new Refusal(`the board is ${like.columns}x${like.rows}, not ${columns}x${rows}`);
      this.state = position.state;
    } else if (typeof position === "string") {
      this.state = this.ask("board_read", position, ...how, 0);
    } else if (Array.isArray(position)) {
      this.state = this.ask("board_read", "", ...how, 0);
      for (const column of position) this.play(column);
    } else {
      const kinds = "a Board, text or an array of columns";
      throw new TypeError(`a position is ${kinds}, not ${shown(position)}`);
    }
    this.hasOrder =
      position instanceof Board ? position.hasOrder : this.state.has_order || !this.state.moves;
  }

  private ask<T>(name: string, ...args: (string | number)[]): T {
    return library().json(name, this.columns, this.rows, ...args);
  }

  /** The columns played so far. */
  get moves(): number[] {
    return [...this.state.played];
  }

  /** The side to move; in a finished game, the one that did not move last. */
  get turn(): Side {
    return this.state.turn;
  }

  get result(): Result | "unfinished" {
    return this.state.result;
  }

  get isOver(): boolean {
    return this.state.open.length === 0;
  }

  /** The columns that can be played: none once the game is over. */
  get legalMoves(): number[] {
    return [...this.state.open];
  }

  /** Whose disc is there. Row 0 is at the bottom. */
  cell(column: number, row: number): Side | null {
    const side = this.state.cells[whole(column, "a column")]?.[whole(row, "a row")];
    if (side !== undefined) return side;
    throw new Refusal(`[${column}, ${row}] is off a board of ${this.columns}x${this.rows}`);
  }

  /** Drops a disc for the side to move. */
  play(column: number): void {
    this.state = this.ask("board_play", this.state.moves, whole(column, "a column"));
  }

  /** Takes back the last move. */
  undo(): void {
    this.state = this.ask("board_undo", this.state.moves);
  }

  /** The position in a format, such as "grid". */
  toText(format: Format = "moves"): string {
    return this.ask("board_write", this.state.moves, `${format}`);
  }

  /** Its moves, such as "4453", or "". */
  toString(): string {
    return this.state.moves;
  }

  toJSON(): string {
    return this.state.moves;
  }
}
