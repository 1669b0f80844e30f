// The dialogue that sets a row up, by its counts or cell by cell.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CoinJumpView, Fields } from "../library/types.ts";
import { actWith } from "../state/place.ts";
import { Button, Choice, Dialog, Fault, Stepper, TextField } from "../ui/controls.tsx";

const KINDS = [
  ["tails", "Tails (X)", /X/gi],
  ["gaps", "Gaps", /[_.]/g],
  ["heads", "Heads (O)", /O/gi],
] as const;
const MOST = 1999;

const countsOf = (row: string): Fields =>
  Object.fromEntries(KINDS.map(([name, , cell]) => [name, `${row.match(cell)?.length ?? 0}`]));

/** Whichever was changed last counts: the row, or the numbers, which empty it. */
export function NewRow({ view, onClose }: { view: CoinJumpView; onClose(): void }): JSX.Element {
  const [row, setRow] = useState(view.settings.row ?? "");
  const [counts, setCounts] = useState(countsOf(row));
  const [jumps, setJumps] = useState(view.settings.jumps ?? "");
  const [fault, setFault] = useState("");

  function change(nextRow: string, nextCounts = countsOf(nextRow)): void {
    setRow(nextRow);
    setCounts(nextCounts);
    setFault("");
  }

  function start(): void {
    if (actWith("new", { ...(row ? { row: row.trim() } : counts), jumps }, setFault)) onClose();
  }

  return (
    <Dialog title="New row" onClose={onClose} onSubmit={start}>
      <div class="line">
        {KINDS.map(([name, label]) => (
          <Stepper
            key={name}
            label={label}
            least={1}
            most={MOST}
            value={counts[name] ?? ""}
            onChange={(value) => change("", { ...counts, [name]: value })}
          />
        ))}
      </div>
      <TextField label="Or any row of X, O and _" value={row} onChange={change} />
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
