// The board: a picture with discs that fall behind its frame, under a button for each column.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cell, Hint, Board as Position, Reason, Side, Threat } from "../library/calls.ts";

const CELL = 100;
const EDGE = 12;
const FOOT = 44;
const HOLE = 40;
const STAR = "M0-27 7.6-10.5 25.7-8.3 12.4 4 15.9 21.8 0 13-15.9 21.8-12.4 4-25.7-8.3-7.6-10.5z";
/** A move's character in a position, by its column. */
export const MOVE_CHARACTERS = " 123456789abcdefg";

interface BoardProps {
  board: Position;
  /** Without this no move can be made. */
  onDrop?: ((column: number) => void) | undefined;
  hint?: Hint | null | undefined;
  showsThreats?: boolean;
  /** Its cells are marked. */
  reason?: Reason | undefined;
  /** The discs after this many are only a line of play, and show their move's number. */
  real?: number | undefined;
}

function sharedMoves(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

const has = (cells: Cell[], { column, row }: Cell): boolean =>
  cells.some((cell) => cell.column === column && cell.row === row);

const centre = (board: Position, { column, row }: Cell): [number, number] => [
  EDGE + (column - 0.5) * CELL,
  EDGE + (board.rows - row + 0.5) * CELL,
];

const place = (board: Position, cell: Cell): string => `translate(${centre(board, cell)})`;

function holes(board: Position, radius: number): string {
  return Array.from({ length: board.columns * board.rows }, (_, i) => {
    const [x, y] = centre(board, {
      column: (i % board.columns) + 1,
      row: Math.floor(i / board.columns) + 1,
    });
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
  }).join("");
}

/** `delay` is in milliseconds, or undefined for a disc that is there already. */
function Disc(props: {
  side: Side;
  number: number;
  height: number;
  delay: number | undefined;
}): JSX.Element {
  const [delay] = useState(props.delay);
  const style = {
    "--height": props.height,
    "--time": `${Math.sqrt(props.height) * 210}ms`,
    "--delay": `${delay}ms`,
  };
  return (
    <g class={`${props.side} ${delay === undefined ? "" : "falls"}`} style={style}>
      <use href={`#${props.number > 0 ? "blank" : "disc"}-${props.side}`} />
      {props.number > 0 && (
        <g class="numbered">
          {props.side === "X" ? (
            <rect x="-21" y="-21" width="42" height="42" rx="7" />
          ) : (
            <circle r="25" />
          )}
          <text>{props.number}</text>
        </g>
      )}
    </g>
  );
}

/** Solid on an odd row, and hollow on an even one. */
export function ThreatMark({ side, odd }: { side: Side; odd: boolean }): JSX.Element {
  return (
    <g class={`threat ${side} ${odd ? "odd" : "even"}`}>
      {side === "X" ? <rect x="-20" y="-20" width="40" height="40" rx="8" /> : <circle r="22" />}
      <use href={`#mark-${side}`} transform="scale(.62)" />
    </g>
  );
}

function Threats({ board }: { board: Position }): JSX.Element[] {
  const mark = (side: Side, other: Side, shift: number) => (threat: Threat) => {
    const aside = has(board.threats[other], threat)
      ? `translate(${shift} ${shift}) scale(.72)`
      : "";
    return (
      <g key={`${side} ${threat.column} ${threat.row}`} transform={place(board, threat) + aside}>
        <ThreatMark side={side} odd={threat.odd} />
      </g>
    );
  };
  return [...board.threats.X.map(mark("X", "O", -12)), ...board.threats.O.map(mark("O", "X", 12))];
}

function Picture({
  board,
  showsThreats,
  reason,
  real = Infinity,
  aim,
}: BoardProps & { aim: Cell | undefined }): JSX.Element {
  const drawn = useRef(board.moves);
  const old = sharedMoves(drawn.current, board.moves);
  useEffect(() => {
    drawn.current = board.moves;
  });
  const gap = board.moves.length - old === 2 ? 450 : 20;
  const width = board.columns * CELL + 2 * EDGE;
  const height = board.rows * CELL + EDGE + FOOT;
  const last = board.discs.at(-1);
  const ringed = board.discs.filter((disc) => disc.wins || (reason && has(reason.fours, disc)));
  const winner = reason?.result === "X" || reason?.result === "O" ? reason.result : undefined;
  const outline = `M0 26q0-26 26-26H${width - 26}q26 0 26 26V${height - 18}q0 18-18 18H18q-18 0-18-18z`;

  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="backing" x="6" y="6" width={width - 12} height={height - 12} rx="22" />
      {aim && <use class="ghost" href={`#disc-${board.turn}`} transform={place(board, aim)} />}
      {showsThreats && !board.result && !reason && <Threats board={board} />}
      {board.discs.map((disc, i) => (
        <g
          key={`${disc.column} ${disc.row} ${disc.side}`}
          class={`disc ${ringed.length > 0 && !ringed.includes(disc) ? "dim" : ""}`}
          transform={place(board, disc)}
        >
          <Disc
            side={disc.side}
            number={i < real ? 0 : i + 1}
            height={board.rows + 1 - disc.row}
            delay={i < old ? undefined : (i - old) * gap}
          />
        </g>
      ))}
      <path class="recess" d={holes(board, HOLE)} />
      <path class="frame" d={outline + holes(board, HOLE)} />
      {Array.from({ length: board.rows }, (_, i) => (
        <text key={i} class="row-number" x="11.5" y={centre(board, { column: 1, row: i + 1 })[1]}>
          {i + 1}
        </text>
      ))}
      {Array.from({ length: board.columns }, (_, i) => (
        <text
          key={i}
          class="column-number"
          x={centre(board, { column: i + 1, row: 1 })[0]}
          y={height - FOOT / 2 - 2}
        >
          {i + 1}
        </text>
      ))}
      {last && ringed.length === 0 && (
        <circle key={board.moves} class="ring last" r="44" transform={place(board, last)} />
      )}
      {ringed.map((disc) => (
        <circle
          key={`${disc.column} ${disc.row}`}
          class="ring"
          r="43"
          transform={place(board, disc)}
        />
      ))}
      {winner &&
        reason?.cells
          .filter((cell) => !has(board.discs, cell))
          .map((cell) => (
            <g
              key={`${cell.column} ${cell.row}`}
              class={`target ${winner}`}
              transform={place(board, cell)}
            >
              <circle r="43" />
              <path d={STAR} />
            </g>
          ))}
    </svg>
  );
}

