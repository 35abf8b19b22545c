"""The tuner."""

from __future__ import annotations

import ctypes
import itertools
import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from ._arrays.memory import HOST, Memory
from ._arrays.operand import find_memory, memory_of, type_name
from ._arrays.place import device_for, require_on
from ._build import program_of
from ._device import Device
from ._element import are_alike
from ._errors import ArgumentError, Error, LimitError
from ._image import Image
from ._launch.argument import pointer_arg, value_arg
from ._launch.shape import Shape, request_of
from ._launch.shortcut import Launch
from ._launch.staging import with_copies
from ._module import Kernel, Loaded, Module
from ._native import abi
from ._native.convert import decode, encode
from ._native.library import Owned, lib, sized
from ._signature import items
from ._spelling import spell
from ._stream import PER_THREAD_STREAM, schedule

_COMBINATION_LIMIT = 1_000_000
_OUTCOMES = ("untried", "measured", "not built", "not launched", "wrong")
_PARTS_OF_COMPLEX = {"complex64": abi.KIND_FLOAT32, "complex128": abi.KIND_FLOAT64}


class Trial(NamedTuple):
    values: dict[str, Any]
    shape: tuple[Any, ...]
    outcome: str  # "measured", "not built", "not launched", "wrong" or "untried"
    seconds: float | None
    problem: str | None


class Tuning(NamedTuple):
    best: Trial
    trials: list[Trial]
    kernel: Kernel
    is_remembered: bool

    @property
    def launch(self) -> Launch:
        """The best kernel on the best shape."""
        return self.kernel[self.best.shape]


class _Combination(SimpleNamespace):
    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"there is no knob {name!r}; the knobs are {', '.join(vars(self))}")


class _Space:
    """Asks the rule beforehand, so that its exceptions are the caller's."""

    def __init__(
        self,
        knobs: Mapping[str, Iterable[Any]],
        macros: Mapping[str, Iterable[Any]],
        rule: Callable[[Any], Any],
        device: Device,
    ) -> None:
        names, lists = [*knobs, *macros], []
        for name, values in (*knobs.items(), *macros.items()):
            if isinstance(values, str) or not isinstance(values, Iterable):
                raise ArgumentError(f"the knob {name} needs a list of values, not {values!r}")
            lists.append(list(values))
        if math.prod(map(len, lists)) > _COMBINATION_LIMIT:
            raise LimitError(f"the knobs are past the limit of {_COMBINATION_LIMIT} combinations")

        self.knobs = (abi.kiln_knob * len(names))()
        for i, (name, values) in enumerate(zip(names, lists)):
            texts = [encode(spell(value), f"a value of {name}") for value in values]
            array = (ctypes.c_char_p * (len(texts) + 1))(*texts)
            self.knobs[i] = abi.kiln_knob(encode(name, "a knob's name"), array, i >= len(knobs))

        self.counted: list[tuple[dict[str, Any], tuple[Any, ...]]] = []
        shapes: list[abi.kiln_shape | None] = []
        for combination in itertools.product(*lists):
            chosen = dict(zip(names, combination))
            shape = rule(_Combination(**chosen))
            if shape and not (isinstance(shape, tuple) and len(shape) in (2, 3)):
                raise ArgumentError(
                    "a rule gives (grid, block), (grid, block, shared_bytes) or None, "
                    f"not {shape!r}"
                )
            shapes.append(Shape(device, request_of(shape)).on(0) if shape else None)
            self.counted += [(chosen, shape)] if shape else []
        self._shapes = iter(shapes)

    def answer(self, _user: object, _trial: object, shape: Any) -> bool:
        known = next(self._shapes)
        if known:
            shape[0] = known
        return bool(known)


def _arguments(args: Sequence[Any], keep: list[object]) -> tuple[Any, dict[int, Memory]]:
    """No signature is known yet. Each trial's launch checks them against its own."""
    native = (abi.kiln_arg * len(args))()
    arrays: dict[int, Memory] = {}
    for index, value in enumerate(args):
        try:
            if arg := value_arg(value, None, keep):
                native[index] = arg
            elif memory := find_memory(value):
                native[index], arrays[index] = pointer_arg(memory.address, memory), memory
            else:
                raise ArgumentError("it needs an array, a number or a struct")
        except ArgumentError as reason:
            raise ArgumentError(f"args[{index}] is {type_name(value)}: {reason}") from None
    return native, arrays


