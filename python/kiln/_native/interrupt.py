"""Lets Ctrl-C end the wait for a C call, which Python handles only on its main thread."""

from __future__ import annotations

import atexit
import os
import sys
import threading
from _queue import SimpleQueue  # `queue` itself takes a millisecond to import.
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")

# A signal may land on another thread, where it does not wake the main one.
_SIGNAL_CHECK_SECONDS = 0.1


class _Call:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.work = work
        self.results: list[Any] = []
        self.errors: list[BaseException] = []
        self.running = threading.Lock()
        self.running.acquire()

    def run(self) -> None:
        try:
            self.results.append(self.work())
        except BaseException as error:
            self.errors.append(error)
        del self.work


class _Worker:
    def __init__(self) -> None:
        self.calls: SimpleQueue[_Call | None] = SimpleQueue()
        self.thread = threading.Thread(target=self._serve, name="kiln", daemon=True)
        self.thread.start()

    def _serve(self) -> None:
        while call := self.calls.get():
            call.run()
            call.running.release()
            del call


_idle: list[_Worker] = []
_abandoned: list[threading.Thread] = []


def interruptibly(work: Callable[[], Result]) -> Result:
    """After Ctrl-C the work runs on to its end, so it must hold all that it uses."""
    if threading.current_thread() is not threading.main_thread() or sys.is_finalizing():
        return work()
    try:
        worker = _idle.pop() if _idle else _Worker()
    except RuntimeError:  # No thread starts in an exit handler.
        return work()
    call = _Call(work)
    try:
        worker.calls.put(call)
        while not call.running.acquire(timeout=_SIGNAL_CHECK_SECONDS):
            pass
    except BaseException:
        worker.calls.put(None)
        _abandoned.append(worker.thread)
        raise
    _idle.append(worker)
    if call.errors:
        raise call.errors.pop()
    result: Result = call.results.pop()
    return result


def _stop_idle_workers() -> None:
    """A forked child would have the worker without its thread."""
    while _idle:
        worker = _idle.pop()
        worker.calls.put(None)
        worker.thread.join()


@atexit.register
def _finish_abandoned_calls() -> None:
    """C's exit handlers would pull NVRTC from under a build. Dying of Ctrl-C skips them."""
    if not isinstance(getattr(sys, "last_value", None), KeyboardInterrupt):
        for thread in _abandoned:
            thread.join()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_stop_idle_workers, after_in_child=_idle.clear)
