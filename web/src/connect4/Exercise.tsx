// A position with a move to find: a puzzle, or a mistake that is played again. The tab's history
// holds the tries, and the library makes of them where the exercise stands.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board as Position, Reason, Exercise as State } from "../library/calls.ts";
import { act, library } from "../library/library.ts";
import { connect4From } from "../state/links.ts";
import { place, update } from "../state/place.ts";
import { Button } from "../ui/controls.tsx";
import { Card, Dots, Headline, showBoard } from "../ui/layout.tsx";
import { attempt, useAnnouncement } from "../ui/notices.ts";
import { ShowLine, useDemonstration } from "./advice.tsx";
import { Board } from "./Board.tsx";

const SHORT_LINE = 6;
const HEADLINES = {
  wrong: "Not that one",
  unproven: "That is not proven",
  right: "Right. Keep going",
  done: "Solved",
};

interface ExerciseProps {
  size: Pick<Position, "columns" | "rows">;
  /** Undefined while it is being found, or a try is being judged; null if it cannot be. */
  state: State | null | undefined;
  title: string;
  onNext(): void;
  children?: ComponentChildren;
}

/** Column 0 asks to be shown the move. */
function addTry(column: number): void {
  const { notes } = place.get();
  update({ notes: { ...notes, tries: (notes.tries ?? "") + String.fromCharCode(64 + column) } });
}

/** A short refutation is played out unasked, and of a long one only the reply. */
function opening(reason: Reason): Reason {
  const isShort = reason.shown - reason.from <= SHORT_LINE;
  return isShort ? reason : { ...reason, shown: reason.from + 2, cells: [], fours: [] };
}

export function Exercise({
  size,
  state: latest,
  title,
  onNext,
  children,
}: ExerciseProps): JSX.Element {
  const last = useRef(latest);
  last.current = latest ?? last.current;
  const state = last.current;
  const feedback = state?.feedback;
  const board = library.board(size.columns, size.rows, state?.moves ?? "");
  const isDone = feedback?.answer === "done";
  const { tries = "" } = place.get().notes;
  const demonstration = useDemonstration(size, tries);
  useAnnouncement(latest && (feedback?.text ?? latest.task));
  useLayoutEffect(() => {
    if (latest && feedback?.answer === "wrong") demonstration.start(opening(feedback.reason));
  }, [latest]);
  useLayoutEffect(showBoard, [state?.moves]);

  function drop(column: number): void {
    const game = connect4From({
      columns: `${size.columns}`,
      rows: `${size.rows}`,
      pos: board.moves,
    });
    if (attempt(() => act(game, "play", column))) addTry(column);
  }

  let headline = state
    ? `${board.turn} to move`
    : latest === null
      ? "There is nothing to solve"
      : "Setting the board";
  if (feedback)
    headline = isDone && tries.endsWith("@") ? "That is the move" : HEADLINES[feedback.answer];

  return (
    <>
      <div class="stage">
        <Headline
          text={headline}
          side={Boolean(state) && !isDone && board.turn}
          busy={latest === undefined}
        >
          {!isDone && demonstration.props && (
            <Button
              look="primary"
              label="Try again"
              hotkey="Escape"
              onClick={() => demonstration.start(undefined)}
            />
          )}
          {isDone && <Button look="primary" label="Next" hotkey="n" onClick={onNext} />}
        </Headline>
        <Board
          key={Boolean(state)}
          board={board}
          onDrop={latest && !isDone ? drop : undefined}
          {...demonstration.props}
        />
      </div>
      <div class="panel">
        <Card title={title} tone="advice">
          <p class="lead">{state ? state.task : latest === undefined && <Dots />}</p>
          {!isDone && (
            <div class="buttons">
              <Button
                icon="hint"
                label="Show me"
                hotkey="m"
                disabled={!latest}
                onClick={() => addTry(0)}
              />
              <Button icon="next" label="Skip" hotkey="n" onClick={onNext} />
            </div>
          )}
        </Card>
        {feedback && (
          <Card
            tone={feedback.answer === "wrong" || feedback.answer === "unproven" ? "bad" : "good"}
          >
            <p>{feedback.text}</p>
            {!board.result && (
              <ShowLine label="Show why" hotkey="e" reason={feedback.reason} on={demonstration} />
            )}
          </Card>
        )}
        {children}
      </div>
    </>
  );
}
