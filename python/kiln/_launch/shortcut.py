"""The quick launch: a few comparisons, one struct.pack() and one C call.

Its code is generated for each signature, from numbers alone. It takes only the numbers that the
library would pack to the same bytes, and only arrays of a form that the library has let through
before. All else goes to the full launch, so every refusal comes from there.
"""

from __future__ import annotations

import builtins
import contextlib
import ctypes
import struct
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any
from weakref import WeakSet

from .._array import Array
from .._arrays.frameworks import GLANCES, UNKNOWN_FORM, is_instance
from .._arrays.memory import HOST, Memory
from .._element import BY_NAME
from .._native.abi import kiln_flat_launch
from .._native.library import Owned, failure, lib
from .._signature import Field, KernelInfo
from .._stream import DEFAULT_STREAM
from .argument import sized_element
from .shape import Shape

Launch = Callable[..., None]

# A copy with no declared types and no error hook, both of which cost time.
_launch_flat = lib["kiln_launch_flat"]
_ARGS_OFFSET = ctypes.sizeof(kiln_flat_launch)

GLANCES[type(None)] = lambda _: (0, "null", DEFAULT_STREAM)

# struct.pack() refuses what C does for an integer type, but lets a float overflow or become zero.
_INTEGERS = {name for name in BY_NAME if "int" in name}
_PLAIN_NUMBERS = {
    "bool": "type({a}) is bool",
    "float32": "type({a}) is float and (1e-44 < {a} < 3e38 or -3e38 < {a} < -1e-44 or {a} == 0.0)"
    " or type({a}) is int and -2**24 <= {a} <= 2**24",
    "float64": "type({a}) is float or type({a}) is int and -2**53 <= {a} <= 2**53",
}

_TEMPLATE = """
def enclose(full_launch, shape, usual):
    def launch({parameters}):
        try:
            if not ({values_fit}):
                status = None
            elif {own_arrays_fit}usual:
                if not (status := call(pack(usual, {own_values}))):
                    return
            else:
                status = None
                {glances}
                if {arrays_fit}:
                    packed_shape = shape.trusting.get(stream) or shape.trusting_for(stream)
                    if packed_shape:
                        status = call(pack(before_shape + packed_shape, {values}))
        except (PackError, OverflowError, TypeError, DeprecationWarning):
            status = None
        if status is None:
            full_launch({arguments})
        elif status:
            raise failure(status)
"""


class _FullLaunch:
    def __init__(self, shortcut: Shortcut, shape: Shape, launch: Callable[..., Any]) -> None:
        self.shortcut, self._shape, self._launch = shortcut, shape, launch

    def __call__(self, *values: object) -> None:
        self.shortcut.learn(values, self._launch(self._shape, values))


def _slow_start(full_launch: _FullLaunch, shape: Shape, usual: bytes) -> Any:
    """A function with the template's closure, so that the generated code can replace its own."""

    def launch(*values: object) -> None:
        if full_launch.shortcut.is_due(values):
            full_launch.shortcut.function_for(full_launch, shape, usual)(*values)
        else:
            full_launch(*values)

    return launch


def _inner_code(code: CodeType) -> CodeType:
    return next(each for each in code.co_consts if isinstance(each, CodeType))


def _alignment(pointer: Field) -> int:
    pointee = pointer.type.element
    return max(pointee.alignment if pointee else 1, 1)


def _source(params: tuple[Field, ...]) -> str:
    values_fit, own_arrays_fit, arrays_fit, own_values, values = [], [], [], [], []
    glances: list[str] = []
    for i, param in enumerate(params):
        a, kind = f"a{i}", param.type.kind
        if kind == "pointer":
            mask = _alignment(param) - 1
            stream = f"stream{i}" if glances else "stream"
            own_arrays_fit.append(f"type({a}) is Array and {a}._form in fits{i} and ")
            glances.append(f"p{i}, form{i}, {stream} = glance_for(type({a}), unknown)({a})")
            arrays_fit.append(f"form{i} in fits{i} and not p{i} & {mask}")
            arrays_fit += [f"{stream} == stream"] if stream != "stream" else []
            own_values.append(f"{a}._address")
            values.append(f"p{i}")
        else:
            if kind not in _INTEGERS:
                plain = _PLAIN_NUMBERS.get(kind, "False").format(a=a)
                values_fit.append(f"({plain} or type({a}) in fits{i})")
            own_values.append(f"bytes({a})" if kind == "struct" else a)
            values.append(own_values[-1])
    if not glances:  # With no arrays there is nothing to order, whatever the stream.
        glances, arrays_fit = ["stream = None"], ["True"]
    arguments = ", ".join(f"a{i}" for i in range(len(params)))
    return _TEMPLATE.format(
        parameters=arguments and f"{arguments}, /",
        arguments=arguments,
        values_fit=" and ".join(values_fit) or "True",
        own_arrays_fit="".join(own_arrays_fit),
        arrays_fit=" and ".join(arrays_fit),
        glances="; ".join(glances),
        own_values=", ".join(own_values),
        values=", ".join(values),
    )


