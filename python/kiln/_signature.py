"""What an image says of its kernels and variables, copied out of the C structs."""

import ctypes
from typing import Any, NamedTuple, NoReturn, Optional

from ._element import BY_KIND
from ._native import abi
from ._native.convert import decode, decode_path

_KIND_NAMES = {
    **{kind: element.name for kind, element in BY_KIND.items()},
    abi.KIND_UNKNOWN: "unknown",
    abi.KIND_POINTER: "pointer",
    abi.KIND_ARRAY: "array",
    abi.KIND_STRUCT: "struct",
}


class Type:
    """A C++ type. Structs may point at themselves, so its parts are read on demand."""

    def __init__(self, native: Any, owner: object) -> None:
        self._native, self._owner = native, owner
        self.name = decode(native.name)
        self.kind = _KIND_NAMES.get(native.kind, "unknown")
        self.is_const = bool(native.is_const)
        self.size: int = native.size
        self.alignment: int = native.alignment

    @property
    def element(self) -> "Type | None":
        """Of a pointer, an array or a vector such as float4."""
        return Type(self._native.element[0], self._owner) if self._native.element else None

    @property
    def fields(self) -> "tuple[Field, ...]":
        """Empty unless the build had --layouts."""
        return _fields(self._native.fields, self._native.field_count, self._owner)

    def _facts(self) -> tuple[object, ...]:
        fields = tuple((field.name, field.type.name, field.offset) for field in self.fields)
        return self.name, self.kind, self.size, self.alignment, fields

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def __reduce__(self) -> NoReturn:
        raise TypeError("a kiln.Type does not pickle; send its kernel, module or image")

    def __repr__(self) -> str:
        return f"<kiln.Type {self.name}>"


class Field(NamedTuple):
    name: str
    type: Type
    offset: int


class KernelInfo(NamedTuple):
    name: str
    signature: str
    symbol: str
    file: str
    code: int
    params: tuple[Field, ...]


class VariableInfo(NamedTuple):
    name: str
    symbol: str
    file: str
    code: int
    type: Type


class Code(NamedTuple):
    cubin: bytes
    ptx: Optional[str]


def items(pointers: Any, count: int) -> list[Any]:
    return [pointers[i][0] for i in range(count)]


def _fields(pointers: Any, count: int, owner: object) -> tuple[Field, ...]:
    return tuple(
        Field(decode(field.name), Type(field.type[0], owner), field.offset)
        for field in items(pointers, count)
    )


def kernel_info(native: Any, owner: object) -> KernelInfo:
    return KernelInfo(
        decode(native.name),
        decode(native.signature),
        decode(native.symbol),
        decode_path(native.file),
        native.code,
        _fields(native.params, native.param_count, owner),
    )


def variable_info(native: Any, owner: object) -> VariableInfo:
    names = decode(native.name), decode(native.symbol), decode_path(native.file)
    return VariableInfo(*names, native.code, Type(native.type[0], owner))


def code(native: Any) -> Code:
    cubin = ctypes.string_at(native.cubin, native.cubin_size)
    return Code(cubin, None if native.ptx is None else decode(native.ptx))
