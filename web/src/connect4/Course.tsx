// The course and the opening trainer.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connect4View } from "../library/types.ts";
import { amend, go, today, visit } from "../state/place.ts";
import { Action, Button } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Card } from "../ui/layout.tsx";
import { ShareButton } from "../ui/share.tsx";
import { Exercise } from "./Exercise.tsx";

function Progress({ view }: { view: Connect4View }): JSX.Element {
  return (
    <Card title="Progress">
      <p>{view.cards.at(-1)?.text}</p>
      {view.topics && (
        <ol class="lessons">
          {view.topics.map(({ name, number, title, passed }) => (
            <li key={name}>
              <button
                type="button"
                aria-current={name === view.topic?.name}
                onClick={() => go({ view: "learn", lesson: name })}
              >
                {number}. {title}
                {passed && <span class="unseen">: passed</span>}
                {passed && <Icon name="check" />}
              </button>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}

export function Learn({ view }: { view: Connect4View }): JSX.Element {
  return (
    <Exercise view={view}>
      <div class={`card ${view.preface ? "preface" : ""}`}>
        <h3>{view.title}</h3>
        <p>{view.topic?.text}</p>
        {view.preface && (
          <p class="lead">{view.cards.find(({ tone }) => tone === "strong")?.text}</p>
        )}
      </div>
      <Button icon="flag" label="Opening trainer" onClick={() => visit("train")} />
      <Progress view={view} />
      <div class="extras">
        <ShareButton />
      </div>
    </Exercise>
  );
}

export function Train({ view }: { view: Connect4View }): JSX.Element {
  // A tab may stay open for days, and what is due goes by the day.
  const day = today();
  const [opened] = useState(day);
  useEffect(() => {
    if (day !== opened) amend();
  }, [day, opened]);
  return (
    <Exercise view={view}>
      <Progress view={view} />
      <div class="extras">
        <Action does="analyze" look="quiet" icon="chart" label="Analyse" hotkey="v" />
      </div>
    </Exercise>
  );
}
