"""The source of a quick launch. It is made from numbers alone, and never from a user's names."""

from __future__ import annotations

import struct
from collections.abc import Sequence

from .._element import BY_NAME
from .._signature import Field

# For each, the integers that it holds exactly, and a size above which no number becomes zero.
_REALS = {"float16": (2**11, 1e-7), "float32": (2**24, 1e-44), "float64": (2**53, 0)}
_INTEGERS = {name for name in BY_NAME if "int" in name}

# `start` is a whole kiln_flat_launch, on `own_stream`. pack() takes only what is before the stream.
_LAUNCH = """
def enclose(launcher, shape, start, tail, chooser, own_stream):
    def launch({parameters}):
        if {own_arrays_fit} and own_stream is not None:
            try:
                {numbers}
                if not (status := call(pack_own(start, {own_values}))):
                    return
            except MISFITS:
                status = None
        elif is_compiling():
            status = None
        else:
            try:
                {numbers}
                {arrays}
                if chooser:
                    stream = chooser(stream)
                elif stream is None:
                    stream = usual_stream()
                status = call(pack(start, stream, tail, {values}))
            except MISFITS:
                status = None
        if status is None:
            return launcher.launch(shape, ({arguments}))
        if status:
            raise failure(status)
    return launch
"""

_STRUCT = """
def write(value):
    ({arguments}) = split(value)
    {numbers}
    {arrays}
    return pack({values}), stream
"""


def _number_lines(i: int, kind: str) -> list[str]:
    """struct.pack() refuses what C does, but for a float that becomes zero and for any bool."""
    if kind in _INTEGERS:
        return []
    if kind == "bool":
        return [f"if type(v{i} := a{i}) not in fits{i}: raise Misfit"]
    if kind not in _REALS:
        return ["raise Misfit"]

    exact, tiny = _REALS[kind]
    lines = [f"v{i} = a{i} if type(a{i}) is float else as_real(a{i}, {exact})"]
    return lines + [f"if -{tiny} < v{i} < {tiny} and v{i}: raise Misfit"] * bool(tiny)


def _array_lines(i: int, field: Field, checks_alignment: bool) -> list[str]:
    """These also give `s{i}`, the stream of its arrays or None."""
    if field.type.kind == "struct":
        return [f"v{i}, s{i} = write{i}(a{i})"]

    pointee = field.type.element
    mask = pointee.alignment - 1 if checks_alignment and pointee and pointee.alignment else 0
    return [
        f"v{i}, form, s{i} = glance_for(type(a{i}), unknown)(a{i})",
        f"if form not in fits{i}{f' or v{i} & {mask}' * bool(mask)}: raise Misfit",
    ]


def _value_of(i: int, field: Field) -> str:
    return f"a{i}" if field.type.kind in _INTEGERS else f"v{i}"


def _parts(fields: Sequence[Field], indent: int, checks_alignment: bool) -> dict[str, str]:
    numbers: list[str] = []
    arrays: list[str] = []
    for i, field in enumerate(fields):
        if field.type.kind not in ("pointer", "struct"):
            numbers += _number_lines(i, field.type.kind)
            continue
        merge = f"if s{i} != stream: stream = one_of(stream, s{i})" if arrays else f"stream = s{i}"
        arrays += [*_array_lines(i, field, checks_alignment), merge]

    line_end = "\n" + " " * indent
    return {
        "arguments": "".join(f"a{i}, " for i in range(len(fields))),
        "values": ", ".join(_value_of(i, field) for i, field in enumerate(fields)),
        "numbers": line_end.join(numbers),
        "arrays": line_end.join(arrays or ["stream = None"]),
    }


def launch_source(params: Sequence[Field]) -> str:
    """The library checks the address of a parameter, as it does in a full launch."""
    parts = _parts(params, 16, checks_alignment=False)
    pointers = [i for i, param in enumerate(params) if param.type.kind == "pointer"]
    has_own_way = pointers and all(param.type.kind != "struct" for param in params)
    fits = [f"type(a{i}) is Array and a{i}._form in fits{i}" for i in pointers]
    values = [
        f"a{i}._address" if i in pointers else _value_of(i, param) for i, param in enumerate(params)
    ]
    return _LAUNCH.format(
        **parts,
        parameters=parts["arguments"] and parts["arguments"] + "/",
        own_arrays_fit=" and ".join(fits) if has_own_way else "False",
        own_values=", ".join(values),
    )


def struct_source(fields: Sequence[Field]) -> str:
    return _STRUCT.format(**_parts(fields, 4, checks_alignment=True))


def layout_of(fields: Sequence[Field], before: str = "", size: int = 0) -> struct.Struct:
    """With standard sizes, since those raise where a float would overflow."""
    codes, end = ["<", before], 0
    for _, kind, offset in fields:
        code = "Q" if kind.kind == "pointer" else kind.kind in BY_NAME and BY_NAME[kind.kind].code
        codes.append(f"{offset - end}x{code or f'{kind.size}s'}")
        end = offset + kind.size
    return struct.Struct("".join(codes) + f"{max(size - end, 0)}x")
