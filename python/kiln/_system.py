"""What is installed, the cache and the log."""

from __future__ import annotations

import atexit
import os
from collections.abc import Callable
from ctypes import c_uint32
from typing import NamedTuple

from . import _abi, _library
from ._library import choice, cuda_version, decode, decode_path, lib, result_of, sized


class CompilerInfo(NamedTuple):
    version: tuple[int, int]
    nvrtc: str
    nvjitlink: str | None
    headers: str | None
    cccl: str | None


class CacheInfo(NamedTuple):
    folder: str | None
    problem: str | None
    entries: int
    bytes: int
    byte_limit: int


def _optional(text: bytes | None) -> str | None:
    return None if text is None else decode_path(text)


def compiler_info() -> CompilerInfo:
    """Finds and loads the NVRTC that builds use."""
    info = sized(_abi.kiln_compiler_info)
    lib.kiln_compiler_get_info(info)
    rest = map(_optional, (info.nvjitlink, info.headers, info.cccl))
    return CompilerInfo(cuda_version(info.version), decode_path(info.nvrtc), *rest)


def driver_version() -> tuple[int, int]:
    """The newest CUDA version that the driver runs."""
    return cuda_version(result_of(lib.kiln_driver_version, kind=c_uint32))


def cache_info() -> CacheInfo:
    info = sized(_abi.kiln_cache_info)
    lib.kiln_cache_get_info(info)
    sizes = info.entries, info.bytes, info.byte_limit
    return CacheInfo(_optional(info.folder), _optional(info.problem), *sizes)


def cache_clear() -> None:
    lib.kiln_cache_clear()


def library_path() -> str:
    """The shared library that this package calls, for a C program to link."""
    return _library.PATH


def include_dir() -> str:
    """The folder of an installed wheel that holds kiln/kiln.h."""
    return os.path.join(_library.FOLDER, "include")


_LEVELS = {
    "error": _abi.LOG_ERROR,
    "warning": _abi.LOG_WARNING,
    "info": _abi.LOG_INFO,
    "debug": _abi.LOG_DEBUG,
}
_LEVEL_NAMES = {level: name for name, level in _LEVELS.items()}
_listeners: list[Callable[[str, str], object]] = []


def _forward(_user: object, level: int, text: bytes) -> None:
    for listener in _listeners[:]:
        listener(_LEVEL_NAMES[level], decode(text))


# One for good, since another thread may still be inside it when the listener changes.
_forwarder = _abi.kiln_log_fn(_forward)


def set_log(callback: Callable[[str, str], object] | None, level: str = "warning") -> None:
    """Calls `callback(level, text)`, from any thread. It must not call Kiln. None stops that."""
    limit = choice(level, "level", _LEVELS)
    _listeners[:] = [callback] if callback else []
    lib.kiln_set_log(_forwarder if callback else _abi.kiln_log_fn(), None, limit)
    atexit.unregister(set_log)
    if callback:
        atexit.register(set_log, None)