function Score({ column, turn }: { column: Hint["columns"][number]; turn: Side }): JSX.Element {
  const tone = { "": "open", draw: "draw", X: "lose", O: "lose", [turn]: "win" }[column.result];
  const [word, moves] = column.label.split(" ");
  return (
    <span aria-hidden="true" class={`score ${tone} ${column.best ? "best" : ""}`}>
      <span class="long">
        {moves ? <small>{word}</small> : word} {moves}
      </span>
      <span class="short">{column.short}</span>
    </span>
  );
}

export function Board(props: BoardProps): JSX.Element {
  const { board, onDrop, hint } = props;
  const [aimed, setAimed] = useState(0);
  const discsIn = (column: number): Side[] =>
    board.discs.filter((disc) => disc.column === column).map((disc) => disc.side);
  const row = discsIn(aimed).length + 1;
  const style = { "--columns": board.columns, "--rows": board.rows };

  return (
    <div class={`board ${board.columns > 9 ? "wide" : ""}`} style={style}>
      <Picture
        {...props}
        aim={onDrop && aimed && row <= board.rows ? { column: aimed, row } : undefined}
      />
      <fieldset class="columns" aria-label="Board">
        {Array.from({ length: board.columns }, (_, i) => {
          const column = i + 1;
          const score = hint?.columns[i];
          const outcome = score ? `. ${score.outcome}${score.best ? ", best" : ""}` : "";
          return (
            <button
              key={column}
              type="button"
              data-cell
              aria-keyshortcuts={column < 10 ? String(column) : undefined}
              aria-disabled={!onDrop}
              onClick={() => onDrop?.(column)}
              onPointerMove={(event) => event.pointerType === "mouse" && setAimed(column)}
              onPointerLeave={() => setAimed(0)}
              onFocus={(event) => event.currentTarget.matches(":focus-visible") && setAimed(column)}
              onBlur={() => setAimed(0)}
            >
              <span class="unseen">{`Column ${column}: ${discsIn(column).join(", ") || "empty"}${outcome}`}</span>
              {score?.label && <Score column={score} turn={board.turn} />}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
