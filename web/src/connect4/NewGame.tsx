// The dialogue that sets a game up: the opponent, the side, the names and the size.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connect4View, Fields, Side } from "../library/types.ts";
import { about } from "../state/engine.ts";
import { actWith } from "../state/place.ts";
import { Button, Choice, Dialog, Fault, Stepper, TextField } from "../ui/controls.tsx";
import { capital } from "../ui/notices.ts";
import { Piece } from "../ui/Pieces.tsx";
import { SETTING_OF, SIDES } from "./players.tsx";

export function SideChoice(props: { value: string; onChange(side: string): void }): JSX.Element {
  return (
    <Choice
      label="You play"
      {...props}
      options={SIDES.map((each) => [
        each,
        <>
          <Piece side={each} /> {capital(SETTING_OF[each])}
        </>,
      ])}
    />
  );
}

/** From a review, play goes on at its position, and so on its size. */
export function NewGame({ view, onClose }: { view: Connect4View; onClose(): void }): JSX.Element {
  const fromHere = view.kind === "review";
  const whoPlays = (side: Side): string => view.settings[SETTING_OF[side]] ?? "";
  const computer = SIDES.find((side) => whoPlays(side) in about.levels);
  const person = computer ? SIDES.find((side) => side !== computer) : view.you;
  const [side, setSide] = useState<string>(person ?? (fromHere ? view.turn : "X"));
  const [opponent, setOpponent] = useState(computer ? whoPlays(computer) : "human");
  const [settings, setSettings] = useState(view.settings);
  const [fault, setFault] = useState("");
  const field = (name: string) => ({
    value: settings[name] ?? "",
    onChange: (value: string) => setSettings({ ...settings, [name]: value }),
  });

  function start(keepsMoves: boolean): void {
    const chosen = (...names: string[]): Fields =>
      Object.fromEntries(names.map((name) => [name, settings[name]?.trim() ?? ""]));
    const fields: Fields = {
      first: side === "X" ? "human" : opponent,
      second: side === "O" ? "human" : opponent,
      ...(opponent === "human" && chosen("first-name", "second-name")),
      ...(!fromHere && (keepsMoves ? { position: view.moves } : chosen("columns", "rows"))),
    };
    const isSame = Object.entries(fields).every(([name, value]) => view.settings[name] === value);
    if (actWith(fromHere ? "play" : "new", fromHere && isSame ? {} : fields, setFault)) onClose();
  }

  return (
    <Dialog
      title={fromHere ? "Play on from here" : "New game"}
      onClose={onClose}
      onSubmit={() => start(false)}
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
        <SideChoice value={side} onChange={setSide} />
      )}
      {!fromHere && (
        <div class="line">
          <Stepper label="Columns" least={4} most={16} {...field("columns")} />
          <Stepper label="Rows" least={4} most={16} {...field("rows")} />
        </div>
      )}
      <Fault reason={fault} />
      <div class="buttons">
        {!fromHere && !view.result && view.moves && (
          <Button label="Keep this position" onClick={() => start(true)} />
        )}
        <Button look="primary" label="Start" />
      </div>
    </Dialog>
  );
}
