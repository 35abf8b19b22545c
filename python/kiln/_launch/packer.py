"""Turns a launch's arguments into what the library takes, and collects the arrays among them."""

from __future__ import annotations

import ctypes
import struct
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._arrays.frameworks import element_strides, is_instance
from .._arrays.memory import HOST, Memory
from .._arrays.operand import Strided, find_memory, memory_of, type_name
from .._arrays.place import require_on
from .._device import Device
from .._element import POINTER_ELEMENT
from .._errors import ArgumentError
from .._native import abi
from .._native.library import lib
from .._signature import Field, KernelInfo, Type
from .._tensor_map import TensorMap
from .argument import pointer_arg, sized_element, struct_arg, value_arg
from .parts import fields_of
from .types import View, as_number, is_complex, is_tensor_map, named_fields, view_of

# A parameter's index, then the names and indexes that lead to a part of it.
Path = tuple[Any, ...]
Finder = Callable[[Any, bool], "Memory | None"]


# ctypes makes a class for each length of array, which takes longer than a launch.
_USUAL_COUNT = 16
_UsualArgs = abi.kiln_arg * _USUAL_COUNT


class Operand:
    """An array that a launch uses. The kernel finds its address in `slot`, if that can change."""

    def __init__(
        self,
        path: Path,
        value: object,
        memory: Memory,
        is_written: bool,
        slot: ctypes.c_uint64 | None,
    ) -> None:
        self.path, self.value, self.memory = path, value, memory
        self.is_written, self.slot = is_written, slot


def _is_number_for(kind: Type, value: object) -> bool:
    if not is_complex(kind):
        return False
    import numbers  # It is slow to import, and few kernels need it.

    return isinstance(value, numbers.Complex)


def _is_packed_for(kind: Type, value: object) -> bool:
    element = None if _is_number_for(kind, value) else sized_element(value)
    return bool(element and element.kind == abi.KIND_STRUCT)


def _is_list(value: object) -> bool:
    return isinstance(value, (list, tuple))


