// What the coach has to say, in words and as a line of play on the board.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board as Position, Reason, Side } from "../library/calls.ts";
import { library } from "../library/library.ts";
import { Button } from "../ui/controls.tsx";
import { Card, showBoard } from "../ui/layout.tsx";
import { useAnnouncement } from "../ui/notices.ts";
import { useSettled } from "../ui/timing.ts";
import { ThreatMark } from "./Board.tsx";

const BEAT_MS = 550;
/** A long line goes faster, to take about this long. */
const LINE_MS = 6000;

export interface Demonstration {
  reason: Reason | undefined;
  /** For the board, over its own. */
  props:
    | { board: Position; real: number; reason: Reason | undefined; hint: null; onDrop(): void }
    | undefined;
  start(reason: Reason | undefined): void;
}

/** Plays a reason's line out over a board, up to the point that decides it. It ends when `key`
 * changes, or at a click on the board. */
export function useDemonstration(
  { columns, rows }: Pick<Position, "columns" | "rows">,
  key: string,
): Demonstration {
  const [state, setState] = useState<{ key: string; reason: Reason; played: number }>();
  const shown = state?.key === key ? state : undefined;
  const end = shown ? Math.max(shown.reason.shown, shown.reason.from + 1) : 0;
  const beat = shown ? Math.min(BEAT_MS, LINE_MS / (end - shown.reason.from)) : 0;
  const isDue = useSettled(shown ? shown.reason.line + shown.played : "", beat);
  useLayoutEffect(() => {
    if (state && !shown) setState(undefined);
    if (shown && isDue && shown.played < end) setState({ ...shown, played: shown.played + 1 });
  }, [isDue, key]);

  return {
    reason: shown?.reason,
    props: shown && {
      board: library.board(columns, rows, shown.reason.line.slice(0, shown.played)),
      real: shown.reason.from,
      reason: shown.played === end ? shown.reason : undefined,
      hint: null,
      onDrop: () => setState(undefined),
    },
    start(reason) {
      setState(reason && { key, reason, played: reason.from + 1 });
      if (reason) showBoard();
    },
  };
}

export function ShowLine({
  label,
  hotkey,
  reason,
  on,
}: {
  label: string;
  hotkey: string;
  reason: Reason;
  on: Demonstration;
}): JSX.Element | null {
  const isShown = on.reason === reason;
  if (reason.line.length <= reason.from || !reason.result) return null;
  return (
    <Button
      icon="eye"
      label={label}
      hotkey={hotkey}
      pressed={isShown}
      onClick={() => on.start(isShown ? undefined : reason)}
    />
  );
}

export function Explanation({ reason }: { reason: Reason }): JSX.Element {
  return (
    <>
      <p>{reason.text}</p>
      {reason.tip && <p class="note">{reason.tip}</p>}
    </>
  );
}

export function ThreatsCard({ board }: { board: Position }): JSX.Element {
  useAnnouncement(board.threats.text);
  const mark = (side: Side, odd: boolean): JSX.Element => (
    <svg viewBox="-26 -26 52 52" aria-hidden="true">
      <ThreatMark side={side} odd={odd} />
    </svg>
  );
  return (
    <Card title="Threats">
      <p>{board.threats.text}</p>
      <p class="note legend">
        {mark("X", true)}
        {mark("O", true)} odd row {mark("X", false)}
        {mark("O", false)} even row
      </p>
    </Card>
  );
}
