// The moves of a game under review, with their marks, and under them its variations.
import type { JSX } from "preact";
import type { Connect4View, Ply, TreeMove } from "../library/types.ts";
import { act } from "../state/place.ts";
import { Scroller, showBoard } from "../ui/layout.tsx";
import { Piece } from "../ui/Pieces.tsx";

function markOf(ply: Ply | undefined): string {
  if (!ply?.fault) return "";
  return ply.verdict === "blunder" ? "??" : ply.verdict === "mistake" ? "?" : "?!";
}

export function MoveTree({ view }: { view: Connect4View }): JSX.Element {
  const [game = [], ...variations] = view.lines ?? [];
  const move = ({ player, column, moves }: TreeMove, ply?: Ply): JSX.Element => (
    <li key={moves}>
      <button
        type="button"
        class={`move ${ply?.fault ? "faulty" : ""}`}
        aria-current={moves === view.moves}
        tabIndex={moves === view.moves ? 0 : -1}
        onClick={() => act(`along ${moves}`) && showBoard()}
      >
        <span class="unseen">Move </span>
        <small>{moves.length}</small>
        <Piece side={player} />
        <span class="unseen">: {player} in column </span>
        {column}
        <span aria-hidden="true">{markOf(ply)}</span>
        {ply && <span class="unseen">, {ply.label}</span>}
      </button>
    </li>
  );

  return (
    <Scroller label="Moves">
      {game.length + variations.length === 0 && <p class="note">Try any moves, for both sides.</p>}
      <ol class="moves">{game.map((each, i) => move(each, view.review?.plies[i]))}</ol>
      {variations.map((line) => (
        <ol key={line[0]?.moves} class="moves variation" aria-label="Variation">
          {line.map((each) => move(each))}
        </ol>
      ))}
    </Scroller>
  );
}
