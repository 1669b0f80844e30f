// The lesson: predict, play, and find the rule. The pupil's table is in storage, and is read again
// for each step, so that two tabs add to it; the game in hand is the tab's own.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, CoinJump, LessonAction, Lesson as State } from "../library/calls.ts";
import { about, act, library } from "../library/library.ts";
import { type Place, place, update } from "../state/place.ts";
import { read, remove, typed, write } from "../state/storage.ts";
import { Button, Dialog, Fault, Form, TextField } from "../ui/controls.tsx";
import { Card, Headline } from "../ui/layout.tsx";
import { attempt, sentence, useAnnouncement } from "../ui/notices.ts";
import { saveFile } from "../ui/share.tsx";
import { Tabletop } from "./Tabletop.tsx";
import { Results, TeacherDialog } from "./Teacher.tsx";

function lessonAfter(action: LessonAction, entered = "", game = place.get().game): State {
  const text = read("lesson", (data) => library.lesson({}, typed(data, ""), "", "look", "").text);
  return library.lesson(place.get().link, text ?? "", game?.save ?? "", action, entered);
}

function step(after: () => State, say?: (reason: string) => void): void {
  const lesson = attempt(after, say);
  if (!lesson) return;
  write("lesson", lesson.text);
  update({ game: lesson.game });
}

function perform(action: Action, number?: number): void {
  step(() => lessonAfter("look", "", act(lessonAfter("look").game, action, number)));
}

function Answer({
  label,
  action,
  button,
  initial = "",
}: {
  label: string;
  action: LessonAction;
  button: string;
  initial?: string;
}): JSX.Element {
  const [text, setText] = useState(initial);
  const [fault, setFault] = useState("");
  const submit = (): void => {
    setFault("");
    step(() => lessonAfter(action, text.trim()), setFault);
  };
  return (
    <Form onSubmit={submit}>
      <div class="line">
        <TextField label={label} value={text} onChange={setText} numeric={action === "predict"} />
        <Button look="primary" label={button} />
      </div>
      <Fault reason={fault} />
    </Form>
  );
}

function RuleCard({ lesson, help }: { lesson: State; help: string }): JSX.Element {
  const { verdict } = lesson;
  useAnnouncement(verdict?.text);
  return (
    <Card title="Your rule" {...(verdict && { tone: verdict.holds ? "good" : "bad" })}>
      <p class="note">{lesson.ruleWaits ? sentence(lesson.ruleWaits) : help}</p>
      {!lesson.ruleWaits && (
        <Answer label="The number of moves is" action="rule" button="Check" initial={lesson.rule} />
      )}
      {verdict && <p class="lead">{verdict.text}</p>}
      {verdict?.unplayed && (
        <Button
          icon="play"
          label={`Play ${verdict.unplayed}`}
          onClick={() => step(() => lessonAfter("test"))}
        />
      )}
    </Card>
  );
}

export function Lesson({ link }: Place<CoinJump | undefined>): JSX.Element {
  const [dialog, setDialog] = useState<"teacher" | "clear">();
  const stage = useRef<HTMLDivElement>(null);
  const plan = library.lesson_plan(link);
  const lesson = lessonAfter("look");
  const { game, awaitsPrediction } = lesson;
  const teams = lesson.table[lesson.at]?.[0] ?? "";
  const isProjected = link.projector === "on";
  const headline = lesson.result || (game.over ? "Stuck" : lesson.question);
  useAnnouncement(game.jam.length > 0 ? game.ending : headline);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (matchMedia("(pointer: fine)").matches)
      stage.current?.querySelector<HTMLElement>("input, .movable")?.focus();
  }, [awaitsPrediction, teams]);

  const next = (): void => step(() => lessonAfter("next"));
  const clear = (): void => {
    remove("lesson");
    setDialog(undefined);
    update({ game: undefined });
  };

  return (
    <>
      <div class="stage broad" ref={stage}>
        <Headline text={headline}>
          {game.finished && lesson.hasNext && (
            <Button look="primary" label="Next size" hotkey="n" onClick={next} />
          )}
        </Headline>
        {awaitsPrediction && (
          <Card tone="advice">
            <Answer key={teams} label="Your prediction" action="predict" button="Predict" />
          </Card>
        )}
        <Tabletop
          key={teams}
          game={game}
          perform={awaitsPrediction ? undefined : perform}
          allowsHelp={lesson.allowsHelp}
        />
      </div>
      <div class="panel roomy">
        {lesson.table.length === 1 && (
          <Card title="The rules">
            <p>{about.plainRules}</p>
            {!isProjected && <p>{plan.opening}</p>}
          </Card>
        )}
        <Card title="Your results">
          <Results {...lesson} />
          {lesson.footnote && <p class="note">{lesson.footnote}</p>}
          <div class="buttons">
            <Button
              icon="back"
              label="Previous"
              hotkey="p"
              disabled={lesson.at === 0}
              onClick={() => step(() => lessonAfter("back"))}
            />
            <Button icon="next" label="Next" hotkey="n" disabled={!lesson.hasNext} onClick={next} />
          </div>
        </Card>
        <RuleCard lesson={lesson} help={plan.ruleHelp} />
        <div class="extras">
          <Button
            look="quiet"
            icon="projector"
            label="Projector"
            pressed={isProjected}
            onClick={() => update({ link: { ...link, projector: isProjected ? "off" : "on" } })}
          />
          <Button
            look="quiet"
            icon="download"
            label="Save table"
            hotkey="s"
            onClick={() => saveFile("coinjump-lesson.csv", lesson.csv)}
          />
          <Button look="quiet" icon="bin" label="Start afresh" onClick={() => setDialog("clear")} />
          {link.class !== "on" && (
            <Button
              look="quiet"
              icon="lesson"
              label="Teacher"
              onClick={() => setDialog("teacher")}
            />
          )}
        </div>
      </div>
      {dialog === "teacher" && <TeacherDialog link={link} onClose={() => setDialog(undefined)} />}
      {dialog === "clear" && (
        <Dialog title="Start afresh?" onClose={() => setDialog(undefined)} onSubmit={clear}>
          <p>This clears the table and the rule, for the next pupil.</p>
          <div class="buttons">
            <Button label="Keep them" onClick={() => setDialog(undefined)} />
            <Button look="primary" label="Clear" />
          </div>
        </Dialog>
      )}
    </>
  );
}
