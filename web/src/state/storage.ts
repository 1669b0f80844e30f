// What is kept in the browser. Each entry stands alone, so that tabs never write over each other's
// and a damaged one hides no other. Whatever goes wrong is said once, and play goes on.
import { warnOnce } from "../ui/notices.ts";

const VERSION = 1;
const PREFIX = "dropjump.";

/** What this tab could not store. It lasts until the tab is closed. */
const unstored = new Map<string, string>();

function withStorage<T>(task: (storage: Storage) => T): T | undefined {
  try {
    return task(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = isFull ? "This browser's storage is full" : "This browser blocks storage";
    warnOnce(`${cause}, so games are kept only while this tab is open.`);
    return undefined;
  }
}

function textOf(key: string): string | undefined {
  return unstored.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

function isNewer(text: string | undefined): boolean {
  const newer = Number(/^\{"version":(\d+)/.exec(text ?? "")?.[1]) > VERSION;
  if (newer) warnOnce("Something here was stored by a newer release, and is left as it is.");
  return newer;
}

export function remove(key: string, alsoIfStored = true): void {
  unstored.delete(key);
  if (alsoIfStored) withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** `check` turns what was stored into a value, or throws. An entry that fails it is set aside. */
export function read<T>(key: string, check: (data: unknown) => T): T | undefined {
  const text = textOf(key);
  if (text === undefined || isNewer(text)) return undefined;
  try {
    return check(JSON.parse(text).data);
  } catch {
    warnOnce("Something stored in this browser was damaged, and has been set aside.");
    withStorage((storage) => {
      storage.setItem(`${PREFIX}damaged.${key}`, text);
      remove(key);
    });
    return undefined;
  }
}

/** Returns whether the entry will outlast the tab. */
export function write(key: string, data: unknown): boolean {
  const text = JSON.stringify({ version: VERSION, data });
  const mayWrite = !isNewer(withStorage((storage) => storage.getItem(PREFIX + key) ?? ""));
  unstored.set(key, text);
  const stored = withStorage((storage) => {
    if (mayWrite) storage.setItem(PREFIX + key, text);
    return mayWrite;
  });
  return stored === true && unstored.delete(key);
}

export function keysUnder(start: string): string[] {
  const stored = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** For a `check`. */
export function typed<T>(data: unknown, example: T): T {
  if (typeof data !== typeof example || data === null) throw new TypeError("wrong type");
  return data as T;
}
