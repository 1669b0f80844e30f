// Games to and from the fields of a link.
import type { CoinJump, Connect4, Fields, Game, Kind, Position } from "../library/calls.ts";
import { about, library } from "../library/library.ts";

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export function positionOf({ board }: Connect4, moves = board.moves): Position {
  return [board.columns, board.rows, moves];
}

/** The settings that are not the usual ones, and the moves. */
export function linkOf(game: Game): Fields {
  const usual = about[game.kind].settings;
  const link = Object.fromEntries(
    Object.entries(game.settings).filter(([name, value]) => value !== usual[name]),
  );
  if (game.kind === "connect4")
    return { ...link, ...(game.resigned && { resigned: "on" }), pos: game.board.moves };
  const moves = game.moves.map(([from, , mark]) => from + mark).join(".");
  if (!moves || game.played > game.moves.length) return { ...link, row: game.row };
  // The moves are not last, since a chat would take a closing mark for punctuation.
  return { moves, ...link, row: game.settings.row ?? "" };
}

export function namesGame(kind: Kind, link: Fields): boolean {
  return ["pos", "moves", ...Object.keys(about[kind].settings)].some((name) => name in link);
}

export function connect4From(link: Fields): Connect4 {
  return library.open_link("connect4", link) as Connect4;
}

export function coinJumpFrom(link: Fields): CoinJump {
  return library.open_link("coinjump", link) as CoinJump;
}

export function gameFrom(kind: Kind, link: Fields): Game {
  return kind === "connect4" ? connect4From(link) : coinJumpFrom(link);
}
