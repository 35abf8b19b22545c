"""The library's log."""

from __future__ import annotations

import atexit
from collections.abc import Callable

from ._native import abi
from ._native.convert import choice, decode
from ._native.library import lib

_LEVELS = {
    "error": abi.LOG_ERROR,
    "warning": abi.LOG_WARNING,
    "info": abi.LOG_INFO,
    "debug": abi.LOG_DEBUG,
}
_LEVEL_NAMES = {level: name for name, level in _LEVELS.items()}
_listeners: list[Callable[[str, str], object]] = []


def _forward(_user: object, level: int, text: bytes) -> None:
    for listener in _listeners[:]:
        listener(_LEVEL_NAMES[level], decode(text))


# One for good, since another thread may still be inside it when the listener changes.
_forwarder = abi.kiln_log_fn(_forward)


def set_log(callback: Callable[[str, str], object] | None, level: str = "warning") -> None:
    """Calls `callback(level, text)`, from any thread. It must not call Kiln. None stops that."""
    limit = choice(level, "level", _LEVELS)
    _listeners[:] = [callback] if callback else []
    lib.kiln_set_log(_forwarder if callback else abi.kiln_log_fn(), None, limit)
    atexit.unregister(set_log)
    if callback:
        atexit.register(set_log, None)
