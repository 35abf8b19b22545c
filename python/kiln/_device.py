"""GPUs and the CPU."""

from ctypes import c_int32, c_size_t
from typing import Any, NamedTuple, Optional, Union

from ._native import abi
from ._native.convert import choice, decode, encode, whole
from ._native.interrupt import interruptibly
from ._native.library import lib, result_of, sized

_LIMITS = {"stack": abi.LIMIT_STACK, "printf": abi.LIMIT_PRINTF, "heap": abi.LIMIT_HEAP}


class DeviceInfo(NamedTuple):
    name: str
    model: str
    arch: Optional[str]
    ordinal: int
    multiprocessors: int
    max_block_threads: int
    multiprocessor_threads: int
    max_block_shared_bytes: int
    multiprocessor_shared_bytes: int
    l2_bytes: int
    memory_bytes: int


class Device:
    """Device("cuda:1"), Device("cpu"), or Device() for the default. There is one object each."""

    name: str
    info: DeviceInfo
    _handle: int

    def __new__(cls, name: "Device | str | None" = None) -> "Device":
        if isinstance(name, Device):
            return name
        handle = result_of(lib.kiln_device_get, None if name is None else encode(name, "a device"))
        if handle not in _devices:
            info = sized(abi.kiln_device_info)
            lib.kiln_device_get_info(handle, info)
            device = super().__new__(cls)
            device._handle = handle
            device.name = decode(info.name)
            device.info = DeviceInfo(
                device.name,
                decode(info.model),
                info.arch and decode(info.arch),
                info.ordinal,
                *(getattr(info, field) for field in DeviceInfo._fields[4:]),
            )
            _devices.setdefault(handle, device)
        return _devices[handle]

    @property
    def is_cpu(self) -> bool:
        return self.info.ordinal < 0

    @property
    def cuda_context(self) -> int:
        """The primary CUcontext."""
        return int(result_of(lib.kiln_device_cuda_context, self._handle))

    def available_bytes(self) -> int:
        """How many could be allocated now."""
        return int(result_of(lib.kiln_device_available_bytes, self._handle, kind=c_size_t))

    def limit(self, name: str) -> int:
        """The bytes that are set aside for kernels' "stack", "printf" or "heap"."""
        limit = choice(name, "a limit", _LIMITS)
        return int(result_of(lib.kiln_device_get_limit, self._handle, limit, kind=c_size_t))

    def set_limit(self, name: str, nbytes: int) -> None:
        """Set "printf" and "heap" before any kernel uses them."""
        limit = choice(name, "a limit", _LIMITS)
        lib.kiln_device_set_limit(self._handle, limit, whole(nbytes, "a limit"))

    def synchronize(self) -> None:
        interruptibly(lambda: lib.kiln_device_synchronize(self._handle))

    def __reduce__(self) -> tuple[Any, ...]:
        return Device, (self.name,)

    def __repr__(self) -> str:
        return f"kiln.Device({self.name!r})"


_devices: dict[int, Device] = {}


def gpu_count() -> int:
    return int(result_of(lib.kiln_gpu_count, kind=c_int32))


def synchronize(device: Union[Device, str, None] = None) -> None:
    """Waits for all work on the device."""
    Device(device).synchronize()
