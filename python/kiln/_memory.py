"""What Kiln needs to know of an array, whoever made it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ._element import Element
from ._errors import ArgumentError

HOST = -1
ANY_GPU = -2  # Pinned or managed memory.
SOME_GPU = -3  # Only the driver knows which.


class Memory(NamedTuple):
    address: int
    shape: tuple[int, ...]
    element: Element
    is_read_only: bool
    place: int  # A GPU's ordinal, or one of the constants above.
    stream: int | None  # That its owner works on.
    owner: object
    # Its owner may reuse it once it is dropped, on a stream that Kiln cannot order.
    is_on_loan: bool = False

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.element.size

    @property
    def needs_wait(self) -> bool:
        return self.place == HOST or self.is_on_loan


def strided_view() -> ArgumentError:
    return ArgumentError("it is a strided or transposed view; pass a contiguous copy")


def require_contiguous(shape: Sequence[int], strides: Sequence[int] | None, step: int) -> None:
    if strides is None or 0 in shape:
        return
    for extent, stride in zip(reversed(shape), reversed(strides)):
        if extent != 1 and stride != step:
            raise strided_view()
        step *= extent
