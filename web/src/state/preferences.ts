// The switches that stay as the user left them.
import { type Shared, shared } from "./shared.ts";
import { read, typed, write } from "./storage.ts";

function preference<T>(name: string, usual: T): Shared<T> {
  const key = `preference.${name}`;
  const value = shared(read(key, (data) => typed(data, usual)) ?? usual);
  return {
    ...value,
    set(next) {
      write(key, next);
      value.set(next);
    },
  };
}

export const showsHints = preference("hints", false);
export const showsThreats = preference("threats", false);
/** "light" or "dark", or "" to follow the system. */
export const theme = preference("theme", "");
/** Of "show me", where each step up from 0 doubles it. */
export const speed = preference("speed", 0);

const darkness = matchMedia("(prefers-color-scheme: dark)");
export const systemTheme = shared(darkness.matches ? "dark" : "light");
darkness.onchange = ({ matches }) => systemTheme.set(matches ? "dark" : "light");
