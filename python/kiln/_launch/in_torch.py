"""A launch under torch.compile: one operator, whose schema says which tensors are written.

Only a launch that is being traced imports this file. PyTorch traces the first two functions, so
they use only what it can follow. At each call it checks every name that they used, so they use few.
"""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from .._arrays.operand import Strided
from .keys import owner_of
from .parts import field_names, leaves

_REMEMBERED_SHAPES = 256

# A mark that says what a value is, what else the mark needs, and the outlines of the value's parts.
Outline = tuple[str, Any, tuple[Any, ...]]


def launch(key: str, name: str | None, shape: Any, values: tuple[Any, ...]) -> Any:
    """`key` is that of a launcher, or of a module that has the kernel `name`."""
    found: dict[str, list[Any]] = {"tensor": [], "number": []}
    outline = _outline((shape, values), found)
    dtypes = (*[tensor.dtype for tensor in found["tensor"]],)
    problem, site, written, read = _register(key, name, outline, dtypes)
    if problem:
        raise TypeError(problem)

    # The compiler would drop an operator that writes to no tensor.
    if not written:
        return _launch_outside_graph(key, name, shape, values)

    written_tensors = [found["tensor"][number] for number in written]
    read_tensors = [found["tensor"][number] for number in read]
    return _operator(site, written_tensors, read_tensors, found["number"])


def _outline(value: Any, found: dict[str, list[Any]]) -> Outline:
    """The value as constants. What changes from call to call goes to `found`, and leaves a mark."""
    mark, names = _mark_of(type(value))
    if mark == "truth":  # Inductor cannot pass on a test of sizes, so each outcome is compiled.
        return ("constant", True, ()) if value else ("constant", False, ())
    if mark in found:
        found[mark].append(value)
        return mark, len(found[mark]) - 1, ()
    if mark == "constant":
        return mark, value, ()

    label: Any = None
    parts: Any = ()
    if mark == "items":
        parts = value
    elif mark == "named tuple":
        label, parts = (type(value), names), value
    elif mark == "mapping":
        mark, label = "fields", (*[name for name, _ in value.items()],)
        parts = [part for _, part in value.items()]
    elif mark in ("fields", "strided"):
        label, parts = names, [getattr(value, name) for name in names]
    return mark, label, (*[_outline(part, found) for part in parts],)


# ---- What is worked out once for each launch in a graph ----

_MARKS: tuple[tuple[str, Any], ...] = (
    ("constant", (type(None), complex)),
    ("truth", bool),
    ("tensor", torch.Tensor),
    ("number", (int, float)),
    ("mapping", Mapping),
)


@torch.compiler.assume_constant_result
def _mark_of(kind: type) -> tuple[str, tuple[str, ...]]:
    """Also the names of the attributes that are its parts."""
    for mark, bases in _MARKS:
        if issubclass(kind, bases):
            return mark, ()
    if issubclass(kind, Strided):
        return "strided", ("array",)

    names = field_names(kind)
    if issubclass(kind, (list, tuple)):
        return ("items", ()) if names is None else ("named tuple", names)
    return ("unknown", ()) if names is None else ("fields", names)


def _stops_inductor(dtype: Any) -> bool:
    """It fails on any operator that writes in place, if one of its tensors has such a type."""
    return dtype.is_complex or str(dtype) == "torch.float8_e8m0fnu"


def _launcher_of(key: str, name: str | None) -> Any:
    return owner_of(key) if name is None else owner_of(key)._launcher(name)


@torch.compiler.disable
def _launch_outside_graph(key: str, name: str | None, shape: Any, values: tuple[Any, ...]) -> Any:
    return _launcher_of(key, name).with_shape(shape)(*values)


_SITE = """
def launch(written, read, numbers):
    shaped = launches.get(key := ({key})) or add(key, {shape})
    shaped{values}
"""


def _expression(outline: Outline, tensors: Sequence[str], constants: list[Any]) -> str:
    """Python that makes the value from the operator's lists. `tensors` has that for each tensor."""
    mark, label, parts = outline

    def constant(value: Any) -> str:
        constants.append(value)
        return f"constants[{len(constants) - 1}]"

    inner = [_expression(part, tensors, constants) + ", " for part in parts]
    if mark == "constant":
        return constant(label)
    if mark == "items":
        return f"({''.join(inner)})"
    if mark == "strided":
        return f"{constant(Strided)}({inner[0]})"
    if mark == "named tuple":
        return f"{constant(label[0]._make)}(({''.join(inner)}))"
    if mark == "fields":
        return "{" + "".join(f"{constant(name)}: {each}" for name, each in zip(label, inner)) + "}"
    return tensors[label] if mark == "tensor" else f"numbers[{label}]"


