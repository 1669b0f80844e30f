// The parts that most screens are made of.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side, Tone } from "../library/types.ts";
import { Piece } from "./Pieces.tsx";

interface Parent {
  children?: ComponentChildren;
}

export function isMotionWelcome(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** On a phone, a button that changes the board may be far below it. */
export function showBoard(): void {
  const behavior = isMotionWelcome() ? "smooth" : "auto";
  document.querySelector(".board")?.scrollIntoView({ block: "nearest", behavior });
}

export const toTop = (): void => scrollTo(0, 0);

/** The line above a board, with any buttons that answer it. */
export function Headline({
  text,
  side,
  busy,
  children,
}: Parent & { text: string; side?: Side | undefined; busy?: boolean }): JSX.Element {
  return (
    <div class="headline">
      {side && <Piece side={side} />}
      <h2 tabIndex={-1}>
        {text}
        {busy && <Dots />}
      </h2>
      <div>{children}</div>
    </div>
  );
}

export function Dots(): JSX.Element {
  return <span class="dots" role="img" aria-label="working" />;
}

export function Card({
  title,
  tone,
  children,
}: Parent & { title?: string; tone?: Tone | "advice" | undefined }): JSX.Element {
  return (
    <div class={`card ${tone ?? ""}`}>
      {title && <h3>{title}</h3>}
      {children}
    </div>
  );
}

/** A box that scrolls by itself to keep its current item in view, or for want of one its end. */
export function Scroller({ label, children }: Parent & { label: string }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    box.current?.scrollTo(0, current ? current.offsetTop - box.current.clientHeight / 2 : 1e9);
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="scroller" ref={box} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Figures({
  figures,
}: {
  figures: [name: string, value: string | number, note?: string][];
}): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {value}
            {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
