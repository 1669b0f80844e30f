// Whose work this is: asked before any is shown, since pupils share computers.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CoinJumpView, Fields } from "../library/types.ts";
import { about, library } from "../state/engine.ts";
import { amend, fieldsOf, go, linkOf, place } from "../state/place.ts";
import { entries, forget, readAs, revision, store } from "../state/storage.ts";
import { Button, Fault, Form, TextField } from "../ui/controls.tsx";
import { Card, Headline } from "../ui/layout.tsx";
import { attempt } from "../ui/notices.ts";
import { TeacherButton } from "./Teacher.tsx";

/** The key of the pupil who is at this computer, in whichever tab. */
const PRESENT = "pupil";

function sitDown(fields: Fields & { pupil: string }): void {
  amend(fields);
  store.set(PRESENT, fields.pupil);
}

const askAgain = (): true => go(linkOf(place.get()), "replaceState");

export function standUp(): void {
  store.set(PRESENT, "nobody");
  askAgain();
}

/** Keeps Back and old tabs from showing a pupil's work to the next one. */
export function useOwnWorkOnly(): void {
  revision.use();
  useLayoutEffect(() => {
    const { pupil } = fieldsOf(place.get().session?.state() ?? "");
    if ((store.get(PRESENT) ?? pupil) !== pupil) askAgain();
  });
}

function pupils(): { key: string; pupil: string; name: string; time: number }[] {
  return entries(/^lesson(\.[\da-f]+)?$/).flatMap(({ key, time }) => {
    const pupil = key.slice("lesson.".length);
    const open = (): CoinJumpView =>
      library.peek({ view: "lesson", pupil }, (session) => session.view() as CoinJumpView, true);
    const work = readAs(key, open)?.lesson;
    return work ? [{ key, pupil, time, name: work.name || "No name" }] : [];
  });
}

export function Pupils(): JSX.Element {
  const [name, setName] = useState("");
  const [fault, setFault] = useState("");
  const known = useMemo(pupils, [revision.use()]);

  function start(): void {
    const [id = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const twin = known.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
    if (twin) setFault(`${twin.name} has a table here: pick it below, or type another name`);
    else attempt(() => sitDown({ pupil: id.toString(16), name: name.trim() }), setFault);
  }

  return (
    <>
      <div class="stage broad">
        <Headline text="Whose work is this?" />
        <Card title="Someone new" tone="advice">
          <Form onSubmit={start}>
            <div class="line">
              <TextField label="Your name" value={name} onChange={setName} />
              <Button look="primary" label="Start" />
            </div>
            <Fault reason={fault} />
          </Form>
        </Card>
        <ul class="games" aria-label="Work in this browser">
          {known.map(({ key, pupil, name, time }) => (
            <li key={key} class="card">
              <button type="button" onClick={() => sitDown({ pupil })}>
                <span>
                  <b>{name}</b>
                  <small>
                    {new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                  </small>
                </span>
              </button>
              {place.get().fields.class !== "on" && (
                <Button
                  look="bare"
                  icon="bin"
                  label={`Delete the work of ${name}`}
                  onClick={() => forget(key, "The work")}
                />
              )}
            </li>
          ))}
        </ul>
      </div>
      <div class="panel roomy">
        <Card title="The lesson">
          <p>{about.lesson.opening}</p>
          <p class="note">Each pupil's table is kept in this browser, under their name.</p>
        </Card>
        <div class="extras">
          <TeacherButton />
        </div>
      </div>
    </>
  );
}
