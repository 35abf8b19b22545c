"""Numbers and texts on their way to and from C, where ctypes would change them in silence."""

from __future__ import annotations

import operator
import os
from typing import Any

from .._errors import ArgumentError


def whole(value: Any, what: str, bits: int = 64) -> int:
    """ctypes would wrap a number that does not fit."""
    try:
        number = operator.index(value)
    except TypeError:
        raise ArgumentError(f"{what} must be an integer, not {value!r}") from None
    if number >> bits:
        raise ArgumentError(f"{what} must be from 0 to {2**bits - 1}, not {number}")
    return number


def choice(value: str, what: str, choices: dict[str, int]) -> int:
    if value not in choices:
        raise ArgumentError(f"{what} must be one of {', '.join(choices)}, not {value!r}")
    return choices[value]


def encode_path(path: object, what: str) -> bytes:
    return encode(os.fsdecode(path) if isinstance(path, os.PathLike) else path, what)


def encode(text: object, what: str) -> bytes:

    if not isinstance(text, str):
        raise ArgumentError(f"{what} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise ArgumentError(f"{what} holds a NUL character, where C would cut it short")
    return text.encode("utf-8", "surrogateescape")


def decode(text: bytes) -> str:
    return text.decode("utf-8", "replace")


def decode_path(path: bytes) -> str:
    return path.decode("utf-8", "surrogateescape")


def cuda_version(number: int) -> tuple[int, int]:
    return number // 1000, number % 1000 // 10
