// The review of a game, which is also the analysis board. `link.pos` is the game, and `link.line`
// the position that shows; without it the review opens at the turning point.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Bearings, Connect4, Hint, Side, Review as Verdicts } from "../library/calls.ts";
import { library } from "../library/library.ts";
import { useSearch } from "../library/useSearch.ts";
import { positionOf } from "../state/links.ts";
import { go, type Place, place, update } from "../state/place.ts";
import { showsThreats } from "../state/preferences.ts";
import { Button, Switch } from "../ui/controls.tsx";
import { Card, Dots, Headline } from "../ui/layout.tsx";
import { attempt, capital, sentence, useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { ShareButton } from "../ui/share.tsx";
import {
  type Demonstration,
  Explanation,
  ShowLine,
  ThreatsCard,
  useDemonstration,
} from "./advice.tsx";
import { Board, MOVE_CHARACTERS } from "./Board.tsx";
import { Chart } from "./Chart.tsx";
import { mistakesOf } from "./Mistakes.tsx";
import { MoveTree } from "./MoveTree.tsx";
import { NewGame } from "./NewGame.tsx";
import { Players, sideOfMove } from "./players.tsx";

const analysis = (): Connect4 => place.get().game as Connect4;

function show(line: string): void {
  const game = attempt(() => library.analyse(analysis().save, line));
  if (game) update({ game, link: { ...place.get().link, line } });
}

/** Without a game no move is a variation. */
function bearings({ save, board }: Connect4, game: string): Bearings {
  return library.bearings(save, game || board.moves);
}

function stepForward(game: string): void {
  const { next } = bearings(analysis(), game);
  if (next) show(next);
}

function PositionCard({
  hint,
  on,
}: {
  hint: Hint | null | undefined;
  on: Demonstration;
}): JSX.Element {
  useAnnouncement(hint && `${hint.text} ${hint.reason.text}`);
  return (
    <Card title="This position" tone="advice">
      <p class="lead">{hint ? hint.text : hint === undefined && <Dots />}</p>
      {hint && <Explanation reason={hint.reason} />}
      {hint && <ShowLine label="Show how" hotkey="e" reason={hint.reason} on={on} />}
    </Card>
  );
}

function MistakeCard({
  game,
  pos,
  verdicts,
  on,
}: {
  game: Connect4;
  pos: string;
  verdicts: Verdicts;
  on: Demonstration;
}): JSX.Element {
  const index = game.played - 1;
  const mistake = useSearch("explain_mistake", [...positionOf(game, pos), index]);
  useAnnouncement(mistake && `${mistake.played.text} ${mistake.better.text}`);
  return (
    <Card title="What went wrong" tone="bad">
      <p class="lead">{sentence(verdicts.plies[index]?.comment ?? "")}</p>
      {mistake === undefined && <Dots />}
      {mistake && (
        <>
          <Explanation reason={mistake.played} />
          <p>{mistake.better.text}</p>
          <div class="buttons">
            <ShowLine label="Show why" hotkey="e" reason={mistake.played} on={on} />
            <ShowLine label="Better move" hotkey="b" reason={mistake.better} on={on} />
          </div>
        </>
      )}
    </Card>
  );
}

export function Review({ game, link }: Place<Connect4>): JSX.Element {
  const { board, played } = game;
  const { pos = "", given = "0" } = link;
  const [isSettingUp, setSettingUp] = useState(false);
  const threatening = showsThreats.use();
  const verdicts = useSearch("review", pos !== "" && [...positionOf(game, pos), Number(given)]);
  const hint = useSearch("hint", !game.over && positionOf(game));
  const demonstration = useDemonstration(board, board.moves);
  const { heading, isInVariation, shared, next } = bearings(game, pos);
  const ply = isInVariation ? undefined : verdicts?.plies[played - 1];
  const nextFault = verdicts?.nextFaults[shared] ?? -1;
  const goTo = (count: number): void => show(pos.slice(0, count));

  useLayoutEffect(() => {
    if (verdicts && link.line === undefined) goTo(verdicts.mainFault + 1 || played);
  }, [verdicts]);

  const headline = ply ? `${heading}: ${ply.label}` : heading;
  const isOpening = pos !== "" && link.line === undefined;
  useAnnouncement(isOpening ? "Judging every move." : `${headline}. ${game.said}`);
  const accuracy = (side: Side): JSX.Element | undefined =>
    verdicts ? (
      <span title={`Accuracy: ${verdicts[side].text}`}>
        {verdicts[side].percent < 0 ? "–" : `${verdicts[side].percent}%`}
      </span>
    ) : undefined;

  return (
    <>
      <div class="stage">
        <Headline text={headline} side={played > 0 && sideOfMove(played - 1)}>
          {isInVariation && (
            <Button label="Back to the game" hotkey="Escape" onClick={() => goTo(shared)} />
          )}
        </Headline>
        <Board
          board={board}
          hint={hint}
          showsThreats={threatening}
          onDrop={
            game.over
              ? undefined
              : (column) => show(analysis().board.moves + MOVE_CHARACTERS[column])
          }
          {...demonstration.props}
        />
      </div>
      <div class="panel">
        <div class="tools">
          <Button
            look="tool"
            icon="first"
            label="Start"
            hotkey="Home"
            disabled={played === 0}
            onClick={() => goTo(0)}
          />
          <Button
            look="tool"
            icon="back"
            label="Back"
            hotkey="ArrowLeft"
            disabled={played === 0}
            onClick={() => show(analysis().board.moves.slice(0, -1))}
          />
          <Button
            look="tool"
            icon="next"
            label="Next"
            hotkey="ArrowRight"
            disabled={!next}
            onClick={() => stepForward(pos)}
          />
          <Button
            look="tool"
            icon="last"
            label="End"
            hotkey="End"
            disabled={board.moves === pos}
            onClick={() => show(pos)}
          />
          <Button
            look="tool"
            icon="alert"
            label="Mistake"
            hotkey="m"
            disabled={nextFault < 0}
            onClick={() => goTo(nextFault + 1)}
          />
        </div>
        {pos && (
          <Card title="Accuracy">
            <Players game={game} figure={accuracy} />
            {verdicts === undefined && (
              <p class="chart note">
                Judging every move <Dots />
              </p>
            )}
            {verdicts && <Chart plies={verdicts.plies} at={shared} onPick={goTo} />}
          </Card>
        )}
        {verdicts && ply?.faulty ? (
          <MistakeCard game={game} pos={pos} verdicts={verdicts} on={demonstration} />
        ) : game.over ? (
          <Card title="This position">
            <p class="lead">{capital(game.ending)}.</p>
            {game.howWon && <p>{game.howWon}</p>}
          </Card>
        ) : (
          <PositionCard hint={hint} on={demonstration} />
        )}
        {threatening && !game.over && <ThreatsCard board={board} />}
        {verdicts && mistakesOf(game, verdicts).length > 0 && (
          <Button
            look="primary"
            icon="lesson"
            label="Learn from your mistakes"
            hotkey="l"
            onClick={() => go("mistakes", game, link)}
          />
        )}
        <Card title="Moves">
          <MoveTree analysis={game} game={pos} plies={verdicts?.plies} onPick={show} />
        </Card>
        <div class="extras">
          {!game.over && (
            <Button
              look="quiet"
              icon="play"
              label="Play on"
              hotkey="p"
              onClick={() => setSettingUp(true)}
            />
          )}
          <Switch look="quiet" icon="threats" label="Threats" hotkey="t" of={showsThreats} />
          <ShareButton game={game} />
          <OpenButton />
        </div>
      </div>
      {isSettingUp && <NewGame game={game} fromHere onClose={() => setSettingUp(false)} />}
    </>
  );
}
