// Puzzles without end, which follow the player's rating. A link names one by what it is found from.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Fields } from "../library/calls.ts";
import { about, library } from "../library/library.ts";
import { useSearch } from "../library/useSearch.ts";
import { connect4From, newSeed } from "../state/links.ts";
import { go, type Place, review, update } from "../state/place.ts";
import { read, typed, write } from "../state/storage.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Card, Figures } from "../ui/layout.tsx";
import { ShareButton } from "../ui/share.tsx";
import { Exercise } from "./Exercise.tsx";

interface Progress {
  /** As the library writes it. */
  text: string;
  /** The last puzzles that were counted, so that none counts twice. */
  counted: string[];
}

const MOST_COUNTED = 100;

function readProgress(): Progress {
  const check = (data: unknown): Progress => {
    const { text, counted } = data as Progress;
    library.puzzle_progress(typed(text, ""));
    return { text, counted: counted.map(String) };
  };
  return read("puzzles", check) ?? { text: "", counted: [] };
}

function linkToNew(theme: string): Fields {
  return {
    theme,
    difficulty: `${library.puzzle_progress(readProgress().text).rating}`,
    seed: newSeed(),
  };
}

export function Puzzles({ link, notes }: Place): JSX.Element {
  const { theme = "any", difficulty, seed } = link;
  const { tries = "" } = notes;
  const name = `${theme} ${difficulty} ${seed}`;
  const before = useMemo(readProgress, [name, tries]);
  const puzzle = useSearch("puzzle", seed !== undefined && [link, tries, before.text]);
  const isDone = puzzle?.feedback?.answer === "done";
  const counts = puzzle && (isDone || puzzle.helped) && !before.counted.includes(name);
  const progress = library.puzzle_progress(counts ? puzzle.progress : before.text);
  const daily = library.daily_puzzle(Date.now() / 1000);

  useLayoutEffect(() => {
    if (seed === undefined) update({ link: { ...linkToNew(theme), ...link } });
    if (counts)
      write("puzzles", {
        text: puzzle.progress,
        counted: [name, ...before.counted].slice(0, MOST_COUNTED),
      });
  }, [name, puzzle]);

  return (
    <Exercise
      key={name}
      size={{ columns: 7, rows: 6 }}
      state={puzzle}
      title={seed === daily.seed ? "Today's puzzle" : "Puzzle"}
      onNext={() => go("puzzles", undefined, linkToNew(theme))}
    >
      <Card>
        <Figures
          figures={[
            ["Rating", progress.rating],
            ["Solved", progress.solved, `of ${progress.tried}`],
            ["In a row", progress.streak],
          ]}
        />
        {isDone && (
          <p class="note">
            Difficulty {puzzle.difficulty}: {puzzle.themes.join(", ")}.
          </p>
        )}
      </Card>
      <Card>
        <Select
          label="Theme"
          options={["any", ...about.themes]}
          value={theme}
          onChange={(chosen) => go("puzzles", undefined, linkToNew(chosen))}
        />
      </Card>
      <div class="extras">
        <Button
          look="quiet"
          icon="calendar"
          label="Today's puzzle"
          onClick={() => go("puzzles", undefined, daily)}
        />
        {isDone && (
          <Button
            look="quiet"
            icon="chart"
            label="Analyse"
            hotkey="v"
            onClick={() => review(connect4From({ pos: puzzle.moves }))}
          />
        )}
        <ShareButton />
      </div>
    </Exercise>
  );
}
