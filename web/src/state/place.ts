// Where the user is, and the session there. The address holds what a link should share; the tab's
// history holds what brings that very session back, so that Back and reload lose nothing.
import { Refusal, type Session } from "../library/library.ts";
import type { Fields, Game, View } from "../library/types.ts";
import { liveIdOf } from "../live/server.ts";
import { announce, attempt, notify, sentence, warn, warnOnce } from "../ui/notices.ts";
import { about, library, searcher, usesBook, work } from "./engine.ts";
import { showsHints, speed } from "./preferences.ts";
import { shared } from "./shared.ts";
import { entries, readAs, revision, unstored } from "./storage.ts";

const VERSION = 2;

/** Each has a tab, but for a live game, the trainer and the worksheet. */
export type Screen =
  | "connect4"
  | "live"
  | "learn"
  | "train"
  | "puzzles"
  | "coinjump"
  | "lesson"
  | "worksheet"
  | "games";

export interface Place {
  screen: Screen;
  /** The lesson has none until it knows whose work this is. */
  session?: Session;
  /** The fields of the address that are not the session's. */
  fields: Fields;
  /** Tells it from the places before it, but for those that it only amends. */
  opening: number;
}

type How = "pushState" | "replaceState";

export const place = shared<Place>({ screen: "games", fields: {}, opening: 0 });
export const view = shared<View | undefined>(undefined);
/** Each screen as it was last left, with its session alive. */
const visited = new Map<Screen, Place>();

/** In days since 1970, as links have it. */
export const today = (): string => `${Math.floor(Date.now() / 86_400_000)}`;

export const fieldsOf = (query: string): Fields => Object.fromEntries(new URLSearchParams(query));

