// What a teacher needs: a link that fixes the lesson's settings, and a worksheet to print.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CoinJumpView, Lesson } from "../library/types.ts";
import { about, download, library } from "../state/engine.ts";
import { addressOf, amend, go, linkOf, place } from "../state/place.ts";
import { Button, Choice, Dialog, Fault, Stepper } from "../ui/controls.tsx";
import { attempt } from "../ui/notices.ts";
import { LinkField, saveFile } from "../ui/share.tsx";
import { SmallRow } from "./Row.tsx";

export function Results({
  table: [headings = [], ...table],
  at,
}: Pick<Lesson, "table" | "at">): JSX.Element {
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

/** The site as one file, which opens at a link. */
async function handOut(link: Record<string, string>): Promise<void> {
  const page = IS_SINGLE_FILE
    ? `<!doctype html><html lang="en">${document.head.outerHTML}<body></body></html>`
    : await (await download("dropjump.html")).text();
  const meta = Object.assign(document.createElement("meta"), {
    name: "link",
    content: `${new URLSearchParams(link)}`,
  });
  saveFile("coinjump-lesson.html", page.replace("<title>", `${meta.outerHTML}<title>`));
}

function TeacherDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { "up-to": most = "", hints = "" } = linkOf(place.use());
  const settings = { "up-to": most, hints };
  const link = { view: "lesson", ...settings, class: "on" };
  const [upTo, setUpTo] = useState(most);
  const [fault, setFault] = useState("");
  const count = (value: string): void => {
    setUpTo(value);
    setFault("");
    attempt(() => amend({ "up-to": value }), setFault);
  };
  return (
    <Dialog title="For the teacher" onClose={onClose}>
      <div class="line">
        <Stepper
          label="Largest teams"
          least={about.lesson.least}
          most={about.lesson.most}
          value={upTo}
          onChange={count}
        />
        <Choice
          label="Hints"
          value={hints}
          onChange={(hints) => amend({ hints })}
          options={[
            ["off", "Off"],
            ["on", "On"],
          ]}
        />
      </div>
      <Fault reason={fault} />
      <LinkField address={addressOf(link)} />
      <p class="note">
        The link and the file open the lesson alone, with these settings and no way to the other
        screens.
      </p>
      <div class="buttons">
        <Button
          icon="download"
          label="One file to hand out"
          onClick={() => handOut(link).catch(() => setFault("the file could not be fetched"))}
        />
        <Button
          icon="print"
          label="Worksheet"
          onClick={() => go({ view: "worksheet", ...settings })}
        />
      </div>
    </Dialog>
  );
}

/** A class does not have it. */
export function TeacherButton(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (place.get().fields.class === "on") return null;
  return (
    <>
      <Button look="quiet" icon="lesson" label="Teacher" onClick={() => setOpen(true)} />
      {isOpen && <TeacherDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function Worksheet(): JSX.Element {
  const table = library.peek({ ...place.get().fields, view: "lesson" }, (session) => {
    while (session.view().actions.includes("next")) session.act("next");
    return (session.view() as CoinJumpView).lesson?.table ?? [];
  });
  const questions = [
    "What do you notice about the slides? And about the jumps?",
    "How many moves would 50 X and 50 O take? How do you know?",
    `Write your rule. ${about.lesson.rule_help}`,
    "Why does your rule work?",
  ];
  return (
    <div class="sheet">
      <div class="buttons">
        <Button
          icon="back"
          label="Back to the lesson"
          onClick={() => go({ ...place.get().fields, view: "lesson" })}
        />
        <Button look="primary" icon="print" label="Print" onClick={() => print()} />
      </div>
      <article class="worksheet">
        <header>
          <h2>Coin Jump</h2>
          <p class="blank">Name</p>
          <p class="blank">Date</p>
        </header>
        <p>{about.plain_rules}</p>
        <p class="picture">
          <span>
            Start <SmallRow row="XX_OO" />
          </span>
          <span>
            Goal <SmallRow row="OO_XX" />
          </span>
        </p>
        <p>{about.lesson.task}</p>
        <Results table={table} at={-1} />
        <ol>
          {questions.map((question) => (
            <li key={question}>{question}</li>
          ))}
        </ol>
      </article>
    </div>
  );
}
