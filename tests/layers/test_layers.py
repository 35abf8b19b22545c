"""Every #include in lib/ and cli/ obeys the layers of docs/architecture.md."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# What each folder may include, beside itself and the public headers.
LAYERS = {
    "lib/base": "kernels",
    "lib/os": "lib/base",
    "lib/nvidia": "lib/base lib/os",
    "lib/image": "lib/base lib/os",
    "lib/cache": "lib/base lib/os lib/image",
    "lib/compile": "lib/base lib/os lib/nvidia lib/image lib/cache",
    "lib/run": "lib/base lib/os lib/nvidia lib/image",
    "lib/builtin": "kernels lib/base lib/os lib/nvidia lib/image lib/run",
    "lib/bind": "lib/base lib/os lib/nvidia lib/image lib/run lib/builtin",
    "cli": "lib/base lib/os",
}
C_HEADERS = re.compile(
    r"(errno|float|inttypes|limits|math|setjmp|string|time|std(arg|atomic|bool|def|int|io|lib))\.h"
)


def breaches(path, text):
    layer = path.parent.relative_to(ROOT).as_posix()
    allowed = [layer, *LAYERS[layer].split()]
    for operand in re.findall(r"(?m)^[ \t]*#[ \t]*include[ \t]*(\S+)", text):
        name = operand[1:-1]
        places = [folder / name for folder in (path.parent, ROOT / "lib", ROOT, ROOT / "include")]
        found = next((place.resolve() for place in places if place.is_file()), None)
        if found:
            home = found.parent.relative_to(ROOT).as_posix()
            is_allowed = home in allowed or home == "include/kiln"
        else:
            is_system = operand.startswith("<")
            is_allowed = is_system and (layer == "lib/os" or C_HEADERS.fullmatch(name))
        if not is_allowed:
            yield f"{path.relative_to(ROOT)} includes {operand}"


def test_every_include_obeys_the_layers():
    paths = [path for top in ("lib", "cli") for path in sorted((ROOT / top).rglob("*.[ch]"))]
    assert {path.parent.relative_to(ROOT).as_posix() for path in paths} == set(LAYERS)
    assert [each for path in paths for each in breaches(path, path.read_text())] == []


def test_the_layers_only_look_up():
    order = ["kernels", *LAYERS]
    for layer, allowed in LAYERS.items():
        assert all(order.index(other) < order.index(layer) for other in allowed.split())


@pytest.mark.parametrize(
    ("path", "operand"),
    [
        ("cli/new.c", '"image/image.h"'),
        ("cli/new.c", '"../lib/image/image.h"'),
        ("lib/run/new.c", '"compile/program.h"'),
        ("lib/compile/new.c", "<run/module.h>"),
        ("lib/base/new.c", '"os/file.h"'),
        ("lib/cache/new.c", "<unistd.h>"),
        ("lib/nvidia/new.c", "<cuda.h>"),
        ("lib/os/new.c", "SOME_MACRO"),
    ],
)
def test_a_breach_is_seen(path, operand):
    assert list(breaches(ROOT / path, f" # include {operand}\n")) == [f"{path} includes {operand}"]
