// A game of Coin Jump.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CoinJumpView } from "../library/types.ts";
import { about } from "../state/engine.ts";
import { actWith } from "../state/place.ts";
import { Action, Button } from "../ui/controls.tsx";
import { Card, Headline, Scroller } from "../ui/layout.tsx";
import { useAnnouncement } from "../ui/notices.ts";
import { OpenButton } from "../ui/open.tsx";
import { Piece } from "../ui/Pieces.tsx";
import { ShareButton } from "../ui/share.tsx";
import { NewRow } from "./NewRow.tsx";
import { Tabletop } from "./Tabletop.tsx";

const MOST_LISTED = 200;

function Moves({ moves, tally }: CoinJumpView): JSX.Element {
  const first = Math.max(0, tally.moves - MOST_LISTED);
  return (
    <Scroller label="Moves">
      {moves.length === 0 && <p class="note">Pick a coin to move it.</p>}
      <ol class="moves roomy">
        {moves.slice(-MOST_LISTED).map(({ from, to }, i) => (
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

export function Play({ view }: { view: CoinJumpView }): JSX.Element {
  const [isSettingUp, setSettingUp] = useState(false);
  const { row = "", coach, jumps } = view.settings;
  const grow = (): boolean => actWith("new", { row: `X${row}O` });
  useAnnouncement(view.headline);

  return (
    <>
      <div class="stage broad">
        <Headline text={view.headline}>
          {view.is_solved && /^X+_+O+$/.test(row) && row.length < 100 && (
            <Button look="primary" label="More coins" hotkey="a" onClick={grow} />
          )}
          <Button icon="plus" label="New" hotkey="n" onClick={() => setSettingUp(true)} />
        </Headline>
        <Tabletop view={view}>
          <Action
            does="coach"
            look="tool"
            icon="eye"
            label="Coach"
            hotkey="c"
            pressed={coach === "on"}
          />
        </Tabletop>
      </div>
      <div class="panel">
        <Card title="The rules">
          <p>{jumps === "opposite" ? about.coinjump.summary : about.plain_rules}</p>
        </Card>
        <Card title="Moves">
          <Moves {...view} />
        </Card>
        <div class="extras">
          <ShareButton />
          <OpenButton />
        </div>
      </div>
      {isSettingUp && <NewRow view={view} onClose={() => setSettingUp(false)} />}
    </>
  );
}
