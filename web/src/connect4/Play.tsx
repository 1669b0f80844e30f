// A game of Connect Four.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connect4View } from "../library/types.ts";
import { InviteButton } from "../live/Invite.tsx";
import { showsHints, showsThreats } from "../state/preferences.ts";
import { Action, Button, Switch, UndoRedo } from "../ui/controls.tsx";
import { Card, Dots, Headline, Scroller, toTop } from "../ui/layout.tsx";
import { sentence, useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { Piece } from "../ui/Pieces.tsx";
import { ShareButton } from "../ui/share.tsx";
import { Explanation, ThreatsCard, useDrawing } from "./advice.tsx";
import { Board } from "./Board.tsx";
import { NewGame } from "./NewGame.tsx";
import { Players, winnerOf } from "./players.tsx";

export function Play({ view }: { view: Connect4View }): JSX.Element {
  const { result, players, actions } = view;
  const [isSettingUp, setSettingUp] = useState(false);
  const hinting = showsHints.use();
  const threatening = showsThreats.use();
  const drawing = useDrawing(view);
  const isThinking = !result && !view.to_move && !view.failure;
  const hasScore = players.X.wins + players.O.wins + view.draws > 0;
  const setUp = (): void => setSettingUp(true);
  useAnnouncement(!isThinking && sentence(view.failure || view.headline), view.changes);

  return (
    <>
      <div class="stage">
        <Headline
          text={view.failure ? sentence(view.failure) : view.headline}
          side={result ? winnerOf(result) : view.turn}
          busy={isThinking}
        >
          {view.discs.length === 0 && <InviteButton view={view} />}
          {actions.includes("send") && <ShareButton look="primary" label="Send" />}
          {result && <Action does="review" label="Review" hotkey="v" />}
          {result && <Action does="rematch" look="primary" label="Rematch" hotkey="a" />}
        </Headline>
        <Board key={view.serial} view={view} showsThreats={threatening} {...drawing.props} />
      </div>
      <div class="panel">
        <div class="tools">
          <UndoRedo />
          <Switch look="tool" icon="hint" label="Hints" hotkey="i" of={showsHints} />
          <Switch look="tool" icon="threats" label="Threats" hotkey="t" of={showsThreats} />
          <Button look="tool" icon="plus" label="New" hotkey="n" onClick={setUp} />
        </div>
        <Players
          view={view}
          onChange={setUp}
          active={!result && view.turn}
          figure={(side) => hasScore && players[side].wins}
        />
        {view.discs.length > 0 && <InviteButton view={view} />}
        {result && view.cards[0] && (
          <Card title={view.cards[0].title} tone="advice">
            <Explanation view={view} />
          </Card>
        )}
        {hinting && !result && (
          <Card title="Hint" tone="advice">
            <p class="lead">{view.hint?.text ?? (view.failure ? "There is none." : <Dots />)}</p>
            <Explanation view={view}>{drawing.button("reason", "Show how", "e")}</Explanation>
          </Card>
        )}
        {threatening && !result && <ThreatsCard view={view} />}
        <Card title="Moves">
          {view.is_guess && <p class="note">The last move was a guess, not proven.</p>}
          <Scroller label="Moves">
            {view.discs.length === 0 && (
              <p class="note">Pick a column to drop a disc. Four in a line wins.</p>
            )}
            <ol class="moves">
              {view.discs.map(({ player, cell: [column] }, i) => (
                <li key={i}>
                  <span class="move">
                    <small>{i + 1}</small>
                    <Piece side={player} />
                    <span class="unseen">{player} in column</span> {column}
                  </span>
                </li>
              ))}
            </ol>
          </Scroller>
        </Card>
        <div class="extras">
          {!result && (
            <Action does="position" look="quiet" icon="chart" label="Analyse" hotkey="v" />
          )}
          <ShareButton />
          <OpenButton />
          {actions.includes("undo") && (
            <Action
              does="restart"
              look="quiet"
              icon="restart"
              label="Restart"
              hotkey="R"
              onDone={toTop}
            />
          )}
          {actions.includes("undo") && actions.includes("resign") && (
            <Action does="resign" look="quiet" icon="flag" label="Resign" onDone={toTop} />
          )}
        </div>
      </div>
      {isSettingUp && <NewGame view={view} onClose={() => setSettingUp(false)} />}
    </>
  );
}
