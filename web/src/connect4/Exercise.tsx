// A position with a move to find: a puzzle, or a mistake that is played again.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Connect4View, Reason } from "../library/types.ts";
import { about } from "../state/engine.ts";
import { go, linkOf, place, today } from "../state/place.ts";
import { Action, Button, Select } from "../ui/controls.tsx";
import { Card, Dots, Figures, Headline, showBoard } from "../ui/layout.tsx";
import { sentence, useAnnouncement } from "../ui/notices.ts";
import { ShareButton } from "../ui/share.tsx";
import { useDrawing } from "./advice.tsx";
import { Board } from "./Board.tsx";

const SHORT_LINE = 6;

/** A short refutation is drawn unasked, and of a long one the reply, or what has been played out. */
function opening(reason: Reason, view: Connect4View): Reason {
  const played = view.discs.length - reason.from;
  const shown = Math.max(reason.shown <= SHORT_LINE ? reason.shown : 2, played);
  if (shown >= reason.shown) return { ...reason, shown };
  return { ...reason, shown, ending: { cells: [] }, marks: { ...reason.marks, fours: [] } };
}

export function Exercise({
  view,
  next = "Next",
  children,
}: {
  view: Connect4View;
  next?: string;
  children: ComponentChildren;
}): JSX.Element {
  const drawing = useDrawing(view);
  const task = view.cards.find(({ tone }) => tone === "strong");
  const feedback = view.cards.find(({ tone }) => ["good", "bad", "warning"].includes(tone));
  const { rating, change = 0 } = view.progress ?? {};
  const isDone = view.actions.includes("analyze");
  const refutation = view.actions.includes("retry") &&
    view.reason && { reason: opening(view.reason, view) };
  useAnnouncement(task?.text);
  // A lesson is read first, even where that leaves no room for all of its board.
  useLayoutEffect(view.preface ? () => undefined : showBoard, [view.moves]);

  return (
    <>
      <div class="stage">
        <Headline
          text={view.failure ? sentence(view.failure) : view.headline}
          side={view.to_move ?? undefined}
          busy={view.is_waiting}
        >
          {refutation && <Action does="retry" look="primary" label="Try again" hotkey="Escape" />}
          {isDone && <Action does="skip" look="primary" label={next} hotkey="n" />}
        </Headline>
        <Board
          key={view.serial}
          view={view}
          showsThreats={view.shows_threats ?? false}
          {...drawing.props}
          {...(refutation && { reason: (drawing.props ?? refutation).reason, onDrop: undefined })}
        />
      </div>
      <div class="panel">
        <Card title={view.topic ? "" : view.title} tone="advice">
          <p class="lead">{task?.text ?? (view.is_waiting && <Dots />)}</p>
          {!isDone && (
            <div class="buttons">
              <Action does="show" icon="hint" label="Show me" hotkey="m" />
              <Action does="skip" icon="next" label="Skip" hotkey="n" />
            </div>
          )}
        </Card>
        {feedback && (
          <Card tone={feedback.tone}>
            <p>{feedback.text}</p>
            {isDone && <p class="note">{view.status}</p>}
            {refutation && <p class="note">Pick another column to try again.</p>}
            {change !== 0 && (
              <p class="note">
                Your rating {change > 0 ? "rose" : "fell"} by {Math.abs(change)}, to {rating}.
              </p>
            )}
            {view.actions.includes("line") && drawing.button("reason", "Show why", "e")}
          </Card>
        )}
        {children}
      </div>
    </>
  );
}

export function Mistakes({ view }: { view: Connect4View }): JSX.Element {
  const tally = view.title ? view.cards.at(-1) : undefined;
  const isEnd = tally?.tone === "good";
  return (
    <Exercise view={view} next={isEnd ? "Finish" : "Next"}>
      {tally && (
        <Card title={tally.title} tone={tally.tone}>
          <p>{tally.text}</p>
          {isEnd && <Button label="Go on to puzzles" onClick={() => go({ view: "puzzles" })} />}
        </Card>
      )}
      <div class="extras">
        <Action does="close" look="quiet" icon="chart" label="Back to the review" hotkey="v" />
      </div>
    </Exercise>
  );
}

export function Puzzles({ view }: { view: Connect4View }): JSX.Element {
  const { rating = 0, solved = 0, tried = 0, streak = 0 } = view.progress ?? {};
  return (
    <Exercise view={view}>
      <Card>
        <Figures
          figures={[
            ["Rating", rating],
            ["Solved", solved, `of ${tried}`],
            ["In a row", streak],
          ]}
        />
      </Card>
      <Card>
        <Select
          label="Theme"
          options={["any", ...about.themes]}
          value={linkOf(place.get()).theme ?? ""}
          onChange={(theme) => go({ view: "puzzles", theme })}
        />
      </Card>
      <div class="extras">
        <Button
          look="quiet"
          icon="calendar"
          label="Today's puzzle"
          onClick={() => go({ view: "puzzles", day: today() })}
        />
        {view.actions.includes("analyze") && (
          <Action does="analyze" look="quiet" icon="chart" label="Analyse" hotkey="v" />
        )}
        <ShareButton />
      </div>
    </Exercise>
  );
}
