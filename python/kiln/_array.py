"""Kiln's own arrays: typed, contiguous memory, with no arithmetic."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable
from functools import partial
from typing import Any

from ._arrays import dlpack, interface
from ._arrays.frameworks import GLANCES, STRIDED_GLANCES, STRIDES, element_strides
from ._arrays.memory import ALLOCATION_ALIGNMENT, ANY_GPU, HOST, SOME_GPU, Memory, extents_of
from ._arrays.operand import Holder, memory_of
from ._arrays.place import device_for
from ._copy import copy, copy_memory, is_values, pack_values
from ._device import Device
from ._element import Element, element_of
from ._errors import ArgumentError
from ._native.convert import whole
from ._native.library import Owned, lib, result_of
from ._stream import DEFAULT_STREAM, LEGACY_STREAM, Stream, order, plain_handle, schedule


class Array(Holder):
    """Made by empty(), zeros(), array() and view(). It is freed with its last reference."""

    __slots__ = ("__weakref__", "_address", "_device", "_form")

    def __init__(self, memory: Memory, device: Device) -> None:
        memory = memory.normalised()
        self._memory, self._device, self._address = memory, device, memory.address
        alignment = math.gcd(memory.address, ALLOCATION_ALIGNMENT)
        # A string, since it remembers its hash.
        self._form = f"{memory.element.name} {memory.is_read_only} {memory.place} {alignment}"

    @property
    def address(self) -> int:
        return self._address

    @property
    def device(self) -> Device:
        return self._device

    @property
    def shape(self) -> tuple[int, ...]:
        return self._memory.shape

    @property
    def dtype(self) -> str:
        return self._memory.element.name

    @property
    def size(self) -> int:
        return self._memory.size

    @property
    def nbytes(self) -> int:
        return self._memory.nbytes

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("an array with no axes has no length")
        return self.shape[0]

    def __getitem__(self, rows: slice) -> Array:
        """A view of consecutive rows."""
        if not isinstance(rows, slice) or rows.step not in (None, 1):
            raise ArgumentError("an Array takes only [start:stop]; for values, call tolist()")
        kept = range(len(self))[rows]
        row_bytes = math.prod(self.shape[1:]) * self._memory.element.size
        address, shape = self.address + kept.start * row_bytes, (len(kept), *self.shape[1:])
        return Array(self._memory._replace(address=address, shape=shape), self.device)

    def view(self, dtype: Any, shape: int | Iterable[int] | None = None) -> Array:
        """The same bytes as another type or shape. The default shape is flat."""
        element = element_of(dtype)
        extents = extents_of(self.nbytes // max(element.size, 1) if shape is None else shape)
        memory = self._memory._replace(element=element, shape=extents)
        if memory.nbytes != self.nbytes:
            raise ArgumentError(f"{self.nbytes} bytes are not {element.name} of shape {extents}")
        return Array(memory, self.device)

    def fill_bytes(self, value: int, *, stream: object = None) -> None:
        memory, byte = memory_of(self, "fill_bytes", writes=True), whole(value, "a byte", 8)
        plan = schedule(self.device, stream, [memory.stream])
        where = self.device._handle, self.address
        plan.run(lambda: lib.kiln_fill(*where, byte, self.nbytes, plan.stream), waits=False)

    def tobytes(self) -> bytes:
        data = bytearray(self.nbytes)
        copy_memory(memory_of(data, "tobytes"), self._memory, None)
        return bytes(data)

    def tolist(self) -> Any:
        code = self._memory.element.code
        if not code:
            raise ArgumentError(f"Python has no {self.dtype}; call numpy() or tobytes()")
        values: list[Any] = list(struct.unpack(f"={self.size}{code}", self.tobytes()))
        for axis in reversed(range(1, len(self.shape))):
            step, rows = self.shape[axis], math.prod(self.shape[:axis])
            values = [values[row * step : (row + 1) * step] for row in range(rows)]
        return values if self.shape else values[0]

    def numpy(self) -> Any:
        """A copy on the host."""
        element = self._memory.element
        dtype = element.record if element.record is not None else element.typestr
        result = __import__("numpy").empty(self.shape, dtype)
        copy_memory(memory_of(result, "numpy"), self._memory, None)
        return result

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        if copy is False:
            raise ValueError("an array on a GPU reaches NumPy only as a copy")
        return self.numpy() if dtype is None else self.numpy().astype(dtype)

    @property
    def _is_managed(self) -> bool:
        return isinstance(self._memory.owner, _Managed)

    def _wait(self) -> None:
        schedule(self.device, None, []).run(lambda: None, waits=True)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        """Lets NumPy view pinned memory in place, once the work on it is done."""
        if self._memory.place >= 0 or not self.nbytes:
            raise AttributeError("__array_interface__")
        self._wait()
        return interface.describe(self._memory)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        if self._memory.place == HOST:
            raise AttributeError("__cuda_array_interface__")
        return {**interface.describe(self._memory), "stream": LEGACY_STREAM}

    def __dlpack_device__(self) -> tuple[int, int]:
        place = self._memory.place
        if place >= 0:
            return dlpack.CUDA, place
        if place == ANY_GPU and self._is_managed:
            return dlpack.CUDA, self.device.info.ordinal
        return dlpack.CPU, 0

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        own = self.__dlpack_device__()
        device = own if dl_device is None else (dl_device[0], dl_device[1])
        is_for_host = device == (dlpack.CPU, 0)
        if device != own and not is_for_host:
            raise BufferError(f"an Array is not exported to device {device}; use kiln.array()")
        if device != own and copy is False:
            raise BufferError("an array on a GPU reaches the host only as a copy, and copy=False")
        if stream is not None and (is_for_host or stream < -1):
            raise BufferError(f"{stream} is no stream of DLPack's device {device}")
        is_copied = bool(copy) or device != own
        source = array(self, device="cpu" if is_for_host else self.device) if is_copied else self
        if is_for_host:
            self._wait()
        elif stream != -1 and plain_handle(stream) != DEFAULT_STREAM:
            order(self.device, DEFAULT_STREAM, plain_handle(stream))
        is_versioned = bool(max_version and max_version[0] >= 1)
        return dlpack.export(source._memory, device, is_versioned, is_copied)

    def __copy__(self) -> Array:
        is_pinned = self._memory.place == ANY_GPU and not self._is_managed
        return array(self, device=self.device, pinned=is_pinned, managed=self._is_managed)

    def __deepcopy__(self, memo: object) -> Array:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_bytes, (self.tobytes(), self.shape, self._memory.element)

    def __repr__(self) -> str:
        return f"<kiln.Array of {self.dtype}, shape {self.shape}, on {self.device.name}>"


GLANCES[Array] = STRIDED_GLANCES[Array] = lambda own: (own._address, own._form, DEFAULT_STREAM)
STRIDES[Array] = lambda own: element_strides(own._memory)


class _Managed(Owned):
    """Tells managed memory from pinned memory, since every GPU reaches both."""

    __slots__ = ()


def _free_in_stream(stream: Stream, address: int) -> None:
    # Work on other streams may still use it, and the default stream waits for all of that.
    order(stream.device, DEFAULT_STREAM, stream.handle)
    lib.kiln_stream_free(stream.device._handle, stream.handle, address)


def empty(
    shape: int | Iterable[int],
    dtype: Any,
    *,
    device: Device | str | None = None,
    pinned: bool = False,
    managed: bool = False,
    stream: Stream | None = None,
) -> Array:
    """`pinned` gives host memory that GPUs reach, and `managed` memory that moves to its user.

    With a `stream`, freeing does not wait.
    """
    if pinned and managed:
        raise ArgumentError("memory is either pinned or managed")
    if stream is not None and (pinned or managed or not isinstance(stream, Stream)):
        raise ArgumentError("only device memory is allocated in a stream, and in a kiln.Stream")
    device = stream.device if stream and device is None else Device(device)
    element, extents = element_of(dtype), extents_of(shape)
    nbytes = whole(math.prod(extents) * element.size, "an array's size in bytes")
    dlpack.sweep()
    if stream:
        handle = schedule(device, stream, []).stream
        address = result_of(lib.kiln_stream_alloc, device._handle, handle, nbytes)
        owner = Owned(address, partial(_free_in_stream, stream))
    elif managed:
        owner = _Managed(result_of(lib.kiln_alloc_managed, device._handle, nbytes), lib.kiln_free)
    else:
        allocate = lib.kiln_alloc_pinned if pinned else lib.kiln_alloc
        owner = Owned(result_of(allocate, device._handle, nbytes), lib.kiln_free)
    place = HOST if device.is_cpu else ANY_GPU if pinned or managed else device.info.ordinal
    return Array(
        Memory(owner.handle, extents, element, False, place, DEFAULT_STREAM, owner), device
    )


def zeros(
    shape: int | Iterable[int],
    dtype: Any,
    *,
    device: Device | str | None = None,
    pinned: bool = False,
    managed: bool = False,
    stream: Stream | None = None,
) -> Array:
    made = empty(shape, dtype, device=device, pinned=pinned, managed=managed, stream=stream)
    made.fill_bytes(0, stream=stream)
    return made


def array(
    data: object,
    dtype: Any = None,
    *,
    device: Device | str | None = None,
    pinned: bool = False,
    managed: bool = False,
) -> Array:
    """A copy of any array, or of nested lists of numbers, which need a `dtype`."""
    if not is_values(data):
        source = memory_of(data, "kiln.array")
    elif dtype is None:
        raise ArgumentError("Python's numbers have no size; give a dtype, such as 'float32'")
    else:
        source = pack_values(data, element_of(dtype))
    element = source.element if dtype is None else element_of(dtype)
    made = empty(
        source.shape, element, device=device_for(device, source), pinned=pinned, managed=managed
    )
    copy(made, Array(source, made.device))
    return made


def _from_bytes(data: bytes, shape: tuple[int, ...], element: Element) -> Array:
    return array(data).view(element, shape)


def view(data: object) -> Array:
    """Another library's GPU array as an Array, with no copy. Work on its stream comes first."""
    if isinstance(data, Array):
        return data
    memory = memory_of(data, "kiln.view")
    if memory.place == HOST:
        raise ArgumentError("kiln.view takes an array on a GPU; copy this one with kiln.array()")
    device = device_for(None, memory)
    if memory.stream:
        order(device, memory.stream, DEFAULT_STREAM)
    # Its owner may reuse the memory as soon as it is let go.
    owner = Owned(device._handle, partial(_wait_and_drop, memory.owner))
    place = device.info.ordinal if memory.place in (SOME_GPU, ANY_GPU) else memory.place
    memory = memory._replace(place=place, stream=DEFAULT_STREAM, owner=owner, is_on_loan=False)
    return Array(memory, device)


def _wait_and_drop(_owner: object, device: int) -> None:
    lib.kiln_stream_synchronize(device, DEFAULT_STREAM)
