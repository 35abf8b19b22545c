"""Python's values that have parts: how to take them apart, and which parts a kernel may write."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Union

from .._arrays.operand import Strided
from .._signature import Type
from .types import named_fields, view_of

# For what takes arrays, whether the kernel may write to them. For a struct, that for each field.
Access = Union[bool, dict[str, "Access"]]


def field_names(kind: Any) -> tuple[str, ...] | None:
    """Of a named tuple or a dataclass."""
    if issubclass(kind, tuple):
        return getattr(kind, "_fields", None)
    fields = getattr(kind, "__dataclass_fields__", None)
    if fields is None:
        return None
    import dataclasses  # It is slow to import, and has been imported by now.

    return tuple(field.name for field in dataclasses.fields(kind))


def fields_of(value: Any) -> Mapping[str, Any] | None:
    """None unless it is a dict, a named tuple or a dataclass."""
    if isinstance(value, Mapping):
        return value
    names = field_names(type(value))
    return None if names is None else {name: getattr(value, name) for name in names}


def access_of(kind: Type) -> Access:
    if view := view_of(kind):
        kind = view.pointer
    if kind.kind == "struct":
        return {field.name: access_of(field.type) for field in named_fields(kind) or ()}

    inner = kind.element
    if inner and (kind.kind == "array" or inner.kind == "pointer"):
        return access_of(inner)
    return not inner.is_const if inner else kind.kind == "unknown"


def leaves(access: Access, value: Any) -> Iterator[tuple[Any, bool]]:
    """Each part of an argument that has no parts, and whether the kernel may write to it."""
    if isinstance(value, Strided):
        value = value.array

    if (fields := fields_of(value)) is not None:
        for name, part in fields.items():
            yield from leaves(access.get(name, False) if isinstance(access, dict) else False, part)
    elif isinstance(value, (list, tuple)):
        for part in value:
            yield from leaves(access, part)
    else:
        yield value, access is True
