"""Tensor maps, through which a kernel copies boxes of an array."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence

from ._arrays.memory import HOST, Memory
from ._arrays.operand import memory_of
from ._arrays.place import device_for, require_on
from ._device import Device
from ._errors import ArgumentError
from ._native import abi
from ._native.convert import whole
from ._native.library import lib, sized

_MOST_AXES = 5


class TensorMap:
    """A CUtensorMap. `box` has a side for each axis, in the order of the array's shape.

    It keeps the array alive, and a launch that takes it is ordered like one that takes the array.
    """

    def __init__(
        self,
        data: object,
        box: Sequence[int],
        *,
        swizzle_bytes: int = 0,
        l2_fetch_bytes: int = 0,
        fill_nan: bool = False,
        device: Device | str | None = None,
    ) -> None:
        memory = memory_of(data, "kiln.TensorMap", takes_strides=True)
        if memory.place == HOST:
            raise ArgumentError("a tensor map takes an array on a GPU; make one with kiln.array()")
        if len(box) != len(memory.shape):
            raise ArgumentError(f"the box {tuple(box)} needs a side for each of {memory.shape}")
        self.device = device_for(device, memory)
        require_on(self.device, memory)

        options = sized(abi.kiln_tensor_map_options)
        options.data, options.rank = memory.address, len(box)
        options.kind = _kind_that_moves(memory)
        axes = zip(memory.shape, memory.byte_strides, box)
        for axis, (extent, stride, side) in enumerate(list(axes)[::-1][:_MOST_AXES]):
            if stride <= 0 and extent > 1:
                raise ArgumentError("a tensor map's strides must be positive; pass a copy")
            options.extents[axis], options.box[axis] = extent, whole(side, "a side of the box", 32)
            options.strides[axis] = stride if extent > 1 else 16 * bool(axis)
        options.swizzle_bytes = whole(swizzle_bytes, "swizzle_bytes", 32)
        options.l2_fetch_bytes = whole(l2_fetch_bytes, "l2_fetch_bytes", 32)
        options.flags = abi.TENSOR_MAP_FILL_NAN * bool(fill_nan)

        self._encoded = abi.kiln_tensor_map()
        lib.kiln_tensor_map_init(self.device._handle, options, ctypes.byref(self._encoded))
        self._data, self._memory_when_made = data, memory

    def _memory(self) -> Memory:
        """Read afresh, since a framework's stream is the one that is current now."""
        memory = memory_of(self._data, "its kiln.TensorMap", takes_strides=True)
        if memory.address != self._memory_when_made.address:
            raise ArgumentError("its array has moved since it was made; make it again")
        return memory


def _kind_that_moves(memory: Memory) -> int:
    """A copy only moves bytes, so an 8-bit float or a small struct goes as an integer."""
    integers = {1: abi.KIND_UINT8, 2: abi.KIND_UINT16, 4: abi.KIND_UINT32, 8: abi.KIND_UINT64}
    kind = memory.element.kind
    return integers.get(memory.element.size, kind) if kind == abi.KIND_STRUCT else kind
