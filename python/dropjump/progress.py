"""Shows how far long work has come, in a terminal or in a notebook."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

Report = Callable[[int, int], object]
Progress = bool | Report | None
INTERVAL = 0.1  # seconds between reports
PATIENCE = 1.0  # work that ends sooner shows nothing, unless progress was asked for


@contextmanager
def reporter(progress: Progress, unit: str) -> Iterator[Report]:
    """A function of (done, total) for the `progress` that a caller gave.

    None shows it to a person once the work proves long, and takes it away at the end. True shows it
    in any case, and leaves it.
    """
    if callable(progress):
        yield progress
        return
    in_notebook = hasattr(_shell(), "kernel")
    is_seen = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    if not (is_seen if progress is None else progress):
        yield lambda done, total: None
        return
    meter = (_Bar if in_notebook else _Line)(unit, 0 if progress else PATIENCE)
    try:
        yield meter.report
    finally:
        if meter.text:
            meter.end(keep=bool(progress))


def _shell() -> Any:
    """IPython is only asked if it is already running."""
    return getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()


class _Line:
    def __init__(self, unit: str, delay: float) -> None:
        self.unit, self.text, self.due = unit, "", time.monotonic() + delay

    def report(self, done: int, total: int) -> None:
        if time.monotonic() >= self.due or (self.text and done == total):
            self.due = time.monotonic() + INTERVAL
            self.text = f"{done:,} of {total:,} {self.unit}"
            self.show(done, total)

    def show(self, done: int, total: int) -> None:
        print(f"\r{self.text}", end="", file=sys.stderr, flush=True)

    def end(self, keep: bool) -> None:
        print("\n" if keep else f"\r{' ' * len(self.text)}\r", end="", file=sys.stderr, flush=True)


class _Bar(_Line):
    handle: Any = None

    def show(self, done: int, total: int) -> None:
        html = f'<progress value="{done}" max="{total}"></progress> {self.text}'
        bundle = {"text/plain": self.text, "text/html": html}
        if self.handle:
            self.handle.update(bundle, raw=True)
        else:
            self.handle = sys.modules["IPython.display"].display(bundle, raw=True, display_id=True)

    def end(self, keep: bool) -> None:
        if self.handle and not keep:
            self.handle.update({"text/plain": "", "text/html": ""}, raw=True)
