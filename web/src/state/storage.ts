// What is kept in the browser. Each entry stands alone, so that tabs never write over each other's
// and a damaged one hides no other. Whatever goes wrong is said once, and play goes on.
import { Refusal, type Store } from "../library/library.ts";
import type { Turns } from "../library/types.ts";
import { notify, warnOnce } from "../ui/notices.ts";
import { library } from "./engine.ts";
import { shared } from "./shared.ts";

const VERSION = 2;
export const ROOT = "dropjump.";
const PREFIX = `${ROOT}${VERSION}.`;

export interface Entry {
  text: string;
  /** Of the last change, in milliseconds since 1970. */
  time: number;
  /** Of the person who played a game, once it has been reviewed. */
  turns?: Turns | undefined;
  /** The entry of version 1 that it came from, while that is still there, and its text then. */
  old?: { key: string; text: string } | undefined;
}

/** What this tab could not store. The tab's history carries it over a reload. */
export const unstored = new Map<string, Entry>();

/** Grows when entries change in a way that no session here knows of. */
export const revision = shared(0);
export const revise = (): void => revision.set(revision.get() + 1);

export function withStorage<T>(task: (storage: Storage) => T): T | undefined {
  try {
    return task(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = isFull ? "This browser's storage is full" : "This browser blocks storage";
    warnOnce(`${cause}, so games and tables are kept only while this tab is open.`);
    return undefined;
  }
}

/** `check` turns what is under a whole key into a value, or throws, and then that is set aside. */
export function checked<T>(key: string, check: (text: string) => T): T | undefined {
  const text = withStorage((storage) => storage.getItem(key));
  try {
    return typeof text === "string" ? check(text) : undefined;
  } catch (error) {
    if (error instanceof Refusal && error.message.includes("newer than this program")) {
      warnOnce("Something here was stored by a newer release, and is left as it is.");
      return undefined;
    }
    warnOnce("Something stored in this browser was damaged, and has been set aside.");
    withStorage((storage) => {
      storage.setItem(key.replace(ROOT, `${ROOT}damaged.`), text ?? "");
      storage.removeItem(key);
    });
    return undefined;
  }
}

/** `use` turns an entry into a value, or throws if it is damaged. */
export function readAs<T>(key: string, use: (entry: Entry) => T): T | undefined {
  const held = unstored.get(key);
  if (held) return use(held);
  return checked(PREFIX + key, (json) => {
    const entry: Entry = JSON.parse(json);
    if (typeof entry.text !== "string" || Number.isNaN(new Date(entry.time).getTime()))
      throw new TypeError("not an entry");
    return use(entry);
  });
}

export const read = (key: string): Entry | undefined => readAs(key, (entry) => entry);

export function write(key: string, entry: Entry): void {
  unstored.set(key, entry);
  withStorage((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(entry));
    unstored.delete(key);
  });
}

export const store: Store = {
  get: (key) => read(key)?.text,
  set(key, text) {
    const entry = read(key);
    if (entry?.text !== text) write(key, { text, time: Date.now(), old: entry?.old });
  },
};

/** The entries whose keys match, newest first. */
export function entries(pattern: RegExp): (Entry & { key: string })[] {
  const stored = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])]
    .flatMap((key) => (pattern.test(key) && readAs(key, (entry) => [{ ...entry, key }])) || [])
    .sort((a, b) => b.time - a.time);
}

/** Deletes an entry, and offers to bring it back. `what` is such as "The game". */
export function forget(key: string, what: string): void {
  const entry = read(key);
  if (!entry) return;
  unstored.delete(key);
  withStorage((storage) => {
    storage.removeItem(PREFIX + key);
    if (entry.old) storage.removeItem(entry.old.key);
  });
  revise();
  const run = (): void => {
    // Another game may have the id by now. The session then finds this one a place.
    if (read(key) && library.isSave(entry.text)) library.open({ save: entry.text }).free();
    else write(key, entry);
    revise();
  };
  notify({ text: `${what} is deleted.`, stays: true, action: { label: "Undo", run } });
}

/** Takes back what was unstored before a reload, and follows other tabs from now on. */
export function openStorage(held: Iterable<[string, Entry]>): void {
  for (const [key, entry] of held) if (entry.time > (read(key)?.time ?? 0)) write(key, entry);
  addEventListener("storage", revise);
  addEventListener("pageshow", revise);
}
