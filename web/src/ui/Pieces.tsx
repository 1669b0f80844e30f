// Discs and coins, drawn once and used everywhere. Each side has its letter as well as its colour.
import type { JSX } from "preact";
import type { Side } from "../library/types.ts";

const SIDES = ["X", "O"] as const;
const MARKS = { X: "m-12-12 24 24m0-24-24 24", O: "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0" };

function Shade({ id }: { id: string }): JSX.Element {
  return (
    <linearGradient id={`shade-${id}`} class={`shade ${id}`} x2="0.3" y2="1">
      <stop />
      <stop offset="1" />
    </linearGradient>
  );
}

/** Each is centred on the origin, to fit a cell of 100. */
export function PieceDefinitions(): JSX.Element {
  return (
    <svg class="definitions" aria-hidden="true">
      <Shade id="frame" />
      {SIDES.map((side) => (
        <defs key={side}>
          <Shade id={side} />
          <g id={`blank-${side}`}>
            <circle r="42" fill={`url(#shade-${side})`} />
            <circle
              r="30"
              fill="none"
              stroke="#fff"
              stroke-opacity=".35"
              stroke-width="2.5"
              cy="1.5"
            />
            <circle
              r="30"
              fill="none"
              stroke={`var(--${side}-deep)`}
              stroke-opacity=".4"
              stroke-width="2.5"
            />
          </g>
          <path
            id={`mark-${side}`}
            d={MARKS[side]}
            fill="none"
            stroke-width="7.5"
            stroke-linecap="round"
          />
          <g id={`disc-${side}`}>
            <use href={`#blank-${side}`} />
            <use href={`#mark-${side}`} stroke={`var(--${side}-mark)`} />
          </g>
          <g id={`coin-${side}`}>
            <circle r="42" cy="5" fill={`var(--${side}-deep)`} />
            <use href={`#disc-${side}`} />
            <circle
              r="37"
              fill="none"
              stroke={`var(--${side}-deep)`}
              stroke-opacity=".35"
              stroke-width="4"
              stroke-dasharray="2 3.81"
            />
          </g>
        </defs>
      ))}
    </svg>
  );
}

export function Piece({
  side,
  kind = "disc",
}: {
  side: Side;
  kind?: "disc" | "coin";
}): JSX.Element {
  return (
    <svg class="piece" viewBox="-44 -44 88 88" aria-hidden="true">
      <use href={`#${kind}-${side}`} />
    </svg>
  );
}
