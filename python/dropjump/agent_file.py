"""Loads a Kaggle agent's file once, and yet starts each game as Kaggle's runner does.

That runner executes the file afresh for each episode, so an agent may keep a game's state in its
variables. Doing the same would load a network for each game. So the variables are noted once the
file has run, and put back between games. The insides of other libraries' objects are left alone.
"""

import gc
import pkgutil
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CellType, FunctionType, MemberDescriptorType, MethodType, SimpleNamespace
from typing import Any

Undo = Callable[[], object]
UNCHANGING = {type(None), bool, int, float, str, bytes}
HOLDERS = dict, set, list, deque, tuple, CellType, MethodType, partial, SimpleNamespace


class AgentFile:
    """`agent` is the last callable that the file defines."""

    def __init__(self, path: Path) -> None:
        names: dict[str, Any] = {}
        exec(compile(path.read_bytes(), path, "exec"), names)
        callables = [value for value in names.values() if callable(value)]
        if not callables:
            raise ValueError(f"{path} defines no function")
        self.agent: Callable[..., Any] = callables[-1]
        self._undos = [undo for part in _parts(names, path.parent) for undo in _undos_of(part)]

    def reset(self) -> None:
        for undo in self._undos:
            undo()


def _parts(names: dict[str, Any], folder: Path) -> Iterator[Any]:
    """What the names lead to, through containers and the agent's own functions and classes."""
    # The file has no __name__, so its classes take that of the builtins.
    own_modules = {"builtins"} | {module.name for module in pkgutil.iter_modules([str(folder)])}
    modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
    seen = {id(value) for module in modules for value in [module, *module.values()]}
    pending: list[Any] = [names]
    while pending:
        value = pending.pop()
        if type(value) in UNCHANGING or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, FunctionType):
            is_own = value.__globals__ is names
        else:
            kind = value if isinstance(value, type) else type(value)
            is_own = str(vars(kind).get("__module__")).partition(".")[0] in own_modules
        if isinstance(value, type):
            pending += vars(value).values() if is_own else ()
        elif is_own or isinstance(value, HOLDERS):
            pending += [getattr(value, "__dict__", None), *gc.get_referents(value)]
        if is_own or isinstance(value, (*HOLDERS, bytearray)) or _is_array(value):
            yield value


def _is_array(value: Any) -> bool:
    return type(value) is getattr(sys.modules.get("numpy"), "ndarray", None)


def _undos_of(value: Any) -> Iterator[Undo]:
    """Calls that give an object the contents that it has now."""
    if isinstance(value, (dict, set)):
        yield value.clear
        yield partial(value.update, dict(value) if isinstance(value, dict) else set(value))
    elif isinstance(value, (list, deque, bytearray)):
        yield value.clear
        yield partial(value.extend, value.copy())
    elif _is_array(value) and value.flags.writeable:
        yield partial(value.__setitem__, ..., value.copy())
    elif isinstance(value, CellType):
        with suppress(ValueError):  # it is empty
            yield partial(setattr, value, "cell_contents", value.cell_contents)
    elif isinstance(value, type):
        yield partial(_restore_class, value, dict(vars(value)))
    elif hasattr(type(value), "__slots__"):
        for slot in (item for kind in type(value).__mro__ for item in vars(kind).values()):
            if isinstance(slot, MemberDescriptorType) and hasattr(value, slot.__name__):
                yield partial(slot.__set__, value, slot.__get__(value))


def _restore_class(kind: type, members: dict[str, Any]) -> None:
    for name in vars(kind).keys() - members.keys():
        delattr(kind, name)
    for name, value in members.items():
        if vars(kind).get(name) is not value:
            setattr(kind, name, value)