def _references(reference: Mapping[int, Any], arrays: dict[int, Memory]) -> dict[int, Memory]:
    if not isinstance(reference, Mapping):
        raise ArgumentError("reference must be a dict, such as {2: expected} for args[2]")
    found = {}
    for index, value in reference.items():
        if index not in arrays or arrays[index].is_read_only:
            raise ArgumentError(
                f"there is a reference for args[{index!r}], which is no output. Its key must be "
                "the position of an array that the kernel writes"
            )
        output, wanted = arrays[index], memory_of(value, f"reference[{index}]")
        if not are_alike(output.element, wanted.element) or output.size != wanted.size:
            raise ArgumentError(
                f"reference[{index}] has {wanted.size} of {wanted.element.name}, but args[{index}] "
                f"has {output.size} of {output.element.name}"
            )
        found[index] = wanted
    return found


def _output(address: int, array: Memory, reference: Memory | None) -> abi.kiln_output:
    count, kind = array.size, array.element.kind
    if array.element.name in _PARTS_OF_COMPLEX:
        count, kind = 2 * count, _PARTS_OF_COMPLEX[array.element.name]
    elif kind == abi.KIND_STRUCT:
        count, kind = array.nbytes, abi.KIND_UNKNOWN
    return abi.kiln_output(address, count, kind, reference.address if reference else None)


def _show_progress(so_far: Any) -> None:
    best = so_far.best[0] if so_far.best else None
    line = f"tuning: {so_far.tried_count} of {so_far.trial_count}"
    line += f"; best {1e3 * best.seconds:.4g} ms, {decode(best.label)}" if best else ""
    print(f"\r{'' if so_far.is_done else line:79.79}", end="\r", file=sys.stderr, flush=True)


class _Run:
    """kiln_tune() on a thread of its own, so that Ctrl-C can ask it to stop."""

    def __init__(self, variables: dict[bytes, Memory], shows_progress: bool) -> None:
        self._variables, self._shows_progress = variables, shows_progress
        self._is_stopped = False
        self._errors: list[BaseException] = []
        self.stream = 0

    def prepare(self, _user: object, module: int) -> int:
        try:
            for name, value in self._variables.items():
                lib.kiln_module_write(module, name, value.address, value.nbytes, self.stream)
        except Error as error:
            return error.status
        return 0

    def report(self, _user: object, so_far: Any) -> bool:
        if self._shows_progress:
            _show_progress(so_far[0])
        return self._is_stopped

    def finish(self, work: Callable[[], None]) -> None:
        """It waits even after Ctrl-C, since the outputs are put back only at the end."""
        ended = threading.Event()

        def run() -> None:
            try:
                work()
            except BaseException as error:
                self._errors.append(error)
            ended.set()

        threading.Thread(target=run, name="kiln", daemon=True).start()
        try:
            while not ended.wait(0.1):
                pass
        finally:
            self._is_stopped = True
            ended.wait()
        if self._errors:
            raise self._errors.pop()


def _tuning_of(owner: Owned, space: _Space, device: Device, named: Device | str | None) -> Tuning:
    result = ctypes.cast(owner.handle, ctypes.POINTER(abi.kiln_tuning))[0]
    natives = items(result.trials, result.trial_count)
    trials = [
        Trial(
            *counted,
            _OUTCOMES[trial.outcome],
            trial.seconds if trial.outcome == abi.OUTCOME_MEASURED else None,
            trial.problem and decode(trial.problem),
        )
        for counted, trial in zip(space.counted, natives)
    ]
    best = trials[list(map(ctypes.addressof, natives)).index(ctypes.addressof(result.best[0]))]

    lent = Owned(lib.kiln_kernel_module(result.kernel), lambda _: owner)
    image = Image(lib.kiln_kernel_image(result.kernel), owner)
    module = Module(image, named, Loaded(lent, device))
    name = decode(lib.kiln_kernel_get_info(result.kernel)[0].signature)
    return Tuning(best, trials, module[name], bool(result.is_remembered))


