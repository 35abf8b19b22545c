"""Kiln's own arrays: typed, contiguous memory, with no arithmetic."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable
from functools import partial
from typing import Any

from . import _dlpack
from ._device import Device
from ._element import Element, element_of
from ._errors import ArgumentError
from ._frameworks import GLANCES
from ._library import Owned, lib, result_of, whole
from ._memory import ANY_GPU, HOST, SOME_GPU, Memory
from ._operand import Holder, device_for, memory_of
from ._stream import DEFAULT_STREAM, LEGACY_STREAM, Stream, order, plain_handle, schedule

_LARGEST_ALIGNMENT = 256


class Array(Holder):
    """Made by empty(), zeros(), array() and view(). It is freed with its last reference."""

    __slots__ = ("__weakref__", "_address", "_device", "_form")

    def __init__(self, memory: Memory, device: Device) -> None:
        self._memory, self._device, self._address = memory, device, memory.address
        alignment = math.gcd(memory.address, _LARGEST_ALIGNMENT)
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
        extents = _extents(self.nbytes // max(element.size, 1) if shape is None else shape)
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
        copy(data, self.view("uint8"))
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
        _copy(memory_of(result, "numpy"), self._memory, None)
        return result

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        if copy is False:
            raise ValueError("an array on a GPU reaches NumPy only as a copy")
        return self.numpy() if dtype is None else self.numpy().astype(dtype)

    def _interface(self) -> dict[str, Any]:
        memory = self._memory
        interface = {
            "version": 3,
            "shape": memory.shape,
            "typestr": memory.element.typestr,
            "data": (memory.address if memory.nbytes else 0, memory.is_read_only),
            "strides": None,
        }
        if memory.element.record is not None:
            interface["descr"] = memory.element.record.descr
        return interface

    @property
    def __array_interface__(self) -> dict[str, Any]:
        """Lets NumPy view pinned memory in place, once the work on it is done."""
        if self._memory.place >= 0 or not self.nbytes:
            raise AttributeError("__array_interface__")
        schedule(self.device, None, []).run(lambda: None, waits=True)
        return self._interface()

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        if self._memory.place == HOST:
            raise AttributeError("__cuda_array_interface__")
        return {**self._interface(), "stream": LEGACY_STREAM}

    def __dlpack_device__(self) -> tuple[int, int]:
        place = self._memory.place
        if place >= 0:
            return _dlpack.CUDA, place
        return _dlpack.CPU, 0

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        device = self.__dlpack_device__()
        if copy or (dl_device is not None and tuple(dl_device) != device):
            raise BufferError("an Array is exported only in place; copy it with kiln.array()")
        if device[0] == _dlpack.CPU:
            schedule(self.device, None, []).run(lambda: None, waits=True)
        elif stream != -1 and plain_handle(stream) != DEFAULT_STREAM:
            order(self.device, DEFAULT_STREAM, plain_handle(stream))
        return _dlpack.export(self._memory, device, bool(max_version and max_version[0] >= 1))

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_bytes, (self.tobytes(), self.shape, self._memory.element)

    def __repr__(self) -> str:
        return f"<kiln.Array of {self.dtype}, shape {self.shape}, on {self.device.name}>"


GLANCES[Array] = lambda array: (array._address, array._form, DEFAULT_STREAM)


def _extents(shape: Any) -> tuple[int, ...]:
    extents = shape if isinstance(shape, Iterable) else [shape]
    return tuple(whole(extent, "an extent", 63) for extent in extents)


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
    stream: Stream | None = None,
) -> Array:
    """`pinned` gives host memory that GPUs reach. With a `stream`, freeing does not wait."""
    if stream is not None and (pinned or not isinstance(stream, Stream)):
        raise ArgumentError("only device memory is allocated in a stream, and in a kiln.Stream")
    device = stream.device if stream and device is None else Device(device)
    element, extents = element_of(dtype), _extents(shape)
    nbytes = whole(math.prod(extents) * element.size, "an array's size in bytes")
    _dlpack.sweep()
    if stream:
        handle = schedule(device, stream, []).stream
        address = result_of(lib.kiln_stream_alloc, device._handle, handle, nbytes)
        owner = Owned(address, partial(_free_in_stream, stream))
    else:
        allocate = lib.kiln_alloc_pinned if pinned else lib.kiln_alloc
        owner = Owned(result_of(allocate, device._handle, nbytes), lib.kiln_free)
    place = HOST if device.is_cpu else ANY_GPU if pinned else device.info.ordinal
    return Array(
        Memory(owner.handle, extents, element, False, place, DEFAULT_STREAM, owner), device
    )


def zeros(
    shape: int | Iterable[int],
    dtype: Any,
    *,
    device: Device | str | None = None,
    pinned: bool = False,
    stream: Stream | None = None,
) -> Array:
    made = empty(shape, dtype, device=device, pinned=pinned, stream=stream)
    made.fill_bytes(0, stream=stream)
    return made


def _is_values(data: object) -> bool:
    return isinstance(data, (list, tuple, range)) or type(data) in (bool, int, float)


def _packed(data: Any, element: Element) -> Memory:
    """Host memory that holds a number, or nested lists of them."""
    shape: list[int] = []
    values = [data]
    while values and isinstance(values[0], (list, tuple, range)):
        shape.append(len(values[0]))
        if any(
            not isinstance(row, (list, tuple, range)) or len(row) != shape[-1] for row in values
        ):
            raise ArgumentError("the rows of an array must all have one length")
        values = [value for row in values for value in row]
    if not element.code:
        raise ArgumentError(f"Python has no {element.name}; give an array of that type")
    try:
        packed = struct.pack(f"={len(values)}{element.code}", *values)
    except (struct.error, OverflowError) as error:
        raise ArgumentError(f"a value does not convert to {element.name}: {error}") from None
    return memory_of(packed, "values")._replace(shape=tuple(shape), element=element)


def array(
    data: object, dtype: Any = None, *, device: Device | str | None = None, pinned: bool = False
) -> Array:
    """A copy of any array, or of nested lists of numbers, which need a `dtype`."""
    if not _is_values(data):
        source = memory_of(data, "kiln.array")
    elif dtype is None:
        raise ArgumentError("Python's numbers have no size; give a dtype, such as 'float32'")
    else:
        source = _packed(data, element_of(dtype))
    element = source.element if dtype is None else element_of(dtype)
    made = empty(source.shape, element, device=device_for(device, source), pinned=pinned)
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


def _copy(to: Memory, source: Memory, stream: object) -> None:
    if isinstance(stream, Stream):
        device = stream.device
    else:  # A copy within the host must not start the GPU.
        device = device_for("cpu" if to.place == source.place == HOST else None, to, source)
    near: list[Memory] = []
    far: list[Memory] = []
    for memory in (to, source):
        is_far = memory.place != HOST and device_for(None, memory) is not device
        (far if is_far and memory.place != ANY_GPU else near).append(memory)
    for memory in far:
        device_for(None, memory).synchronize()
    plan = schedule(device, stream, [memory.stream for memory in near])
    plan.run(
        lambda: lib.kiln_copy(device._handle, to.address, source.address, to.nbytes, plan.stream),
        waits=bool(far) or to.needs_wait or source.needs_wait,
    )


def copy(to: object, source: object, *, stream: object = None) -> None:
    """Copies between any two arrays of one type and size. The source may also be numbers."""
    target = memory_of(to, "kiln.copy: `to`", writes=True)
    if _is_values(source):
        origin = _packed(source, target.element)
    else:
        origin = memory_of(source, "kiln.copy: `source`")
    if (target.element.name, target.size) != (origin.element.name, origin.size):
        raise ArgumentError(
            f"cannot copy {origin.size} of {origin.element.name} into {target.size} of "
            f"{target.element.name}; the type and the size must agree"
        )
    _copy(target, origin, stream)
