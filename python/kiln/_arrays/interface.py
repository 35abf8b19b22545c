"""The CUDA Array Interface, in both directions. NumPy's is the same but for the stream."""

from __future__ import annotations

from typing import Any

from .._element import from_typestr
from .._errors import ArgumentError
from .._stream import plain_handle
from .memory import SOME_GPU, Memory, extents_of, strides_unless_contiguous

_VERSION = 3


def tells_stream(interface: dict[str, Any]) -> bool:
    """Earlier versions say nothing of streams, and a later one may say it otherwise."""
    return "stream" in interface and interface.get("version", 0) <= _VERSION


def borrow(owner: object, interface: dict[str, Any]) -> Memory:
    if missing := {"shape", "typestr", "data"} - interface.keys():
        raise ArgumentError(f"its __cuda_array_interface__ lacks {', '.join(sorted(missing))}")
    if (version := interface.get("version", 0)) > _VERSION:
        raise ArgumentError(f"its interface has version {version}, and Kiln knows {_VERSION}")
    if interface.get("mask") is not None:
        raise ArgumentError("its mask would be ignored; pass the data alone")
    element, shape = from_typestr(interface["typestr"]), extents_of(interface["shape"])
    strides = strides_unless_contiguous(shape, interface.get("strides"), element.size)
    address, is_read_only = interface["data"]
    # No stream should mean no pending work, but Numba says so of arrays on the default stream.
    stream = plain_handle(interface.get("stream"))
    return Memory(
        address or 0, shape, element, bool(is_read_only), SOME_GPU, stream, owner, strides=strides
    )


def describe(memory: Memory) -> dict[str, Any]:
    interface = {
        "version": _VERSION,
        "shape": memory.shape,
        "typestr": memory.element.typestr,
        "data": (memory.address, memory.is_read_only),
        "strides": None,
    }
    if memory.element.record is not None:
        interface["descr"] = memory.element.record.descr
    return interface
