"""The C++ types that Kiln knows by name, since their fields are private or say too little."""

from __future__ import annotations

import ctypes
import struct

from .._element import BY_NAME, Element, struct_element
from .._native import abi
from .._signature import Field, Type

# Structs that hold one 16-bit float.
SHORT_FLOATS = {
    "c10::Half": "float16",
    "c10::BFloat16": "bfloat16",
    "cutlass::half_t": "float16",
    "cutlass::bfloat16_t": "bfloat16",
}
_LONG = f"int{8 * ctypes.sizeof(ctypes.c_long)}"
_ELEMENTS = {
    **SHORT_FLOATS,
    "bool": "bool",
    "char": "int8",
    "signed char": "int8",
    "unsigned char": "uint8",
    "short": "int16",
    "unsigned short": "uint16",
    "int": "int32",
    "unsigned int": "uint32",
    "long": _LONG,
    "unsigned long": f"u{_LONG}",
    "long long": "int64",
    "unsigned long long": "uint64",
    "__half": "float16",
    "__nv_bfloat16": "bfloat16",
    "float": "float32",
    "double": "float64",
    "c10::complex<float>": "complex64",
    "c10::complex<double>": "complex128",
}
_FLOAT8_FORMATS = ("e4m3b11fnuz", "e4m3fnuz", "e5m2fnuz", "e3m4", "e4m3", "e5m2", "e8m0")


def plain_name(kind: Type) -> str:
    return kind.name.removeprefix("const ").removeprefix("volatile ")


def float8_format(name: str) -> str | None:
    """The same for "float8_e4m3fn" and "__nv_fp8x2_e4m3". None for a name of any other type."""
    words = name.replace(":", "_").split("_")
    found = (each for each in _FLOAT8_FORMATS if any(word.startswith(each) for word in words))
    return None if "<" in name else next(found, None)


def is_complex(kind: Type) -> bool:
    name = plain_name(kind)
    return name in ("float2", "double2") or name.endswith(("complex<float>", "complex<double>"))


def is_tensor_map(kind: Type) -> bool:
    return plain_name(kind) == "CUtensorMap_st"


def made_type(name: str, element: Element, is_const: bool = False) -> Type:
    alignment = element.size // 2 if element.kind == abi.KIND_STRUCT else element.size
    return Type(abi.kiln_type(name.encode(), element.kind, is_const, element.size, alignment), None)


def as_number(kind: Type) -> Type:
    """A c10::Half takes what a __half takes."""
    element = SHORT_FLOATS.get(plain_name(kind))
    return made_type(kind.name, BY_NAME[element]) if element else kind


def named_fields(kind: Type) -> tuple[Field, ...] | None:
    """Of a struct or a vector such as float4. None if they are not known."""
    if fields := kind.fields:
        return tuple(field for field in fields if field.name)
    part = kind.element if kind.kind == "struct" else None
    if not part:
        return None
    names = "xyzw"[: kind.size // part.size]
    return tuple(Field(name, part, i * part.size) for i, name in enumerate(names))


class View:
    """A kiln::view, or one of PyTorch's packed accessors: a pointer, the shape and the strides."""

    def __init__(
        self, pointer: Type, rank: int, layout: struct.Struct, most_elements: int, is_output: bool
    ) -> None:
        self.pointer, self.rank, self.layout = pointer, rank, layout
        self.most_elements = most_elements
        self.is_output = is_output  # An accessor does not say, since it is seldom const.


def _template_arguments(name: str) -> list[str]:
    arguments, depth = [""], 0
    for letter in name[name.index("<") + 1 : -1]:
        depth += (letter in "<(") - (letter in ">)")
        if letter == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += letter
    return [argument.strip() for argument in arguments]


def _pointer_to(name: str) -> Type | None:
    plain = name.removeprefix("const ")
    element = struct_element(1) if float8_format(plain) else BY_NAME.get(_ELEMENTS.get(plain, ""))
    if not element:
        return None
    pointee = made_type(name, element, plain != name)._native
    native = abi.kiln_type(f"{name} *".encode(), abi.KIND_POINTER, 0, 8, 8, ctypes.pointer(pointee))
    return Type(native, None)


def view_of(kind: Type) -> View | None:
    name = plain_name(kind)
    if name.startswith("kiln::view<") and name.endswith(">"):
        (element, rank), index = _template_arguments(name), "long long"
        pointer = kind.fields[0].type if kind.fields else _pointer_to(element)
    elif name.partition("<")[0].endswith("::GenericPackedTensorAccessor") and name.endswith(">"):
        element, rank, _, index = _template_arguments(name)[-4:]
        pointer = _pointer_to(element)
    else:
        return None

    if not pointer or _ELEMENTS.get(index) not in ("int32", "int64"):
        return None
    number = BY_NAME[_ELEMENTS[index]]
    layout = struct.Struct(f"<Q{2 * int(rank)}{number.code}")
    most_elements = 2 ** (8 * number.size - 1) - 1
    is_output = name.startswith("kiln::") and not (pointer.element and pointer.element.is_const)
    view = View(pointer, int(rank), layout, most_elements, is_output)
    return view if layout.size == kind.size else None