def _count(outline: Outline, wanted: str) -> int:
    mark, _, parts = outline
    return (mark == wanted) + sum(_count(part, wanted) for part in parts)


def _written_tensors(launcher: Any, outline: Outline) -> tuple[int, ...]:
    """The numbers of the tensors that the kernel may write to."""
    stand_ins = [object() for _ in range(_count(outline, "tensor"))]
    zeros = [0] * _count(outline, "number")
    names: dict[str, Any] = {"tensors": stand_ins, "numbers": zeros, "constants": []}
    tensors = [f"tensors[{number}]" for number in range(len(stand_ins))]
    _, values = eval(_expression(outline, tensors, names["constants"]), names)
    return tuple(
        stand_ins.index(leaf)
        for access, value in zip(launcher.accesses(), values)
        for leaf, is_written in leaves(access, value)
        if is_written and leaf in stand_ins
    )


class _Site:
    def __init__(self, launcher: Any, outline: Outline) -> None:
        numbers = range(_count(outline, "tensor"))
        self.written = _written_tensors(launcher, outline)
        self.read = tuple(number for number in numbers if number not in self.written)
        places = {number: f"written[{i}]" for i, number in enumerate(self.written)}
        places.update({number: f"read[{i}]" for i, number in enumerate(self.read)})
        tensors = [places[number] for number in numbers]
        self._launcher = launcher
        self._launches: dict[object, Callable[..., Any]] = {}

        names: dict[str, Any] = {"launches": self._launches, "add": self._add, "constants": []}
        shape, values = (_expression(each, tensors, names["constants"]) for each in outline[2])
        count = _count(outline[2][0], "number")  # The shape's come first.
        key = "".join(f"numbers[{i}], " for i in range(count))
        exec(_SITE.format(key=key, shape=shape, values=values), names)
        self.launch: Callable[..., None] = names["launch"]

    def _add(self, key: object, shape: Any) -> Any:
        if len(self._launches) >= _REMEMBERED_SHAPES:
            self._launches.clear()
        return self._launches.setdefault(key, self._launcher.with_shape(shape, in_graph=True))


# A compiled graph holds only a site's name, so each stays, with its kernel, for good.
_sites: dict[str, _Site] = {}


@torch.compiler.assume_constant_result
def _register(
    key: str, name: str | None, outline: Outline, dtypes: tuple[Any, ...]
) -> tuple[str, str, tuple[int, ...], tuple[int, ...]]:
    """What is wrong, if anything; the site's name; and the numbers of its tensors, by their use."""
    launcher = _launcher_of(key, name)
    shape, (_, _, arguments) = outline[2]
    wanted, given = len(launcher.info.params), len(arguments)
    if given != wanted:
        return f"{launcher.info.signature} takes {wanted} arguments, not {given}", "", (), ()
    if _count(outline, "unknown") or _count(shape, "tensor") or any(map(_stops_inductor, dtypes)):
        return "", "", (), ()

    # PyTorch's cache on disk goes by this name, so it must say all that shapes the graph.
    site = f"{launcher.info.symbol} {key} {hashlib.sha256(repr(outline).encode()).hexdigest()[:16]}"
    if site not in _sites:
        _sites[site] = _Site(launcher, outline)
    return "", site, _sites[site].written, _sites[site].read


def _launch_site(site: str, written: Any, read: Any, numbers: Any) -> None:
    _sites[site].launch(written, read, numbers)


_library = torch.library.Library("kiln", "DEF")
_library.define(
    "launch(str site, Tensor(a!)[] written, Tensor[] read, Scalar[] numbers) -> ()",
    tags=[torch.Tag.needs_exact_strides],
)
_library.impl("launch", _launch_site, "CompositeExplicitAutograd")
torch.library.register_fake("kiln::launch", lambda *_: None, lib=_library)
_operator = torch.ops.kiln.launch


def _write_direct_call(node: Any, write_line: Callable[[str], None]) -> None:
    site, *lists = node.codegen_args()
    write_line(f"torch.ops.kiln.launch.sites[{site}].launch({', '.join(lists)})")


# Going through the dispatcher takes as long as the launch, so Inductor's code goes around it.
_operator.sites = _sites
with contextlib.suppress(ImportError):  # Older releases have no such table.
    from torch._inductor.codegen import custom_extern_kernel_codegen as _codegen

    _codegen.CUSTOM_EXTERN_KERNEL_CODEGEN["torch.ops.kiln.launch.default"] = _codegen.CustomCodegen(
        python=_write_direct_call
    )
