"""Finds the memory behind any kind of array."""

from __future__ import annotations

import ctypes
from typing import Any

from . import _abi, _dlpack
from ._device import Device, gpu_count, memory_kind
from ._element import from_format, from_numpy, from_typestr
from ._errors import ArgumentError
from ._frameworks import framework_memory, is_instance
from ._memory import ANY_GPU, HOST, SOME_GPU, Memory, require_contiguous, strided_view
from ._stream import plain_handle


class Holder:
    """The base of Kiln's own arrays."""

    __slots__ = ("_memory",)
    _memory: Memory


class _PyBuffer(ctypes.Structure):
    _fields_ = (("address", ctypes.c_void_p), ("rest", ctypes.c_void_p * 10))


_get_buffer = _dlpack.python_function(
    "PyObject_GetBuffer", ctypes.c_int, ctypes.py_object, ctypes.POINTER(_PyBuffer), ctypes.c_int
)
_release_buffer = _dlpack.python_function("PyBuffer_Release", None, ctypes.POINTER(_PyBuffer))


def _buffer_memory(view: memoryview) -> Memory:
    if not view.c_contiguous:
        raise strided_view()
    element = from_format(view.format, view.itemsize)
    buffer = _PyBuffer()
    _get_buffer(view, buffer, 0)
    address = buffer.address or 0
    _release_buffer(buffer)  # The view keeps the memory in place.
    return Memory(address, view.shape or (), element, view.readonly, HOST, None, view)


def _numpy_memory(array: Any) -> Memory:
    if is_instance(array, "numpy.ma", "MaskedArray"):
        raise ArgumentError("its mask would be ignored; pass its filled() form")
    if not array.flags.c_contiguous:
        raise strided_view()
    element, is_read_only = from_numpy(array.dtype), not array.flags.writeable
    return Memory(array.ctypes.data, array.shape, element, is_read_only, HOST, None, array)


def _interface_memory(value: object, interface: dict[str, Any]) -> Memory:
    if interface.get("mask") is not None:
        raise ArgumentError("its mask would be ignored; pass the data alone")
    element, shape = from_typestr(interface["typestr"]), tuple(interface["shape"])
    require_contiguous(shape, interface.get("strides"), element.size)
    address, is_read_only = interface["data"]
    stream = plain_handle(interface.get("stream"))
    return Memory(address or 0, shape, element, is_read_only, SOME_GPU, stream, value)


def find_memory(value: Any) -> Memory | None:
    """None if the value is no array. Raises if it is one that a kernel would misread."""
    if isinstance(value, Holder):
        return value._memory
    if is_instance(value, "numpy", "ndarray"):
        return _numpy_memory(value)
    if memory := framework_memory(value):
        return memory
    if is_instance(value, "jax", "Array"):  # Its capsules do not say that it is immutable.
        return _dlpack.borrow(value, is_read_only=True)
    interface = getattr(value, "__cuda_array_interface__", None)
    # Before version 3 the interface says nothing of streams.
    if hasattr(value, "__dlpack__") and not (interface and "stream" in interface):
        return _dlpack.borrow(value, is_read_only=bool(interface and interface["data"][1]))
    if interface:
        return _interface_memory(value, interface)
    try:
        view = memoryview(value)
    except TypeError:
        return None
    return _buffer_memory(view)


def memory_of(value: object, what: str, writes: bool = False) -> Memory:
    try:
        memory = find_memory(value)
        if memory is None:
            raise ArgumentError("it needs an array")
        if writes and memory.is_read_only:
            raise ArgumentError("it is read-only")
    except ArgumentError as reason:
        raise ArgumentError(f"{what} was given {type_name(value)}: {reason}") from None
    return memory


def type_name(value: object) -> str:
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    return f"a '{kind.__name__}'" if package == "builtins" else f"a '{package}.{kind.__name__}'"


def locate(memory: Memory) -> Memory:
    """Settles which GPU holds it, where its owner did not say."""
    if memory.place != SOME_GPU:
        return memory
    if not memory.nbytes:
        return memory._replace(place=ANY_GPU)
    for index in range(gpu_count()):
        kind = memory_kind(Device(f"cuda:{index}"), memory.address)
        if kind == _abi.MEMORY_DEVICE:
            return memory._replace(place=index)
        if kind in (_abi.MEMORY_PINNED, _abi.MEMORY_MANAGED):
            return memory._replace(place=ANY_GPU)
    raise ArgumentError("the array is not in GPU memory, or it was freed")


def require_on(device: Device, memory: Memory) -> None:
    if memory.place == SOME_GPU:
        # Asking the other GPUs would start a context on each.
        if memory_kind(device, memory.address) == _abi.MEMORY_OTHER_DEVICE:
            raise ArgumentError(f"the array is not on {device.name}; copy it over")
    elif memory.place >= 0 and memory.place != device.info.ordinal:
        raise ArgumentError(f"the array is on cuda:{memory.place}, not {device.name}; copy it over")


def device_for(named: Device | str | None, *memories: Memory) -> Device:
    """The device that is named, else that of the first array on a GPU, else the default one."""
    if named is not None:
        return Device(named)
    for memory in memories:
        if memory.place == SOME_GPU and memory_kind(Device(), memory.address) == _abi.MEMORY_DEVICE:
            return Device()
        if (place := locate(memory).place) >= 0:
            return Device(f"cuda:{place}")
    return Device()
