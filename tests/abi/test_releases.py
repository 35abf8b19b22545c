"""Each release's consumer, as it was built then and as it would be built now.

A release's folder never changes. scripts/check-abi compares the functions and structs.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
STORED_BUNDLE = HERE.parent / "image/sample/version-1.kiln"
CC = [os.environ.get("CC", "cc"), "-std=c11", "-Wall", "-Wextra", "-Werror"]


@pytest.fixture(scope="module", params=sorted(path.parent.name for path in HERE.glob("*/*.abi")))
def release(request):
    return HERE / request.param


@pytest.fixture(scope="module", params=["its own headers", "today's headers"])
def consumer(request, release, source_dir, build_dir, tmp_path_factory):
    headers = release if request.param == "its own headers" else source_dir / "include"
    program, library = tmp_path_factory.mktemp("release") / "consumer", build_dir / "lib"
    link = [f"-L{library}", f"-Wl,-rpath,{library}", "-lkiln", "-ldl", "-o", program]
    subprocess.run([*CC, f"-I{headers}", release / "consumer.c", *link], check=True)
    return lambda mode: (
        subprocess.run([program, STORED_BUNDLE, mode], stdout=subprocess.PIPE, text=True).stdout
    )


def test_on_the_stand_in(consumer, stand_in_driver, monkeypatch):
    monkeypatch.setenv("KILN_DRIVER", stand_in_driver)
    assert consumer("rehearse") == "ok\n"


def test_on_a_gpu(gpu, consumer):
    assert consumer("gpu") == "ok\n"


def test_constants_and_shorthands_are_kept(release, source_dir):
    headers = {header.name for header in release.glob("kiln/*.h")}
    text = "".join(header.read_text() for header in release.glob("kiln/*.h"))
    values = dict(re.findall(r"\b(KILN_\w+)(?: =)? (\d+)\b", text))
    del values["KILN_VERSION"]
    macros = re.findall(r"#define (KILN_\w+[^_])\(", text)
    functions = re.findall(r"static inline \w+ (kiln_\w+[^_])\(", text)
    assert "KILN_ERROR_LINK" in values and "KILN_SHAPE" in macros and "kiln_grid" in functions
    lines = [
        *(f"#include <kiln/{name}>" for name in sorted(headers - {"sugar.h"})),
        *(f'_Static_assert({name} == {value}, "{name}");' for name, value in values.items()),
        *(f"#ifndef {name}\n#error {name}\n#endif" for name in macros),
        *(f'_Static_assert(sizeof &{name}, "{name}");' for name in functions),
    ]
    words = [*CC, f"-I{source_dir}/include", "-fsyntax-only", "-xc", "-"]
    subprocess.run(words, input="\n".join(lines), text=True, check=True)
