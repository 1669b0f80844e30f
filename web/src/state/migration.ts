// Brings what version 1 stored into version 2, at each start: a tab of the old release may have
// stored more since. Nothing old is removed until its copy is safely stored.
import { library } from "./engine.ts";
import { checked, type Entry, ROOT, read, unstored, withStorage, write } from "./storage.ts";

function moveGame(key: string, data: { save: string } & Pick<Entry, "time" | "turns">): void {
  const { save } = data;
  const time = Date.parse(new Date(data.time).toISOString());
  const text = library.peek({ save }, (session) => session.export());
  const home = ["game", "id"].map((name) => RegExp(`^${name} (.*)`, "m").exec(text)?.[1]).join(".");
  const there = read(home);
  if (!there) write(home, { text, time, turns: data.turns, old: { key, text: "" } });
  // The same moves have been played again in an old tab, so the session must find them a place.
  else if (there.time < time) library.open({ save }).free();
  if (unstored.size === 0) localStorage.removeItem(key);
}

/** An old tab reads the lesson and the puzzles at each step, so those stay where they are, and each
 * copy remembers what it was made from. `join` is for when both have changed since. */
function copy(name: string, text: string, join: (ours: string, before: string) => string): void {
  const ours = read(name);
  const before = ours?.old?.text ?? "";
  if (before === text) return;
  write(name, {
    text: !ours || ours.text === before ? text : join(ours.text, before),
    time: Date.now(),
    old: { key: ROOT + name, text },
  });
}

function copyLesson(text: string): void {
  copy("lesson", text, (ours) => {
    write(`lesson.${Date.now().toString(16)}`, { text, time: Date.now() });
    return ours;
  });
}

function copyPuzzles({ text, counted }: { text: string; counted: string[] }): void {
  const count = (of: string, name: string): number =>
    Number(RegExp(`^${name} (\\d+)`, "m").exec(of)?.[1] ?? 0);
  const names = counted.map((name) => `${name}\n`).join("");
  copy("puzzles-counted", names, (ours) => names + ours);
  copy("puzzles", text.toString(), (ours, before) =>
    ours.replace(/^(tried|solved) \d+/gm, (_, name: string) => {
      const more = Math.max(0, count(text, name) - count(before, name));
      return `${name} ${count(ours, name) + more}`;
    }),
  );
}

function movePreference(key: string, name: string, value: unknown): void {
  write(name, { text: JSON.stringify(value), time: Date.now() });
  if (!unstored.has(name)) localStorage.removeItem(key);
}

export function migrate(): void {
  for (const key of withStorage(Object.keys) ?? []) {
    const name = key.slice(ROOT.length);
    if (!key.startsWith(ROOT) || !/^(game\.|preference\.|lesson$|puzzles$)/.test(name)) continue;
    checked(key, (json) => {
      const { data } = JSON.parse(json);
      if (name === "lesson") copyLesson(data.toString());
      else if (name === "puzzles") copyPuzzles(data);
      else if (name.startsWith("game.")) moveGame(key, data);
      else movePreference(key, name, data);
    });
  }
}
