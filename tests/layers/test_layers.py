"""Every file of lib/, cli/ and python/ obeys the layers of docs/architecture.md."""

import re
from pathlib import Path

import pytest

COMPILER_GROUND = "lib/base lib/os lib/nvidia lib/image lib/cache"
COMPILER_STEPS = "program object preprocess syntax nvrtc rewrite reflect link"


def stacked(layers, ground=""):
    """Each layer may use the ground, and all the layers before it."""
    return {layer: " ".join([ground, *layers[:i]]) for i, layer in enumerate(layers)}


# What each folder may use, beside itself and the public headers.
C_LAYERS = {
    "lib/base": "kernels",
    "lib/os": "lib/base",
    "lib/nvidia": "lib/base lib/os",
    "lib/image": "lib/base lib/os",
    "lib/cache": "lib/base lib/os lib/image",
    **stacked(
        [*(f"lib/compile/{step}" for step in COMPILER_STEPS.split()), "lib/compile"],
        COMPILER_GROUND,
    ),
    "lib/run": "lib/base lib/os lib/nvidia lib/image",
    "lib/jit": "lib/base lib/os lib/nvidia lib/image lib/compile/program lib/run",
    "lib/tune": "lib/base lib/os lib/image lib/cache lib/compile/program lib/run",
    "lib/cc": "lib/base lib/os lib/image lib/compile/program",
    "lib/builtin": "kernels lib/base lib/os lib/nvidia lib/image lib/run lib/jit",
    "cli": "lib/base lib/os",
    "cli/embed": "lib/base lib/os cli",
    "cli/bind": "lib/base lib/os cli cli/embed",
    "cli/cc": "lib/base lib/os lib/compile/object lib/compile/preprocess lib/compile/syntax "
    "lib/cc cli cli/embed",
    "cli/plot": "lib/base lib/os cli",
    "cli/run": "lib/base lib/os cli",
    "cli/main.c": "lib/base lib/os cli cli/bind cli/cc cli/plot cli/run",
}
C_HEADERS = re.compile(
    r"<(errno|float|inttypes|limits|math|setjmp|string|time|std(arg|atomic|bool|def|int|io|lib))\.h>"
)

# The files and folders of python/kiln. Each may import its own row and those before it.
PYTHON_LAYERS = [
    "_errors",
    "_native",
    "_device _element _image _log _signature _spelling _stream _system",
    "_arrays",
    "_array _builtin _copy _tensor_map _texture",
    "_launch",
    "_build _kernel _module _tune",
    "__init__ __main__",
]
PYTHON_ROWS = {name: row for row, names in enumerate(PYTHON_LAYERS) for name in names.split()}


def layer_of(path):
    return path.as_posix() if path.as_posix() in C_LAYERS else path.parent.as_posix()


def may_use(user, used):
    layer = layer_of(user)
    return layer_of(used) in [layer, "include/kiln", *C_LAYERS[layer].split()]


def may_include(use):
    if use.used:
        return may_use(use.user, use.used)
    if layer_of(use.user) == "lib/os":
        return use.name.startswith("<")
    return bool(C_HEADERS.fullmatch(use.name))


def may_link(use):
    """The public functions of every earlier layer are open to all."""
    order = list(C_LAYERS)
    is_earlier = order.index(layer_of(use.used)) < order.index(layer_of(use.user))
    return may_use(use.user, use.used) or (use.name.startswith("kiln_") and is_earlier)


def python_part(path):
    return Path(path.relative_to("python/kiln").parts[0]).stem


def may_import(use):
    return PYTHON_ROWS[python_part(use.used)] <= PYTHON_ROWS[python_part(use.user)]


def breaches(uses, is_allowed):
    return [str(use) for use in uses if not is_allowed(use)]


def test_every_file_has_a_layer(c_files, python_files):
    assert set(map(layer_of, c_files)) == set(C_LAYERS)
    assert set(map(python_part, python_files)) == set(PYTHON_ROWS)


def test_the_layers_only_look_up():
    order = ["kernels", *C_LAYERS]
    for layer, allowed in C_LAYERS.items():
        assert all(order.index(other) < order.index(layer) for other in allowed.split())


def test_every_include_obeys_the_layers(includes):
    found = breaches(includes, may_include)
    assert not found, "\n".join(found)


def test_every_call_obeys_the_layers(links):
    found = breaches(links, may_link)
    assert not found, "\n".join(found)


def test_every_import_obeys_the_layers(imports):
    found = breaches(imports, may_import)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("path", "operand"),
    [
        ("cli/new.c", '"image/image.h"'),
        ("cli/new.c", '"../lib/image/image.h"'),
        ("cli/new.c", '"plot/range.h"'),
        ("cli/run/new.c", '"plot/range.h"'),
        ("lib/run/new.c", '"compile/program/program.h"'),
        ("lib/run/new.c", '"jit/resident.h"'),
        ("lib/compile/new.c", "<run/module.h>"),
        ("lib/compile/program/new.c", '"compile/preprocess/token.h"'),
        ("lib/base/new.c", '"os/file.h"'),
        ("lib/cache/new.c", "<unistd.h>"),
        ("lib/nvidia/new.c", "<cuda.h>"),
        ("lib/os/new.c", "SOME_MACRO"),
    ],
)
def test_a_wrong_include_is_seen(uses_in, path, operand):
    uses = uses_in(path, f" # include {operand}\n")
    assert breaches(uses, may_include) == [f"{path} includes {operand}"]


@pytest.mark.parametrize(
    ("caller", "home", "name", "is_allowed"),
    [
        ("lib/jit/a.c", "lib/compile/b.c", "kiln_public", True),
        ("lib/jit/a.c", "lib/compile/b.c", "hidden", False),
        ("lib/run/a.c", "lib/jit/b.c", "kiln_public", False),
    ],
)
def test_a_wrong_call_is_seen(links_in, caller, home, name, is_allowed):
    call = f"void {name}(void); void f(void) {{ {name}(); }}"
    (use,) = links_in({caller: call, home: f"void {name}(void) {{}}"})
    assert may_link(use) == is_allowed


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("_native/new.py", "from .._device import Device"),
        ("_arrays/new.py", "from .._launch import shape"),
        ("_launch/new.py", "from .. import Module"),
        ("_stream.py", "import kiln._arrays.memory"),
    ],
)
def test_a_wrong_import_is_seen(uses_in, path, text):
    assert len(breaches(uses_in(f"python/kiln/{path}", text), may_import)) == 1
