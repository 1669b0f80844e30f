// The keyboard and the pointer. A key presses the button that names it, so a screen's keys are its
// buttons; and a number is a move. A held key or a double tap does one thing, once.
import { act, view } from "../state/place.ts";

const NEXT_DIGIT_MS = 1000;
const DOUBLE_TAP = { milliseconds: 400, pixels: 12 };

/** The digits of a move that may have another. */
let digits = "";
let timer = 0;
/** Whether the key that is down did something when it was pressed, other than write. */
let isSpent = false;

export function isTyping({ target }: Event): boolean {
  return (
    document.querySelector("dialog[open]") !== null ||
    (target instanceof Element && target.matches("input, textarea, select"))
  );
}

const cellsShown = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-cell]")];

/** Moves the focus along the columns or the coins, starting in the middle. */
function focusCell(key: string): boolean {
  const cells = cellsShown();
  const at = cells.indexOf(document.activeElement as HTMLElement);
  const [middle, last] = [cells.length >> 1, cells.length - 1];
  const next = {
    ArrowLeft: at < 0 ? middle : Math.max(at - 1, 0),
    ArrowRight: at < 0 ? middle : Math.min(at + 1, last),
    ...(at >= 0 && { Home: 0, End: last }),
  }[key];
  const cell = cells[next ?? -1];
  cell?.focus();
  return cell !== undefined;
}

function takeDigits(): string {
  const typed = digits;
  digits = "";
  clearTimeout(timer);
  return typed;
}

function move(): void {
  const typed = takeDigits();
  // A live game has no session here, and moves by its columns' buttons.
  if (!view.get()) cellsShown()[Number(typed) - 1]?.click();
  else if (view.get()?.actions.includes("move")) act(`move ${typed}`);
}

/** A number that could go on waits for its next digit, for Enter, or for a second. */
function typeDigit(digit: string): void {
  const shown = view.get();
  const last = shown && "row" in shown ? shown.row.length - 1 : cellsShown().length;
  digits = takeDigits() + digit;
  if (digits === "0" || Number(digits) * 10 > last) move();
  else timer = window.setTimeout(move, NEXT_DIGIT_MS);
}

function pressKey(event: KeyboardEvent): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || key === "Shift") return;
  if (!event.repeat) isSpent = key === "Enter" || !isTyping(event);
  if (event.repeat && isSpent && /^(.|Enter|Escape)$/.test(key)) event.preventDefault();
  else if (isTyping(event)) return;
  else if (/^\d$/.test(key)) typeDigit(key);
  else if (digits && key === "Enter") {
    event.preventDefault();
    move();
  } else {
    takeDigits();
    const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    button?.click();
    if (button || focusCell(key)) event.preventDefault();
  }
}

/** The second tap would land on whatever the first has put there. Only steps may be tapped fast. */
function dropSecondTaps(): void {
  let last: MouseEvent | undefined;
  const look = (event: MouseEvent): void => {
    // A label passes its click on to its input, which is no second tap.
    if (event.detail === 0 || event.target instanceof HTMLInputElement) return;
    takeDigits();
    const isSecond =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else last = (event.target as Element).closest("[data-repeats]") ? undefined : event;
  };
  document.addEventListener("click", look, { capture: true });
}

/** When what has the focus goes from the page, the headline takes it, so that Tab leads to the board. */
function keepFocus(): void {
  let focused: Node = document.body;
  document.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver(() => {
    if (!focused.isConnected)
      document.querySelector<HTMLElement>(".headline h2")?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

export function listenToHands(): void {
  document.addEventListener("keydown", pressKey);
  dropSecondTaps();
  keepFocus();
}
