"""What Kiln needs to know of an array, whoever made it."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Optional

from .._element import Element
from .._errors import ArgumentError
from .._native.convert import whole

HOST = -1
ANY_GPU = -2  # Pinned or managed memory.
SOME_GPU = -3  # Only the driver knows which.

ALLOCATION_ALIGNMENT = 256


class Memory(NamedTuple):
    address: int
    shape: tuple[int, ...]
    element: Element
    is_read_only: bool
    place: int  # A GPU's ordinal, or one of the constants above.
    stream: Optional[int]  # That its owner works on.
    owner: object
    # Its owner may reuse it once it is dropped, on a stream that Kiln cannot order.
    is_on_loan: bool = False
    strides: Optional[tuple[int, ...]] = None  # In bytes. None if it is contiguous.

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.element.size

    @property
    def byte_strides(self) -> tuple[int, ...]:
        return self.strides or contiguous_strides(self.shape, self.element.size)

    @property
    def span(self) -> range:
        """From its lowest byte to its highest, with any gaps between its elements."""
        if not self.strides:
            return range(self.address, self.address + self.nbytes)
        reaches = [(extent - 1) * stride for extent, stride in zip(self.shape, self.strides)]
        below, above = sum(min(each, 0) for each in reaches), sum(max(each, 0) for each in reaches)
        return range(self.address + below, self.address + above + self.element.size)

    @property
    def needs_wait(self) -> bool:
        return self.place == HOST or self.is_on_loan

    def normalised(self) -> "Memory":
        """An empty array's address may be anything, even past an allocation, and becomes null."""
        return self if self.nbytes else self._replace(address=0)


def extents_of(shape: Any) -> tuple[int, ...]:
    extents = shape if isinstance(shape, Iterable) else [shape]
    return tuple(whole(extent, "an extent", 63) for extent in extents)


def strided_view() -> ArgumentError:
    return ArgumentError(
        "it is a strided or transposed view; pass a contiguous copy, or kiln.Strided(array) to a "
        "kernel that is given its strides"
    )


def contiguous_strides(shape: Sequence[int], step: int) -> tuple[int, ...]:
    return tuple(step * math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def strides_unless_contiguous(
    shape: Sequence[int], strides: Optional[Sequence[int]], step: int
) -> Optional[tuple[int, ...]]:
    if strides is None or 0 in shape:
        return None
    if len(strides) != len(shape):
        raise strided_view()
    for extent, stride in zip(reversed(shape), reversed(strides)):
        if extent != 1 and stride != step:
            return tuple(strides)
        step *= extent
    return None
