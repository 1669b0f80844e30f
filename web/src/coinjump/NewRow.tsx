// The dialogue that sets a row up, by its counts or cell by cell.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CoinJump } from "../library/calls.ts";
import { library } from "../library/library.ts";
import { coinJumpFrom } from "../state/links.ts";
import { go } from "../state/place.ts";
import { Button, Choice, Dialog, Fault, Stepper, TextField } from "../ui/controls.tsx";
import { attempt } from "../ui/notices.ts";

const LABELS = { X: "Tails (X)", _: "Gaps", O: "Heads (O)" };
const MOST = 1999;

function countsOf(row: string): Record<string, string> {
  const cells = row.toUpperCase().replaceAll(".", "_");
  return Object.fromEntries(
    Object.keys(LABELS).map((cell) => [cell, `${cells.split(cell).length - 1}`]),
  );
}

export function NewRow({ game, onClose }: { game: CoinJump; onClose(): void }): JSX.Element {
  const [row, setRow] = useState(game.settings.row ?? "");
  const [counts, setCounts] = useState(countsOf(row));
  const [jumps, setJumps] = useState(game.settings.jumps ?? "");
  const [fault, setFault] = useState("");

  function count(cell: string, value: string): void {
    const next = { ...counts, [cell]: value };
    const number = (of: string): number => Math.min(Number(next[of]) || 0, 1e6);
    setCounts(next);
    setFault("");
    setRow(
      attempt(() => library.make_row(number("X"), number("O"), number("_")).row, setFault) ?? "",
    );
  }

  function type(text: string): void {
    setRow(text);
    setCounts(countsOf(text));
    setFault("");
  }

  function start(): void {
    const next = attempt(
      () => coinJumpFrom({ ...game.settings, row: row.trim(), jumps }),
      setFault,
    );
    if (!next) return;
    onClose();
    go("coinjump", next);
  }

  return (
    <Dialog title="New row" onClose={onClose} onSubmit={start}>
      <div class="line">
        {Object.entries(LABELS).map(([cell, label]) => (
          <Stepper
            key={cell}
            label={label}
            least={1}
            most={MOST}
            value={counts[cell] ?? ""}
            onChange={(value) => count(cell, value)}
          />
        ))}
      </div>
      <TextField label="Or any row of X, O and _" value={row} onChange={type} />
      <Choice
        label="A coin may jump"
        value={jumps}
        onChange={setJumps}
        options={[
          ["any", "Either kind"],
          ["opposite", "Only the other kind"],
        ]}
      />
      <Fault reason={fault} />
      <div class="buttons">
        <Button look="primary" label="Start" />
      </div>
    </Dialog>
  );
}
