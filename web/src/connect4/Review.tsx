// The review of a game, which is also the analysis board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connect4View, Side } from "../library/types.ts";
import { act } from "../state/place.ts";
import { showsThreats } from "../state/preferences.ts";
import { Action, Button, Switch } from "../ui/controls.tsx";
import { Card, Dots, Headline } from "../ui/layout.tsx";
import { sentence, useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { ShareButton } from "../ui/share.tsx";
import { Explanation, ThreatsCard, useDrawing } from "./advice.tsx";
import { Board } from "./Board.tsx";
import { Chart } from "./Chart.tsx";
import { MoveTree } from "./MoveTree.tsx";
import { NewGame } from "./NewGame.tsx";
import { Players } from "./players.tsx";

const STEPS = [
  ["start", "first", "Start", "Home"],
  ["back", "back", "Back", "ArrowLeft"],
  ["next", "next", "Next", "ArrowRight"],
  ["end", "last", "End", "End"],
  ["mistake", "alert", "Mistake", "m"],
] as const;

export function Review({ view }: { view: Connect4View }): JSX.Element {
  const { review, actions, lines: [game = []] = [] } = view;
  const [isSettingUp, setSettingUp] = useState(false);
  const threatening = showsThreats.use();
  const drawing = useDrawing(view);
  const isMistake = actions.includes("better");
  const pending = view.failure ? sentence(view.failure) : <Dots />;
  useAnnouncement(view.status);

  const accuracy = (side: Side): JSX.Element | undefined => {
    const percent = view.players[side].accuracy ?? -1;
    return (
      review && (
        <span title={`Accuracy: ${review.accuracy_text[side]}`}>
          {percent < 0 ? "–" : `${percent}%`}
        </span>
      )
    );
  };

  return (
    <>
      <div class="stage">
        <Headline text={view.headline} side={view.discs.at(-1)?.player} busy={view.is_waiting}>
          {actions.includes("return") ? (
            <Action does="return" label="Back to the game" hotkey="Escape" />
          ) : (
            <Action does="close" look="bare" icon="close" label="Close the review" hotkey="v" />
          )}
        </Headline>
        <Board key={view.serial} view={view} showsThreats={threatening} {...drawing.props} />
      </div>
      <div class="panel">
        <div class="tools">
          {STEPS.map(([does, icon, label, hotkey]) => (
            <Action key={does} look="tool" repeats {...{ does, icon, label, hotkey }} />
          ))}
        </div>
        {game.length > 0 && (
          <Card title="Accuracy">
            <Players view={view} figure={accuracy} />
            {review ? (
              <Chart
                plies={review.plies}
                at={Math.min(view.game_moves ?? 0, view.discs.length)}
                onPick={(played) => act(`along ${game[played - 1]?.moves}`)}
              />
            ) : (
              <p class="chart note">Judging every move {pending}</p>
            )}
          </Card>
        )}
        {isMistake ? (
          <Card title="What went wrong" tone="bad">
            <p class="lead">{sentence(review?.plies[view.discs.length - 1]?.comment ?? "")}</p>
            {!view.reason && <p>{pending}</p>}
            <Explanation view={view}>
              <div class="buttons">
                {drawing.button("reason", "Show why", "e")}
                {drawing.button("better", "Better move", "b")}
              </div>
            </Explanation>
          </Card>
        ) : (
          <Card title="This position" tone="advice">
            {(view.hint || !view.reason) && <p class="lead">{view.hint?.text ?? pending}</p>}
            <Explanation view={view}>{drawing.button("reason", "Show how", "e")}</Explanation>
          </Card>
        )}
        {threatening && view.to_move && <ThreatsCard view={view} />}
        {review && actions.includes("mistake") && (
          <Action
            does="learn"
            look="primary"
            icon="lesson"
            label="Learn from your mistakes"
            hotkey="l"
          />
        )}
        <Card title="Moves">
          <MoveTree view={view} />
        </Card>
        <div class="extras">
          {actions.includes("play") && (
            <Button
              look="quiet"
              icon="play"
              label="Play on"
              hotkey="p"
              onClick={() => setSettingUp(true)}
            />
          )}
          <Switch look="quiet" icon="threats" label="Threats" hotkey="t" of={showsThreats} />
          <ShareButton />
          <OpenButton />
        </div>
      </div>
      {isSettingUp && <NewGame view={view} onClose={() => setSettingUp(false)} />}
    </>
  );
}
