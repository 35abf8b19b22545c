"""Describes Python values as kiln_args. The library converts or refuses them, as it does for C."""

from __future__ import annotations

import contextlib
import ctypes
import operator
from typing import Any

from .._arrays.frameworks import is_instance
from .._arrays.memory import Memory
from .._element import Element, from_format, from_numpy, struct_element
from .._errors import ArgumentError
from .._native import abi
from .._signature import Type
from .._texture import Texture
from .types import SHORT_FLOATS, float8_format, plain_name

_REAL_KINDS = range(abi.KIND_FLOAT16, abi.KIND_FLOAT64 + 1)


def _require_same_float8(held: Element, pointee: Type) -> None:
    """To the library, all of them are structs of one byte."""
    formats = float8_format(held.name), float8_format(plain_name(pointee))
    if None not in formats and formats[0] != formats[1]:
        raise ArgumentError(f"its {held.name} would be misread; convert the array")


def pointer_arg(
    address: int, memory: Memory | None = None, pointee: Type | None = None
) -> abi.kiln_arg:
    arg = abi.kiln_arg(abi.KIND_POINTER)
    arg.value.p = address
    if not memory:
        return arg

    arg.pointee, arg.is_const = memory.element.kind, memory.is_read_only
    if pointee and pointee.kind == "struct":
        _require_same_float8(memory.element, pointee)
        if SHORT_FLOATS.get(plain_name(pointee)) == memory.element.name:
            arg.pointee = abi.KIND_STRUCT
    arg.size = memory.element.size if arg.pointee == abi.KIND_STRUCT else 0
    return arg


def struct_arg(packed: Any, keep: list[object]) -> abi.kiln_arg:
    keep.append(packed)
    arg = abi.kiln_arg(abi.KIND_STRUCT, size=ctypes.sizeof(packed))
    arg.value.p = ctypes.addressof(packed)
    return arg


def _number_arg(kind: int, number: Any) -> abi.kiln_arg:
    arg = abi.kiln_arg(kind)
    if kind in _REAL_KINDS:
        arg.value.f = float(number)
    else:
        arg.value.u = int(number)  # ctypes wraps a negative one into its two's complement.
    return arg


def sized_element(value: Any) -> Element | None:
    """The type of a NumPy or ctypes scalar or struct."""
    if is_instance(value, "numpy", "generic"):
        return from_numpy(value.dtype)
    if isinstance(value, (ctypes.Structure, ctypes.Union)):
        return struct_element(ctypes.sizeof(value))
    if isinstance(value, ctypes._SimpleCData):
        return from_format(memoryview(value).format, ctypes.sizeof(value))
    return None


def value_arg(value: Any, param: Type | None, keep: list[object]) -> abi.kiln_arg | None:
    """None if the value is neither a number, a struct nor a bare address."""
    wanted = param.kind if param else None
    if value is None or isinstance(value, ctypes.c_void_p):
        return pointer_arg(0 if value is None else value.value or 0)
    if isinstance(value, Texture):
        return _number_arg(abi.KIND_UINT64, value.handle)
    if wanted != "pointer" and is_instance(value, "numpy", "ndarray") and value.ndim == 0:
        value = value[()]
    element = sized_element(value)
    if element is None and wanted not in ("pointer", "unknown"):
        with contextlib.suppress(TypeError):
            value = operator.index(value)
    if element is None and not isinstance(value, (int, float)):
        return None
    if wanted == "pointer":
        raise ArgumentError("it needs an array, None, or an address as a ctypes.c_void_p")
    if element and element.kind == abi.KIND_STRUCT:
        data = value.tobytes() if is_instance(value, "numpy", "generic") else bytes(value)
        return struct_arg(ctypes.create_string_buffer(data, len(data)), keep)
    if element:
        number = getattr(value, "value", value)
        return _number_arg(element.kind, ord(number) if isinstance(number, bytes) else number)
    if wanted == "unknown":
        raise ArgumentError("only its size is known; say the type, as in ctypes.c_float(1)")
    if isinstance(value, float):
        return _number_arg(abi.KIND_FLOAT64, value)
    if not -(2**63) <= value < 2**64:
        raise ArgumentError("it is out of range")
    return _number_arg(abi.KIND_INT64 if value < 2**63 else abi.KIND_UINT64, value)
