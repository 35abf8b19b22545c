"""Copies between any two arrays, and from Python's numbers."""

from __future__ import annotations

import struct
from typing import Any

from ._arrays.memory import ANY_GPU, HOST, Memory
from ._arrays.operand import Holder, memory_of
from ._arrays.place import device_for
from ._element import Element, are_alike
from ._errors import ArgumentError
from ._native.library import lib
from ._stream import Stream, schedule, schedule_without_arrays

_BRIEF_BYTES = 1 << 20


def is_values(data: object) -> bool:
    return isinstance(data, (list, tuple, range)) or type(data) in (bool, int, float)


def pack_values(data: Any, element: Element) -> Memory:
    """Host memory that holds a number, or nested lists of them."""
    shape: list[int] = []
    values = [data]
    while values and isinstance(values[0], (list, tuple, range)):
        shape.append(len(values[0]))
        if any(
            not isinstance(row, (list, tuple, range)) or len(row) != shape[-1] for row in values
        ):
            raise ArgumentError("the rows of an array must all have one length")
        values = [value for row in values for value in row]
    if not element.code:
        raise ArgumentError(f"Python has no {element.name}; give an array of that type")
    if element.name == "bool" and any(value not in (0, 1) for value in values):
        raise ArgumentError("a value does not convert to bool: it must be True, False, 1 or 0")
    try:
        packed = struct.pack(f"={len(values)}{element.code}", *values)
    except (struct.error, OverflowError) as error:
        raise ArgumentError(f"a value does not convert to {element.name}: {error}") from None
    return memory_of(packed, "values")._replace(shape=tuple(shape), element=element)


def copy_memory(
    to: Memory, source: Memory, stream: object, follows_framework: bool = False
) -> None:
    if isinstance(stream, Stream):
        device = stream.device
    else:  # A copy within the host must not start the GPU.
        device = device_for("cpu" if to.place == source.place == HOST else None, to, source)
    near: list[Memory] = []
    far: list[Memory] = []
    for memory in (to, source):
        is_far = memory.place != HOST and device_for(None, memory) is not device
        (far if is_far and memory.place != ANY_GPU else near).append(memory)
    for memory in far:
        device_for(None, memory).synchronize()
    if follows_framework:
        plan = schedule_without_arrays(device)
    else:
        plan = schedule(device, stream, [memory.stream for memory in near])
    plan.run(
        lambda: lib.kiln_copy(device._handle, to.address, source.address, to.nbytes, plan.stream),
        waits=bool(far) or to.needs_wait or source.needs_wait,
        is_brief=to.nbytes <= _BRIEF_BYTES,
    )


def copy(to: object, source: object, *, stream: object = None) -> None:
    """Copies between any two arrays of one type and size. The source may also be numbers."""
    target = memory_of(to, "kiln.copy: `to`", writes=True)
    if is_values(source):
        origin = pack_values(source, target.element)
    else:
        origin = memory_of(source, "kiln.copy: `source`")
    if not are_alike(target.element, origin.element) or target.size != origin.size:
        raise ArgumentError(
            f"cannot copy {origin.size} of {origin.element.name} into {target.size} of "
            f"{target.element.name}; the type and the size must agree"
        )
    pairs = (to, target), (source, origin)
    has_no_stream = all(isinstance(each, Holder) or memory.place == HOST for each, memory in pairs)
    copy_memory(target, origin, stream, follows_framework=has_no_stream and stream is None)
