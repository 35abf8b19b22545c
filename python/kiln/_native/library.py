"""Loads the C library, calls it, and owns its handles."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Any

from .._errors import BY_STATUS, Error
from . import abi
from .convert import decode

# The package's own, where the wheel puts the library, the command and the headers.
FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PATH = os.environ.get("KILN_LIBRARY") or os.path.join(
    FOLDER, "kiln.dll" if os.name == "nt" else "libkiln.so.1"
)


# What the library's messages advise, and how that is done in Python.
_REMEDIES = {
    "ask for it by name": "name it in kernels=",
    "Ask for the instance when the module is built": "Name it in kernels= when the module is built",
    "instances that its build was asked for": "instances that its build had in kernels=",
    "kiln_alloc() or kiln_alloc_pinned()": "kiln.empty() or kiln.array()",
    "kiln_copy()": "kiln.copy()",
    "kiln_kernel_get_usage()": "kernel.usage()",
    "Build it with --arch ": "Add to its archs= ",
}


def in_pythons_words(message: str) -> str:
    for in_c, in_python in _REMEDIES.items():
        message = message.replace(in_c, in_python)
    return message


def failure(status: int) -> Error:
    """Call it on the thread that failed, before any other call."""
    return BY_STATUS.get(status, Error)(in_pythons_words(decode(lib.kiln_last_error())))


def _check(status: int, *_call: Any) -> Any:
    if status:
        raise failure(status)


def _load() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(PATH)
        version = library.kiln_version()
    except (OSError, AttributeError) as error:
        raise ImportError(
            f"Kiln's library cannot be loaded: {error}. Install the kiln-cuda wheel, or set "
            "KILN_LIBRARY to the library's path"
        ) from None
    if version // 10000 != abi.VERSION // 10000 or version // 100 < abi.VERSION // 100:
        raise ImportError(
            f"{PATH} has version {version}, and this package needs {abi.VERSION}. Set "
            "KILN_LIBRARY to a library of the same release"
        )
    for name, (result, *params) in abi.FUNCTIONS.items():
        function = getattr(library, name)
        function.argtypes = params
        if result is abi.STATUS:
            function.errcheck = _check
        else:
            function.restype = result
    return library


# A function that returns a status raises instead. Every call releases the GIL.
lib = _load()


def result_of(function: Callable[..., None], *args: Any, kind: Any = ctypes.c_void_p) -> Any:
    """Calls a function whose last parameter takes its result. NULL is 0."""
    result = kind()
    function(*args, result)
    return result.value or 0


def sized(kind: Any) -> Any:
    return kind(ctypes.sizeof(kind))


class Owned:
    """A handle that is destroyed with the last reference to it."""

    __slots__ = ("__weakref__", "_destroy", "handle")

    def __init__(self, handle: int, destroy: Callable[[int], object]) -> None:
        self.handle = handle
        self._destroy = destroy

    # Freeing waits for the GPU, and a kernel that never ends must not keep Python from exiting.
    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if is_finalizing():
            return
        try:
            self._destroy(self.handle)
        except Error:
            return  # After a fault or a fork there is nothing left to free.

    def __reduce__(self) -> Any:
        raise TypeError("a CUDA handle cannot be pickled or copied")


def python_function(name: str, *types: Any) -> Any:
    """A function of Python's C API. A private copy, since other packages set pythonapi's types."""
    return ctypes.PYFUNCTYPE(*types)((name, ctypes.pythonapi))
