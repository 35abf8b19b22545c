"""The launch that takes any argument. What it lets through, it teaches to the shortcut."""

from __future__ import annotations

import struct
import sys
from functools import partial
from typing import Any

from .._arrays.frameworks import is_instance
from .._arrays.memory import HOST, Memory
from .._arrays.operand import find_memory
from .._device import Device
from .._errors import ArgumentError
from .._native import abi
from .._native.library import Owned, lib, sized
from .._signature import kernel_info
from .._stream import DEFAULT_STREAM, schedule, schedule_without_arrays
from .keys import key_for
from .packer import Packer
from .parts import Access, access_of, leaves
from .shape import HEAD, SHAPE_BYTES, TAIL, Shape, request_of
from .shortcut import Launch, Shortcut, is_compiling
from .staging import with_copies

_PLAIN_TAIL = bytes(TAIL.size)

# A kiln_flat_launch with zeros for all of its shape but the size, the grid's x and the block's.
_LINE = struct.Struct(f"<{abi.kiln_flat_launch.shape.offset}sQ8xI8xI{SHAPE_BYTES - 32}x")


class _IsForJax(Exception):
    pass


def _find_unless_traced(value: object, takes_strides: bool) -> Memory | None:
    if is_instance(value, "jax", "ShapeDtypeStruct") or is_instance(value, "jax.core", "Tracer"):
        raise _IsForJax
    return find_memory(value, takes_strides)


def _three_sizes(extent: Any) -> tuple[Any, ...]:
    if type(extent) is int:
        return extent, 0, 0
    if type(extent) is not tuple or not 0 < len(extent) <= 3 or 0 in extent:
        raise TypeError
    return (*extent, 0, 0)[:3]


def _shape_of(grid: Any, block: Any, shared_bytes: Any = 0) -> bytes:
    sizes = *_three_sizes(grid), *_three_sizes(block)
    return HEAD.pack(SHAPE_BYTES, 0, *sizes, 0, 0, 0, 0, shared_bytes).ljust(SHAPE_BYTES, b"\0")


class Launcher:
    def __init__(self, kernel: Owned, device: Device) -> None:
        self.kernel, self.device, self.key = kernel, device, key_for(self)
        self.info = kernel_info(lib.kiln_kernel_get_info(kernel.handle)[0], kernel)
        self.shortcut = Shortcut(kernel, self.info, device)
        self._pack_line = partial(_LINE.pack, self.shortcut.before_shape, SHAPE_BYTES)

    def with_shape(self, given: Any, in_graph: bool = False) -> Launch:
        """`given` is a Request, or what stands in kernel[...]."""
        shape = Shape(self.device, request_of(given))
        chooser = shape.stream_chooser()
        own_stream = chooser(DEFAULT_STREAM) if chooser else DEFAULT_STREAM
        start = self.shortcut.before_shape + shape.packed(own_stream or DEFAULT_STREAM)
        make = self.shortcut.enclose_in_graph if in_graph else self.shortcut.function_for
        return make(self, given, start, shape.tail, chooser, own_stream)

    def with_sizes(self, given: Any) -> Launch | None:
        """The same in a tenth of the time, if `given` holds only ints and tuples of ints."""
        if type(given) is not tuple:
            return None
        try:
            if len(given) == 2 and type(given[0]) is int and type(given[1]) is int:
                start = self._pack_line(*given)
            else:
                start = self.shortcut.before_shape + _shape_of(*given)
        except (TypeError, struct.error):
            return None

        make = self.shortcut.enclose or self.shortcut.function_for
        return make(self, given, start, _PLAIN_TAIL, None, DEFAULT_STREAM)

    def accesses(self) -> list[Access]:
        return [access_of(param.type) for param in self.info.params]

    def bumping_versions(self, launch: Launch) -> Launch:
        """Also tells autograd of each tensor that the kernel may have written."""
        accesses = self.accesses()

        def launch_and_bump(*values: Any) -> Any:
            result = launch(*values)
            torch = sys.modules.get("torch")
            if torch is None or is_compiling():  # There, the operator's schema says it.
                return result
            for access, value in zip(accesses, values):
                for leaf, is_written in leaves(access, value) if access else ():
                    if is_written and isinstance(leaf, torch.Tensor):
                        torch.autograd.graph.increment_version(leaf)
            return result

        return launch_and_bump

    def launch(self, given: Any, values: tuple[Any, ...]) -> Any:
        if is_compiling():
            from .in_torch import launch

            return launch(self.key, None, given, values)
        return self.launch_now(given, values)

    def launch_now(
        self, given: Any, values: tuple[Any, ...], timing: abi.kiln_timing | None = None
    ) -> Any:
        handle, count = self.kernel.handle, len(values)
        if count != len(self.info.params):  # The library says so.
            lib.kiln_launch(handle, None, None, count)

        shape = Shape(self.device, request_of(given))
        packer = Packer(self.info, self.device, shape.stream, _find_unless_traced)
        try:
            args = packer.describe(values)
        except _IsForJax:
            args = None
        if args is None and timing:
            raise ArgumentError(f"{self.info.name} cannot be timed with JAX's outputs; pass arrays")
        if args is None:
            from . import in_jax

            return in_jax.call(self.kernel, self.info, self.device, shape, values)

        self._enqueue(shape, packer, args, timing)
        self.shortcut.learn(packer.operands, packer.plain_values)
        return None

    def _enqueue(
        self, shape: Shape, packer: Packer, args: Any, timing: abi.kiln_timing | None
    ) -> None:
        operands, asked, handle = packer.operands, shape.asked, self.kernel.handle
        count = len(self.info.params)
        streams = [each.memory.stream for each in operands if each.memory.place != HOST]
        if streams or asked.stream is not None:
            plan = schedule(self.device, asked.stream, streams, asked.ordered)
        else:
            plan = schedule_without_arrays(self.device, asked.ordered)

        on_host = {
            i: each.memory
            for i, each in enumerate(operands)
            if each.memory.place == HOST and each.memory.nbytes
        }
        written = [i for i in on_host if operands[i].is_written]

        def enqueue(addresses: dict[int, int], _keep: object = (self, packer)) -> None:
            for i, address in addresses.items():
                slot = operands[i].slot
                assert slot is not None
                slot.value = address
            if timing:
                lib.kiln_launch_timed(handle, shape.on(plan.stream), args, count, timing)
            else:
                lib.kiln_launch(handle, shape.on(plan.stream), args, count)

        if on_host:  # A launch of no threads checks the types before anything is copied.
            lib.kiln_launch(handle, sized(abi.kiln_shape), args, count)
        waits = bool(timing) or any(each.memory.needs_wait for each in operands)
        plan.run(lambda: with_copies(plan, on_host, written, enqueue), waits)
