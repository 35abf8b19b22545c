"""Objects that an earlier `kiln cc` wrote still link and run."""

import platform
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="they are for x86-64")
OBJECTS = [Path(__file__).parent / "format_1" / name for name in ("main.o", "part.o")]
EMBEDDED = Path(__file__).parent / "format_1/embedded.o"


def test_format_1_loads(folder):
    folder.link_stand_in(*OBJECTS)
    assert folder.rehearse()[:4] == [
        "module 0: cubin",
        "write offset of module 0",
        "launch _Z5storeILi4EEvi of module 0",
        "launch _Z3addv of module 0",
    ]


def test_format_1_runs(folder, gpu):
    folder.cc(*OBJECTS)
    assert folder.run("./a.out") == "42\n"


def test_format_1_with_embedded_code_loads_with_and_without_it(folder):
    folder.link_stand_in(EMBEDDED)
    for settings in ({"KILN_NVRTC": "/absent"}, {"STAND_IN_ARCH": "80"}):
        assert folder.rehearse(**settings)[:3] == [
            "module 0: cubin",
            "launch _Z3addILi4EEvi of module 0",
            "read total of module 0",
        ]


def test_format_1_with_embedded_code_runs(folder, gpu):
    folder.cc(EMBEDDED)
    assert folder.run("./a.out") == "42\n"


def test_a_newer_format_is_refused(folder):
    source = """#include <kiln/kiln.h>
    #include <stdio.h>
    int main(void) {
        static const uint64_t record[32] = {2};
        return kiln_cc_add(record) != KILN_ERROR_FORMAT || puts(kiln_last_error()) < 0;
    }"""
    folder.write({"main.c": source})
    folder.cc("main.c", "-I", Path(__file__).parents[2] / "include")
    assert "update Kiln's library" in folder.run("./a.out")
