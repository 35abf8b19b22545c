"""What is installed, and the cache."""

from __future__ import annotations

import os
from ctypes import c_uint32
from typing import NamedTuple

from ._native import abi, library
from ._native.convert import cuda_version, decode_path
from ._native.library import lib, result_of, sized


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
    info = sized(abi.kiln_compiler_info)
    lib.kiln_compiler_get_info(info)
    rest = map(_optional, (info.nvjitlink, info.headers, info.cccl))
    return CompilerInfo(cuda_version(info.version), decode_path(info.nvrtc), *rest)


def driver_version() -> tuple[int, int]:
    """The newest CUDA version that the driver runs."""
    return cuda_version(result_of(lib.kiln_driver_version, kind=c_uint32))


def cache_info() -> CacheInfo:
    info = sized(abi.kiln_cache_info)
    lib.kiln_cache_get_info(info)
    sizes = info.entries, info.bytes, info.byte_limit
    return CacheInfo(_optional(info.folder), _optional(info.problem), *sizes)


def cache_clear() -> None:
    lib.kiln_cache_clear()


def library_path() -> str:
    """The shared library that this package calls, for a C program to link."""
    return library.PATH


def include_dir() -> str:
    """The folder of an installed wheel that holds kiln/kiln.h."""
    return os.path.join(library.FOLDER, "include")
