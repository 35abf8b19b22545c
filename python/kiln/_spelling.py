"""Python's types and numbers as C++ spells them, for template arguments and macros."""

from __future__ import annotations

import contextlib
import ctypes
import math
import operator
from typing import Any

from ._element import element_of
from ._errors import ArgumentError

# int64_t is what the host's compiler makes it.
_LONG = "long" if ctypes.sizeof(ctypes.c_long) == 8 else "long long"
_TYPES = {
    "bool": "bool",
    "int8": "signed char",
    "uint8": "unsigned char",
    "int16": "short",
    "uint16": "unsigned short",
    "int32": "int",
    "uint32": "unsigned int",
    "int64": _LONG,
    "uint64": f"unsigned {_LONG}",
    "float16": "__half",
    "bfloat16": "__nv_bfloat16",
    "float32": "float",
    "float64": "double",
}


def _is_dtype(value: Any) -> bool:
    return "dtype" in type(value).__name__.lower()


def _type_name(dtype: Any) -> str:
    name = element_of(dtype).name
    if name not in _TYPES:
        raise ArgumentError(f"C++ has no one type for {dtype!r}; give its name as a string")
    return _TYPES[name]


def spell(value: Any) -> str:
    """A string is a dtype's name, or else C++ as it stands."""
    if isinstance(value, str):
        return _TYPES.get(value, value)
    # torch.compile can trace neither _is_dtype() of a number nor operator.index() of a dtype.
    if isinstance(value, type) or (not isinstance(value, (int, float)) and _is_dtype(value)):
        return _type_name(value)
    if getattr(value, "shape", None) == () and hasattr(value, "item"):  # A NumPy scalar.
        value = value.item()
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and math.isfinite(value):
        return repr(value)
    with contextlib.suppress(TypeError):
        number = operator.index(value)
        return f"{number}ull" if number >= 2**63 else str(number)
    raise ArgumentError(f"{value!r} is neither a number, a dtype nor a string of C++")


def kernel_name(key: Any) -> Any:
    """From ("k", numpy.float32, 300) to "k<float, 300>". Any other key stays as it is."""
    if not (isinstance(key, tuple) and key and isinstance(key[0], str)):
        return key
    return f"{key[0]}<{', '.join(map(spell, key[1:]))}>"
