"""The quick launch: a few comparisons, one struct.pack() and one C call.

Its code is generated for each signature. It takes only the numbers that the library would pack to
the same bytes, and only arrays of a form that a full launch has let through before. All else goes
to the full launch, so every refusal comes from there or from the library.
"""

from __future__ import annotations

import builtins
import contextlib
import ctypes
import struct
import sys
from _weakrefset import WeakSet  # `weakref` itself takes a millisecond to import.
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from types import CodeType, FunctionType
from typing import Any

from .._array import Array
from .._arrays.frameworks import (
    GLANCES,
    STRIDED_GLANCES,
    STRIDES,
    UNKNOWN_FORM,
    glances_in_graph,
    is_instance,
)
from .._arrays.memory import HOST
from .._arrays.operand import Strided
from .._device import Device
from .._native.abi import kiln_flat_launch
from .._native.library import Owned, failure, lib
from .._signature import Field, KernelInfo, Type
from .._stream import DEFAULT_STREAM, framework_stream
from .argument import sized_element
from .packer import Operand, Path, fits_view, is_union, writes_collide
from .parts import field_names
from .shape import HEAD, TAIL
from .shortcut_source import launch_source, layout_of, struct_source
from .types import View, named_fields, view_of

Launch = Callable[..., Any]
# Gives the bytes of a struct, and the stream of the arrays in it.
Writer = Callable[[Any], "tuple[bytes, int | None]"]

# A copy with no declared types and no error hook, both of which cost time.
launch_flat = lib["kiln_launch_flat"]
ARGS_OFFSET = ctypes.sizeof(kiln_flat_launch)


class Misfit(Exception):
    """The full launch must look at this."""


def _unknown(_: object) -> tuple[int, None, None]:
    return UNKNOWN_FORM


GLANCES[type(None)] = lambda _: (0, "null", None)
GLANCES[Strided] = lambda given: STRIDED_GLANCES.get(type(given.array), _unknown)(given.array)

# The types of number that have passed for a real one, and whether each holds integers.
_NUMBER_TYPES: dict[type, bool] = {int: True}


def _as_real(number: Any, most_exact: int) -> float:
    if _NUMBER_TYPES[type(number)] and not -most_exact <= int(number) <= most_exact:
        raise Misfit
    return float(number)


def _one_of(stream: int | None, other: int | None) -> int | None:
    if stream is not None and other is not None:
        raise Misfit
    return other if stream is None else stream


def _usual_stream(device: Device) -> int:
    """For a launch with no arrays. On a framework's stream it needs ordering."""
    if framework_stream(device):
        raise Misfit
    return DEFAULT_STREAM


def _pytorchs_test() -> Callable[[], bool] | None:
    """None until PyTorch is imported, and before its release 2.3."""
    compiler = getattr(sys.modules.get("torch"), "compiler", None)
    return getattr(compiler, "is_dynamo_compiling", None)


def is_compiling() -> bool:
    """Whether torch.compile is tracing this very call."""
    test = "torch" in sys.modules and _pytorchs_test()
    return test() if test else False


def quickest_is_compiling() -> Callable[[], bool]:
    return _pytorchs_test() or is_compiling


_SHARED_NAMES = {
    "__builtins__": builtins,
    "Array": Array,
    "MISFITS": (Misfit, struct.error, OverflowError, TypeError, KeyError, DeprecationWarning),
    "Misfit": Misfit,
    "as_real": _as_real,
    "call": launch_flat,
    "failure": failure,
    "glance_for": GLANCES.get,
    "one_of": _one_of,
    "unknown": _unknown,
}


# ---- Structs ----


def _view_writer(view: View, fits: set[object]) -> Writer:
    pointee = view.pointer.element
    mask = max(pointee.alignment if pointee else 1, 1) - 1

    def write(array: Any) -> tuple[bytes, int | None]:
        address, form, stream = STRIDED_GLANCES.get(type(array), _unknown)(array)
        if form not in fits or address & mask:
            raise Misfit
        shape, strides = array.shape, STRIDES[type(array)](array)
        if not fits_view(view, shape, strides) or writes_collide(view, shape, strides):
            raise Misfit
        # With another rank, there are too many or too few numbers.
        return view.layout.pack(address, *shape, *strides), stream

    return write


def _splitter(names: Sequence[str]) -> Callable[[Any], Iterable[Any]]:
    """From a dict, a named tuple or a dataclass with just these fields to their values."""
    has_names: dict[type, bool] = {}

    def split(value: Any) -> Iterable[Any]:
        kind = type(value)
        if kind is dict and len(value) == len(names):
            return [value[name] for name in names]
        if kind not in has_names:
            has_names[kind] = sorted(field_names(kind) or ["?"]) == sorted(names)
        if not has_names[kind]:
            raise Misfit
        return [getattr(value, name) for name in names]

    return split


def _refuse(_: object) -> tuple[bytes, None]:
    raise Misfit


def _struct_writer(path: Path, kind: Type, fits: dict[Path, set[object]]) -> Writer:
    view, fields, own_fits = view_of(kind), named_fields(kind), fits[path]
    by_parts: Writer = _refuse
    if view:
        by_parts = _view_writer(view, own_fits)
    elif fields is not None and not is_union(fields):
        names = _names_for([(*path, field.name) for field in fields], fields, fits)
        names["pack"] = layout_of(fields, size=kind.size).pack
        names["split"] = _splitter([field.name for field in fields])
        exec(struct_source(fields), names)
        by_parts = names.pop("write")

    def write(value: Any) -> tuple[bytes, int | None]:
        return (bytes(value), None) if type(value) in own_fits else by_parts(value)

    return write


