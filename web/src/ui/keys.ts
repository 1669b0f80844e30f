// The keyboard. A key presses the button that names it, so a screen's keys are its buttons.

export function isTyping({ target }: Event): boolean {
  return (
    document.querySelector("dialog[open]") !== null ||
    (target instanceof Element && target.matches("input, textarea, select"))
  );
}

/** Moves the focus along the columns or the coins, starting in the middle. */
function focusCell(key: string): boolean {
  const cells = [...document.querySelectorAll<HTMLElement>("[data-cell]")];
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

export function pressKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
  const button = document.querySelector<HTMLElement>(
    `[aria-keyshortcuts="${CSS.escape(event.key)}"]`,
  );
  button?.click();
  if (button || focusCell(event.key)) event.preventDefault();
}

/** When what has the focus goes from the page, the headline takes it, so that Tab leads to the board. */
export function keepFocus(): void {
  let focused: Node = document.body;
  document.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver(() => {
    if (!focused.isConnected)
      document.querySelector<HTMLElement>(".headline h2")?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
