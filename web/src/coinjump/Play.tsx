// A game of Coin Jump.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Action, CoinJump } from "../library/calls.ts";
import { about, act, withSettings } from "../library/library.ts";
import { useSearch } from "../library/useSearch.ts";
import { coinJumpFrom } from "../state/links.ts";
import { go, type Place, place, play } from "../state/place.ts";
import { Button } from "../ui/controls.tsx";
import { Card, Headline, Scroller } from "../ui/layout.tsx";
import { useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { Piece } from "../ui/Pieces.tsx";
import { ShareButton } from "../ui/share.tsx";
import { NewRow } from "./NewRow.tsx";
import { Tabletop } from "./Tabletop.tsx";

const MOST_LISTED = 200;

function perform(action: Action, number?: number): void {
  play(() => act(place.get().game as CoinJump, action, number));
}

function Moves({ moves, played }: Pick<CoinJump, "moves" | "played">): JSX.Element {
  const first = Math.max(0, played - MOST_LISTED);
  return (
    <Scroller label="Moves">
      {moves.length === 0 && <p class="note">Pick a coin to move it.</p>}
      <ol class="moves roomy">
        {moves.slice(-MOST_LISTED).map(([from, to], i) => (
          <li key={first + i}>
            <span class="move">
              <small>{first + i + 1}</small>
              <Piece kind="coin" side={from < to ? "X" : "O"} />
              {from}→{to}
            </span>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

function Game({ game }: { game: CoinJump }): JSX.Element {
  const [isSettingUp, setSettingUp] = useState(false);
  const { row = "", coach } = game.settings;
  const isCoached = coach === "on";
  const start = useRef(coinJumpFrom(game.settings)).current;
  const warning = useSearch(
    "row_warning",
    !game.over && (isCoached || game.played === 0) && [game.save],
  )?.text;
  const best = useSearch("row_best", game.showsBest && [game.finished ? game.save : start.save]);
  useAnnouncement(warning);
  useAnnouncement(game.ending && `${game.ending} ${best?.comparison ?? ""}`);
  const message = warning || best?.comparison;
  const headline = game.finished ? game.ending : game.over ? "Stuck" : "Swap the coins over";
  const grow = (): void => go("coinjump", coinJumpFrom({ ...game.settings, row: `X${row}O` }));

  return (
    <>
      <div class="stage broad">
        <Headline text={headline}>
          {game.finished && /^X+_+O+$/.test(row) && row.length < 100 && (
            <Button look="primary" label="More coins" hotkey="a" onClick={grow} />
          )}
          <Button icon="plus" label="New" hotkey="n" onClick={() => setSettingUp(true)} />
        </Headline>
        <Tabletop
          game={game}
          perform={perform}
          allowsHelp
          best={best?.tally}
          tools={
            <Button
              look="tool"
              icon="eye"
              label="Coach"
              hotkey="c"
              pressed={isCoached}
              onClick={() => play(() => withSettings(game, { coach: isCoached ? "off" : "on" }))}
            />
          }
          message={
            message && (
              <Card tone={warning ? "bad" : "good"}>
                <p class="lead">{message}</p>
              </Card>
            )
          }
        />
      </div>
      <div class="panel">
        <Card title="The rules">
          <p>{game.settings.jumps === "opposite" ? about.coinjump.summary : about.plainRules}</p>
        </Card>
        <Card title="Moves">
          <Moves {...game} />
        </Card>
        <div class="extras">
          <ShareButton game={game} />
          <OpenButton />
        </div>
      </div>
      {isSettingUp && <NewRow game={game} onClose={() => setSettingUp(false)} />}
    </>
  );
}

export function Play({ game }: Place<CoinJump>): JSX.Element {
  return <Game key={`${game.settings.row} ${game.settings.jumps}`} game={game} />;
}