def _names_for(
    paths: Sequence[Path], fields: Sequence[Field], fits: dict[Path, set[object]]
) -> dict[str, Any]:
    """The globals of the code for a kernel's parameters, or for a struct's fields."""
    names: dict[str, Any] = dict(_SHARED_NAMES)
    for i, (path, field) in enumerate(zip(paths, fields)):
        names[f"fits{i}"] = fits[path]
        if field.type.kind == "struct":
            names[f"write{i}"] = _struct_writer(path, field.type, fits)
        else:
            fits[path].add("null" if field.type.kind == "pointer" else bool)
    return names


# ---- The launch ----


def _inner_code(code: CodeType) -> CodeType:
    return next(each for each in code.co_consts if isinstance(each, CodeType))


def _generate(info: KernelInfo) -> CodeType:
    """Python itself refuses a wrong number of arguments, and so needs the kernel's names."""
    enclose = _inner_code(compile(launch_source(info.params), "<kiln launch>", "exec"))
    launch = _inner_code(enclose)
    names = [param.name or f"argument{i + 1}" for i, param in enumerate(info.params)]
    changes: dict[str, Any] = {"co_name": info.name}
    changes["co_varnames"] = (*names, *launch.co_varnames[len(names) :])
    if sys.version_info >= (3, 11):
        changes["co_qualname"] = info.name

    renamed = {launch: launch.replace(**changes), "enclose.<locals>.launch": info.name}
    return enclose.replace(co_consts=tuple(renamed.get(each, each) for each in enclose.co_consts))


def _slow_start(
    launcher: Any, shape: Any, start: bytes, tail: bytes, chooser: Any, own_stream: int | None
) -> Any:
    """A function with the generated one's closure, so that it can take on that one's code."""

    def launch(*values: object) -> Any:
        if not launcher.shortcut.is_due(values):
            return launcher.launch(shape, values)
        return launcher.shortcut.enclose(launcher, shape, start, tail, chooser, own_stream)(*values)

    return launch


class Shortcut:
    """Generating the code takes as long as a warm start, so it waits for the second launch."""

    def __init__(self, kernel: Owned, info: KernelInfo, device: Device) -> None:
        self._info, self._device = info, device
        self._has_launched = False
        self._waiting: WeakSet[FunctionType] = WeakSet()
        # For each parameter and field, the forms of array or the types of value that have passed.
        self._fits: dict[Path, set[object]] = defaultdict(set)
        self._names: dict[str, Any] = {"__builtins__": builtins}
        self.enclose: Callable[..., Launch] | None = None

        end = max((param.offset + param.type.size for param in info.params), default=0)
        start = kiln_flat_launch(kernel.handle, ARGS_OFFSET, end)
        self.before_shape = bytes(start)[: kiln_flat_launch.shape.offset]

        # torch.compile would trace a launch again once its code had changed.
        if "torch" in sys.modules:
            self._make_code()

    def _make_code(self) -> None:
        params = self._info.params
        self._names.update(_names_for([(i,) for i in range(len(params))], params, self._fits))
        shape_codes = f"{len(self.before_shape) + HEAD.size}sQ{TAIL.size}s"
        self._names["pack"] = layout_of(params, before=shape_codes).pack
        self._names["pack_own"] = layout_of(params, before=f"{ARGS_OFFSET}s").pack
        self._names["usual_stream"] = partial(_usual_stream, self._device)
        self._names["is_compiling"] = quickest_is_compiling()
        self.enclose = FunctionType(_generate(self._info), self._names)

    @cached_property
    def enclose_in_graph(self) -> Callable[..., Launch]:
        """For a graph from torch.compile, which has made some of the checks and is not traced."""
        if not self.enclose:
            self._make_code()
        glance_for = glances_in_graph(sys.modules["torch"]).get
        names = {**self._names, "glance_for": glance_for, "is_compiling": bool}
        return FunctionType(_generate(self._info), names)

    def function_for(self, *closure: Any) -> Launch:
        """Takes the parameters of the generated `enclose`."""
        if self.enclose:
            return self.enclose(*closure)
        slow, name = _slow_start(*closure), self._info.name
        launch = FunctionType(slow.__code__, self._names, name, None, slow.__closure__)
        launch.__qualname__ = name
        self._waiting.add(launch)
        return launch

    def is_due(self, values: tuple[Any, ...]) -> bool:
        """Generates the code, unless this is a first launch with the right number of values."""
        if not self._has_launched and len(values) == len(self._info.params):
            return False
        if not self.enclose:
            self._make_code()
        assert self.enclose
        with contextlib.suppress(KeyError):
            while True:
                self._waiting.pop().__code__ = _inner_code(self.enclose.__code__)
        return True

    def learn(self, operands: Iterable[Operand], plain: Iterable[tuple[Path, Any]]) -> None:
        """From a full launch that succeeded: its arrays, and its other values."""
        self._has_launched = True
        for operand in operands:
            path, value, memory = operand.path, operand.value, operand.memory
            array = value.array if isinstance(value, Strided) else value
            # The library passes a null pointer even if it is read-only.
            if type(array) in STRIDED_GLANCES and memory.place != HOST and memory.address:
                self._fits[path] |= {STRIDED_GLANCES[type(array)](array)[1]} - {None}

        for path, value in plain:
            element = sized_element(value)
            if isinstance(value, (ctypes.Structure, ctypes.Union)):
                self._fits[path].add(type(value))
            elif element and element.code and is_instance(value, "numpy", "generic"):
                if element.name == "bool":
                    self._fits[path].add(type(value))
                _NUMBER_TYPES[type(value)] = not element.name.startswith("float")
