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

export interface BoardOptions extends Size {
  /** That of a text, where it could be read in several ways. */
  format?: Format | undefined;
}

/** A board; text, such as "4453" or a grid; or the columns that were played, from 0. */
export type Position = Board | string | readonly number[];

interface State {
  text: string;
  moves: number[];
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
  private state: State;

  constructor(position: Position = "", options: BoardOptions = {}) {
    checkOptions(options, "columns", "rows", "format");
    const like = position instanceof Board ? position : { columns: 7, rows: 6 };
    const { columns = like.columns, rows = like.rows, format = "" } = options;
    this.columns = whole(columns, "columns");
    this.rows = whole(rows, "rows");
    if (position instanceof Board) {
      if (columns !== like.columns || rows !== like.rows)
        throw new Refusal(`the board is ${like.columns}x${like.rows}, not ${columns}x${rows}`);
      this.state = position.state;
    } else if (typeof position === "string") {
      this.state = this.ask("board_read", position, `${format}`);
    } else if (Array.isArray(position)) {
      this.state = this.ask("board_read", "", "");
      for (const column of position) this.play(column);
    } else {
      const kinds = "a Board, text or an array of columns";
      throw new TypeError(`a position is ${kinds}, not ${shown(position)}`);
    }
  }

  private ask<T>(name: string, ...args: (string | number)[]): T {
    return library().json(name, this.columns, this.rows, ...args);
  }

  /** The columns played so far. */
  get moves(): number[] {
    return [...this.state.moves];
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
    this.state = this.ask("board_play", this.state.text, whole(column, "a column"));
  }

  /** Takes back the last move. */
  undo(): void {
    this.state = this.ask("board_undo", this.state.text);
  }

  /** The position in a format, such as "grid". */
  toText(format: Format = "moves"): string {
    return this.ask("board_write", this.state.text, `${format}`);
  }

  /** Its moves, such as "4453", or "". */
  toString(): string {
    return this.state.text;
  }

  toJSON(): string {
    return this.state.text;
  }
}
