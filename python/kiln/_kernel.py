"""A kernel, and the ways to give it a shape."""

from __future__ import annotations

from ctypes import c_void_p
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _abi
from ._convert import whole
from ._errors import ArgumentError
from ._launch import Launcher
from ._library import lib, sized
from ._shape import Extent, Shape
from ._shortcut import Launch
from ._signature import KernelInfo

if TYPE_CHECKING:
    from ._module import Module

_REMEMBERED_SHAPES = 256


class KernelUsage(NamedTuple):
    registers: int
    max_block_threads: int
    block_threads: int
    blocks_per_multiprocessor: int
    static_shared_bytes: int
    local_bytes: int


class Kernel:
    """`kernel[grid, block](*args)` launches it. It pickles with its module."""

    def __init__(self, module: Module, name: str) -> None:
        self.module = module
        self._name = name
        self._launches: dict[object, Launch] = {}

    @property
    def _launcher(self) -> Launcher:
        return self.module._launcher(self._name)

    @property
    def info(self) -> KernelInfo:
        return self._launcher.info

    def with_shape(
        self,
        grid: Extent = None,
        block: Extent = None,
        *,
        threads: int | None = None,
        shared_bytes: int = 0,
        stream: object = None,
        cluster: Extent = None,
        cooperative: bool = False,
        ordered: bool = True,
    ) -> Launch:
        """A function that launches the kernel on `grid` and `block`, or on that many `threads`.

        `ordered=False` leaves it to you to order the launch against its arrays' other streams.
        """
        launcher = self._launcher
        sizes = grid, block, cluster, threads, shared_bytes
        return launcher.with_shape(Shape(launcher.device, *sizes, cooperative, stream, ordered))

    def __getitem__(self, shape: tuple[Any, ...]) -> Launch:
        """[grid, block], then shared bytes and a stream if need be, as in <<< >>>."""
        try:
            return self._launches[shape]
        except (KeyError, TypeError):
            pass
        if not isinstance(shape, tuple) or not 2 <= len(shape) <= 4:
            raise ArgumentError(
                "write kernel[grid, block], kernel[grid, block, shared_bytes, stream] or "
                "kernel.with_shape(threads=count)"
            )
        launch = self.with_shape(*shape[:2], **dict(zip(("shared_bytes", "stream"), shape[2:])))
        if all(type(part) in (int, tuple) for part in shape):
            if len(self._launches) >= _REMEMBERED_SHAPES:
                self._launches.clear()
            self._launches[shape] = launch
        return launch

    def __call__(self, *args: object) -> None:
        raise ArgumentError(f"{self._name} needs a shape: write kernel[grid, block](...)")

    def usage(self, block_threads: int = 0, shared_bytes: int = 0) -> KernelUsage:
        """What it uses at this block size, or at the one that Kiln would pick."""
        usage = sized(_abi.kiln_kernel_usage)
        sizes = whole(block_threads, "block_threads", 32), whole(shared_bytes, "shared_bytes")
        lib.kiln_kernel_get_usage(self._launcher.kernel.handle, *sizes, usage)
        return KernelUsage(*(getattr(usage, field) for field in KernelUsage._fields))

    def cuda_handles(self) -> tuple[int, int]:
        """The CUfunction and its CUmodule."""
        function, module = c_void_p(), c_void_p()
        lib.kiln_kernel_cuda_handles(self._launcher.kernel.handle, function, module)
        return function.value or 0, module.value or 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Kernel, (self.module, self._name)

    def __repr__(self) -> str:
        return f"<kiln.Kernel {self._name}>"
