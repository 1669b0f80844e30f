// What a teacher needs: a link that fixes the lesson's settings, and a worksheet to print.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fields, Table } from "../library/calls.ts";
import { about, library } from "../library/library.ts";
import { addressOf, go, type Place, update } from "../state/place.ts";
import { Button, Choice, Dialog, Fault, Stepper } from "../ui/controls.tsx";
import { attempt } from "../ui/notices.ts";
import { LinkField } from "../ui/share.tsx";
import { SmallRow } from "./Row.tsx";

export function Results({
  headings,
  table,
  at,
}: Pick<Table, "headings" | "table"> & { at?: number }): JSX.Element {
  return (
    <table class="results">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map(([teams, ...cells], row) => (
          <tr key={teams} aria-current={row === at}>
            <th scope="row">{teams}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TeacherDialog({ link, onClose }: { link: Fields; onClose(): void }): JSX.Element {
  const plan = library.lesson_plan(link);
  const [upTo, setUpTo] = useState(`${plan.upTo}`);
  const [fault, setFault] = useState("");
  const settings = { "up-to": `${plan.upTo}`, hints: link.hints === "on" ? "on" : "off" };
  const change = (fields: Fields): void => update({ link: { ...link, ...fields } });
  const count = (value: string): void => {
    setUpTo(value);
    setFault("");
    const chosen = attempt(() => library.lesson_plan({ "up-to": value }), setFault);
    if (chosen) change({ "up-to": `${chosen.upTo}` });
  };
  return (
    <Dialog title="For the teacher" onClose={onClose}>
      <div class="line">
        <Stepper
          label="Largest teams"
          least={plan.least}
          most={plan.most}
          value={upTo}
          onChange={count}
        />
        <Choice
          label="Hints"
          value={settings.hints}
          onChange={(hints) => change({ hints })}
          options={[
            ["off", "Off"],
            ["on", "On"],
          ]}
        />
      </div>
      <Fault reason={fault} />
      <LinkField
        address={addressOf({ view: "lesson", game: undefined, link: { ...settings, class: "on" } })}
      />
      <p class="note">
        This link opens the lesson alone, with these settings and no way to the other screens.
      </p>
      <div class="buttons">
        {!IS_SINGLE_FILE && (
          <a class="button plain" href="dropjump.html" download>
            One file to hand out
          </a>
        )}
        <Button
          icon="print"
          label="Worksheet"
          onClick={() => go("worksheet", undefined, settings)}
        />
      </div>
    </Dialog>
  );
}

export function Worksheet({ link }: Place): JSX.Element {
  const plan = library.lesson_plan(link);
  const questions = [
    "What do you notice about the slides? And about the jumps?",
    "How many moves would 50 X and 50 O take? How do you know?",
    `Write your rule. ${plan.ruleHelp}`,
    "Why does your rule work?",
  ];
  return (
    <div class="sheet">
      <div class="buttons">
        <Button
          icon="back"
          label="Back to the lesson"
          onClick={() => go("lesson", undefined, link)}
        />
        <Button look="primary" icon="print" label="Print" onClick={() => print()} />
      </div>
      <article class="worksheet">
        <header>
          <h2>Coin Jump</h2>
          <p class="blank">Name</p>
          <p class="blank">Date</p>
        </header>
        <p>{about.plainRules}</p>
        <p class="picture">
          <span>
            Start <SmallRow row="XX_OO" />
          </span>
          <span>
            Goal <SmallRow row="OO_XX" />
          </span>
        </p>
        <p>{plan.task}</p>
        <Results headings={plan.headings} table={plan.table} />
        <ol>
          {questions.map((question) => (
            <li key={question}>{question}</li>
          ))}
        </ol>
      </article>
    </div>
  );
}
