// The requests of docs/server.md, and the seats that this browser holds.
import { Refusal, type Session } from "../library/library.ts";
import type { Result, Side } from "../library/types.ts";
import { library } from "../state/engine.ts";
import { shared } from "../state/shared.ts";
import { entries, readAs, revise, store } from "../state/storage.ts";

export interface Game {
  id: string;
  version: number;
  round: number;
  moves: string;
  result: NonNullable<Result> | "unfinished";
  players: Record<Side, { name: string; wins: number; present: boolean; rematch: boolean } | null>;
  draws: number;
  clock: (Record<Side | "seconds" | "increment", number> & { running: Side | null }) | null;
  you: Side | null;
  save: string;
}

export interface Seat {
  token?: string;
  /** Kept before asking for the seat, so that an answer that was lost can be had again. */
  key?: string;
  /** How Games lists it, or "". */
  title?: string;
  /** It cannot go on unless this player asks for a rematch. */
  isIdle?: boolean;
  /** The last round that has been put in Games. */
  filed?: number;
  /** What the ids of those games share. */
  run?: string | undefined;
}

/** What the server itself has refused. Any other error may pass, and is worth another try. */
export class ServerRefusal extends Refusal {
  constructor(
    cause: string,
    readonly status: number,
  ) {
    super(cause);
  }
}

/** Three of the server's heartbeats. */
export const SILENCE_MS = 15_000;

/** Undefined until the host has said. A static one serves the site's own answer, which is no. */
export const hasServer = shared<boolean | undefined>(IS_SINGLE_FILE ? false : undefined);

export async function findServer(): Promise<void> {
  if (hasServer.get() !== undefined) return;
  try {
    hasServer.set((await (await fetch("server.json")).json()).live === true);
  } catch {
    // It is asked again when the button would next be shown.
  }
}

export async function request(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`api/games${path}`, { cache: "no-store", ...init });
  if (!response.ok) throw new ServerRefusal((await response.json()).error, response.status);
  return response;
}

export async function post<T>(path: string, body: object): Promise<T> {
  const signal = AbortSignal.timeout(SILENCE_MS);
  return (await request(path, { method: "POST", body: JSON.stringify(body), signal })).json();
}

export const causeOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : "the server cannot be reached";

// --- Seats ---

export const seatAt = (id: string): Seat =>
  readAs(`live.${id}`, ({ text }) => ({ ...JSON.parse(text) })) ?? {};

export function headersOf({ token }: Seat): HeadersInit {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export function amendSeat(id: string, changes: Seat): void {
  const [before, after] = [seatAt(id), { ...seatAt(id), ...changes }].map((it) =>
    JSON.stringify(it),
  );
  if (!after || after === before) return;
  store.set(`live.${id}`, after);
  revise();
}

const REMATCH_MS = 3_600_000;

/** Newest first, each with the time of its last change. */
const allSeats = (): (Seat & { id: string; time: number })[] =>
  entries(/^live\./).map(({ key, time }) => {
    const id = key.slice("live.".length);
    return { ...seatAt(id), id, time };
  });

/** The games that are under way, or only just over. */
export const openSeats = (): (Seat & { id: string })[] =>
  allSeats().filter(
    ({ title, isIdle, time }) => title && !(isIdle && Date.now() - time > REMATCH_MS),
  );

const runOf = (session: Session): string | undefined =>
  new URLSearchParams(session.link()).get("id")?.split("-")[0];

/** The id of the live game in which a session's game was played, if it was. */
export function liveIdOf(session: Session): string | undefined {
  const run = runOf(session);
  return run && allSeats().find((seat) => seat.run === run)?.id;
}

/** Notes how a player's game stands, and puts it in their Games once it is over. */
export function keepUpWith({ id, you, round, result, players, save }: Game): void {
  if (!you) return;
  const friend = players[you === "X" ? "O" : "X"];
  const isOver = result !== "unfinished";
  const title = `${isOver ? "Rematch with" : "Against"} ${friend?.name || "a friend"}`;
  if (isOver && seatAt(id).filed !== round)
    amendSeat(id, { filed: round, run: library.peek({ save }, runOf, true) });
  amendSeat(id, {
    title: friend ? title : "Waiting for a friend",
    isIdle: isOver && !players[you]?.rematch,
  });
}

/** A game may have ended while no tab was at it. */
export async function catchUp(id: string): Promise<void> {
  try {
    keepUpWith(await (await request(`/${id}`, { headers: headersOf(seatAt(id)) })).json());
  } catch (error) {
    if (error instanceof ServerRefusal && error.status === 404) amendSeat(id, { title: "" });
  }
}

export async function create(settings: object): Promise<string> {
  const { id, token } = await post<{ id: string; token: string }>("", settings);
  amendSeat(id, { token });
  return id;
}

export async function join(id: string, name: string): Promise<void> {
  const key = seatAt(id).key ?? crypto.getRandomValues(new Uint32Array(5)).join("-");
  amendSeat(id, { key });
  const { token } = await post<{ token: string }>(`/${id}/join`, { name, key });
  amendSeat(id, { token });
}
