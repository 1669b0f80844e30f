// The moves of a game under review, with their marks, and under them its variations.
import type { JSX } from "preact";
import type { Connect4, Ply } from "../library/calls.ts";
import { Scroller, showBoard } from "../ui/layout.tsx";
import { Piece } from "../ui/Pieces.tsx";
import { MOVE_CHARACTERS } from "./Board.tsx";
import { sideOfMove } from "./players.tsx";

interface MoveTreeProps {
  analysis: Connect4;
  /** The moves of the game itself. */
  game: string;
  plies: Ply[] | undefined;
  onPick(line: string): void;
}

/** Each variation, as the positions that its moves lead to. */
function variationsOf({ tree }: Connect4, game: string): string[][] {
  const variations: string[][] = [];
  let line = "";
  for (const { ply, column } of tree) {
    const before = line.slice(0, ply);
    line = before + MOVE_CHARACTERS[column];
    if (game.startsWith(line)) continue;
    if (variations.at(-1)?.at(-1) === before) variations.at(-1)?.push(line);
    else variations.push([line]);
  }
  return variations;
}

function markOf(ply: Ply | undefined): string {
  if (!ply?.faulty) return "";
  return ply.verdict === "blunder" ? "??" : ply.verdict === "mistake" ? "?" : "?!";
}

export function MoveTree({ analysis, game, plies, onPick }: MoveTreeProps): JSX.Element {
  const move = (line: string, ply?: Ply): JSX.Element => {
    const side = sideOfMove(line.length - 1);
    const column = MOVE_CHARACTERS.indexOf(line.slice(-1));
    const isCurrent = line === analysis.board.moves;
    return (
      <li key={line}>
        <button
          type="button"
          class={`move ${ply?.faulty ? "faulty" : ""}`}
          aria-current={isCurrent}
          tabIndex={isCurrent ? 0 : -1}
          onClick={() => {
            onPick(line);
            showBoard();
          }}
        >
          <span class="unseen">Move </span>
          <small>{line.length}</small>
          <Piece side={side} />
          <span class="unseen">: {side} in column </span>
          {column}
          <span aria-hidden="true">{markOf(ply)}</span>
          {ply && <span class="unseen">, {ply.label}</span>}
        </button>
      </li>
    );
  };

  return (
    <Scroller label="Moves">
      {analysis.tree.length === 0 && <p class="note">Try any moves, for both sides.</p>}
      <ol class="moves">{[...game].map((_, i) => move(game.slice(0, i + 1), plies?.[i]))}</ol>
      {variationsOf(analysis, game).map((lines) => (
        <ol key={lines[0]} class="moves variation" aria-label="Variation">
          {lines.map((line) => move(line))}
        </ol>
      ))}
    </Scroller>
  );
}