export function addressOf(fields: Fields): string {
  return new URL(`?${new URLSearchParams(fields)}`, location.href).href.replace(/#.*/, "");
}

export const linkOf = ({ session, fields }: Place): Fields => ({
  ...fieldsOf(session?.link() ?? ""),
  ...fields,
});

const stateOf = ({ session, fields }: Place): Fields => ({
  ...fieldsOf(session?.state() ?? ""),
  ...fields,
});

function remember(how: How): void {
  const here = place.get();
  // A pupil's address differs from the class link, or opening that would count as a reload.
  const address =
    addressOf(linkOf(here)) + (here.screen === "lesson" && here.session ? "#work" : "");
  try {
    history[how]({ version: VERSION, link: stateOf(here), unstored }, "", address);
  } catch {
    // Browsers limit how often and how much. The next change writes it all again.
  }
}

// --- Running the session that shows ---

let asked: { ticket: number; cancel(): void } | undefined;
let timer = 0;
let changedAt = 0;
const askedWithoutBook = new WeakSet<Session>();
const newsTold = new WeakMap<Session, number>();

function halt(): void {
  asked?.cancel();
  asked = undefined;
  clearTimeout(timer);
}

function tell({ said, notice, tone, unkept }: View["news"]): void {
  announce(said);
  if (unkept) warnOnce(sentence(unkept));
  // A nudge is strong, and has a place of its own.
  if (notice) (tone === "strong" ? announce : (text: string) => notify({ text }))(notice);
}

/** Follows each action and answer: shows the view, and starts what it waits for. */
function follow(session: Session): View {
  const [before, now] = [view.get(), session.view()];
  if (now.news.count !== newsTold.get(session)) tell(now.news);
  newsTold.set(session, now.news.count);
  if (now.changes !== before?.changes) changedAt = performance.now();
  view.set(now);
  clearTimeout(timer);
  if (now.beat)
    timer = window.setTimeout(() => act("tick"), changedAt + now.beat - performance.now());
  if (now.ticket !== asked?.ticket) {
    asked?.cancel();
    if (now.ticket && !searcher.book && usesBook(now)) askedWithoutBook.add(session);
    const onAnswer = (): void => {
      asked = undefined;
      settle(session, "replaceState");
    };
    asked = now.ticket ? { ticket: now.ticket, cancel: work(session, now, onAnswer) } : undefined;
  }
  return now;
}

/** Brings the preferences and what other tabs have stored to a session that has come into view. */
function brief(session: Session): void {
  const hints = showsHints.get() ? "on" : "off";
  for (const action of ["refresh", `hints ${hints}`, `speed ${speed.get()}`])
    if (view.get()?.actions.includes(action.replace(/ .*/, ""))) {
      attempt(() => session.act(action));
      follow(session);
    }
}

function settle(session: Session, how: How): void {
  const kind = view.get()?.kind;
  const now = follow(session);
  // The copy of a live game would offer a rematch of which the friend never heard.
  const game = now.kind === "connect4" && now.result && liveIdOf(session);
  if (game) {
    visited.delete("connect4");
    go({ game }, how);
    session.free();
    return;
  }
  if (now.kind !== kind) brief(session);
  remember(how);
}

/** Does an action, or says why not. One that leads to another game or screen is a step for Back. */
export function act(action: string, say?: (reason: string) => void): boolean {
  const { session } = place.get();
  if (!session) return false;
  const perform = (): true => {
    session.act(action);
    return true;
  };
  const isDone = attempt(perform, say) ?? false;
  settle(session, session.view().steps !== view.get()?.steps ? "pushState" : "replaceState");
  return isDone;
}

export const actWith = (word: string, fields: Fields, say?: (reason: string) => void): boolean =>
  act(`${word} ${new URLSearchParams(fields)}`, say);

function show(next: Place, how: How): void {
  halt();
  const old = visited.get(next.screen)?.session;
  if (old !== next.session) old?.free();
  visited.set(next.screen, next);
  place.set(next);
  view.set(undefined);
  if (next.session) settle(next.session, how);
  else remember(how);
  if (how === "pushState") scrollTo(0, 0);
}

// --- Opening ---

let openings = 0;

export function namesGame(game: Game, link: Fields): boolean {
  return ["pos", "moves", "save", "kept", ...about[game].settings].some((name) => name in link);
}

/** The last game of one's own if it is unfinished, and otherwise a new one like it. */
function gameToPlay(game: Game): Session {
  for (const { key } of entries(RegExp(`^${game}\\.`))) {
    const session = readAs(key, ({ text }) => {
      const last = library.peek({ view: game, kept: text }, (kept) => kept.view());
      const isOwn = !("discs" in last) || last.can_be_last;
      return isOwn ? library.open({ view: game, last: text }) : undefined;
    });
    if (session) return session;
  }
  return library.open({ view: game, last: "" });
}

/** Throws a Refusal for a bad link. */
function placeOf(link: Fields, opening = ++openings): Place {
  const name = link.view ?? "connect4";
  const fields: Record<string, string> = {};
  for (const own of ["class", "projector"]) {
    if (!/^(on|off)$/.test(link[own] ?? "off")) throw new Refusal(`${own} is either on or off`);
    if (link[own] === "on") fields[own] = "on";
  }
  if (link.game !== undefined) {
    const [game] = link.game.match(/^[\da-f]{16}/) ?? [];
    if (!game) throw new Refusal("its game's id is not whole");
    return { screen: "live", fields: { game }, opening };
  }
  if (name === "games") return { screen: name, fields: { view: name }, opening };
  if (name === "worksheet" || (name === "lesson" && !("pupil" in link))) {
    const settings = library.peek({ ...link, view: "lesson" }, (session) => session.link());
    return { screen: name, fields: { ...fieldsOf(settings), ...fields, view: name }, opening };
  }
  const isBare = (name === "connect4" || name === "coinjump") && !namesGame(name, link);
  const session = isBare ? gameToPlay(name) : library.open({ ...link, today: today() });
  // An exercise's analysis belongs to the exercise's screen.
  const under = name === "review" && (fieldsOf(link.under ?? "").view as View["kind"] | undefined);
  const kind = under || session.view().kind;
  const screen = kind === "review" || kind === "mistakes" ? "connect4" : kind;
  return { screen, session, fields: screen === "lesson" ? fields : {}, opening };
}

/** Goes to a new place, from which Back returns. Throws a Refusal for a bad link. */
export function go(link: Fields, how: How = "pushState"): true {
  show(placeOf(link), how);
  return true;
}

/** Opens this place again, with some fields changed. */
export function amend(fields: Fields = {}): void {
  const here = place.get();
  show(placeOf({ ...stateOf(here), ...fields }, here.opening), "replaceState");
}

/** Goes to a screen as it was last left. */
export function visit(screen: Screen): void {
  if (screen === place.get().screen) return;
  show(visited.get(screen) ?? placeOf({ view: screen }), "pushState");
  takeUpBook();
}

/** What was asked without the book is asked again. */
export function takeUpBook(): void {
  const { session } = place.get();
  const shown = view.get();
  if (!session || !shown || !searcher.book || !askedWithoutBook.delete(session)) return;
  halt();
  if ("discs" in shown && (shown.hint || shown.review || shown.kind === "mistakes")) amend();
  else follow(session);
}

/** A file that a teacher has handed out names its own link. */
function linkHere(): Fields {
  const { version, link, game, view: name } = history.state ?? {};
  if (version === VERSION) return link;
  const own = document.querySelector<HTMLMetaElement>("meta[name=link]")?.content;
  const address = fieldsOf(location.search || (own ?? ""));
  return version === 1 && game && name !== "lesson" ? { ...address, kept: game } : address;
}

/** Shows what the tab's history or its address names, now and after Back or Forward. */
export function followHistory(): void {
  const open = (): void => {
    const named = attempt(
      () => placeOf(linkHere()),
      (reason) => warn(`This link cannot be opened: ${reason}.`),
    );
    show(named ?? placeOf({}), "replaceState");
  };
  window.onpopstate = open;
  open();
  for (const cause of [revision, showsHints, speed])
    cause.watch(() => {
      const { session } = place.get();
      if (session) brief(session);
      remember("replaceState");
    });
}
