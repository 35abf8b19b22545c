"""Finds the memory behind any kind of array."""

from __future__ import annotations

import ctypes
from typing import Any

from .._element import from_format, from_numpy
from .._errors import ArgumentError
from .._native.library import python_function
from . import dlpack, interface
from .frameworks import framework_memory, is_instance
from .memory import HOST, Memory, strided_view, strides_unless_contiguous


class Holder:
    """The base of Kiln's own arrays."""

    __slots__ = ("_memory",)
    _memory: Memory


class Strided:
    """Lets a strided array pass for a pointer, to a kernel that is given its strides too."""

    __slots__ = ("array",)

    def __init__(self, array: object) -> None:
        self.array = array


class _PyBuffer(ctypes.Structure):
    _fields_ = (("address", ctypes.c_void_p), ("rest", ctypes.c_void_p * 10))


_get_buffer = python_function(
    "PyObject_GetBuffer", ctypes.c_int, ctypes.py_object, ctypes.POINTER(_PyBuffer), ctypes.c_int
)
_release_buffer = python_function("PyBuffer_Release", None, ctypes.POINTER(_PyBuffer))


def _buffer_memory(view: memoryview) -> Memory:
    if not view.c_contiguous:
        raise strided_view()
    element = from_format(view.format, view.itemsize)
    buffer = _PyBuffer()
    _get_buffer(view, buffer, 0)
    address = buffer.address or 0
    _release_buffer(buffer)  # The view keeps the memory in place.
    return Memory(address, view.shape or (), element, view.readonly, HOST, None, view)


def _numpy_memory(array: Any) -> Memory:
    if is_instance(array, "numpy.ma", "MaskedArray"):
        raise ArgumentError("its mask would be ignored; pass its filled() form")
    element, is_read_only = from_numpy(array.dtype), not array.flags.writeable
    strides = strides_unless_contiguous(array.shape, array.strides, element.size)
    return Memory(
        array.ctypes.data, array.shape, element, is_read_only, HOST, None, array, strides=strides
    )


def _foreign_memory(value: Any) -> Memory | None:
    if is_instance(value, "numpy", "ndarray"):
        return _numpy_memory(value)
    if memory := framework_memory(value):
        return memory
    if is_instance(value, "jax", "Array"):  # Its capsules do not say that it is immutable.
        return dlpack.borrow(value, is_read_only=True)
    described = getattr(value, "__cuda_array_interface__", None)
    if hasattr(value, "__dlpack__") and not (described and interface.tells_stream(described)):
        is_read_only = bool(described and described.get("data", (0, False))[1])
        return dlpack.borrow(value, is_read_only)
    if described:
        return interface.borrow(value, described)
    try:
        view = memoryview(value)
    except TypeError:
        return None
    return _buffer_memory(view)


def find_memory(value: object, takes_strides: bool = False) -> Memory | None:
    """None if the value is no array. Raises if it is one that a kernel would misread."""
    if isinstance(value, Holder):
        return value._memory
    memory = _foreign_memory(value)
    if memory and memory.strides and not takes_strides:
        raise strided_view()
    return memory and memory.normalised()


def memory_of(
    value: object, what: str, writes: bool = False, takes_strides: bool = False
) -> Memory:
    try:
        memory = find_memory(value, takes_strides)
        if memory is None:
            raise ArgumentError("it needs an array")
        if writes and memory.is_read_only:
            raise ArgumentError("it is read-only")
    except ArgumentError as reason:
        raise ArgumentError(f"{what} was given {type_name(value)}: {reason}") from None
    return memory


def type_name(value: object) -> str:
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    name = kind.__name__ if package == "builtins" else f"{package}.{kind.__name__}"
    return f"{'an' if name[0] in 'aeio' else 'a'} '{name}'"
