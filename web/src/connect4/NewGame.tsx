// The dialogue that sets a game up: the opponent, the side, the names and the size.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connect4, Fields } from "../library/calls.ts";
import { about } from "../library/library.ts";
import { connect4From, newSeed } from "../state/links.ts";
import { go } from "../state/place.ts";
import { Button, Choice, Dialog, Fault, Stepper, TextField } from "../ui/controls.tsx";
import { attempt, capital } from "../ui/notices.ts";
import { Piece } from "../ui/Pieces.tsx";
import { opposite, SETTING_OF, SIDES } from "./players.tsx";

/** With `fromHere` the game's moves are kept, and so its size. */
export function NewGame({
  game,
  fromHere,
  onClose,
}: {
  game: Connect4;
  fromHere?: boolean;
  onClose(): void;
}): JSX.Element {
  const [side, setSide] = useState<string>(game.person || (fromHere ? game.board.turn : "X"));
  const current = game.settings[SETTING_OF[opposite(game.person || "X")]] ?? "";
  const [opponent, setOpponent] = useState(current in about.levels ? current : "human");
  const [settings, setSettings] = useState(game.settings);
  const [fault, setFault] = useState("");
  const field = (name: string) => ({
    value: settings[name] ?? "",
    onChange: (value: string) => setSettings({ ...settings, [name]: value }),
  });

  function start(keepsMoves: boolean): void {
    const players: Fields =
      opponent === "human"
        ? { ...settings, first: "human", second: "human", seed: "0" }
        : {
            first: side === "X" ? "human" : opponent,
            second: side === "O" ? "human" : opponent,
            seed: newSeed(),
          };
    const { columns = "", rows = "" } = keepsMoves ? game.settings : settings;
    const position = (keepsMoves && game.board.moves) || "start";
    const next = attempt(() => connect4From({ ...players, columns, rows, position }), setFault);
    if (!next) return;
    onClose();
    go("connect4", next);
  }

  return (
    <Dialog
      title={fromHere ? "Play on from here" : "New game"}
      onClose={onClose}
      onSubmit={() => start(fromHere ?? false)}
    >
      <Choice
        label="Opponent"
        value={opponent}
        onChange={setOpponent}
        options={[
          ["human", "A friend"],
          ...Object.keys(about.levels).map((level): [string, string] => [level, capital(level)]),
        ]}
      />
      <p class="note">
        {about.levels[opponent] ?? "Take turns at this screen, or send each other links."}
      </p>
      {opponent === "human" ? (
        <div class="line">
          {SIDES.map((each) => (
            <TextField
              key={each}
              label={`Name of ${each}`}
              hint={`Player ${each}`}
              {...field(`${SETTING_OF[each]}-name`)}
            />
          ))}
        </div>
      ) : (
        <Choice
          label="You play"
          value={side}
          onChange={setSide}
          options={SIDES.map((each) => [
            each,
            <>
              <Piece side={each} /> {capital(SETTING_OF[each])}
            </>,
          ])}
        />
      )}
      {!fromHere && (
        <div class="line">
          <Stepper label="Columns" least={4} most={16} {...field("columns")} />
          <Stepper label="Rows" least={4} most={16} {...field("rows")} />
        </div>
      )}
      <Fault reason={fault} />
      <div class="buttons">
        {!fromHere && !game.over && game.board.moves && (
          <Button label="Keep this position" onClick={() => start(true)} />
        )}
        <Button look="primary" label="Start" />
      </div>
    </Dialog>
  );
}
