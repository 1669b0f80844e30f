// The two sides, as they are named on the page.
import type { ComponentChildren, JSX } from "preact";
import type { Connect4, Side } from "../library/calls.ts";
import { capital } from "../ui/notices.ts";
import { Piece } from "../ui/Pieces.tsx";

export const SIDES = ["X", "O"] as const;
export const SETTING_OF = { X: "first", O: "second" } as const;
export const opposite = (side: Side): Side => (side === "X" ? "O" : "X");
export const sideOfMove = (index: number): Side => (index % 2 ? "O" : "X");

export function isPerson(game: Connect4, side: Side): boolean {
  return game.settings[SETTING_OF[side]] === "human";
}

export function nameOf(game: Connect4, side: Side): string {
  if (game.settings[`${SETTING_OF[side]}-name`]) return game.names[side];
  if (!isPerson(game, side)) return capital(game.names[side]);
  return game.person ? "You" : `Player ${side}`;
}

interface PlayersProps {
  game: Connect4;
  active?: Side | false;
  figure(side: Side): ComponentChildren;
  onChange?(): void;
}

/** Both sides, each with a figure. */
export function Players({ game, active, figure, onChange }: PlayersProps): JSX.Element {
  const Player = onChange ? "button" : "div";
  const press = onChange && { onClick: onChange, title: "Change the players" };
  return (
    <div class="players">
      {SIDES.map((side) => (
        <Player key={side} {...press} class={side === active ? "active" : undefined}>
          <Piece side={side} />
          <bdi>
            {nameOf(game, side)}
            <span class="unseen"> ({side})</span>
          </bdi>
          <b>{figure(side)}</b>
        </Player>
      ))}
    </div>
  );
}
