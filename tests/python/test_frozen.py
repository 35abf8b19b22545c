"""The package keeps every name, parameter and default of released.txt, which only ever grows."""

import inspect
import pickle
from pathlib import Path

import pytest

RELEASED = set(Path(__file__).with_name("released.txt").read_text().splitlines())

# Only the package makes these, so their constructors are its own.
MADE_BY_KILN = {"Array", "Build", "Image", "Kernel", "Module", "Target", "Type"}


def parameters(name, function):
    """A line for each, with its place unless it is keyword-only, and its default."""
    listed = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, param in enumerate(listed):
        where = {param.KEYWORD_ONLY: "keyword", param.VAR_POSITIONAL: "rest"}.get(param.kind, place)
        is_required = param.default is param.empty and param.kind != param.VAR_POSITIONAL
        default = "" if param.default is param.empty else f"={param.default!r}"
        yield f"{name}({where}: {param.name}{default}){' required' * is_required}"


def members(name, kind, sample):
    if issubclass(kind, tuple):
        yield from (f"{name}.{field} is item {i}" for i, field in enumerate(kind._fields))
        yield from (f"{name}.{key}" for key, value in vars(kind).items() if type(value) is property)
        return
    if issubclass(kind, Exception):
        yield from (f"{name} is a {base.__name__}" for base in kind.__bases__)
        if hasattr(kind, "status"):
            yield f"{name}.status = {kind.status}"
        return
    if name not in MADE_BY_KILN:
        yield from parameters(name, kind)
    own = {"__annotate_func__", "__init__", "__new__", "__repr__"}
    for member in sorted({*vars(kind), *getattr(sample, "__dict__", ())}):
        value = inspect.getattr_static(kind, member, None)
        is_method = inspect.isfunction(value) or isinstance(value, staticmethod)
        is_special = member.endswith("__") and (is_method or isinstance(value, property))
        if not member.startswith("_") or (is_special and member not in own):
            yield f"{name}.{member}"
            if is_method and (not is_special or member == "__dlpack__"):
                yield from parameters(f"{name}.{member}", getattr(kind, member))


def surface(kiln, samples):
    """`samples` are objects of each class, whose attributes count too."""
    by_class = {type(sample): sample for sample in samples}
    for name in sorted([*kiln.__all__, "__version__"]):
        value = getattr(kiln, name)
        yield f"{name} = {value}" if isinstance(value, int) else name
        if isinstance(value, type):
            yield from members(name, value, by_class.get(value))
        elif callable(value):
            yield from parameters(name, value)


@pytest.fixture
def present(kiln, module):
    kernel, texels = module["walk"], kiln.zeros(4, "float32")
    compiled = [module, module.image, module.target, kernel, kernel.info.params[0].type]
    others = [texels, kiln.Texture(texels), kiln.Device(), kiln.Stream(), kiln.Event()]
    others += [kiln.Strided(texels), kiln.TensorMap(texels, [4])]
    return set(surface(kiln, [*compiled, *others]))


def test_nothing_released_is_gone(present):
    assert sorted(RELEASED - present) == []


def test_nothing_is_public_by_accident(present):
    """List what is meant to be public. A new parameter of an old function needs a default."""
    assert sorted(present - RELEASED) == []


@pytest.mark.parametrize(
    ("call", "choices"),
    [
        (lambda kiln, word: kiln.set_log(None, word), "error warning info debug"),
        (
            lambda kiln, word: kiln.nonces(1, 0, 0, format=word, device="cpu"),
            "poc1 poc2 poc2-plot",
        ),
        (
            lambda kiln, word: kiln.Texture(
                kiln.zeros(4, "float32"), address_mode=word, unit_coordinates=True
            ),
            "clamp wrap mirror zero",
        ),
        (
            lambda kiln, word: kiln.empty(1, word),
            "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 bfloat16 float32 "
            "float64 complex64 complex128 void24",
        ),
    ],
    ids=["level", "format", "address_mode", "dtype"],
)
def test_released_words_are_taken(kiln, call, choices):
    for word in choices.split():
        call(kiln, word)
    with pytest.raises(kiln.ArgumentError, match="other"):
        call(kiln, "other")


# Where pickles from release 1.0 look for each class and function.
PICKLED_HOMES = {
    "_array": "Array _from_bytes array empty view zeros",
    "_build": "build build_kernel compile",
    "_builtin": "add double nonces shabal256 shabal256_many",
    "_copy": "copy",
    "_device": "Device DeviceInfo gpu_count synchronize",
    "_element": "Element",
    "_errors": "Error ArgumentError CompileError",
    "_image": "Image Target",
    "_kernel": "Kernel KernelUsage",
    "_log": "set_log",
    "_module": "Module load",
    "_signature": "Code Field KernelInfo Type VariableInfo",
    "_stream": "Event Stream",
    "_system": "CacheInfo CompilerInfo cache_clear cache_info compiler_info driver_version",
    "_texture": "Texture",
}


@pytest.mark.parametrize("home", PICKLED_HOMES)
def test_released_pickles_find_their_names(kiln, home):
    for name in PICKLED_HOMES[home].split():
        found = pickle.loads(f"ckiln.{home}\n{name}\n.".encode())
        assert found.__name__ == name
        assert name not in kiln.__all__ or found is getattr(kiln, name)
