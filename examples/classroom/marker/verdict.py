"""What a check can say. It passes by returning, and otherwise raises Failed or Unsure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

Player = TypeVar("Player")


class Failed(Exception):
    """The program was seen to do something wrong."""


class Unsure(Exception):
    """What the program did may be right or wrong, so the teacher must look."""


class Blocked(Exception):
    """The named check failed in a way that leaves the others impossible to judge."""

    def __init__(self, check: str, failure: Failed) -> None:
        super().__init__(str(failure))
        self.check = check


@dataclass(frozen=True)
class Verdict:
    name: str
    passed: bool | None
    detail: str = ""


def all_alike(names: Sequence[str], cause: Exception) -> list[Verdict]:
    """The verdicts of checks that have all been stopped by one cause."""
    passed = False if isinstance(cause, Failed) else None
    first, *others = names
    return [Verdict(first, passed, str(cause))] + [
        Verdict(name, passed, f'See "{first}".') for name in others
    ]


def judge(
    learn: Callable[[], Player], checks: Mapping[str, Callable[[Player], None]]
) -> list[Verdict]:
    """Learns how to play a program, and then puts it through each check."""
    try:
        player = learn()
    except Blocked as block:
        waiting = f'This cannot be judged until "{block.check}" passes.'
        failure = Verdict(block.check, False, str(block))
        return [failure if name == block.check else Verdict(name, None, waiting) for name in checks]
    except (Failed, Unsure) as cause:
        return all_alike(list(checks), cause)

    verdicts = []
    for name, check in checks.items():
        try:
            check(player)
            verdicts.append(Verdict(name, True))
        except (Failed, Unsure) as cause:
            verdicts += all_alike([name], cause)
    return verdicts
