"""A launch under torch.compile: one operator, whose schema says which tensors are written.

Only a launch that is being traced imports this file. The functions up to `launch` run while PyTorch
traces them, so they use only what it can follow. It checks every name that they use at each call,
and a second way to the module `torch` makes that much slower.
"""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from .._arrays.operand import Strided
from .keys import OWNERS
from .parts import fields_of, leaves
from .shape import Request, request_of

_REMEMBERED_SHAPES = 256


class _Leaves:
    """What changes from one call of a compiled function to the next."""

    def __init__(self) -> None:
        self.tensors: list[Any] = []
        self.integers: list[Any] = []
        self.reals: list[Any] = []
        self.are_complete = True

    def outline(self, value: Any) -> tuple[Any, ...]:
        """The value as constants, with a mark in place of each of its leaves."""
        if value is None or isinstance(value, (bool, complex)):
            return "constant", value
        for mark, kind, found in (
            ("tensor", Tensor, self.tensors),
            ("integer", int, self.integers),
            ("real", float, self.reals),
        ):
            if isinstance(value, kind):
                found.append(value)
                return mark, len(found) - 1

        if isinstance(value, Strided):
            return "strided", self.outline(value.array)
        if (fields := fields_of(value)) is not None:
            return "fields", tuple([(name, self.outline(part)) for name, part in fields.items()])
        if isinstance(value, (list, tuple)):
            return "items", tuple([self.outline(part) for part in value])
        self.are_complete = False
        return "constant", None


def launch(key: str, name: str | None, shape: Any, values: tuple[Any, ...]) -> Any:
    """`key` is that of a launcher, or of a module that has the kernel `name`."""
    if problem := _count_problem(key, name, len(values)):
        raise TypeError(problem)

    found = _Leaves()
    outline = found.outline((tuple(request_of(shape)), values))
    site, is_written = _register(key, name, outline) if found.are_complete else ("", ())

    # The compiler would drop an operator that writes to no tensor.
    if True not in is_written:
        return _launch_outside_graph(key, name, shape, values)

    written = [each for each, flag in zip(found.tensors, is_written) if flag]
    read = [each for each, flag in zip(found.tensors, is_written) if not flag]
    return _operator(site, written, read, found.integers, found.reals)


def _launcher_of(key: str, name: str | None) -> Any:
    return OWNERS[key] if name is None else OWNERS[key]._launcher(name)


@torch.compiler.assume_constant_result
def _count_problem(key: str, name: str | None, given: int) -> str:
    info = _launcher_of(key, name).info
    wanted = len(info.params)
    return "" if given == wanted else f"{info.signature} takes {wanted} arguments, not {given}"


@torch.compiler.disable
def _launch_outside_graph(key: str, name: str | None, shape: Any, values: tuple[Any, ...]) -> Any:
    return _launcher_of(key, name).with_shape(shape)(*values)


# ---- What is worked out once for each launch in a graph ----

_LISTS = "written, read, integers, reals"  # The operator's.

_SITE = """
def launch({lists}):
    shaped = launches.get(key := tuple(integers[:{shape_integers}])) or add(key, {shape})
    shaped(*{values})
"""


def _expression(outline: tuple[Any, ...], tensors: Sequence[str], constants: list[Any]) -> str:
    """Python that makes the value from the operator's lists. `tensors` has that for each tensor."""
    mark, content = outline

    def constant(value: Any) -> str:
        constants.append(value)
        return f"constants[{len(constants) - 1}]"

    def part(inner: tuple[Any, ...]) -> str:
        return _expression(inner, tensors, constants)

    if mark == "constant":
        return constant(content)
    if mark == "strided":
        return f"Strided({part(content)})"
    if mark == "fields":
        return "{" + "".join(f"{constant(name)}: {part(each)}, " for name, each in content) + "}"
    if mark == "items":
        return "(" + "".join(f"{part(each)}, " for each in content) + ")"
    return tensors[content] if mark == "tensor" else f"{mark}s[{content}]"


