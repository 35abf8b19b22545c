"""An image on one GPU, and its kernels. They refer to each other, so they share a file."""

import os
from ctypes import c_size_t, c_void_p
from typing import Any, NamedTuple, Optional, Union

from ._array import Array
from ._arrays.memory import Memory
from ._device import Device
from ._element import BY_NAME, Element, struct_element
from ._errors import ArgumentError, UnknownNameError
from ._image import Image, Target, warn_of
from ._launch.keys import key_for
from ._launch.launcher import Launcher
from ._launch.shape import Extent, Request
from ._launch.shortcut import Launch, quickest_is_compiling
from ._native import abi
from ._native.convert import encode, whole
from ._native.interrupt import interruptibly
from ._native.library import Owned, lib, result_of, sized
from ._signature import KernelInfo, Type
from ._spelling import kernel_name
from ._stream import DEFAULT_STREAM

# With more, a grid that changes each time would keep setting the garbage collector off.
_REMEMBERED_SHAPES = 64


class Loaded:
    def __init__(self, module: Owned, device: Device) -> None:
        self.module, self.device = module, device


def load_on(device: Device, image: Image) -> Loaded:
    handle = result_of(lib.kiln_module_load, device._handle, image._handle)
    return Loaded(Owned(handle, lib.kiln_module_destroy), device)


class _Found:
    """What all Kernels of one name share. It does not refer to the module, which may then go."""

    def __init__(self, launcher: Launcher) -> None:
        self.launcher = launcher
        self.launches: dict[object, Launch] = {}


class Module:
    """Made by build() and load(). `module["name"]` is a kernel.

    It pickles as its image. The copy loads at its first use, so it can pass through a process that
    has no GPU.
    """

    def __init__(
        self, image: Image, device: Union[Device, str, None] = None, loaded: Optional[Loaded] = None
    ) -> None:
        self.image = image
        self._named_device = device.name if isinstance(device, Device) else device
        self._loads = [loaded] if loaded else []
        self._found: dict[str, _Found] = {}
        self._key = key_for(self)
        self._is_compiling = quickest_is_compiling()

    def _loaded(self) -> Loaded:
        if not self._loads:
            self._loads.append(load_on(Device(self._named_device), self.image))
            del self._loads[1:]  # Of two threads that race, the first wins.
        return self._loads[0]

    def _find(self, name: str) -> _Found:
        if name in self._found:
            return self._found[name]
        loaded, text = self._loaded(), encode(name, "a kernel's name")

        def look_up() -> Owned:
            handle = result_of(lib.kiln_module_kernel, loaded.module.handle, text)
            return Owned(handle, lib.kiln_kernel_destroy)

        kernel = interruptibly(look_up) if "<" in name else look_up()
        if (image := lib.kiln_kernel_image(kernel.handle)) != self.image._handle:
            warn_of(Image(image, kernel))
        return self._found.setdefault(name, _Found(Launcher(kernel, loaded.device)))

    def _launcher(self, name: str) -> Launcher:
        return self._find(name).launcher

    @property
    def device(self) -> Device:
        return self._loaded().device

    @property
    def target(self) -> Target:
        """The part of the image that was loaded."""
        module = self._loaded().module
        return Target(lib.kiln_module_target(module.handle)[0], module)

    def __getitem__(self, name: Union[str, tuple[Any, ...]]) -> "Kernel":
        """By its C++ name: "scale", "ns::hash<128>", "scale(float *)" or "a.cu:scale".

        `module["k", numpy.float32, 300]` is `module["k<float, 300>"]`. A missing instance is built.
        """
        text = name if type(name) is str else kernel_name(name)
        if self._is_compiling():
            return Kernel(self, text)
        return Kernel(self, text, self._found.get(text) or self._find(text))

    def __contains__(self, name: Union[str, tuple[Any, ...]]) -> bool:
        """Whether the name picks one kernel that is there already."""
        text = kernel_name(name)
        try:
            if text not in self._found:
                self.target.kernel(text)
        except UnknownNameError:
            return False
        return True

    __iter__ = None  # Or Python would ask for kernels 0, 1, 2 and so on.

    def _locate(self, name: str) -> tuple[int, int]:
        address, size = c_void_p(), c_size_t()
        handle = self._loaded().module.handle
        lib.kiln_module_variable(handle, encode(name, "a variable's name"), address, size)
        return address.value or 0, size.value

    def variable(self, name: str) -> Array:
        """A view of a __device__ or __constant__ variable, named like a kernel."""
        place = self._locate(name)
        element = BY_NAME["uint8"]
        shape: tuple[int, ...] = (place[1],)
        for info in self.target.variables:
            if info.type.size == place[1] and self._locate(f"{info.file}:{info.name}") == place:
                element, shape = _layout(info.type)
        module, device = self._loaded().module, self.device
        ordinal = device.info.ordinal
        memory = Memory(place[0], shape, element, False, ordinal, DEFAULT_STREAM, module)
        return Array(memory, device)

    def __reduce__(self) -> tuple[Any, ...]:
        return Module, (self.image, self._named_device)

    def __repr__(self) -> str:
        target = self.image.targets[-1]
        lines = [f"<kiln.Module for {target.arch}", *(each.signature for each in target.kernels)]
        return "\n  ".join(lines) + ">"


