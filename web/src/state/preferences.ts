// The switches that stay as the user left them.
import { type Shared, shared } from "./shared.ts";
import { readAs, store } from "./storage.ts";

const loaders: (() => void)[] = [];

function preference<T>(name: string, usual: T): Shared<T> {
  const key = `preference.${name}`;
  const value = shared(usual);
  loaders.push(() => {
    const stored = readAs(key, ({ text }) => JSON.parse(text));
    if (typeof stored === typeof usual) value.set(stored);
  });
  return {
    ...value,
    set(next) {
      store.set(key, JSON.stringify(next));
      value.set(next);
    },
  };
}

export function loadPreferences(): void {
  for (const load of loaders) load();
}

export const showsHints = preference("hints", false);
export const showsThreats = preference("threats", false);
/** "light" or "dark", or "" to follow the system. */
export const theme = preference("theme", "");
/** In live games. */
export const ownName = preference("name", "");
/** Of "show me", where each step up from 0 doubles it. */
export const speed = preference("speed", 0);

const darkness = matchMedia("(prefers-color-scheme: dark)");
export const systemTheme = shared(darkness.matches ? "dark" : "light");
darkness.onchange = ({ matches }) => systemTheme.set(matches ? "dark" : "light");