def _generate(info: KernelInfo) -> CodeType:
    """Python itself refuses a wrong number of arguments, and so needs the kernel's names."""
    code = _inner_code(_inner_code(compile(_source(info.params), "<kiln launch>", "exec")))
    names = [param.name or f"argument{i + 1}" for i, param in enumerate(info.params)]
    return code.replace(co_name=info.name, co_varnames=(*names, *code.co_varnames[len(names) :]))


def _layout(params: tuple[Field, ...]) -> struct.Struct:
    codes, end = [f"{_ARGS_OFFSET}s"], 0
    for _, kind, offset in params:
        code = "N" if kind.kind == "pointer" else kind.kind in BY_NAME and BY_NAME[kind.kind].code
        codes.append(f"{offset - end}x{code or f'{kind.size}s'}")
        end = offset + kind.size
    return struct.Struct("".join(codes))


class Shortcut:
    """Generating the code takes as long as a warm start, so it waits for the second launch."""

    def __init__(self, kernel: Owned, info: KernelInfo) -> None:
        self._info, self._params = info, info.params
        self._has_launched = False
        self._code: CodeType | None = None
        self._waiting: WeakSet[FunctionType] = WeakSet()
        # For each parameter, the forms of array or the types of value that need no second look.
        self._fits: list[set[object]] = [{"null"} for _ in info.params]
        layout = _layout(info.params)
        start = kiln_flat_launch(kernel.handle, _ARGS_OFFSET, layout.size - _ARGS_OFFSET)
        self._before_shape = bytes(start)[: kiln_flat_launch.shape.offset]
        self._names: dict[str, Any] = {
            "__builtins__": builtins,
            "Array": Array,
            "PackError": struct.error,
            "before_shape": self._before_shape,
            "call": _launch_flat,
            "failure": failure,
            "glance_for": GLANCES.get,
            "pack": layout.pack,
            "unknown": lambda _: UNKNOWN_FORM,
            **{f"fits{i}": fits for i, fits in enumerate(self._fits)},
        }

    def with_shape(self, shape: Shape, launch: Callable[..., dict[int, Memory]]) -> Launch:
        """`launch(shape, values)` is the full one, and gives the arrays that it found."""
        usual = shape.trusting_for(0)
        full_launch = _FullLaunch(self, shape, launch)
        return self.function_for(full_launch, shape, usual and self._before_shape + usual)

    def function_for(self, full_launch: _FullLaunch, shape: Shape, usual: bytes) -> Launch:
        slow = _slow_start(full_launch, shape, usual)
        code, name = self._code, self._info.name
        launch = FunctionType(code or slow.__code__, self._names, name, None, slow.__closure__)
        launch.__qualname__ = name
        if not code:
            self._waiting.add(launch)
        return launch

    def is_due(self, values: tuple[Any, ...]) -> bool:
        """Generates the code, unless this is a first launch with the right number of values."""
        if not self._has_launched and len(values) == len(self._params):
            return False
        self._code = self._code or _generate(self._info)
        with contextlib.suppress(KeyError):
            while True:
                self._waiting.pop().__code__ = self._code
        return True

    def learn(self, values: tuple[Any, ...], arrays: dict[int, Memory]) -> None:
        """From a full launch that succeeded."""
        self._has_launched = True
        for index, (param, value) in enumerate(zip(self._params, values)):
            if param.type.kind != "pointer":
                if _packs_as_it_is(value, param):
                    self._fits[index].add(type(value))
            elif index in arrays and type(value) in GLANCES and _was_checked(arrays[index], param):
                self._fits[index] |= {GLANCES[type(value)](value)[1]} - {None}


def _was_checked(array: Memory, param: Field) -> bool:
    """The library passes a null pointer even if it is read-only, and an empty grid's unaligned."""
    return array.place != HOST and array.address != 0 and array.address % _alignment(param) == 0


def _packs_as_it_is(value: object, param: Field) -> bool:
    if isinstance(value, (ctypes.Structure, ctypes.Union)):
        return param.type.kind == "struct"
    element = sized_element(value) if is_instance(value, "numpy", "generic") else None
    return bool(element and element.code and element.name == param.type.kind)
