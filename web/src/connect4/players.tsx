// The two sides, as they are named on the page.
import type { ComponentChildren, JSX } from "preact";
import type { Connect4View, Result, Side } from "../library/types.ts";
import { capital } from "../ui/notices.ts";
import { Piece } from "../ui/Pieces.tsx";

export const SIDES = ["X", "O"] as const;
export const SETTING_OF = { X: "first", O: "second" } as const;

export const winnerOf = (result: Result): Side | undefined =>
  SIDES.find((side) => result === `${side} wins`);

export const nameOf = ({ settings, players }: Connect4View, side: Side): string =>
  settings[`${SETTING_OF[side]}-name`] || capital(players[side].label);

interface PlayersProps {
  view: Connect4View;
  active?: Side | false;
  figure(side: Side): ComponentChildren;
  onChange?(): void;
}

/** Both sides, each with a figure. */
export function Players({ view, active, figure, onChange }: PlayersProps): JSX.Element {
  const Player = onChange ? "button" : "div";
  const press = onChange && { onClick: onChange, title: "Change the players" };
  return (
    <div class="players">
      {SIDES.map((side) => (
        <Player key={side} {...press} class={side === active ? "active" : undefined}>
          <Piece side={side} />
          <bdi>
            {nameOf(view, side)}
            <span class="unseen"> ({side})</span>
          </bdi>
          <b>{figure(side)}</b>
        </Player>
      ))}
    </div>
  );
}
