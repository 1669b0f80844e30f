// What the page has to say: notices for the eye, and announcements for screen readers.
import { useEffect } from "preact/hooks";
import { Refusal } from "../library/library.ts";
import { shared } from "../state/shared.ts";

export interface Notice {
  text: string;
  /** Whether it waits to be closed. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

const BRIEF_MS = 3500;
export const notices = shared<Notice[]>([]);
export const announcements = shared<{ id: number; text: string }[]>([]);
const warned = new Set<string>();
let announced = 0;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (phrase: string): string => capital(phrase).replace(/[^.?!]$/, "$&.");

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}

export function notify(notice: Notice): void {
  notices.set([...notices.get().filter((old) => old.stays && old.text !== notice.text), notice]);
  if (!notice.stays) setTimeout(() => dismiss(notice), BRIEF_MS);
}

export function warn(text: string): void {
  notify({ text, stays: true });
}

export function warnOnce(text: string): void {
  if (!warned.has(text)) warn(text);
  warned.add(text);
}

/** Does something that the library may refuse, and if so says why. */
export function attempt<T>(
  task: () => T,
  say: (reason: string) => void = (reason) => notify({ text: sentence(reason) }),
): T | undefined {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message);
    return undefined;
  }
}

export function announce(text: string | false | null | undefined): void {
  if (text) announcements.set([...announcements.get().slice(-4), { id: announced++, text }]);
}

/** Has a text read out whenever it or its occasion changes, unless it is empty. */
export function useAnnouncement(text: string | false | null | undefined, occasion = 0): void {
  useEffect(() => announce(text), [text, occasion]);
}
