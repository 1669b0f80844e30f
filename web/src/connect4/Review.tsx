// The review of a game, which is also the analysis board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connect4View, Side } from "../library/types.ts";
import { act, go } from "../state/place.ts";
import { showsThreats } from "../state/preferences.ts";
import { Action, Button, Switch } from "../ui/controls.tsx";
import { Card, Dots, Headline } from "../ui/layout.tsx";
import { sentence, useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { ShareButton } from "../ui/share.tsx";
import { Explanation, ThreatsCard, useDrawing } from "./advice.tsx";
import { Board } from "./Board.tsx";
import { Chart } from "./Chart.tsx";
import { GameMoves, Variations } from "./MoveTree.tsx";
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
  const { review, actions, practice, lines: [game = []] = [] } = view;
  const [isSettingUp, setSettingUp] = useState(false);
  const threatening = showsThreats.use();
  const drawing = useDrawing(view);
  const isMistake = view.tone === "bad" || view.tone === "warning";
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
        <div class="tools steps">
          {STEPS.map(([does, icon, label, hotkey]) => (
            <Action key={does} look="tool" repeats {...{ does, icon, label, hotkey }} />
          ))}
        </div>
        <Card title={view.cards[0]?.title ?? "Why"} tone={isMistake ? "bad" : "advice"}>
          {!view.reason && <p class="lead">{pending}</p>}
          {view.hint && !view.better && <p class="lead">{view.hint.text}</p>}
          <Explanation view={view}>
            <div class="buttons">
              {drawing.button("reason", isMistake ? "Show why" : "Show how", "e")}
              {isMistake && drawing.button("better", "Better move", "b")}
              {practice && (
                <Button
                  icon="course"
                  label={`Practise: ${practice.title}`}
                  hotkey="c"
                  onClick={() => go({ view: "learn", lesson: practice.name })}
                />
              )}
            </div>
          </Explanation>
          {view.hint && (
            <p class="note">
              Above each column: who wins if {view.turn} plays there next, and in how many moves.
            </p>
          )}
        </Card>
        {review && actions.includes("mistake") && (
          <Action
            does="learn"
            look="primary"
            icon="lesson"
            label="Learn from your mistakes"
            hotkey="l"
          />
        )}
        {threatening && view.to_move && <ThreatsCard view={view} />}
        <Variations view={view} />
        {game.length > (review?.given ?? 0) && (
          <Card title="Accuracy">
            <Players view={view} figure={accuracy} />
            {review?.note && <p>{review.note}</p>}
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
        {game.length > 0 && <GameMoves view={view} />}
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
