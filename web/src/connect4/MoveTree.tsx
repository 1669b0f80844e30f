// The moves of a game under review, with their signs; and its variations.
import type { JSX } from "preact";
import type { Connect4View, Ply, TreeMove } from "../library/types.ts";
import { act } from "../state/place.ts";
import { Card, Scroller, showBoard } from "../ui/layout.tsx";
import { Piece } from "../ui/Pieces.tsx";

function listed(view: Connect4View, { player, column, moves }: TreeMove, ply?: Ply): JSX.Element {
  return (
    <li key={moves}>
      <button
        type="button"
        class={`move ${ply?.sign ? "faulty" : ""}`}
        aria-current={moves === view.moves}
        tabIndex={moves === view.moves ? 0 : -1}
        onClick={() => act(`along ${moves}`) && showBoard()}
      >
        <span class="unseen">Move </span>
        <small>{moves.length}</small>
        <Piece side={player} />
        <span class="unseen">: {player} in column </span>
        {column}
        <span aria-hidden="true">{ply?.sign}</span>
        {ply && <span class="unseen">, {ply.label}</span>}
      </button>
    </li>
  );
}

export function GameMoves({ view }: { view: Connect4View }): JSX.Element {
  const [game = []] = view.lines ?? [];
  return (
    <Card title="Moves">
      <Scroller label="Moves">
        <ol class="moves">{game.map((move, i) => listed(view, move, view.review?.plies[i]))}</ol>
      </Scroller>
    </Card>
  );
}

export function Variations({ view }: { view: Connect4View }): JSX.Element {
  const [, ...variations] = view.lines ?? [];
  return (
    <Card title="Variations">
      {variations.length === 0 && (
        <p class="note">Pick a column to try another move, for either side. It is listed here.</p>
      )}
      {variations.map((line) => (
        <ol key={line[0]?.moves} class="moves variation" aria-label="Variation">
          {line.map((move) => listed(view, move))}
        </ol>
      ))}
    </Card>
  );
}
