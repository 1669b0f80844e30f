// A search as a value: a screen names what it wants to know, and is drawn again once that is known.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { sentence, warn } from "../ui/notices.ts";
import type { Searches } from "./calls.ts";
import { book, enqueue, hasBook } from "./searches.ts";

const MOST_REMEMBERED = 300;
const remembered = new Map<string, unknown>();

/** Gives undefined until the answer comes, or with no arguments; and null if it was refused, which
 * the user is told. The search stops when the arguments change or the screen closes. None waits
 * for the book: one that began without it is made again when it comes. */
export function useSearch<Name extends keyof Searches>(
  name: Name,
  args: Readonly<Parameters<Searches[Name]>> | false | undefined,
  usesBook = name === "puzzle" || (args ? hasBook(args[0], args[1]) : false),
): ReturnType<Searches[Name]> | null | undefined {
  const key = args ? JSON.stringify([name, args]) : "";
  const lacksBook = !book.use() && usesBook;
  const attempt = lacksBook ? `${key} without the book` : key;
  // Held here, since it may be forgotten while it still shows.
  const known = useMemo(() => remembered.get(attempt), [attempt]);
  const [last, setLast] = useState<{ key: string; answer: unknown }>();

  useLayoutEffect(() => {
    if (known && lacksBook) setLast({ key, answer: known });
    if (!args || known) return;
    return enqueue({
      name,
      args,
      usesBook,
      settle(outcome) {
        if ("refusal" in outcome) warn(sentence(outcome.refusal));
        else remembered.set(attempt, outcome.answer);
        if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0] ?? "");
        setLast({ key, answer: "answer" in outcome ? outcome.answer : null });
      },
    });
  }, [attempt]);

  const answer = known ?? (last?.key === key ? last.answer : undefined);
  return answer as ReturnType<Searches[Name]> | null | undefined;
}
