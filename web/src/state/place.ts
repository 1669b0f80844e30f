// Where the user is. The address holds what a link should share; the tab's history holds that and
// the rest, so that Back and reload lose nothing even where storage is blocked.
import type { Connect4, Fields, Game, Kind } from "../library/calls.ts";
import { Refusal } from "../library/instance.ts";
import { library } from "../library/library.ts";
import { attempt, warn } from "../ui/notices.ts";
import { isKept, keep, newestOf } from "./games.ts";
import { connect4From, gameFrom, linkOf, namesGame, newSeed } from "./links.ts";
import { shared } from "./shared.ts";

const VERSION = 1;
const VIEWS = [
  "connect4",
  "review",
  "mistakes",
  "puzzles",
  "coinjump",
  "lesson",
  "worksheet",
  "games",
] as const;
export type View = (typeof VIEWS)[number];

export interface Place<G = Game | undefined> {
  view: View;
  game: G;
  /** What the address has beyond the game. */
  link: Fields;
  /** What it has not. */
  notes: Fields;
}

export const place = shared<Place>({ view: "games", game: undefined, link: {}, notes: {} });
const visited = new Map<View, Place>();

export function addressOf({ view, game, link }: Omit<Place, "notes">): string {
  const fields = {
    ...(view !== "connect4" && { view }),
    ...(game && view !== "lesson" && linkOf(game)),
    ...link,
  };
  return new URL(`?${new URLSearchParams(fields)}`, location.href).href;
}

function show(next: Place, how: "pushState" | "replaceState"): void {
  visited.set(next.view, next);
  place.set(next);
  try {
    history[how]({ ...next, version: VERSION, game: next.game?.save }, "", addressOf(next));
  } catch {
    // Browsers limit how often and how much. The next change writes it all again.
  }
}

/** Goes to a new place, from which Back returns. */
export function go(view: View, game?: Game, link: Fields = {}, notes: Fields = {}): void {
  enter({ view, game, link, notes });
}

export function update(change: Partial<Place>): void {
  show({ ...place.get(), ...change }, "replaceState");
}

/** Changes the game that is being played, and keeps it; or says why the library would not. */
export function play(change: () => Game): void {
  const game = attempt(change);
  if (!game) return;
  keep(game, place.get().game);
  update({ game });
}

export function review(game: Connect4): void {
  const pos = game.board.moves;
  const analysis = library.analyse(game.save, pos);
  go("review", analysis, {
    pos,
    ...(analysis.given > 0 && { given: `${analysis.given}` }),
    ...(!game.over && { line: pos }),
  });
}

/** The last game if it is unfinished, and otherwise a new one like it. */
function gameToPlay(kind: Kind): Game {
  const kept = newestOf(kind);
  const last = kept && library.open_save(kept.save);
  if (last && !last.finished) return last;
  if (kind === "coinjump") return gameFrom(kind, last?.settings ?? {});
  return gameFrom(kind, {
    second: "medium",
    ...last?.settings,
    position: "start",
    seed: newSeed(),
  });
}

/** A friend's answer takes the place of the game that was sent to them. */
function continueCorrespondence(game: Connect4): void {
  if (game.played === 0) return;
  const { moves } = game.board;
  const sent = connect4From({ ...game.settings, pos: game.resigned ? moves : moves.slice(0, -1) });
  if (isKept(sent)) keep(game, sent);
}

/** Throws a Refusal for a bad link. */
export function placeOf(search: string): Place {
  const { view: name = "connect4", ...link } = Object.fromEntries(new URLSearchParams(search));
  const view = VIEWS.find((known) => known === name);
  if (!view) throw new Refusal("it names a screen that this release does not have");
  if (view === "connect4" || view === "coinjump") {
    const game = namesGame(view, link) ? gameFrom(view, link) : gameToPlay(view);
    if (game.kind === "connect4") continueCorrespondence(game);
    return { view, game, link: {}, notes: link.pos ? { received: link.pos } : {} };
  }
  for (const name of ["hints", "class", "projector"])
    if (!/^(on|off)$/.test(link[name] ?? "off")) throw new Refusal(`${name} is either on or off`);
  if (view === "lesson" || view === "worksheet") library.lesson_plan(link);
  if (view === "puzzles") library.check_puzzle(link);
  if (view !== "review" && view !== "mistakes") return { view, game: undefined, link, notes: {} };
  const whole = connect4From({ ...link, position: "start" });
  const pos = whole.board.moves;
  const { line, given } = link;
  if (given && !/^\d+$/.test(given)) throw new Refusal("given must be a number of moves");
  return {
    view,
    game: library.analyse(whole.save, line ?? pos),
    link: { pos, ...(given && { given }), ...(line !== undefined && { line }) },
    notes: {},
  };
}

/** Goes to a screen as it was last left. */
export function visit(view: View): void {
  if (view !== place.get().view) enter(visited.get(view) ?? placeOf(`view=${view}`));
}

export function enter(next: Place): void {
  show(next, "pushState");
  scrollTo(0, 0);
}

function placeInHistory(): Place | undefined {
  const { version, view, game, link, notes } = history.state ?? {};
  if (version !== VERSION || !VIEWS.includes(view)) return undefined;
  return { view, game: game && library.open_save(game), link, notes };
}

/** Shows what the tab's history or its address names, now and after Back or Forward. */
export function followHistory(): void {
  window.onpopstate = () => {
    const named = attempt(
      () => placeInHistory() ?? placeOf(location.search),
      (reason) => warn(`This link cannot be opened: ${reason}.`),
    );
    show(named ?? placeOf(""), "replaceState");
  };
  dispatchEvent(new PopStateEvent("popstate"));
}
