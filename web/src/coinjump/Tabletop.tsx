// Where Coin Jump is played, in a game and in the lesson alike: the row, its counters and its tools.
import type { ComponentChildren, JSX } from "preact";
import type { CoinJumpView } from "../library/types.ts";
import { speed } from "../state/preferences.ts";
import { Action, Choice, UndoRedo } from "../ui/controls.tsx";
import { Card, Dots, Figures } from "../ui/layout.tsx";
import { sentence, useAnnouncement } from "../ui/notices.ts";
import { Piece } from "../ui/Pieces.tsx";
import { Row, SmallRow } from "./Row.tsx";

const LONGEST_GOAL = 15;
const SPEEDS: [string, string][] = [
  ["-1", "Slow"],
  ["0", "Steady"],
  ["1", "Fast"],
  ["3", "Blur"],
];

interface TabletopProps {
  view: CoinJumpView;
  /** Whether the view's status is shown elsewhere. */
  isSaid?: boolean;
  /** More tools. */
  children?: ComponentChildren;
}

export function Felt({ view }: { view: CoinJumpView }): JSX.Element {
  return (
    <div class={`felt ${view.is_solved ? "solved" : ""}`}>
      <Row key={view.serial} view={view} />
      <p class="goal">
        <span>
          <Piece kind="coin" side="X" /> <span class="unseen">X moves</span> →
        </span>
        {view.goal.length <= LONGEST_GOAL && (
          <span>
            Goal <SmallRow row={view.goal} />
          </span>
        )}
        <span>
          <span class="unseen">O moves</span> ← <Piece kind="coin" side="O" />
        </span>
      </p>
    </div>
  );
}

export function Tabletop({ view, isSaid, children }: TabletopProps): JSX.Element {
  const { best, tone, is_showing: isShowing } = view;
  const pace = speed.use();
  const isWorking = !/[.?!]$/.test(view.status);
  const said = view.lesson ? "" : `${view.headline}.`;
  const status = (tone === "plain" && !isWorking) || isSaid ? "" : view.status.replace(said, "");
  const message = sentence(view.failure) || status.trim();
  useAnnouncement(message);

  return (
    <>
      <Felt view={view} />
      <div class="tools">
        <UndoRedo />
        <Action does="restart" look="tool" icon="restart" label="Restart" hotkey="R" />
        {(view.lesson?.hints ?? true) && (
          <>
            <Action does="hint" look="tool" icon="hint" label="Hint" hotkey="i" />
            <Action
              does={isShowing ? "stop" : "show"}
              look="tool"
              icon={isShowing ? "pause" : "play"}
              label="Show me"
              hotkey="m"
              pressed={isShowing}
            />
          </>
        )}
        {children}
      </div>
      {message && (
        <Card tone={view.hint || isWorking ? "advice" : tone === "good" ? tone : "bad"}>
          <p class="lead">
            {message}
            {isWorking && !view.failure && <Dots />}
          </p>
        </Card>
      )}
      {isShowing && (
        <Card tone="advice">
          <Choice
            label="Speed"
            value={`${pace}`}
            onChange={(value) => speed.set(Number(value))}
            options={SPEEDS}
          />
        </Card>
      )}
      <Card>
        <Figures
          figures={(["moves", "slides", "jumps"] as const).map((name) => [
            name,
            view.tally[name],
            best ? `best ${best[name]}` : "",
          ])}
        />
      </Card>
    </>
  );
}
