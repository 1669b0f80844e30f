// A game of Connect Four.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Action, Connect4, Side } from "../library/calls.ts";
import { act } from "../library/library.ts";
import { hasBook } from "../library/searches.ts";
import { useSearch } from "../library/useSearch.ts";
import { positionOf } from "../state/links.ts";
import { go, type Place, place, play, review } from "../state/place.ts";
import { showsHints, showsThreats } from "../state/preferences.ts";
import { Button, Switch, UndoRedo } from "../ui/controls.tsx";
import { Card, Dots, Headline, Scroller, showBoard } from "../ui/layout.tsx";
import { useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { Piece } from "../ui/Pieces.tsx";
import { ShareButton } from "../ui/share.tsx";
import { useSettled } from "../ui/timing.ts";
import { Explanation, ShowLine, ThreatsCard, useDemonstration } from "./advice.tsx";
import { Board } from "./Board.tsx";
import { NewGame } from "./NewGame.tsx";
import { nameOf, Players } from "./players.tsx";

/** The computer lets a disc land before it drops its own. */
const REPLY_MS = 450;

/** Acts on the game as it is now, which after a quick second key is not the one that was drawn. */
function perform(action: Action, column?: number): void {
  const game = place.get().game as Connect4;
  if (action !== "play" || !game.awaitsComputer) play(() => act(game, action, column));
  if (action === "restart" || action === "resign") showBoard();
}

/** Returns whether the search for its move has failed. */
function useComputer(game: Connect4): boolean {
  const usesBook = hasBook(game.board.columns, game.board.rows);
  const move = useSearch("choose_move", game.awaitsComputer && [game.save], usesBook);
  const hasLanded = useSettled(game.save, REPLY_MS);
  useLayoutEffect(() => {
    if (move && hasLanded) play(() => act(game, move.guess ? "guess" : "play", move.column));
  }, [move, hasLanded]);
  return move === null;
}

function headlineOf(game: Connect4): string {
  if (game.over) return game.ending;
  if (game.awaitsComputer) return `${nameOf(game, game.board.turn)} is thinking`;
  return game.person ? "Your move" : `${game.mover} to move`;
}

export function Play({ game, notes }: Place<Connect4>): JSX.Element {
  const { board } = game;
  const [isSettingUp, setSettingUp] = useState(false);
  const hinting = showsHints.use();
  const threatening = showsThreats.use();
  const mayMove = !game.over && !game.awaitsComputer;
  const hint = useSearch("hint", hinting && mayMove && positionOf(game));
  const demonstration = useDemonstration(board, `${hinting} ${game.save}`);
  const hasFailed = useComputer(game);
  useAnnouncement(`${game.said} ${game.awaitsComputer ? "" : `${headlineOf(game)}.`}`.trim());
  useAnnouncement(hint && `${hint.text} ${hint.reason.text}`);

  // Of a game that came by link, the one move after it is the answer to a friend.
  const isAnswer = !game.person && notes.received === board.moves.slice(0, -1);

  // The score runs on through rematches, in which the players change sides.
  const wins = (side: Side): number => Number(notes[side] ?? 0) + Number(game.result === side);
  const rematch = (): void =>
    go("connect4", act(game, "rematch"), {}, { X: `${wins("O")}`, O: `${wins("X")}` });

  return (
    <>
      <div class="stage">
        <Headline
          text={hasFailed ? "The computer cannot move" : headlineOf(game)}
          side={game.result !== "draw" && (game.result || board.turn)}
          busy={game.awaitsComputer && !hasFailed}
        >
          {isAnswer && <ShareButton game={game} look="primary" label="Send" />}
          {game.over && <Button label="Review" hotkey="v" onClick={() => review(game)} />}
          {game.over && <Button look="primary" label="Rematch" hotkey="a" onClick={rematch} />}
        </Headline>
        <Board
          key={`${board.columns} ${board.rows}`}
          board={board}
          hint={hint}
          showsThreats={threatening}
          onDrop={mayMove ? (column) => perform("play", column) : undefined}
          {...demonstration.props}
        />
      </div>
      <div class="panel">
        <div class="tools">
          <UndoRedo game={game} perform={perform} />
          <Switch look="tool" icon="hint" label="Hints" hotkey="i" of={showsHints} />
          <Switch look="tool" icon="threats" label="Threats" hotkey="t" of={showsThreats} />
          <Button
            look="tool"
            icon="plus"
            label="New"
            hotkey="n"
            onClick={() => setSettingUp(true)}
          />
        </div>
        <Players
          game={game}
          onChange={() => setSettingUp(true)}
          active={!game.over && board.turn}
          figure={(side) => (notes.X || game.over) && wins(side)}
        />
        {game.howWon && (
          <Card title="How it was won" tone="advice">
            <p>{game.howWon}</p>
          </Card>
        )}
        {hinting && !game.over && (
          <Card title="Hint" tone="advice">
            {hint ? (
              <>
                <p class="lead">{hint.text}</p>
                <Explanation reason={hint.reason} />
                <ShowLine label="Show how" hotkey="e" reason={hint.reason} on={demonstration} />
              </>
            ) : (
              <p>{hint === null ? "There is none." : <Dots />}</p>
            )}
          </Card>
        )}
        {threatening && !game.over && <ThreatsCard board={board} />}
        <Card title="Moves">
          {game.guessed && <p class="note">{game.said}</p>}
          <Scroller label="Moves">
            {board.discs.length === 0 && (
              <p class="note">Pick a column to drop a disc. Four in a line wins.</p>
            )}
            <ol class="moves">
              {board.discs.map((disc, i) => (
                <li key={i}>
                  <span class="move">
                    <small>{i + 1}</small>
                    <Piece side={disc.side} />
                    <span class="unseen">{disc.side} in column</span> {disc.column}
                  </span>
                </li>
              ))}
            </ol>
          </Scroller>
        </Card>
        <div class="extras">
          {!game.over && (
            <Button
              look="quiet"
              icon="chart"
              label="Analyse"
              hotkey="v"
              onClick={() => review(game)}
            />
          )}
          <ShareButton game={game} />
          <OpenButton />
          {game.canUndo && (
            <Button
              look="quiet"
              icon="restart"
              label="Restart"
              hotkey="R"
              onClick={() => perform("restart")}
            />
          )}
          {mayMove && game.canUndo && (
            <Button look="quiet" icon="flag" label="Resign" onClick={() => perform("resign")} />
          )}
        </div>
      </div>
      {isSettingUp && <NewGame game={game} onClose={() => setSettingUp(false)} />}
    </>
  );
}
