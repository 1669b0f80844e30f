// A live game, for its players and for those who watch. It has no hints and no undo.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Explanation } from "../connect4/advice.tsx";
import { Board } from "../connect4/Board.tsx";
import { nameOf, Players, SIDES, winnerOf } from "../connect4/players.tsx";
import type { Connect4View, Side } from "../library/types.ts";
import { library } from "../state/engine.ts";
import { addressOf, go, place, visit } from "../state/place.ts";
import { Button, Dialog } from "../ui/controls.tsx";
import { Card, Headline } from "../ui/layout.tsx";
import { dismiss, type Notice, notify, sentence, useAnnouncement } from "../ui/notices.ts";
import { LinkField } from "../ui/share.tsx";
import { type Followed, follow, followed, send } from "./following.ts";
import { Acceptance, Invitation, InviteButton } from "./Invite.tsx";
import { findServer, type Game, hasServer, join, seatAt } from "./server.ts";

const LOW_SECONDS = 10;

const other = (side: Side): Side => (side === "X" ? "O" : "X");
const isSeated = ({ players }: Game): boolean => SIDES.every((side) => players[side]);

function clockText(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** It only shows the time. The server judges it. */
function Clock(props: { seconds: number; since: number; isRunning: boolean }): JSX.Element {
  const { seconds, since, isRunning } = props;
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw(performance.now()), 200) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = Math.max(0, seconds - (isRunning ? (performance.now() - since) / 1000 : 0));
  return (
    <span role="timer" class={left <= LOW_SECONDS ? "low" : undefined}>
      {clockText(left)}
    </span>
  );
}

function Seats({ game, view, heard, isCutOff }: Followed & Shown): JSX.Element {
  const { players, clock, you } = game;
  const figure = (side: Side): JSX.Element => {
    const player = players[side];
    const presence = player?.present ? "here" : "away";
    const own = player?.name ? "you" : "";
    const note = side === you ? own : player ? presence : "free seat";
    return (
      <>
        {!isCutOff && <small class={note === presence ? note : undefined}>{note}</small>}
        {(game.round > 1 || view.result) && (
          <span class="wins">
            {player?.wins}
            <span class="unseen"> won</span>
          </span>
        )}
        {clock && <Clock seconds={clock[side]} since={heard} isRunning={clock.running === side} />}
      </>
    );
  };
  return (
    <div class="seats">
      <Players view={view} active={isSeated(game) && !view.result && view.turn} figure={figure} />
    </div>
  );
}

interface Shown {
  game: Game;
  view: Connect4View;
}

function termsOf({ game: { clock, players, you }, view }: Shown): string {
  const isFirst = you ? you === "X" : !players.X;
  const time =
    clock && ` Each has ${clockText(clock.seconds)}, plus ${clock.increment}\u00a0s a move.`;
  return `You go ${isFirst ? "first" : "second"}, on a board of ${view.columns} by ${view.rows}.${time ?? ""}`;
}

function headlineOf({ game, view }: Shown): string {
  if (isSeated(game)) return view.headline;
  const host = game.players.X ?? game.players.O;
  return game.you ? "Waiting for your friend" : `${host?.name || "A friend"} invites you`;
}

/** A move in words, for those who do not see it fall. */
function lastMove(view: Connect4View): string {
  const last = view.discs.at(-1);
  return last ? `${last.player} drops a disc in column ${last.cell[0]}, row ${last.cell[1]}.` : "";
}

