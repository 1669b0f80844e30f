// Who could force a win after each move: X above the line and O below, the sooner the taller.
import type { JSX } from "preact";
import type { Ply } from "../library/types.ts";
import { Piece } from "../ui/Pieces.tsx";
import { winnerOf } from "./players.tsx";

const STEP = 10;
const HALF = 36;
const LEAST_WIDTH = 16;

export function Chart({
  plies,
  at,
  onPick,
}: {
  plies: Ply[];
  at: number;
  onPick(played: number): void;
}): JSX.Element {
  const slots = Math.max(plies.length, LEAST_WIDTH);
  const size = ({ bounds }: Ply): number => Math.min(...(bounds ?? [0]).map(Math.abs));
  const largest = Math.max(1, ...plies.map(size));
  const pick = (event: JSX.TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const played = Math.ceil(((event.clientX - left) / width) * slots);
    if (event.buttons && played !== at) onPick(Math.max(1, Math.min(plies.length, played)));
  };

  const chart = (
    <svg
      class="chart"
      viewBox={`0 ${-HALF} ${slots * STEP} ${2 * HALF}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="Chart of who could force a win after each move"
      onPointerDown={pick}
      onPointerMove={pick}
    >
      {at > 0 && (
        <rect class="cursor" x={(at - 1) * STEP} y={-HALF} width={STEP} height={2 * HALF} />
      )}
      <path class="axis" d={`M0 0H${slots * STEP}`} />
      {plies.map((ply, i) => {
        const tall = 8 + (size(ply) / largest) * (HALF - 17);
        const [y, height] = {
          "X wins": [-tall, tall],
          "O wins": [0, tall],
          draw: [-2, 4],
          open: [0, 0],
        }[ply.leader ?? "open"];
        return (
          <g key={i}>
            <rect
              class={`bar ${winnerOf(ply.leader) ?? ""}`}
              x={i * STEP + 1}
              y={y}
              width={STEP - 2}
              height={height}
            />
            {ply.sign && (
              <path class="fault-dot" d={`M${(i + 0.5) * STEP} ${i % 2 ? HALF - 4 : 4 - HALF}v0`} />
            )}
          </g>
        );
      })}
    </svg>
  );

  return (
    <>
      {chart}
      <p class="note chart-legend">
        Who could force a win after each move: <Piece side="X" /> X above, <Piece side="O" /> O
        below, the sooner the taller. Grey is a draw, a gap is not proven, and • is a mistake.
      </p>
    </>
  );
}
