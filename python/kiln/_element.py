"""The types that an array can hold, under each protocol's name for them."""

import ctypes
from typing import Any, NamedTuple, Optional

from ._errors import ArgumentError
from ._native import abi


class Element(NamedTuple):
    name: str
    kind: int
    size: int
    typestr: str
    code: str = ""  # For the struct module.
    dlpack_code: Optional[int] = None
    record: Any = None  # The NumPy dtype of a struct, if it came with one.


_ALL = [
    Element("bool", abi.KIND_BOOL, 1, "|b1", "?", 6),
    Element("int8", abi.KIND_INT8, 1, "|i1", "b", 0),
    Element("uint8", abi.KIND_UINT8, 1, "|u1", "B", 1),
    Element("int16", abi.KIND_INT16, 2, "<i2", "h", 0),
    Element("uint16", abi.KIND_UINT16, 2, "<u2", "H", 1),
    Element("int32", abi.KIND_INT32, 4, "<i4", "i", 0),
    Element("uint32", abi.KIND_UINT32, 4, "<u4", "I", 1),
    Element("int64", abi.KIND_INT64, 8, "<i8", "q", 0),
    Element("uint64", abi.KIND_UINT64, 8, "<u8", "Q", 1),
    Element("float16", abi.KIND_FLOAT16, 2, "<f2", "e", 2),
    Element("bfloat16", abi.KIND_BFLOAT16, 2, "<V2", "", 4),
    Element("float32", abi.KIND_FLOAT32, 4, "<f4", "f", 2),
    Element("float64", abi.KIND_FLOAT64, 8, "<f8", "d", 2),
    Element("complex64", abi.KIND_STRUCT, 8, "<c8", "", 5),
    Element("complex128", abi.KIND_STRUCT, 16, "<c16", "", 5),
]
_FLOAT8_FORMATS = "e3m4 e4m3 e4m3b11fnuz e4m3fn e4m3fnuz e5m2 e5m2fnuz e8m0fnu"
# In CUDA these are structs.
_FLOAT8 = {
    f"float8_{name}": Element(f"float8_{name}", abi.KIND_STRUCT, 1, "|V1", "", code)
    for code, name in enumerate(_FLOAT8_FORMATS.split(), 7)
}
POINTER_ELEMENT = Element("pointer", abi.KIND_POINTER, 8, "<u8")

BY_NAME = {element.name: element for element in _ALL}
BY_KIND = {element.kind: element for element in _ALL if element.kind != abi.KIND_STRUCT}
BY_DLPACK = {(each.dlpack_code, 8 * each.size): each for each in (*_ALL, *_FLOAT8.values())}
_BY_TYPESTR = {element.typestr: element for element in _ALL if element.name != "bfloat16"}
_BY_CODE = {element.code: element for element in _ALL if element.code}


def struct_element(size: int, record: Any = None) -> Element:
    return Element(f"void{8 * size}", abi.KIND_STRUCT, size, f"|V{size}", record=record)


def _unusable(name: object) -> ArgumentError:
    return ArgumentError(
        f"a kernel cannot read elements of type {name}; use numbers or plain structs, in the "
        "machine's byte order"
    )


def from_typestr(typestr: str) -> Element:
    order, kind = typestr[:1], typestr[1:]
    if f"|{kind}" in _BY_TYPESTR:  # One byte has no order.
        return _BY_TYPESTR[f"|{kind}"]
    if f"<{kind}" in _BY_TYPESTR and order != ">":
        return _BY_TYPESTR[f"<{kind}"]
    if kind[:1] == "V" and kind[1:].isdecimal():
        return struct_element(int(kind[1:]))
    raise _unusable(repr(typestr))


def from_name(name: str) -> Element:
    if name in BY_NAME:
        return BY_NAME[name]
    if name.startswith("float8_"):
        return _FLOAT8.get(name) or struct_element(1)
    raise _unusable(repr(name))


def from_numpy(dtype: Any) -> Element:
    if dtype.str in _BY_TYPESTR:
        return _BY_TYPESTR[dtype.str]
    if dtype.hasobject or not dtype.isnative:
        raise _unusable(repr(dtype))
    if dtype.name.startswith("void"):
        return struct_element(dtype.itemsize, dtype)
    return from_name(dtype.name)


def from_format(layout: str, size: int) -> Element:
    """Of a memoryview."""
    code = layout.lstrip("@=<")
    if code in ("l", "n", "L", "N", "P"):
        return BY_NAME[f"{'int' if code.islower() else 'uint'}{8 * size}"]
    code = "B" if code == "c" else code
    if code in _BY_CODE and _BY_CODE[code].size == size:
        return _BY_CODE[code]
    # ctypes calls a union or a packed struct "B".
    if code == "B" or code.startswith("T{"):
        return struct_element(size)
    raise _unusable(repr(layout))


def element_of(dtype: Any) -> Element:
    """From a name, or from a NumPy, PyTorch or ctypes type."""
    if isinstance(dtype, Element):
        return dtype
    if isinstance(dtype, str):
        bits = dtype.removeprefix("void")
        if dtype.startswith("void") and bits.isdecimal() and int(bits) % 8 == 0:
            return struct_element(int(bits) // 8)
        if dtype not in BY_NAME and not dtype.startswith("float8_"):
            raise ArgumentError(f"{dtype!r} is no dtype's name; use one of {', '.join(BY_NAME)}")
        return from_name(dtype)
    if hasattr(dtype, "hasobject"):
        return from_numpy(dtype)
    if not isinstance(dtype, type):
        return from_name(str(dtype).removeprefix("torch."))
    if issubclass(dtype, (ctypes.Structure, ctypes.Union)):
        return struct_element(ctypes.sizeof(dtype))
    if issubclass(dtype, ctypes._SimpleCData):
        return from_format(memoryview(dtype()).format, ctypes.sizeof(dtype))
    if dtype in (int, float):
        raise ArgumentError(f"{dtype.__name__} has no size; write '{dtype.__name__}32', say")
    scalar_type: Any = dtype
    is_numpy = hasattr(dtype, "dtype")
    return from_numpy(scalar_type(0).dtype) if is_numpy else from_name(dtype.__name__)


def are_alike(one: Element, other: Element) -> bool:
    """An 8-bit float also goes with a struct of one byte, whose format is not known."""
    names = {one.name, other.name}
    return len(names) == 1 or ("void8" in names and not names.isdisjoint(_FLOAT8))
