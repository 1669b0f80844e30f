// What the coach has to say, in words and as a line of play that is drawn over the board.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connect4View, Reason, Side } from "../library/types.ts";
import { Button } from "../ui/controls.tsx";
import { Card, showBoard } from "../ui/layout.tsx";
import { useAnnouncement } from "../ui/notices.ts";
import { ThreatMark } from "./Board.tsx";

type Which = "reason" | "better";

export interface Drawing {
  /** For the board. */
  props: { reason: Reason; onDrop(): void } | undefined;
  button(which: Which, label: string, hotkey: string): ComponentChildren;
}

/** Which of a view's reasons is drawn. It goes when the position changes, or at a click on the board. */
export function useDrawing(view: Connect4View): Drawing {
  const [chosen, choose] = useState<{ which: Which; at: string }>();
  const at = `${view.changes} ${view.moves}`;
  const drawn = chosen?.at === at ? chosen.which : undefined;
  const reason = drawn && view[drawn];
  return {
    props: reason && { reason, onDrop: () => choose(undefined) },
    button: (which, label, hotkey) =>
      Boolean(view[which]?.result && view[which].discs.length > 0) && (
        <Button
          icon="eye"
          label={label}
          hotkey={hotkey}
          pressed={drawn === which}
          onClick={() => {
            choose(drawn === which ? undefined : { which, at });
            showBoard();
          }}
        />
      ),
  };
}

/** The texts of the view's cards, for a card that has its own heading. Any buttons follow the first. */
export function Explanation({
  view,
  children,
}: {
  view: Connect4View;
  children?: ComponentChildren;
}): JSX.Element {
  const [why, also] = view.cards;
  useAnnouncement(why && `${view.hint?.text ?? ""} ${why.text}`);
  return (
    <>
      {why && <p>{why.text}</p>}
      {children}
      {also && <p class="note">{also.text}</p>}
    </>
  );
}

export function ThreatsCard({ view }: { view: Connect4View }): JSX.Element {
  useAnnouncement(view.threats_text);
  const mark = (side: Side, odd: boolean): JSX.Element => (
    <svg viewBox="-26 -26 52 52" aria-hidden="true">
      <ThreatMark side={side} odd={odd} />
    </svg>
  );
  return (
    <Card title="Threats">
      <p>{view.threats_text}</p>
      <p class="note legend">
        {mark("X", true)}
        {mark("O", true)} odd row {mark("X", false)}
        {mark("O", false)} even row
      </p>
    </Card>
  );
}
