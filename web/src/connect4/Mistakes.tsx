// Learning from a game's mistakes, one after another.
import type { JSX } from "preact";
import type { Connect4, Review } from "../library/calls.ts";
import { useSearch } from "../library/useSearch.ts";
import { positionOf } from "../state/links.ts";
import { go, type Place, update } from "../state/place.ts";
import { Button } from "../ui/controls.tsx";
import { Exercise } from "./Exercise.tsx";
import { isPerson, sideOfMove } from "./players.tsx";

/** The indices of those that people made. */
export function mistakesOf(game: Connect4, { plies }: Review): number[] {
  return plies.flatMap(({ canRetry }, i) => (canRetry && isPerson(game, sideOfMove(i)) ? [i] : []));
}

export function Mistakes({ game, link, notes }: Place<Connect4>): JSX.Element {
  const { pos = "", given = "0" } = link;
  const verdicts = useSearch("review", [...positionOf(game, pos), Number(given)]);
  const mistakes = verdicts ? mistakesOf(game, verdicts) : [];
  const at = Number(notes.at ?? 0);
  const index = mistakes[at];
  const state = useSearch(
    "retry_mistake",
    index !== undefined && [...positionOf(game, pos), index, notes.tries ?? ""],
  );
  const leave = (): void => go("review", game, { ...link, line: game.board.moves });

  return (
    <Exercise
      key={at}
      size={game.board}
      state={verdicts !== undefined && index === undefined ? null : state}
      title={index === undefined ? "Mistakes" : `Mistake ${at + 1} of ${mistakes.length}`}
      onNext={() => (at + 1 < mistakes.length ? update({ notes: { at: `${at + 1}` } }) : leave())}
    >
      <div class="extras">
        <Button look="quiet" icon="chart" label="Back to the review" hotkey="v" onClick={leave} />
      </div>
    </Exercise>
  );
}
