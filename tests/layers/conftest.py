"""Finds what each file uses: by #include, by symbol in the built objects, and by import."""

from __future__ import annotations

import ast
import json
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Use(NamedTuple):
    """Paths start at the checkout. `used` is None for a header that is not the project's."""

    user: Path
    used: Path | None
    verb: str
    name: str

    def __str__(self):
        return f"{self.user} {self.verb} {self.name}"


def first_file(places):
    return next((place.resolve().relative_to(ROOT) for place in places if place.is_file()), None)


def includes_in(path, text):
    folders = [ROOT / path.parent, ROOT / "lib", ROOT, ROOT / "include"]
    if path.parts[0] == "cli":
        folders.insert(1, ROOT / "cli")

    for operand in re.findall(r"(?m)^[ \t]*#[ \t]*include[ \t]*(\S+)", text):
        header = first_file(folder / operand[1:-1] for folder in folders)
        yield Use(path, header, "includes", operand)


def module_file(path):
    return first_file([path / "__init__.py", path.with_suffix(".py")])


def imports_in(path, text):
    """Those of the package's own files, wherever they stand: in a function, or under an `if`."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            modules = [module_file(ROOT / "python" / as_path(each.name)) for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = (ROOT / path).parents[node.level - 1] if node.level else ROOT / "python"
            source = start / as_path(node.module or "")
            # `from a import b` names either the module a.b, or something in a.
            modules = [
                module_file(source / each.name) or module_file(source) for each in node.names
            ]
        else:
            continue

        for module in dict.fromkeys(filter(None, modules)):
            yield Use(path, module, "imports", str(module))


def as_path(dotted_name):
    return dotted_name.replace(".", "/")


def symbols(object_file, which):
    listing = subprocess.check_output(["nm", "--extern-only", which, object_file], text=True)
    return [line.split()[-1] for line in listing.splitlines()]


def links_among(objects):
    """`objects` pairs each source with an object of it. Variables count as functions do."""
    homes = {name: source for source, built in objects for name in symbols(built, "--defined-only")}
    for source, built in objects:
        for name in symbols(built, "--undefined-only"):
            if name in homes:
                yield Use(source, homes[name], "uses", name)


def sources(pattern, *folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob(pattern)]
    return sorted(path.relative_to(ROOT) for path in paths)


@pytest.fixture(scope="session")
def c_files():
    return sources("*.[ch]", "lib", "cli")


@pytest.fixture(scope="session")
def python_files():
    return sources("*.py", "python/kiln")


@pytest.fixture(scope="session")
def includes(c_files):
    return [use for path in c_files for use in includes_in(path, (ROOT / path).read_text())]


@pytest.fixture(scope="session")
def imports(python_files):
    return [use for path in python_files for use in imports_in(path, (ROOT / path).read_text())]


@pytest.fixture(scope="session")
def links(build_dir, c_files):
    """Shows a call even where a shared header, or a public one, declares the function."""
    known = {ROOT / path: path for path in c_files}
    objects = []
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        source = known.get(Path(entry["directory"], entry["file"]).resolve())
        if source and not entry["output"].startswith("tests/"):
            objects.append((source, build_dir / entry["output"]))

    assert objects, f"{build_dir} is the build of another checkout"
    return list(links_among(objects))


@pytest.fixture
def uses_in():
    """What a file would use if it held this text."""

    def read(path, text):
        reader = imports_in if path.endswith(".py") else includes_in
        return list(reader(Path(path), text))

    return read


@pytest.fixture
def links_in(tmp_path):
    """What C files would use of each other, given their texts by path."""

    def read(texts):
        objects = [(Path(path), tmp_path / f"{i}.o") for i, path in enumerate(texts)]
        for (_, built), text in zip(objects, texts.values()):
            subprocess.run(["cc", "-c", "-xc", "-", "-o", built], input=text, text=True, check=True)
        return list(links_among(objects))

    return read