class Packer:
    def __init__(
        self, info: KernelInfo, device: Device, stream: int = 0, find: Finder = find_memory
    ) -> None:
        self._info, self._device, self._stream, self._find = info, device, stream, find
        self.operands: list[Operand] = []
        self.plain_values: list[tuple[Path, Any]] = []  # Numbers, and structs that came as bytes.
        self.keep: list[object] = []

    def describe(self, values: Sequence[Any]) -> Any:
        """An array of kiln_args. The library checks those of plain parameters when it launches."""
        args = _UsualArgs() if len(values) <= _USUAL_COUNT else (abi.kiln_arg * len(values))()
        for index, (param, value) in enumerate(zip(self._info.params, values)):
            if param.type.kind == "struct" and not _is_packed_for(param.type, value):
                packed = ctypes.create_string_buffer(param.type.size)
                self.write((index,), param.type, value, packed, 0)
                args[index] = struct_arg(packed, self.keep)
                continue

            slot = ctypes.c_uint64.from_buffer(args[index].value)
            try:
                args[index] = self._plain_arg((index,), param.type, value, slot)
            except ArgumentError as reason:
                raise self._refusal((index,), param.type, value, reason) from None
        return args

    def write(self, path: Path, kind: Type, value: Any, to: Any, offset: int) -> None:
        """Checks a value, and puts its bytes into a buffer."""
        try:
            if kind.kind == "array":
                self._write_items(path, kind, value, to, offset)
            elif kind.kind == "struct" and not _is_packed_for(kind, value):
                self._write_struct(path, kind, value, to, offset)
            else:
                self._write_plain(path, kind, value, to, offset)
        except ArgumentError as reason:
            raise self._refusal(path, kind, value, reason) from None

    # ---- Messages ----

    def _place(self, path: Path) -> str:
        index, *parts = path
        name = self._info.params[index].name
        name += "".join(f".{part}" if isinstance(part, str) else f"[{part}]" for part in parts)
        return f"{self._info.name}: argument {index + 1}" + (f" ({name})" if name else "")

    def _refusal(self, path: Path, kind: Type, value: object, reason: ArgumentError) -> Exception:
        """The innermost part says where it is, and the parts around it pass that on."""
        if str(reason).startswith(f"{self._info.name}: argument "):
            return reason
        what = f"{self._place(path)} is '{kind.name}'"
        return ArgumentError(f"{what}, but was given {type_name(value)}: {reason}")

    # ---- Numbers and pointers ----

    def _plain_arg(self, path: Path, kind: Type, value: Any, slot: Any) -> abi.kiln_arg:
        if arg := value_arg(value, kind, self.keep):
            self.plain_values.append((path, value))
            return arg
        if kind.kind not in ("pointer", "unknown"):
            raise ArgumentError("it needs a number or a struct")

        pointee = kind.element
        if pointee and pointee.kind == "pointer" and _is_list(value):
            memory: Memory | None = self._table(path, pointee, value)
        else:
            is_strided = isinstance(value, Strided)
            memory = self._find(value.array if is_strided else value, is_strided)
        if memory is None:
            raise ArgumentError("it needs an array; make one with kiln.array()")
        return self._array_arg(path, pointee, value, memory, slot)

    def _array_arg(
        self, path: Path, pointee: Type | None, value: object, memory: Memory, slot: Any
    ) -> abi.kiln_arg:
        require_on(self._device, memory)
        may_write = not (pointee and pointee.is_const)
        if may_write and pointee and not pointee.size and is_instance(value, "jax", "Array"):
            warnings.warn(
                f"{self._place(path)} lets the kernel write to a JAX array, which must never "
                "change. Declare it 'const void *', or pass a jax.ShapeDtypeStruct for an output",
                stacklevel=2,
            )

        is_written = may_write and not memory.is_read_only and memory.element != POINTER_ELEMENT
        self.operands.append(Operand(path, value, memory, is_written, slot))
        return pointer_arg(memory.address, memory, pointee)

    def _convert(self, path: Path, kind: Type, arg: abi.kiln_arg, to: Any, offset: int) -> None:
        # A host array gets its address on the GPU later.
        last = self.operands[-1] if self.operands else None
        is_staged = last and last.path == path and last.memory.place == HOST
        device = Device("cpu") if is_staged else self._device
        address = ctypes.addressof(to) + offset
        try:
            lib.kiln_arg_convert(device._handle, kind._native, arg, self._stream, address)
        except ArgumentError as reason:
            raise ArgumentError(f"{self._place(path)}: {reason}") from None

    def _write_plain(self, path: Path, kind: Type, value: Any, to: Any, offset: int) -> None:
        slot = ctypes.c_uint64.from_buffer(to, offset) if kind.size == 8 else None
        self._convert(path, kind, self._plain_arg(path, kind, value, slot), to, offset)

    def _table(self, path: Path, pointer: Type, arrays: Sequence[Any]) -> Memory:
        """For a `T **`. It is copied to the GPU like any array of the host's."""
        table = (ctypes.c_uint64 * len(arrays))()
        first = len(self.operands)
        for index, array in enumerate(arrays):
            self.write((*path, index), pointer, array, table, 8 * index)
        if any(each.memory.place == HOST for each in self.operands[first:]):
            raise ArgumentError("the arrays in a list must be on the GPU; use kiln.array()")
        return memory_of(table, "a list")._replace(element=POINTER_ELEMENT)

    # ---- Values that have parts ----

    def _write_items(self, path: Path, kind: Type, value: Any, to: Any, offset: int) -> None:
        item = kind.element
        assert item
        count = kind.size // max(item.size, 1)
        has_items = isinstance(value, (list, tuple, ctypes.Array)) or getattr(value, "shape", None)
        if not has_items or len(value) != count:
            raise ArgumentError(f"it needs a list of {count} values")
        for index, part in enumerate(value):
            self.write((*path, index), item, part, to, offset + index * item.size)

    def _write_struct(self, path: Path, kind: Type, value: Any, to: Any, offset: int) -> None:
        if (given := fields_of(value)) is not None:
            for field in _fields_to_fill(kind, given):
                part = given[field.name]
                self.write((*path, field.name), field.type, part, to, offset + field.offset)
        elif view := view_of(kind):
            self._write_view(path, view, value, to, offset)
        elif is_tensor_map(kind):
            to[offset : offset + kind.size] = self._tensor_map(path, value, kind.size)
        elif _is_number_for(kind, value):
            to[offset : offset + kind.size] = _complex_bytes(value, kind.size)
        elif kind.element and _is_list(value):
            self._write_items(path, kind, value, to, offset)
        elif (number := as_number(kind)) is not kind:
            self._write_plain(path, number, value, to, offset)
        else:
            raise ArgumentError(
                "it needs a ctypes.Structure, a NumPy record, or its fields in a dict, a named "
                "tuple or a dataclass"
            )

    def _write_view(self, path: Path, view: View, value: Any, to: Any, offset: int) -> None:
        memory, pointee = self._find(value, True), view.pointer.element
        if memory is None:
            raise ArgumentError("it needs an array")
        if len(memory.shape) != view.rank:
            raise ArgumentError(f"it needs {view.rank} axes, and has the shape {memory.shape}")
        if pointee and pointee.size != memory.element.size:
            raise ArgumentError(f"its elements are {memory.element.name}, and would be misread")

        strides = element_strides(memory)
        if not fits_view(view, memory.shape, strides):
            raise ArgumentError("it is too large for indexes of 32 bits")
        view.layout.pack_into(to, offset, 0, *memory.shape, *strides)
        arg = self._array_arg(path, pointee, value, memory, ctypes.c_uint64.from_buffer(to, offset))
        self._convert(path, view.pointer, arg, to, offset)
        if writes_collide(view, memory.shape, strides):
            raise ArgumentError("it is expanded, so several of its elements are at one address")

    def _tensor_map(self, path: Path, value: Any, size: int) -> bytes:
        if isinstance(value, TensorMap):
            memory = value._memory()
            require_on(self._device, memory)
            self.operands.append(Operand(path, value, memory, False, None))
            return bytes(value._encoded)
        if type(value).__name__ == "CUtensorMap" and hasattr(value, "getPtr"):  # cuda.bindings
            return ctypes.string_at(value.getPtr(), size)

        encoded = find_memory(value)
        if not encoded or encoded.place != HOST or encoded.nbytes != size:
            raise ArgumentError(f"it needs a kiln.TensorMap, or a map's {size} bytes on the host")
        return ctypes.string_at(encoded.address, size)