def _destroy(address: int) -> None:
    lib.kiln_tuning_destroy(ctypes.cast(address, ctypes.POINTER(abi.kiln_tuning)))


def tune(
    kernel: str,
    *files: str | os.PathLike[str],
    source: str | Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    options: Iterable[str | os.PathLike[str]] = (),
    knobs: Mapping[str, Iterable[Any]] | None = None,
    macros: Mapping[str, Iterable[Any]] | None = None,
    rule: Callable[[Any], Any],
    args: Sequence[Any],
    reference: Mapping[int, Any],
    variables: Mapping[str, Any] | None = None,
    relative_tolerance: float | None = None,
    absolute_tolerance: float | None = None,
    budget_seconds: float = 0,
    key: object = None,
    cold_l2: bool = False,
    again: bool = False,
    progress: bool = True,
    stream: object = None,
    device: Device | str | None = None,
) -> Tuning:
    """Finds the fastest values with which `kernel`, such as "product<TILE>", is right.

    `knobs` replace their names in `kernel`, and `macros` are also passed with -D. `rule` gets each
    combination as attributes, and gives (grid, block) or None. `reference` has what the kernel
    should leave in some of `args`, by position. The arrays end as they began.
    """
    program = program_of(files, source, headers, options, ())
    keep: list[object] = []
    native_args, arrays = _arguments(args, keep)
    references = _references(reference, arrays)
    values = {
        encode(name, "a variable's name"): memory_of(value, f"variables[{name!r}]")
        for name, value in (variables or {}).items()
    }
    chosen = device_for(device, *arrays.values())
    for array in arrays.values():
        require_on(chosen, array)

    space = _Space(knobs or {}, macros or {}, rule, chosen)
    run = _Run(values, progress and bool(sys.stderr) and sys.stderr.isatty())
    given = sized(abi.kiln_tune_options)
    given.kernel = encode(kernel, "a kernel's name")
    given.knobs, given.knob_count = space.knobs, len(space.knobs)
    given.args, given.arg_count = native_args, len(native_args)
    given.rule = abi.kiln_rule_fn(space.answer)
    given.prepare = abi.kiln_prepare_fn(run.prepare)
    given.progress = abi.kiln_progress_fn(run.report)
    given.budget_seconds = budget_seconds
    given.key = None if key is None else encode(repr(key), "the key")
    given.flags = abi.TUNE_COLD_L2 * bool(cold_l2) | abi.TUNE_AGAIN * bool(again)
    if relative_tolerance is not None or absolute_tolerance is not None:
        # To C, two zeros ask for the default.
        given.relative_tolerance = relative_tolerance or 0
        given.absolute_tolerance = absolute_tolerance or math.ulp(0)

    everything = [*arrays.values(), *references.values(), *values.values()]
    plan = schedule(chosen, stream, [each.stream for each in everything if each.place != HOST])
    given.stream = run.stream = plan.stream
    owners: list[Owned] = []

    def on_device(copies: dict[int, int]) -> None:
        for index, address in copies.items():
            native_args[index].value.p = address
        outputs = [
            _output(native_args[index].value.p, array, references.get(index))
            for index, array in arrays.items()
            if not array.is_read_only
        ]
        given.outputs, given.output_count = (abi.kiln_output * len(outputs))(*outputs), len(outputs)
        result = ctypes.POINTER(abi.kiln_tuning)()
        lib.kiln_tune(chosen._handle, program.handle, given, result)
        owners.append(Owned(ctypes.addressof(result[0]), _destroy))

    on_host = {i: array for i, array in arrays.items() if array.place == HOST and array.nbytes}
    search = partial(with_copies, plan, on_host, [], on_device)
    # On another thread, this stream's handle would mean another stream.
    is_bound_here = plan.stream == PER_THREAD_STREAM
    plan.run(search if is_bound_here else partial(run.finish, search), waits=False)
    return _tuning_of(owners[0], space, chosen, device)
