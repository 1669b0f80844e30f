// The lesson: predict, play, and find the rule.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CoinJumpView, Lesson as Work } from "../library/types.ts";
import { about } from "../state/engine.ts";
import { act, amend, place } from "../state/place.ts";
import { Action, Button, Fault, Form, TextField } from "../ui/controls.tsx";
import { Card, Headline, toTop } from "../ui/layout.tsx";
import { sentence, useAnnouncement } from "../ui/notices.ts";
import { saveFile } from "../ui/share.tsx";
import { standUp, useOwnWorkOnly } from "./Pupils.tsx";
import { Felt, Tabletop } from "./Tabletop.tsx";
import { Results, TeacherButton } from "./Teacher.tsx";

function Answer({
  label,
  does,
  button,
  initial = "",
}: {
  label: string;
  does: "predict" | "rule";
  button: string;
  initial?: string;
}): JSX.Element {
  const [text, setText] = useState(initial);
  const [fault, setFault] = useState("");
  return (
    <Form onSubmit={() => act(`${does} ${text.trim()}`, setFault) && setFault("")}>
      <div class="line">
        <TextField label={label} value={text} onChange={setText} numeric={does === "predict"} />
        <Button look="primary" label={button} />
      </div>
      <Fault reason={fault} />
    </Form>
  );
}

function RuleCard({ view, work }: { view: CoinJumpView; work: Work }): JSX.Element {
  const { verdict, rule_waits: waits } = work;
  const [invitation] = view.cards;
  const tone = verdict ? (verdict.holds ? "good" : "bad") : invitation && "advice";
  useAnnouncement(invitation?.text);
  return (
    <Card title="Your rule" tone={tone}>
      {invitation && <p class="lead">{invitation.text}</p>}
      <p class="note">{waits ? sentence(waits) : about.lesson.rule_help}</p>
      {!waits && (
        <Answer label="The number of moves is" does="rule" button="Check" initial={work.rule} />
      )}
      {verdict && <p class="lead">{verdict.text}</p>}
      {view.actions.includes("play") && (
        <Action does="play" icon="play" label={`Play ${verdict?.failure}`} onDone={toTop} />
      )}
      {work.nudges.map((nudge) => (
        <p key={nudge}>{nudge}</p>
      ))}
      {view.actions.includes("nudge") && (
        <Action does="nudge" icon="hint" label="Give me a nudge" hotkey="g" />
      )}
    </Card>
  );
}

/** On a phone or a projector, the rule is far below the coins. */
function toRule(): void {
  const field = document.querySelector<HTMLElement>(".panel input");
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: "center" });
}

export function Lesson({ view }: { view: CoinJumpView }): JSX.Element {
  const work = view.lesson as Work;
  const stage = useRef<HTMLDivElement>(null);
  const isProjected = place.get().fields.projector === "on";
  const predicts = work.stage === "predict";
  const isVerdict = view.status === work.verdict?.text;
  const isDone = work.stage === "solved" || work.stage === "known";
  const leads = !isVerdict && (predicts || isDone);
  const headline = leads ? view.status : view.title;
  const fileName = `coinjump-lesson${work.name && `-${work.name}`}.csv`;
  useOwnWorkOnly();
  useAnnouncement(headline);
  useLayoutEffect(() => {
    toTop();
    if (matchMedia("(pointer: fine)").matches) stage.current?.querySelector("input")?.focus();
  }, [predicts, view.title]);

  return (
    <>
      <div class="stage broad" ref={stage}>
        <Headline text={headline}>
          {isDone && !work.rule_waits && (
            <Button label="Guess a rule" hotkey="f" onClick={toRule} />
          )}
          {isDone && view.actions.includes("next") && (
            <Action does="next" look="primary" label="Next size" hotkey="n" />
          )}
        </Headline>
        {predicts ? (
          <>
            <Card tone="advice">
              <Answer key={view.title} label="Your prediction" does="predict" button="Predict" />
            </Card>
            <Felt view={view} />
          </>
        ) : (
          <Tabletop view={view} isSaid={leads || isVerdict} />
        )}
      </div>
      <div class="panel roomy">
        {work.table.length <= 2 && !isProjected && (
          <Card title="The rules">
            <p>{about.plain_rules}</p>
            <p>{about.lesson.opening}</p>
          </Card>
        )}
        <Card title={work.name ? `Results of ${work.name}` : "Your results"}>
          <Results {...work} />
          {work.footnote && <p class="note">{work.footnote}</p>}
          <div class="buttons">
            <Action does="back" icon="back" label="Previous" hotkey="p" />
            <Action does="next" icon="next" label="Next" hotkey="n" />
          </div>
        </Card>
        <RuleCard view={view} work={work} />
        <div class="extras">
          <Button
            look="quiet"
            icon="projector"
            label="Projector"
            pressed={isProjected}
            onClick={() => {
              amend({ projector: isProjected ? "off" : "on" });
              toTop();
            }}
          />
          <Button
            look="quiet"
            icon="download"
            label="Save table"
            hotkey="s"
            onClick={() => saveFile(fileName, place.get().session?.export() ?? "")}
          />
          <Button
            look="quiet"
            icon="restart"
            label="Start afresh"
            onClick={() => {
              standUp();
              toTop();
            }}
          />
          <TeacherButton />
        </div>
      </div>
    </>
  );
}