class KernelUsage(NamedTuple):
    registers: int
    max_block_threads: int
    block_threads: int
    blocks_per_multiprocessor: int
    static_shared_bytes: int
    local_bytes: int


class Timing(NamedTuple):
    """In seconds."""

    median: float
    fastest: float
    slowest: float


class Kernel:
    """`kernel[grid, block](*args)` launches it. It pickles with its module."""

    def __init__(self, module: Module, name: str, found: Optional[_Found] = None) -> None:
        self.module, self._name, self._found = module, name, found
        self._is_compiling = module._is_compiling

    def _find(self) -> _Found:
        self._found = self._found or self.module._find(self._name)
        return self._found

    @property
    def _launcher(self) -> Launcher:
        return self._find().launcher

    @property
    def info(self) -> KernelInfo:
        return self._launcher.info

    def _traced(self, shape: Any) -> Launch:
        from ._launch.in_torch import launch

        return lambda *values: launch(self.module._key, self._name, shape, values)

    def with_shape(
        self,
        grid: Extent = None,
        block: Extent = None,
        *,
        threads: Optional[int] = None,
        shared_bytes: int = 0,
        stream: object = None,
        cluster: Extent = None,
        cooperative: bool = False,
        ordered: bool = True,
        dependent: bool = False,
        priority: int = 0,
        carveout: int = 0,
        bump_versions: bool = False,
    ) -> Launch:
        """A function that launches the kernel on `grid` and `block`, or on that many `threads`.

        `ordered=False` leaves it to you to order the launch against its arrays' other streams.
        `bump_versions=True` tells PyTorch's autograd of each tensor that the kernel may write.
        """
        sizes = grid, block, shared_bytes, stream, threads, cluster
        asked = Request(*sizes, cooperative, ordered, dependent, priority, carveout)
        if self._is_compiling():
            return self._traced(asked)
        launch = self._launcher.with_shape(asked)
        return self._launcher.bumping_versions(launch) if bump_versions else launch

    def __getitem__(self, shape: tuple[Any, ...]) -> Launch:
        """[grid, block], then shared bytes and a stream if need be, as in <<< >>>."""
        if self._is_compiling():
            return self._traced(shape)

        found = self._found or self._find()
        try:
            launch = found.launches.get(shape)
        except TypeError:
            return found.launcher.with_shape(shape)
        if launch:
            return launch

        launch = found.launcher.with_sizes(shape)
        if not launch:
            return found.launcher.with_shape(shape)
        if len(found.launches) >= _REMEMBERED_SHAPES:
            found.launches.clear()
        found.launches[shape] = launch
        return launch

    def __call__(self, *args: object) -> None:
        raise ArgumentError(f"{self._name} needs a shape: write kernel[grid, block](...)")

    def time(
        self, shape: tuple[Any, ...], *args: object, launches: int = 15, cold_l2: bool = False
    ) -> Timing:
        """Times `kernel[shape](*args)` on the GPU, after one launch to warm up."""
        timing = sized(abi.kiln_timing)
        timing.launches = whole(launches, "launches", 32)
        timing.flags = abi.TIMING_COLD_L2 if cold_l2 else 0
        self._launcher.launch_now(shape, args, timing)
        return Timing(timing.median, timing.fastest, timing.slowest)

    def usage(self, block_threads: int = 0, shared_bytes: int = 0) -> KernelUsage:
        """What it uses at this block size, or at the one that Kiln would pick."""
        usage = sized(abi.kiln_kernel_usage)
        sizes = whole(block_threads, "block_threads", 32), whole(shared_bytes, "shared_bytes")
        lib.kiln_kernel_get_usage(self._launcher.kernel.handle, *sizes, usage)
        return KernelUsage(*(getattr(usage, field) for field in KernelUsage._fields))

    def cuda_handles(self) -> tuple[int, int]:
        """The CUfunction and its CUmodule."""
        function, module = c_void_p(), c_void_p()
        lib.kiln_kernel_cuda_handles(self._launcher.kernel.handle, function, module)
        return function.value or 0, module.value or 0

    def __reduce__(self) -> tuple[Any, ...]:
        module = self.module
        if module._loads:  # An instance that was built on demand is not in the module's image.
            kernel = self._launcher.kernel
            image = lib.kiln_kernel_image(kernel.handle)
            if image != module.image._handle:
                module = Module(Image(image, kernel), module._named_device)
                return Kernel, (module, self.info.symbol)
        return Kernel, (module, self._name)

    def __repr__(self) -> str:
        return f"<kiln.Kernel {self._name}>"


def _layout(kind: Type) -> tuple[Element, tuple[int, ...]]:
    """Arrays and vectors become axes."""
    if kind.kind == "pointer":
        return BY_NAME["uint64"], ()
    part = kind.element
    if part and part.size:
        element, shape = _layout(part)
        return element, (kind.size // part.size, *shape)
    if kind.kind == "unknown":
        return BY_NAME["uint8"], (kind.size,)
    return BY_NAME.get(kind.kind) or struct_element(kind.size), ()


def load(
    image: Union[Image, str, os.PathLike[str]], *, device: Union[Device, str, None] = None
) -> Module:
    """Loads an image or a bundle file, with variables of its own. Needs no NVRTC."""
    module = Module(image if isinstance(image, Image) else Image.open(image), device)
    module._loaded()
    return module
