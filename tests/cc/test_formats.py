"""Objects that an earlier `kiln cc` wrote still link and run."""

import platform
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="they are for x86-64")
OBJECTS = [Path(__file__).parent / "format_1" / name for name in ("main.o", "part.o")]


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
