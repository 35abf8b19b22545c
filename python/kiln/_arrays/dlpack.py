"""DLPack, in both directions."""

from __future__ import annotations

import ctypes
import gc
import os
import sys
from ctypes import (
    POINTER,
    c_char_p,
    c_int32,
    c_int64,
    c_uint8,
    c_uint16,
    c_uint32,
    c_uint64,
    c_void_p,
    py_object,
)
from typing import Any

from .._element import BY_DLPACK, Element
from .._errors import ArgumentError
from .._native.library import python_function
from .._stream import DEFAULT_STREAM, LEGACY_STREAM
from .memory import ANY_GPU, HOST, Memory, contiguous_strides, strides_unless_contiguous

CPU, CUDA, CUDA_HOST, CUDA_MANAGED = 1, 2, 3, 13
_READ_ONLY, _IS_COPIED = 1, 2
_PLAIN_NAME, _VERSIONED_NAME = b"dltensor", b"dltensor_versioned"


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class _Plain(ctypes.Structure):
    _fields_ = (("tensor", _Tensor), ("context", c_void_p), ("deleter", c_void_p))


class _Versioned(ctypes.Structure):
    _fields_ = (
        ("major", c_uint32),
        ("minor", c_uint32),
        ("context", c_void_p),
        ("deleter", c_void_p),
        ("flags", c_uint64),
        ("tensor", _Tensor),
    )


_new_capsule = python_function("PyCapsule_New", py_object, c_void_p, c_char_p, c_void_p)
_capsule_has_name = python_function("PyCapsule_IsValid", c_int32, py_object, c_char_p)
_capsule_pointer = python_function("PyCapsule_GetPointer", c_void_p, py_object, c_char_p)


def _ask_for_capsule(value: Any, **options: object) -> object:
    try:
        try:
            return value.__dlpack__(max_version=(1, 1), **options)
        except TypeError:  # It is older than DLPack 1.
            return value.__dlpack__(**options)
    except (BufferError, RuntimeError) as error:  # TensorFlow raises the second for any stream.
        raise ArgumentError(f"its owner does not export it: {error}") from None


def _open(capsule: object) -> tuple[_Tensor, int]:
    """The tensor and its flags."""
    if _capsule_has_name(capsule, _PLAIN_NAME):
        return _Plain.from_address(_capsule_pointer(capsule, _PLAIN_NAME)).tensor, 0
    if not _capsule_has_name(capsule, _VERSIONED_NAME):
        raise ArgumentError("its __dlpack__() gave no unused DLPack capsule")
    managed = _Versioned.from_address(_capsule_pointer(capsule, _VERSIONED_NAME))
    if managed.major != 1:
        raise ArgumentError(f"it speaks DLPack {managed.major}, and Kiln knows only 1")
    return managed.tensor, managed.flags


def _element(code: int, bits: int) -> Element:
    if (code, bits) not in BY_DLPACK:
        raise ArgumentError(f"a kernel cannot read DLPack's type {code} of {bits} bits")
    return BY_DLPACK[code, bits]


def borrow(value: Any, is_read_only: bool) -> Memory:
    """The capsule is kept instead of consumed, so its own destructor gives the memory back."""
    device_type, index = value.__dlpack_device__()
    place = {CPU: HOST, CUDA_HOST: HOST, CUDA: index, CUDA_MANAGED: ANY_GPU}.get(device_type)
    if place is None:
        raise ArgumentError("it is neither in host memory nor on an NVIDIA GPU")
    capsule = _ask_for_capsule(value, **({} if place == HOST else {"stream": LEGACY_STREAM}))
    tensor, flags = _open(capsule)
    # What a kernel wrote to a copy would never reach the array.
    is_read_only |= bool(flags & (_READ_ONLY | _IS_COPIED))
    element, shape = _element(tensor.code, tensor.bits), tuple(tensor.shape[: tensor.ndim])
    step = element.size * tensor.lanes
    given = [stride * step for stride in tensor.strides[: tensor.ndim]] if tensor.strides else None
    if tensor.lanes != 1:
        shape, given = (*shape, tensor.lanes), None if given is None else [*given, element.size]
    strides = strides_unless_contiguous(shape, given, element.size)

    address = (tensor.data or 0) + tensor.byte_offset
    stream = None if place == HOST else DEFAULT_STREAM
    is_on_loan = place != HOST
    return Memory(
        address, shape, element, is_read_only, place, stream, capsule, is_on_loan, strides
    )


# A deleter may run while an exception is in flight or after Python has ended, and a ctypes callback
# survives neither. C's time() has the right signature, and overwrites the struct's first bytes:
# that marks the export as over, and the next sweep drops it.
_MARK_AS_OVER = ctypes.cast(
    ctypes.CDLL("msvcrt")._time64 if os.name == "nt" else ctypes.CDLL(None).time, c_void_p
)


class _Export:
    def __init__(self, managed: ctypes.Structure, name: bytes, owner: object) -> None:
        self.managed, self.name, self.owner = managed, name, owner
        self.start = bytes(managed)[:8]
        self.capsule = _new_capsule(ctypes.addressof(managed), name, None)
        self.own_references = sys.getrefcount(self.capsule)

    def is_over(self) -> bool:
        if sys.getrefcount(self.capsule) > self.own_references:
            return False
        # A consumer renames the capsule.
        is_unclaimed = bool(_capsule_has_name(self.capsule, self.name))
        return is_unclaimed or bytes(self.managed)[:8] != self.start


_exports: set[_Export] = set()
# Consumers that outlive this module still read their structs.
python_function("Py_IncRef", None, py_object)(_exports)


def sweep() -> None:
    """Drops the arrays that their consumers have finished with."""
    _exports.difference_update([export for export in _exports.copy() if export.is_over()])


def _sweep_after_collection(phase: str, info: dict[str, int]) -> None:
    if phase == "stop" and info["generation"]:
        sweep()


def export(memory: Memory, device: tuple[int, int], is_versioned: bool, is_copied: bool) -> object:
    element, shape = memory.element, memory.shape
    if element.dlpack_code is None:
        raise BufferError("DLPack has no type for structs; use __cuda_array_interface__")
    if memory.is_read_only and not is_versioned:
        raise BufferError("a read-only array needs a consumer that speaks DLPack 1")
    strides = contiguous_strides(shape, 1)
    extents = c_int64 * len(shape)
    kind = element.dlpack_code, 8 * element.size, 1
    tensor = _Tensor(memory.address, *device, len(shape), *kind, extents(*shape), extents(*strides))
    if is_versioned:
        flags = _READ_ONLY * memory.is_read_only | _IS_COPIED * is_copied
        made = _Export(
            _Versioned(1, 0, None, _MARK_AS_OVER, flags, tensor), _VERSIONED_NAME, memory
        )
    else:
        made = _Export(_Plain(tensor, None, _MARK_AS_OVER), _PLAIN_NAME, memory)
    capsule: object = made.capsule
    if _sweep_after_collection not in gc.callbacks:
        gc.callbacks.append(_sweep_after_collection)
    _exports.add(made)
    return capsule
