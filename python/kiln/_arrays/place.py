"""Which GPU an array is on, and which device work on it goes to."""

from __future__ import annotations

from ctypes import c_int32

from .._device import Device, gpu_count
from .._errors import ArgumentError
from .._native import abi
from .._native.library import lib, result_of
from .memory import ANY_GPU, SOME_GPU, Memory


def _memory_kind(device: Device, address: int) -> int:
    return int(result_of(lib.kiln_memory_get_kind, device._handle, address, kind=c_int32))


def _locate(memory: Memory) -> Memory:
    """Settles which GPU holds it, where its owner did not say."""
    if memory.place != SOME_GPU:
        return memory
    if not memory.nbytes:
        return memory._replace(place=ANY_GPU)
    for index in range(gpu_count()):
        kind = _memory_kind(Device(f"cuda:{index}"), memory.address)
        if kind == abi.MEMORY_DEVICE:
            return memory._replace(place=index)
        if kind in (abi.MEMORY_PINNED, abi.MEMORY_MANAGED):
            return memory._replace(place=ANY_GPU)
    raise ArgumentError("the array is not in GPU memory, or it was freed")


def require_on(device: Device, memory: Memory) -> None:
    if memory.place == SOME_GPU:
        # Asking the other GPUs would start a context on each.
        if _memory_kind(device, memory.address) == abi.MEMORY_OTHER_DEVICE:
            raise ArgumentError(f"the array is not on {device.name}; copy it over")
    elif memory.place >= 0 and memory.place != device.info.ordinal:
        raise ArgumentError(f"the array is on cuda:{memory.place}, not {device.name}; copy it over")


def device_for(named: Device | str | None, *memories: Memory) -> Device:
    """The device that is named, else that of the first array on a GPU, else the default one."""
    if named is not None:
        return Device(named)
    for memory in memories:
        if memory.place == SOME_GPU and _memory_kind(Device(), memory.address) == abi.MEMORY_DEVICE:
            return Device()
        if (place := _locate(memory).place) >= 0:
            return Device(f"cuda:{place}")
    return Device()
