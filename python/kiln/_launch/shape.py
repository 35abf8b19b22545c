"""A launch's sizes and stream."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any, Union

from .._device import Device
from .._errors import ArgumentError
from .._native import abi
from .._native.convert import whole
from .._stream import schedule, stream_handle

Extent = Union[int, Sequence[int], None]

_REMEMBERED_STREAMS = 256


def _dim3(extent: Extent, what: str) -> tuple[int, ...]:
    if extent is None:
        return ()
    sizes = extent if isinstance(extent, Sequence) else [extent]
    if not 1 <= len(sizes) <= 3:
        raise ArgumentError(f"the {what} must have one to three sizes, not {len(sizes)}")
    numbers = tuple([whole(size, f"a size of the {what}", 32) for size in sizes])
    # To C, a y or z of zero means 1.
    return (0,) if 0 in numbers else numbers


class Shape:
    def __init__(
        self,
        device: Device,
        grid: Extent,
        block: Extent,
        cluster: Extent,
        threads: int | None,
        shared_bytes: int,
        cooperative: bool,
        stream: object,
        ordered: bool,
    ) -> None:
        if (grid is None) == (threads is None):
            raise ArgumentError("give either a grid and a block, or a number of threads")
        self.device, self.stream, self.ordered = device, stream, ordered
        stream_handle(stream, device)
        self._native = abi.kiln_shape(
            ctypes.sizeof(abi.kiln_shape),
            0 if threads is None else whole(threads, "threads"),
            _dim3(grid, "grid"),
            _dim3(block, "block"),
            _dim3(cluster, "cluster"),
            abi.SHAPE_COOPERATIVE if cooperative else 0,
            whole(shared_bytes, "shared_bytes"),
        )
        # By the stream of a launch's arrays. Empty where the streams would have to be ordered.
        self.trusting: dict[int | None, bytes] = {}

    def on(self, stream: int) -> abi.kiln_shape:
        native = abi.kiln_shape.from_buffer_copy(self._native)
        native.stream = stream
        return native

    def trusting_for(self, producer: int | None) -> bytes:
        """The kiln_shape for arrays that Python has checked, all in use on one stream."""
        plan = schedule(self.device, self.stream, [producer], self.ordered)
        native = self.on(plan.stream)
        native.flags |= abi.SHAPE_TRUST_POINTERS
        if len(self.trusting) >= _REMEMBERED_STREAMS:
            self.trusting.clear()
        packed = self.trusting[producer] = b"" if plan.others else bytes(native)
        return packed


def shape_in_brackets(device: Device, parts: Any) -> Shape:
    """(grid, block), then shared bytes and a stream if need be, as in <<< >>>."""
    if not isinstance(parts, tuple) or not 2 <= len(parts) <= 4:
        raise ArgumentError(
            "write kernel[grid, block], kernel[grid, block, shared_bytes, stream] or "
            "kernel.with_shape(threads=count)"
        )
    grid, block, *rest = parts
    shared_bytes, stream = rest[0] if rest else 0, rest[1] if len(rest) > 1 else None
    return Shape(device, grid, block, None, None, shared_bytes, False, stream, True)
