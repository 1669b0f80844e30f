// The live game that this tab follows, through whatever befalls the connection.
//
// Over HTTP/1.1 a browser has six connections to a host for all its tabs, and a stream holds one.
// So only the three tabs that were last used have streams, and the others ask once a second.
import { shared } from "../state/shared.ts";
import { revision } from "../state/storage.ts";
import { notify, sentence } from "../ui/notices.ts";
import {
  type Game,
  headersOf,
  keepUpWith,
  post,
  request,
  ServerRefusal,
  SILENCE_MS,
  seatAt,
} from "./server.ts";

const MOST_STREAMS = 3;
const PAUSE_MS = 1000;

export interface Followed {
  id: string;
  game?: Game;
  /** When that came, by `performance.now()`. */
  heard: number;
  isCutOff: boolean;
  isSending: boolean;
  /** Why it cannot be followed, or "". */
  fault: string;
}

export const followed = shared<Followed | undefined>(undefined);

const tabs = new BroadcastChannel("dropjump.streams");
const tab = Math.random();
const laterTabs = new Set<number>();
let following = new AbortController();
let tokenInUse: string | undefined;

const mayStream = (): boolean => laterTabs.size < MOST_STREAMS;
const pause = (): Promise<void> => new Promise((done) => setTimeout(done, PAUSE_MS));

function update(id: string, changes: Partial<Followed>): void {
  const now = followed.get();
  if (now?.id === id) followed.set({ ...now, ...changes });
}

function show(game: Game): void {
  // The answer to a move can overtake an older event.
  if (game.version < (followed.get()?.game?.version ?? 0) && !followed.get()?.isCutOff) return;
  keepUpWith(game);
  update(game.id, { game, heard: performance.now(), isCutOff: false, fault: "" });
}

/** An EventSource could send the token only in its address, and does not notice silence. */
async function listen(id: string, isStream: boolean, stop: AbortSignal): Promise<void> {
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  let watchdog = setTimeout(abort, SILENCE_MS);
  stop.addEventListener("abort", abort, { signal: attempt.signal });
  try {
    const init = { headers: headersOf(seatAt(id)), signal: attempt.signal };
    const response = await request(`/${id}${isStream ? "/events" : ""}`, init);
    if (!isStream) return show(await response.json());
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE_MS);
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) show(JSON.parse(line.slice(6)));
    }
  } finally {
    clearTimeout(watchdog);
    abort();
  }
}

/** Where a stream fails, perhaps at the server's limit, a plain request is tried in its place. */
async function keepListening(id: string, stop: AbortSignal): Promise<void> {
  for (; !stop.aborted; await pause())
    try {
      if (mayStream())
        await listen(id, true, stop).catch((error) => {
          if (!stop.aborted && !(error instanceof ServerRefusal)) update(id, { isCutOff: true });
        });
      if (!stop.aborted) await listen(id, false, stop);
    } catch (error) {
      if (stop.aborted) return;
      const isFinal = error instanceof ServerRefusal && [403, 404].includes(error.status);
      update(id, isFinal ? { fault: error.message } : { isCutOff: true });
      if (isFinal) return;
    }
}

function reconnect(): void {
  const id = followed.get()?.id;
  following.abort();
  if (!id) return;
  following = new AbortController();
  tokenInUse = seatAt(id).token;
  void keepListening(id, following.signal);
}

/** Makes this the tab that was last used. */
function claimStream(): void {
  if (!followed.get()) return;
  const hadStream = mayStream();
  laterTabs.clear();
  tabs.postMessage(tab);
  if (!hadStream) reconnect();
}

/** Follows that game from now on, or with no id none. */
export function follow(id?: string): void {
  if (id !== followed.get()?.id)
    followed.set(id ? { id, heard: 0, isCutOff: false, isSending: false, fault: "" } : undefined);
  claimStream();
  reconnect();
}

/** Sends an action until the server answers. A repeat is harmless, since it names its ply. */
export async function send(action: string): Promise<void> {
  const { id, game, isSending } = followed.get() ?? {};
  if (!id || !game || isSending) return;
  const body = { token: seatAt(id).token, action, ply: game.moves.length, round: game.round };
  claimStream();
  update(id, { isSending: true });
  for (let isRepeat = false; followed.get()?.id === id; isRepeat = true)
    try {
      const answer = await post<Game>(`/${id}/actions`, body);
      if (answer.version > (followed.get()?.game?.version ?? 0)) show(answer);
      break;
    } catch (error) {
      if (error instanceof ServerRefusal) {
        const isStale = error.status === 409;
        const cause = isStale ? "the game had moved on, so that was not done" : error.message;
        if (!(isStale && isRepeat)) notify({ text: sentence(cause) });
        break;
      }
      // The stream may be as dead, and not know it yet.
      update(id, { isCutOff: true });
      reconnect();
      await pause();
    }
  update(id, { isSending: false });
}

tabs.onmessage = ({ data }) => {
  const hadStream = mayStream();
  laterTabs.add(data);
  if (hadStream && !mayStream()) reconnect();
};
addEventListener("focus", claimStream);

// A phone that wakes may hold a connection that died long ago; and a frozen tab hears no other.
addEventListener("online", reconnect);
document.addEventListener("visibilitychange", () => document.hidden || follow(followed.get()?.id));
document.addEventListener("freeze", () => following.abort());
document.addEventListener("resume", reconnect);

// The seat has been taken, here or in another tab.
revision.watch(() => {
  const id = followed.get()?.id;
  if (id && seatAt(id).token !== tokenInUse) reconnect();
});
