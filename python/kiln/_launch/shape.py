"""A launch's sizes and stream."""

import ctypes
import operator
import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Optional, Union

from .._device import Device
from .._errors import ArgumentError
from .._native import abi
from .._native.convert import whole
from .._stream import DEFAULT_STREAM, Stream, stream_handle

Extent = Union[int, Sequence[int], None]

# A kiln_shape is these two, with its stream between them.
HEAD, TAIL = struct.Struct("<2Q10IQ"), struct.Struct("<QiI")
SHAPE_BYTES = ctypes.sizeof(abi.kiln_shape)


class Request(NamedTuple):
    """A shape as the caller gave it."""

    grid: Extent
    block: Extent
    shared_bytes: int = 0
    stream: object = None
    threads: Optional[int] = None
    cluster: Extent = None
    cooperative: bool = False
    ordered: bool = True
    dependent: bool = False
    priority: int = 0
    carveout: int = 0


def request_of(shape: Any) -> Request:
    """From (grid, block), then shared bytes and a stream if need be, as in <<< >>>."""
    if isinstance(shape, Request):
        return shape
    if not isinstance(shape, tuple) or not 2 <= len(shape) <= 4:
        raise ArgumentError(
            "write kernel[grid, block], kernel[grid, block, shared_bytes, stream] or "
            "kernel.with_shape(threads=count)"
        )
    return Request(*shape)


def _dim3(extent: Extent, what: str) -> tuple[int, ...]:
    if extent is None:
        return 0, 0, 0
    sizes = extent if not isinstance(extent, int) and isinstance(extent, Sequence) else [extent]
    if not 1 <= len(sizes) <= 3:
        raise ArgumentError(f"the {what} must have one to three sizes, not {len(sizes)}")
    numbers = [whole(size, f"a size of the {what}", 32) for size in sizes]
    # To C, a y or z of zero means 1.
    return (0, 0, 0) if 0 in numbers else (*numbers, 0, 0)[:3]


def _priority(value: Any) -> int:
    try:
        return int(struct.unpack("<i", struct.pack("<i", operator.index(value)))[0])
    except (TypeError, struct.error):
        raise ArgumentError(f"priority must be a small integer, not {value!r}") from None


class Shape:
    def __init__(self, device: Device, asked: Request) -> None:
        if (asked.grid is None) == (asked.threads is None):
            raise ArgumentError("give either a grid and a block, or a number of threads")
        self.asked, self.stream = asked, stream_handle(asked.stream, device)
        self.head = HEAD.pack(
            SHAPE_BYTES,
            0 if asked.threads is None else whole(asked.threads, "threads"),
            *_dim3(asked.grid, "grid"),
            *_dim3(asked.block, "block"),
            *_dim3(asked.cluster, "cluster"),
            abi.SHAPE_COOPERATIVE * bool(asked.cooperative)
            | abi.SHAPE_DEPENDENT * bool(asked.dependent),
            whole(asked.shared_bytes, "shared_bytes"),
        )
        self.tail = TAIL.pack(0, _priority(asked.priority), whole(asked.carveout, "carveout", 32))

    def packed(self, stream: int) -> bytes:
        return self.head + struct.pack("<Q", stream) + self.tail

    def on(self, stream: int) -> abi.kiln_shape:
        return abi.kiln_shape.from_buffer_copy(self.packed(stream))

    def stream_chooser(self) -> "Callable[[int | None], int | None] | None":
        """From the one stream of a launch's arrays to its own, or to None if they need ordering.

        There is none if no stream is named. A launch with no arrays asks with None.
        """
        own = self.stream
        if self.asked.stream is None:
            return None
        if not self.asked.ordered:
            return lambda _: own
        in_order = [None, own, *([DEFAULT_STREAM] if isinstance(self.asked.stream, Stream) else [])]
        return dict.fromkeys(in_order, own).get
