"""The launch that takes any argument. What it lets through, it teaches to the shortcut."""

from __future__ import annotations

from typing import Any

from .._arrays.memory import HOST, Memory
from .._arrays.operand import find_memory, type_name
from .._arrays.place import require_on
from .._device import Device
from .._errors import ArgumentError
from .._native import abi
from .._native.library import Owned, lib, sized
from .._signature import kernel_info
from .._stream import schedule
from .argument import pointer_arg, value_arg
from .shape import Shape
from .shortcut import Launch, Shortcut
from .staging import with_copies


class Launcher:
    def __init__(self, kernel: Owned, device: Device) -> None:
        self.kernel, self.device = kernel, device
        self.info = kernel_info(lib.kiln_kernel_get_info(kernel.handle)[0], kernel)
        self._pointees = [param.type.element for param in self.info.params]
        self._shortcut: Shortcut | None = None

    def with_shape(self, shape: Shape) -> Launch:
        self._shortcut = self._shortcut or Shortcut(self.kernel, self.info)
        return self._shortcut.with_shape(shape, self.launch)

    def _describe(
        self, index: int, value: object, keep: list[object]
    ) -> tuple[abi.kiln_arg, Memory | None]:
        param = self.info.params[index]
        try:
            if arg := value_arg(value, param.type, keep):
                return arg, None
            if param.type.kind not in ("pointer", "unknown"):
                raise ArgumentError("it needs a number or a struct")
            memory = find_memory(value)
            if memory is None:
                raise ArgumentError("it needs an array; make one with kiln.array()")
            require_on(self.device, memory)
            return pointer_arg(memory.address, memory), memory
        except ArgumentError as reason:
            name = f" ({param.name})" if param.name else ""
            raise ArgumentError(
                f"{self.info.name}: argument {index + 1}{name} is '{param.type.name}', but was "
                f"given {type_name(value)}: {reason}"
            ) from None

    def launch(
        self, shape: Shape, values: tuple[Any, ...], timing: abi.kiln_timing | None = None
    ) -> dict[int, Memory]:
        handle, count = self.kernel.handle, len(values)
        if count != len(self.info.params):  # The library says so.
            lib.kiln_launch(handle, None, None, count)
        args = (abi.kiln_arg * count)()
        arrays: dict[int, Memory] = {}
        keep: list[object] = [values, arrays]
        for index, value in enumerate(values):
            args[index], memory = self._describe(index, value, keep)
            if memory:
                arrays[index] = memory
        streams = [array.stream for array in arrays.values() if array.place != HOST]
        plan = schedule(self.device, shape.stream, streams, shape.ordered)
        on_host = {i: array for i, array in arrays.items() if array.place == HOST and array.nbytes}
        written = [i for i, array in on_host.items() if self._may_write(i, array)]

        def enqueue(addresses: dict[int, int], _keep: object = keep) -> None:
            for index, address in addresses.items():
                args[index].value.p = address
            if timing:
                lib.kiln_launch_timed(
                    self.kernel.handle, shape.on(plan.stream), args, count, timing
                )
            else:
                lib.kiln_launch(self.kernel.handle, shape.on(plan.stream), args, count)

        if on_host:  # A launch of no threads checks the types before anything is copied.
            lib.kiln_launch(handle, sized(abi.kiln_shape), args, count)
        waits = bool(timing) or any(array.needs_wait for array in arrays.values())
        plan.run(lambda: with_copies(plan, on_host, written, enqueue), waits)
        return arrays

    def _may_write(self, index: int, array: Memory) -> bool:
        pointee = self._pointees[index]
        return not array.is_read_only and not (pointee and pointee.is_const)
