// The board: a picture with discs that fall behind its frame, under a button for each column.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Connect4View, Outcome, Reason, Side } from "../library/types.ts";
import { act } from "../state/place.ts";
import { winnerOf } from "./players.tsx";

const CELL = 100;
const EDGE = 12;
const FOOT = 44;
const HOLE = 40;
const STAR = "M0-27 7.6-10.5 25.7-8.3 12.4 4 15.9 21.8 0 13-15.9 21.8-12.4 4-25.7-8.3-7.6-10.5z";
/** The discs of a line fall this far apart, or faster to take about LINE_MS in all. */
const BEAT_MS = 550;
const LINE_MS = 6000;

interface BoardProps {
  view: Connect4View;
  showsThreats?: boolean;
  /** Its line is drawn with each disc numbered, in place of the marks of the view's own reason. */
  reason?: Reason;
  /** What a column does, in place of a move. */
  onDrop?: (() => void) | undefined;
  /** Makes a move, where no session does. */
  onMove?(column: number): void;
}

const has = (cells: Cell[], cell: Cell): boolean => cells.some((each) => `${each}` === `${cell}`);

const centre = (board: Connect4View, [column, row]: Cell): [number, number] => [
  EDGE + (column - 0.5) * CELL,
  EDGE + (board.rows - row + 0.5) * CELL,
];

const place = (board: Connect4View, cell: Cell): string => `translate(${centre(board, cell)})`;

function holes(board: Connect4View, radius: number): string {
  return Array.from({ length: board.columns * board.rows }, (_, i) => {
    const [x, y] = centre(board, [(i % board.columns) + 1, Math.floor(i / board.columns) + 1]);
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
  }).join("");
}

