"""Compiled code with its signatures, on no device."""

from __future__ import annotations

import ctypes
import os
import sys
import warnings
from typing import Any

from . import _signature
from ._errors import CompileWarning
from ._native import abi
from ._native.convert import cuda_version, decode, decode_path, encode, encode_path
from ._native.library import Owned, in_pythons_words, lib, result_of
from ._signature import Code, KernelInfo, VariableInfo, items

_CACHE_RESULTS = {abi.CACHE_OFF: "off", abi.CACHE_MISS: "miss", abi.CACHE_HIT: "hit"}


class Target:
    """All that an image holds for one architecture."""

    def __init__(self, native: Any, owner: object) -> None:
        self._native, self._owner = native, owner
        self.arch = decode(native.arch)
        self.compiler_version = cuda_version(native.compiler_version)

    @property
    def kernels(self) -> list[KernelInfo]:
        kernels = items(self._native.kernels, self._native.kernel_count)
        return [_signature.kernel_info(kernel, self._owner) for kernel in kernels]

    @property
    def variables(self) -> list[VariableInfo]:
        variables = items(self._native.variables, self._native.variable_count)
        return [_signature.variable_info(variable, self._owner) for variable in variables]

    @property
    def codes(self) -> list[Code]:
        return list(map(_signature.code, items(self._native.codes, self._native.code_count)))

    def kernel(self, name: str) -> KernelInfo:
        found = ctypes.POINTER(abi.kiln_kernel_info)()
        lib.kiln_target_kernel(self._native, encode(name, "a kernel's name"), found)
        return _signature.kernel_info(found[0], self._owner)

    def __repr__(self) -> str:
        return f"<kiln.Target {self.arch}>"


class Image:
    """Made by compile(), Image.open() and Image.from_bytes(). It never changes."""

    def __init__(self, handle: int, owner: object = None) -> None:
        self._handle = handle
        self._owner = owner or Owned(handle, lib.kiln_image_destroy)
        self._info = info = lib.kiln_image_get_info(handle)[0]
        self.log = decode(info.log)
        self.cache = _CACHE_RESULTS[info.cache]
        self.files = list(map(decode_path, info.files[: info.file_count]))
        self.targets = [
            Target(each, self._owner) for each in items(info.targets, info.target_count)
        ]

    @staticmethod
    def open(path: str | os.PathLike[str]) -> Image:
        return Image(result_of(lib.kiln_image_open, encode_path(path, "a path")))

    @staticmethod
    def from_bytes(bundle: bytes) -> Image:
        data = memoryview(bundle).tobytes()
        return Image(result_of(lib.kiln_image_from_memory, data, len(data)))

    def save(self, path: str | os.PathLike[str]) -> None:
        lib.kiln_image_save(self._handle, encode_path(path, "a path"))

    def __bytes__(self) -> bytes:
        return ctypes.string_at(self._info.bundle, self._info.bundle_size)

    def __reduce__(self) -> tuple[Any, ...]:
        return Image.from_bytes, (bytes(self),)

    def __repr__(self) -> str:
        return f"<kiln.Image for {', '.join(target.arch for target in self.targets)}>"


def warn_of(image: Image) -> Image:
    """Gives the warnings of its build to Python, at the line that asked for the build."""
    if any(mark in image.log for mark in ("warning:", "warning #", "warning :")):
        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        warnings.warn(in_pythons_words(image.log.rstrip()), CompileWarning, stacklevel=level)
    return image