function Extras({ game, view }: Shown): JSX.Element {
  const [dialog, setDialog] = useState<"share" | "resign">();
  const close = (): void => setDialog(undefined);
  const resign = (): void => {
    close();
    void send("resign");
  };
  const mayResign = game.you && !view.result;
  return (
    <div class="extras">
      <Button
        look="quiet"
        icon="share"
        label="Share"
        hotkey="s"
        onClick={() => setDialog("share")}
      />
      {mayResign && (
        <Button look="quiet" icon="flag" label="Resign" onClick={() => setDialog("resign")} />
      )}
      {dialog === "share" && (
        <Dialog title="Let others watch" onClose={close}>
          <LinkField address={addressOf({ game: game.id })} />
        </Dialog>
      )}
      {dialog === "resign" && mayResign && (
        <Dialog title="Resign this game?" onClose={close} onSubmit={resign}>
          <div class="buttons">
            <Button label="Play on" onClick={close} />
            <Button look="primary" label="Yes, resign" />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function CutOff({ id, isSending }: Followed): JSX.Element {
  return (
    <Card>
      <p>
        The server cannot be reached. This page keeps trying
        {seatAt(id).token ? ", and your seat is kept" : ""}.
        {isSending && " What you did will be sent."}
      </p>
    </Card>
  );
}

function Table(props: Followed & { game: Game }): JSX.Element {
  const { game, isCutOff, isSending } = props;
  const { id, you, players, save } = game;
  const view = useMemo(
    () => library.peek({ kept: save }, (session) => session.view() as Connect4View),
    [save],
  );
  const shown = { game, view };
  const hasBoth = isSeated(game);
  const mayMove = hasBoth && you === view.turn && !isSending;
  const headline = isCutOff ? "Reconnecting" : headlineOf(shown);
  const asker = SIDES.find((side) => players[side]?.rematch);
  const offer = asker && asker !== you && `${nameOf(view, asker)} offers a rematch.`;
  const friend = you && players[other(you)];

  useAnnouncement(lastMove(view), view.discs.length);
  useAnnouncement(sentence(headline), view.discs.length);
  useAnnouncement(offer);
  useAnnouncement(friend && `${nameOf(view, other(you))} is ${friend.present ? "here" : "away"}.`);
  useEffect(() => {
    document.title = `${headline} · Dropjump`;
  }, [headline]);
  // The seat may be this browser's after all, if the answer to its acceptance was lost.
  useEffect(() => {
    const { key, token } = seatAt(id);
    if (hasBoth && key && !token && !isCutOff) join(id, "").catch(() => {});
  }, [id, hasBoth, isCutOff]);

  return (
    <>
      <div class="stage">
        <Headline
          text={headline}
          side={hasBoth ? (view.result ? winnerOf(view.result) : view.turn) : undefined}
          busy={isCutOff || isSending}
        >
          {view.result && (
            <Button label="Review" hotkey="v" onClick={() => go({ view: "review", kept: save })} />
          )}
          {view.result && you && (
            <Button
              look="primary"
              label="Rematch"
              hotkey="a"
              disabled={asker === you}
              onClick={() => send("rematch")}
            />
          )}
        </Headline>
        {!hasBoth && you && <Invitation id={id} terms={termsOf(shown)} />}
        {!hasBoth && !you && <Acceptance id={id} terms={termsOf(shown)} />}
        <Board
          key={game.round}
          view={mayMove ? view : { ...view, to_move: null }}
          onMove={(column) => send(`${column}`)}
        />
      </div>
      <div class="panel">
        {isCutOff && <CutOff {...props} />}
        {asker && (
          <Card tone="advice">
            <p class="lead">
              {offer || `You have offered ${nameOf(view, other(asker))} a rematch.`}
            </p>
          </Card>
        )}
        <Seats {...props} view={view} />
        {hasBoth && !you && <p class="note">Both seats are taken, so you are watching.</p>}
        {view.result && view.cards[0] && (
          <Card title={view.cards[0].title}>
            <Explanation view={view} />
          </Card>
        )}
        {hasBoth && <Extras {...shown} />}
        {(view.result || (hasBoth && !you)) && <InviteButton view={view} />}
      </div>
    </>
  );
}

export function Live(): JSX.Element {
  const { game: id } = place.use().fields;
  const here = followed.use();
  const isStatic = hasServer.use() === false;
  useEffect(() => {
    void findServer();
    follow(isStatic ? undefined : id);
    // A player stays at the game from the other screens, to hear of a move or of a rematch.
    return () => void (followed.get()?.game?.you || follow());
  }, [id, isStatic]);

  const fault = isStatic ? "this copy of the site has no server, so no live games" : here?.fault;
  if (here?.game && here.id === id && !fault) return <Table {...here} game={here.game} />;
  return (
    <div class="stage broad">
      <Headline text={fault ? "That game cannot be opened" : "Connecting"} busy={!fault} />
      {!fault && here?.isCutOff && <CutOff {...here} />}
      {fault && (
        <Card>
          <p>{sentence(fault)}</p>
          <Button look="primary" label="Play Connect Four" onClick={() => visit("connect4")} />
        </Card>
      )}
    </div>
  );
}

// --- From the other screens ---

let reminder: Notice | undefined;

/** What waits for a player, or "". */
function callOf(game: Game): string {
  if (!game.you || !isSeated(game)) return "";
  if (game.players[other(game.you)]?.rematch) return "Your friend offers a rematch.";
  const isOwnTurn = game.you === SIDES[game.moves.length % 2];
  return game.result === "unfinished" && isOwnTurn ? "It is your turn in the live game." : "";
}

function remind(): void {
  const { id = "", game } = followed.get() ?? {};
  const text = game && place.get().screen !== "live" ? callOf(game) : "";
  if (text === (reminder?.text ?? "")) return;
  if (reminder) dismiss(reminder);
  const action = { label: "Go there", run: () => void go({ game: id }) };
  reminder = text ? { text, stays: true, action } : undefined;
  if (reminder) notify(reminder);
}

followed.watch(remind);
place.watch(remind);
