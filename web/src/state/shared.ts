// A value that lives outside any component, and redraws those that use it.
import { useLayoutEffect, useState } from "preact/hooks";

export interface Shared<T> {
  get(): T;
  set(value: T): void;
  use(): T;
  watch(watcher: () => void): void;
}

export function shared<T>(value: T): Shared<T> {
  const watchers = new Set<(next: [T]) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const watcher of watchers) watcher([next]);
    },
    watch: (watcher) => void watchers.add(watcher),
    use() {
      const [, redraw] = useState([value]);
      const drawn = value;
      useLayoutEffect(() => {
        watchers.add(redraw);
        if (value !== drawn) redraw([value]);
        return () => void watchers.delete(redraw);
      }, []);
      return value;
    },
  };
}