def fits_view(view: View, shape: Sequence[int], strides: Sequence[int]) -> bool:
    """Whether the view's index type can hold every extent, stride and offset."""
    if view.most_elements >> 32:
        return True
    furthest = sum(abs(stride) * (extent - 1) for extent, stride in zip(shape, strides))
    return max(furthest, *shape, *map(abs, strides)) <= view.most_elements


def writes_collide(view: View, shape: Sequence[int], strides: Sequence[int]) -> bool:
    if not view.is_output or 0 not in strides or 0 in shape:
        return False
    return any(extent > 1 and not stride for extent, stride in zip(shape, strides))


def is_union(fields: Sequence[Field]) -> bool:
    return len(fields) > 1 and fields[1].offset == 0


def _fields_to_fill(kind: Type, given: Mapping[str, Any]) -> Sequence[Field]:
    fields = named_fields(kind)
    if fields is None:
        raise ArgumentError(
            "its fields are not known, as for a class with private fields or a base, or in a "
            "bundle that was built without --layouts. Pass a ctypes.Structure"
        )

    names = [field.name for field in fields]
    if unknown := [name for name in given if name not in names]:
        raise ArgumentError(f"there is no field {unknown[0]!r}; the fields are {', '.join(names)}")
    if is_union(fields):
        if len(given) != 1:
            raise ArgumentError(f"a union takes one of its fields: {', '.join(names)}")
        return [field for field in fields if field.name in given]
    if missing := [name for name in names if name not in given]:
        raise ArgumentError(f"it lacks {', '.join(missing)}")
    return fields


def _complex_bytes(value: complex, size: int) -> bytes:
    try:
        return struct.pack("<2f" if size == 8 else "<2d", value.real, value.imag)
    except (OverflowError, struct.error):
        raise ArgumentError("it is out of range") from None
