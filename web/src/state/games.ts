// The games that are kept. Each is stored under the hash of its save, and a move replaces only the
// entry that it was made from, so two tabs that play on from one game keep both.
import type { Accuracy, Game, Kind, Summary } from "../library/calls.ts";
import { library } from "../library/library.ts";
import { keysUnder, read, remove, typed, write } from "./storage.ts";

interface Entry {
  save: string;
  /** Of the last move, in milliseconds since 1970. */
  time: number;
  /** That of the person who played the computer, once the game has been reviewed. */
  turns?: Pick<Accuracy, "decisive" | "kept">;
}

export interface Kept extends Entry, Summary {
  key: string;
}

/** FNV-1a, of 64 bits. */
function keyOf(save: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of save)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return `game.${hash.toString(36)}`;
}

function readEntry(key: string): Entry | undefined {
  return read(key, (data) => {
    const { save, time, turns } = data as Entry;
    const entry = { save: typed(save, ""), time: Date.parse(new Date(time).toISOString()) };
    return turns ? { ...entry, turns } : entry;
  });
}

/** Newest first. A save is read only when the list is taken that far. */
export function* keptGames(): Generator<Kept> {
  const entries = keysUnder("game.").flatMap((key) => {
    const entry = readEntry(key);
    return entry ? [{ key, entry }] : [];
  });
  for (const { key, entry } of entries.sort((a, b) => b.entry.time - a.entry.time)) {
    const summary = read(key, () => library.summary(entry.save));
    if (summary) yield { ...entry, ...summary, key };
  }
}

export function newestOf(kind: Kind): Kept | undefined {
  for (const kept of keptGames()) if (kept.kind === kind) return kept;
  return undefined;
}

export function isKept(game: Game): boolean {
  return readEntry(keyOf(game.save)) !== undefined;
}

/** Keeps a game in place of what it was `before`, unless that was finished. */
export function keep(game: Game, before?: Game): void {
  const key = keyOf(game.save);
  const isSafe =
    game.length === 0 || write(key, { ...readEntry(key), save: game.save, time: Date.now() });
  if (!before || before.finished || before.save === game.save) return;
  remove(keyOf(before.save), isSafe);
}

/** Stores an entry where it was, with the time that it had. */
export function store({ key, save, time, turns }: Kept): void {
  write(key, { save, time, turns: turns && { decisive: turns.decisive, kept: turns.kept } });
}

export function forget({ key }: Kept): void {
  remove(key);
}