/** `delay` is in milliseconds, or negative for a disc that is there already. */
function Disc(props: { side: Side; number: number; height: number; delay: number }): JSX.Element {
  const [delay] = useState(props.delay);
  const style = {
    "--height": props.height,
    "--time": `${Math.sqrt(props.height) * 210}ms`,
    "--delay": `${delay}ms`,
  };
  return (
    <g class={`${props.side} ${delay < 0 ? "" : "falls"}`} style={style}>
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

function Threats({ board }: { board: Connect4View }): JSX.Element[] {
  return board.threats.map(({ player, cell }) => {
    const isShared = board.threats.filter((other) => has([other.cell], cell)).length > 1;
    const shift = player === "X" ? -12 : 12;
    const aside = isShared ? `translate(${shift} ${shift}) scale(.72)` : "";
    return (
      <g key={`${player} ${cell}`} transform={place(board, cell) + aside}>
        <ThreatMark side={player} odd={cell[1] % 2 === 1} />
      </g>
    );
  });
}

function Picture({
  view: board,
  showsThreats,
  reason,
  aim,
}: BoardProps & { aim: Cell | undefined }): JSX.Element {
  const real = reason?.from ?? board.discs.length;
  const line = reason?.discs.slice(0, Math.max(reason.shown, 1)) ?? [];
  const discs = [...board.discs.slice(0, real), ...line];
  const keys = discs.map(({ player, cell }) => `${player} ${cell}`);
  const drawn = useRef(keys);
  useEffect(() => {
    drawn.current = keys;
  });
  const fresh = keys.filter((key) => !drawn.current.includes(key));
  const gap = reason ? Math.min(BEAT_MS, LINE_MS / line.length) : fresh.length === 2 ? 450 : 20;
  const width = board.columns * CELL + 2 * EDGE;
  const height = board.rows * CELL + EDGE + FOOT;
  const last = discs.at(-1);
  const isWon = discs.length >= real + (reason?.discs.length ?? 0);
  const winner = reason && winnerOf(reason.result);
  const marks = (reason ?? board.reason)?.marks;
  const stars = reason ? { player: winner, cells: reason.ending.cells } : marks;
  const fours =
    !reason || (reason.basis !== "plan" && marks?.player === winner) ? marks?.fours : [];
  const ringed = discs.filter(({ wins, cell }) => (wins && isWon) || has(fours ?? [], cell));
  const dims = ringed.length > 0 && Boolean(reason || board.result);
  const taken = discs.map(({ cell }) => cell);
  const style = { "--after": `${reason ? (line.length - 1) * gap : 0}ms` };
  const outline = `M0 26q0-26 26-26H${width - 26}q26 0 26 26V${height - 18}q0 18-18 18H18q-18 0-18-18z`;

  return (
    <svg viewBox={`0 0 ${width} ${height}`} style={style} aria-hidden="true">
      <rect class="backing" x="6" y="6" width={width - 12} height={height - 12} rx="22" />
      {aim && <use class="ghost" href={`#disc-${board.turn}`} transform={place(board, aim)} />}
      {showsThreats && !board.result && !reason && <Threats board={board} />}
      {discs.map((disc, i) => (
        <g
          key={keys[i]}
          class={`disc ${dims && !ringed.includes(disc) ? "dim" : ""}`}
          transform={place(board, disc.cell)}
        >
          <Disc
            side={disc.player}
            number={Math.max(0, i + 1 - real)}
            height={board.rows + 1 - disc.cell[1]}
            delay={fresh.indexOf(keys[i] ?? "") * gap}
          />
        </g>
      ))}
      <path class="recess" d={holes(board, HOLE)} />
      <path class="frame" d={outline + holes(board, HOLE)} />
      {Array.from({ length: board.rows }, (_, i) => (
        <text key={i} class="row-number" x="11.5" y={centre(board, [1, i + 1])[1]}>
          {i + 1}
        </text>
      ))}
      {Array.from({ length: board.columns }, (_, i) => (
        <text
          key={i}
          class="column-number"
          x={centre(board, [i + 1, 1])[0]}
          y={height - FOOT / 2 - 2}
        >
          {i + 1}
        </text>
      ))}
      {last && !dims && (
        <circle key={keys.at(-1)} class="ring last" r="44" transform={place(board, last.cell)} />
      )}
      {ringed.map((disc) => (
        <circle key={`${disc.cell}`} class="ring" r="43" transform={place(board, disc.cell)} />
      ))}
      {stars?.player &&
        stars.cells
          .filter((cell) => !has(taken, cell))
          .map((cell) => (
            <g key={`${cell}`} class={`target ${stars.player}`} transform={place(board, cell)}>
              <circle r="43" />
              <path d={STAR} />
            </g>
          ))}
    </svg>
  );
}

/** In a review the turn may be either side's, so a score there names its winner. */
function Score({
  column,
  view,
  isBest,
}: {
  column: Outcome;
  view: Connect4View;
  isBest: boolean;
}): JSX.Element {
  const winner = winnerOf(column.result);
  const named = view.kind === "review" && winner;
  const tone = winner ? (winner === view.turn ? "win" : "lose") : (column.result ?? "open");
  const [word, moves = ""] = column.label.split(" ");
  return (
    <span aria-hidden="true" class={`score ${named || tone} ${isBest ? "best" : ""}`}>
      <span class="long">
        {moves ? <small>{named ? `${named} in` : word}</small> : named || word} {moves}
      </span>
      <span class="short">{named ? named + moves : column.short}</span>
    </span>
  );
}

export function Board(props: BoardProps): JSX.Element {
  const { view: board, onDrop, reason, onMove = (column) => act(`move ${column}`) } = props;
  const hint = reason ? undefined : board.hint;
  const mayMove = board.to_move !== null && board.actions.includes("move");
  const [aimed, setAimed] = useState(0);
  const discsIn = (column: number): Side[] =>
    board.discs.filter(({ cell }) => cell[0] === column).map(({ player }) => player);
  const row = discsIn(aimed).length + 1;

  // On a phone that is held sideways, the whole page is laid out around the board.
  useLayoutEffect(() => {
    const { style, classList } = document.body;
    style.setProperty("--columns", `${board.columns}`);
    style.setProperty("--rows", `${board.rows}`);
    classList.add("has-board");
    return () => classList.remove("has-board");
  }, [board.columns, board.rows]);

  return (
    <div class={`board ${board.columns > 9 ? "wide" : ""}`}>
      <Picture
        {...props}
        aim={mayMove && !reason && aimed && row <= board.rows ? [aimed, row] : undefined}
      />
      <fieldset class="columns" aria-label="Board">
        {Array.from({ length: board.columns }, (_, i) => {
          const column = i + 1;
          const score = hint?.outcomes[i];
          const isBest = hint?.best.includes(column) ?? false;
          const outcome = score ? `. ${score.text}${isBest ? ", best" : ""}` : "";
          return (
            <button
              key={column}
              type="button"
              data-cell
              aria-keyshortcuts={column < 10 ? String(column) : undefined}
              aria-disabled={!onDrop && !mayMove}
              onClick={() => (onDrop ? onDrop() : mayMove && onMove(column))}
              onPointerMove={(event) => event.pointerType === "mouse" && setAimed(column)}
              onPointerLeave={() => setAimed(0)}
              onFocus={(event) => event.currentTarget.matches(":focus-visible") && setAimed(column)}
              onBlur={() => setAimed(0)}
            >
              <span class="unseen">{`Column ${column}: ${discsIn(column).join(", ") || "empty"}${outcome}`}</span>
              {score?.label && <Score column={score} view={board} isBest={isBest} />}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
