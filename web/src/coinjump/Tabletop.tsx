// Where Coin Jump is played, in a game and in the lesson alike: the row, its counters and its tools.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Action, CoinJump, Tally } from "../library/calls.ts";
import { library } from "../library/library.ts";
import { useSearch } from "../library/useSearch.ts";
import { speed } from "../state/preferences.ts";
import { Button, Choice, UndoRedo } from "../ui/controls.tsx";
import { Card, Dots, Figures } from "../ui/layout.tsx";
import { useAnnouncement } from "../ui/notices.ts";
import { Piece } from "../ui/Pieces.tsx";
import { useSettled } from "../ui/timing.ts";
import { Row, SmallRow } from "./Row.tsx";

/** Time to read why moves are being taken back. */
const REWIND_MS = 1400;
const LONGEST_GOAL = 15;
const SPEEDS: [string, string][] = [
  ["-1", "Slow"],
  ["0", "Steady"],
  ["1", "Fast"],
  ["3", "Blur"],
];

interface TabletopProps {
  game: CoinJump;
  /** Without this nothing can be done yet, and only the row shows. */
  perform: ((action: Action, number?: number) => void) | undefined;
  allowsHelp: boolean;
  best?: Tally | undefined;
  /** What is said between the row and the counters, and more tools. */
  message?: ComponentChildren;
  tools?: ComponentChildren;
}

export function Tabletop({
  game,
  perform,
  allowsHelp,
  best,
  message,
  tools,
}: TabletopProps): JSX.Element {
  const [asked, setAsked] = useState<string>();
  const [isShowing, setShowing] = useState(false);
  const pace = speed.use();
  const wantsHint = allowsHelp && !game.finished && (isShowing || asked === game.row);
  const hint = useSearch("row_hint", wantsHint && [game.save]);
  const beat = hint?.left
    ? library.show_beat(game.played + hint.left, Math.max(-1, Math.min(3, pace))).milliseconds
    : REWIND_MS;
  const isDue = useSettled(isShowing && hint ? game.save : "", beat);
  const hintText = hint && `${hint.move && `${hint.move}. `}${hint.text}`;
  useAnnouncement(game.said && `${game.said}.`);
  useAnnouncement(!isShowing && hintText);

  useLayoutEffect(() => {
    if (!isShowing) return;
    if (game.finished || hint === null || (hint && !hint.left && !hint.undo)) {
      setShowing(false);
      setAsked(game.row);
    } else if (hint && isDue)
      perform?.(hint.left ? "show" : "rewind", hint.left ? hint.from : hint.undo);
  }, [hint, isDue, game.finished]);

  const byHand = (action: Action, number?: number): void => {
    setShowing(false);
    setAsked(action === "ask" ? game.row : undefined);
    perform?.(action, number);
  };
  const counters = (["moves", "slides", "jumps"] as const).map((name): [string, number, string] => [
    name,
    game.tally[name],
    best ? `best ${best[name]}` : "",
  ]);
  const goal = [..."O_X"]
    .map((cell) => game.row.replace(new RegExp(`[^${cell}]`, "g"), ""))
    .join("");

  const felt = (
    <div class={`felt ${game.finished ? "solved" : ""}`}>
      <Row
        game={game}
        hinted={hint?.left && !isShowing ? hint.from : undefined}
        onPick={perform && !game.over ? (cell) => byHand("play", cell) : undefined}
      />
      <p class="goal">
        <span>
          <Piece kind="coin" side="X" /> <span class="unseen">X moves</span> →
        </span>
        {goal.length <= LONGEST_GOAL && (
          <span>
            Goal <SmallRow row={goal} />
          </span>
        )}
        <span>
          <span class="unseen">O moves</span> ← <Piece kind="coin" side="O" />
        </span>
      </p>
    </div>
  );
  if (!perform) return felt;

  return (
    <>
      {felt}
      <div class="tools">
        <UndoRedo game={game} perform={byHand} />
        <Button
          look="tool"
          icon="restart"
          label="Restart"
          hotkey="R"
          disabled={!game.canUndo}
          onClick={() => byHand("restart")}
        />
        {allowsHelp && (
          <>
            <Button
              look="tool"
              icon="hint"
              label="Hint"
              hotkey="i"
              disabled={game.finished}
              onClick={() => byHand("ask")}
            />
            <Button
              look="tool"
              icon={isShowing ? "pause" : "play"}
              label="Show me"
              hotkey="m"
              pressed={isShowing}
              disabled={game.finished}
              onClick={() => setShowing(!isShowing)}
            />
          </>
        )}
        {tools}
      </div>
      {game.jam.length > 0 && (
        <Card tone="bad">
          <p class="lead">{game.ending}</p>
        </Card>
      )}
      {message}
      {wantsHint && (
        <Card tone="advice">
          {isShowing && (
            <Choice
              label="Speed"
              value={`${pace}`}
              onChange={(value) => speed.set(Number(value))}
              options={SPEEDS}
            />
          )}
          {(!isShowing || Boolean(hint?.undo)) && <p class="lead">{hintText ?? <Dots />}</p>}
        </Card>
      )}
      <Card>
        <Figures figures={counters} />
      </Card>
    </>
  );
}
