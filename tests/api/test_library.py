"""The built library and its headers, as a linker and a compiler see them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
INCLUDE = HERE.parent.parent / "include"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", f"-I{INCLUDE}"]


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def require(program):
    if not shutil.which(program):
        pytest.skip(f"no {program}")
    return program


@pytest.fixture
def library(build_dir):
    return build_dir / "lib/libkiln.so"


def symbols(library, which):
    listing = output("nm", "--dynamic", which, library)
    return {line.split()[-1].split("@")[0] for line in listing.splitlines()}


def test_exports_what_the_headers_declare_and_nothing_else(library):
    text = "".join(header.read_text() for header in INCLUDE.glob("kiln/*.h"))
    declared = set(re.findall(r"^KILN_API [^(;]*?(\w+)\(", text, re.MULTILINE))
    assert {"kiln_launch", "kiln_nonces"} <= declared
    assert symbols(library, "--defined-only") == declared


def test_has_a_soname_and_needs_only_libc(library):
    dynamic = output("readelf", "--dynamic", library)
    assert re.findall(r"\(SONAME\).*\[(.*)\]", dynamic) == ["libkiln.so.1"]
    needed = {name.split(".")[0] for name in re.findall(r"\(NEEDED\).*\[(.*)\]", dynamic)}
    # The loader is part of glibc, and so were these two before version 2.34.
    assert {name for name in needed if "ld-linux" not in name} - {"libdl", "libpthread"} == {"libc"}


def test_cannot_print_exit_or_start_a_program(library):
    used = symbols(library, "--undefined-only")
    assert "dlopen" in used
    forbidden = "stdout stderr printf puts perror exit _exit abort __assert_fail system popen fork"
    assert not used & {*forbidden.split(), "execv", "execvp", "posix_spawn", "posix_spawnp"}


@pytest.mark.parametrize("header", sorted(path.name for path in INCLUDE.glob("kiln/*.h")))
@pytest.mark.parametrize("standard", ["c99", "c11", "c++11", "c++20"])
def test_each_header_stands_alone(header, standard):
    compiler, language = ("c++", "c++") if "+" in standard else ("cc", "c")
    command = [require(compiler), f"-std={standard}", *STRICT, "-fsyntax-only", "-x", language, "-"]
    assert output(*command, input=f"#include <kiln/{header}>\n", stderr=subprocess.STDOUT) == ""


def test_launch_macro_in_cpp11(tmp_path):
    output(require("c++"), "-std=c++11", *STRICT, HERE / "sugar.cpp", "-o", tmp_path / "sugar")
    assert output(tmp_path / "sugar").splitlines() == [
        "2x3x4 of 32x1x1 with 0, null",
        "8x1x1 of 5x6x1 with 64, set",
        "0x0x1 of 1x1x1 with 0, null",
        # kind, pointee, is_const, size, value
        "8 threads",
        "6 0 0 0 5",
        "12 0 0 0 2.5",
        "1 0 0 0 1",
        "5 0 0 0 7",
        "16 0 0 8 2",
        "16 0 0 8 4",
        "7 threads",
        "14 12 1 0 set",
        "14 5 0 0 set",
        "14 5 1 0 set",
        "14 16 0 4 set",
        "14 6 0 0 set",
        "9 threads",
        "6 0 0 0 6",
        "14 12 1 0 set",
        "14 16 0 8 set",
        "14 16 0 0 null",
        "14 0 0 0 null",
    ]


def test_a_member_pointer_is_no_argument(tmp_path):
    source = tmp_path / "member.cpp"
    source.write_text("#include <kiln/kiln.h>\nstruct s { int m; };\nauto a = KILN_ARG(&s::m);")
    command = [require("c++"), *STRICT, "-fsyntax-only", source]
    assert "deleted" in subprocess.run(command, capture_output=True, text=True).stderr


GUEST = """
import _ctypes, ctypes, os, sys
driver = ctypes.CDLL(os.environ["KILN_DRIVER"])
state = lambda: ctypes.string_at(ctypes.addressof(ctypes.c_char.in_dll(driver, "stand_in")), 2048)
threads = lambda: len(os.listdir("/proc/self/task"))
before = state()
kiln = ctypes.CDLL(sys.argv[1])
assert state() == before and threads() == 1 and "nvrtc" not in open("/proc/self/maps").read()
kernel = ctypes.c_void_p()
assert kiln.kiln_kernel_build(None, b"__global__ void k() {}", b"k", ctypes.byref(kernel)) == 0
used = state()
assert used != before
_ctypes.dlclose(kiln._handle)
assert state() == used
if os.fork() == 0:
    os._exit(0)
assert os.wait()[1] == 0
"""


def test_loading_starts_nothing_and_unloading_is_quiet(library, stand_in_driver, monkeypatch):
    monkeypatch.setenv("KILN_DRIVER", stand_in_driver)
    assert output(sys.executable, "-c", GUEST, library, stderr=subprocess.STDOUT) == ""
