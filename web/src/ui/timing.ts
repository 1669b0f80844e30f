// Waiting, for what should be seen to happen.
import { useLayoutEffect, useState } from "preact/hooks";

/** Whether `key` has stayed the same for that long. */
export function useSettled(key: string, milliseconds: number): boolean {
  const [settled, setSettled] = useState<string>();
  useLayoutEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(() => setSettled(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key, milliseconds]);
  return settled === key;
}

export function isMotionWelcome(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