def _count(outline: tuple[Any, ...], wanted: str) -> int:
    mark, content = outline
    if mark == "fields":
        return sum(_count(part, wanted) for _, part in content)
    if mark == "items":
        return sum(_count(part, wanted) for part in content)
    return _count(content, wanted) if mark == "strided" else mark == wanted


def _written_tensors(launcher: Any, outline: tuple[Any, ...]) -> tuple[bool, ...]:
    """For each tensor among the arguments, in order, whether the kernel may write to it."""
    tensor = object()
    zeros = [0] * (_count(outline, "integer") + _count(outline, "real"))
    names: dict[str, Any] = {"tensor": tensor, "integers": zeros, "reals": zeros}
    names.update(Strided=Strided, constants=[])
    tensors = ["tensor"] * _count(outline, "tensor")
    _, values = eval(_expression(outline, tensors, names["constants"]), names)
    return tuple(
        is_written
        for access, value in zip(launcher.accesses(), values)
        for leaf, is_written in leaves(access, value)
        if leaf is tensor
    )


class _Site:
    def __init__(self, launcher: Any, outline: tuple[Any, ...]) -> None:
        self.is_written = _written_tensors(launcher, outline)
        tensors = [
            f"{'written' if flag else 'read'}[{self.is_written[:number].count(flag)}]"
            for number, flag in enumerate(self.is_written)
        ]
        self._launcher = launcher
        self._launches: dict[object, Callable[..., Any]] = {}

        names: dict[str, Any] = {"launches": self._launches, "add": self._add}
        names.update(Strided=Strided, constants=[])
        shape, values = (_expression(each, tensors, names["constants"]) for each in outline[1])
        count = _count(outline[1][0], "integer")  # The shape's come first.
        exec(_SITE.format(lists=_LISTS, shape_integers=count, shape=shape, values=values), names)
        self.launch: Callable[..., None] = names["launch"]

    def _add(self, key: object, shape: tuple[Any, ...]) -> Any:
        if len(self._launches) >= _REMEMBERED_SHAPES:
            self._launches.clear()
        return self._launches.setdefault(key, self._launcher.with_shape(Request(*shape)))


# A compiled graph holds only a site's name, so each stays, with its kernel, for good.
_sites: dict[str, _Site] = {}


@torch.compiler.assume_constant_result
def _register(key: str, name: str | None, outline: tuple[Any, ...]) -> tuple[str, tuple[bool, ...]]:
    launcher = _launcher_of(key, name)

    # PyTorch's cache on disk goes by this name, so it must say all that shapes the graph.
    site = f"{launcher.info.symbol} {key} {hashlib.sha256(repr(outline).encode()).hexdigest()[:16]}"
    if site not in _sites:
        _sites[site] = _Site(launcher, outline)
    return site, _sites[site].is_written


def _launch_site(site: str, written: Any, read: Any, integers: Any, reals: Any) -> None:
    _sites[site].launch(written, read, integers, reals)


_library = torch.library.Library("kiln", "DEF")
_library.define(
    "launch(str site, Tensor(a!)[] written, Tensor[] read, SymInt[] integers, float[] reals) -> ()",
    tags=[torch.Tag.needs_exact_strides],
)
_library.impl("launch", _launch_site, "CompositeExplicitAutograd")
torch.library.register_fake("kiln::launch", lambda *_: None, lib=_library)
_operator = torch.ops.kiln.launch


def _write_direct_call(node: Any, write_line: Callable[[str], None]) -> None:
    write_line(f"torch.ops.kiln.launch.direct({', '.join(node.codegen_args())})")


# Going through the dispatcher takes as long as the launch, so Inductor's code goes around it.
_operator.direct = _launch_site
with contextlib.suppress(ImportError):  # Older releases have no such table.
    from torch._inductor.codegen import custom_extern_kernel_codegen as _codegen

    _codegen.CUSTOM_EXTERN_KERNEL_CODEGEN["torch.ops.kiln.launch.default"] = _codegen.CustomCodegen(
        python=_write_direct_call
    )
