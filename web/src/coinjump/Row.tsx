// The row of coins. Coins shrink to fit, and past that the row scrolls to follow the moves.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CoinJumpView, Side } from "../library/types.ts";
import { act } from "../state/place.ts";
import { isMotionWelcome } from "../ui/layout.tsx";
import { Piece } from "../ui/Pieces.tsx";

/** The coins of a row up to this long shrink as far as it takes to show it whole. */
const LONGEST_WHOLE = 23;
/** Of a long row only this many cells are drawn, on each side of the one in the middle of the view. */
const REACH = 60;

/** A slide is low and short, and a jump an arc over the coin between. */
function hop(coin: Element, cells: number): void {
  const width = coin.parentElement?.clientWidth ?? 0;
  const height = Math.abs(cells) === 2 ? 0.86 * width : 0.06 * width;
  const frames = Array.from({ length: 13 }, (_, i) => {
    const t = i / 12;
    return { transform: `translate(${(t - 1) * cells * width}px, ${-4 * t * (1 - t) * height}px)` };
  });
  coin.animate(frames, { duration: 100 + 140 * Math.abs(cells), easing: "ease-in-out" });
}

export function Row({ view }: { view: CoinJumpView }): JSX.Element {
  const { row, destinations } = view;
  const mayMove = view.actions.includes("move");
  const hinted = view.is_showing ? undefined : view.hint?.from;
  const tray = useRef<HTMLDivElement>(null);
  const drawn = useRef(row);
  const [middle, setMiddle] = useState(0);
  const first = Math.max(0, Math.min(middle - REACH, row.length - 2 * REACH));

  useLayoutEffect(() => {
    const changed = [...row].flatMap((cell, i) => (cell === drawn.current[i] ? [] : [i]));
    const isMove = changed.length === 2 && row.length === drawn.current.length;
    const [from = 0, to = 0] = row[changed[0] ?? 0] === "_" ? changed : changed.reverse();
    drawn.current = row;
    const box = tray.current;
    if (!box) return;
    const coin = isMove && box.querySelector(`[data-cell="${to}"] .piece`);
    if (coin && isMotionWelcome()) hop(coin, to - from);
    const followed = hinted ?? (isMove ? to : row.indexOf("_"));
    const left = ((followed + 0.5) / row.length) * box.scrollWidth - box.clientWidth / 2;
    if (Math.abs(left - box.scrollLeft) > 0.3 * box.clientWidth) box.scrollTo(left, 0);
  }, [row, hinted]);

  const follow = ({ currentTarget: box }: JSX.TargetedEvent<HTMLElement>): void =>
    setMiddle(Math.round(((box.scrollLeft + box.clientWidth / 2) / box.scrollWidth) * row.length));

  return (
    <div
      class={`tray ${row.length <= LONGEST_WHOLE ? "whole" : ""}`}
      ref={tray}
      style={{ "--cells": row.length, "--first": first }}
      onScroll={follow}
    >
      <fieldset class="cells" aria-label="Row">
        {[...row.slice(first, first + 2 * REACH)].map((cell, offset) => {
          const i = first + offset;
          const to = destinations[i] ?? -1;
          const canMove = mayMove && to >= 0;
          const states = { movable: canMove, hinted: i === hinted, jammed: view.jam.includes(i) };
          return (
            <button
              key={i}
              type="button"
              data-cell={i}
              class={[
                cell,
                ...Object.entries(states).flatMap(([name, is]) => (is ? [name] : [])),
              ].join(" ")}
              aria-keyshortcuts={i < 10 ? String(i) : undefined}
              aria-disabled={!mayMove}
              tabIndex={canMove || (i === 0 && (!mayMove || view.jam.length > 0)) ? 0 : -1}
              onClick={() => mayMove && act(`move ${i}`)}
            >
              {cell !== "_" && <Piece kind="coin" side={cell as Side} />}
              <span class="unseen">{`Cell ${i}: ${cell === "_" ? "gap" : cell}${canMove ? `, can move to ${to}` : ""}`}</span>
              <small aria-hidden="true">{i}</small>
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}

/** A row in small, to be looked at. */
export function SmallRow({ row }: { row: string }): JSX.Element {
  return (
    <span class="small-row" role="img" aria-label={[...row].join(" ")}>
      {[...row].map((cell, i) =>
        cell === "_" ? <i key={i} /> : <Piece key={i} kind="coin" side={cell as Side} />,
      )}
    </span>
  );
}
