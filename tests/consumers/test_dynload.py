"""kiln/dynload.h, held against the other headers, the library, and libraries that are not it."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

DLOPEN_EXAMPLE = Path(__file__).parent.parent.parent / "examples/dlopen/double.c"

# Assigning each declared function to its member compiles only if the two types are the same.
TABLE_CHECK = """
#include <kiln/dynload.h>
#define CHECK(result, name, parameters) \\
    linked.name = name; \\
    if (linked.name == loaded.name) puts(#name);
int main(void) {
    kiln_dynload loaded, linked;
    if (kiln_dynload_open(&loaded, NULL) != KILN_OK) return 1;
    KILN_FUNCTIONS(CHECK)
    kiln_dynload_close(&loaded);
    return loaded.kiln_version != NULL;
}
"""


@pytest.mark.parametrize("compiler", ["cc -std=c99", "cc -std=c11", "c++ -x c++ -std=c++11"])
def test_the_table_has_every_function_with_its_type(installed, compile_c, tmp_path, compiler):
    if not shutil.which(compiler.split()[0]):
        pytest.skip(f"no {compiler.split()[0]}")
    source = tmp_path / "table.c"
    source.write_text(TABLE_CHECK)
    flags = installed.flags("--cflags", "--libs")
    result = installed.run(compile_c(source, *flags, "-ldl", compiler=compiler), check=True)
    (folder,) = installed.flags("--variable=includedir")
    headers = "".join(header.read_text() for header in Path(folder).glob("kiln/*.h"))
    declared = re.findall(r"^KILN_API [^;(]*?(kiln_\w+)\(", headers, re.MULTILINE)
    exported = subprocess.check_output(["nm", "-D", "--defined-only", installed.library], text=True)
    assert sorted(result.stdout.split()) == sorted(declared)
    assert sorted(re.findall(r" T (kiln_\w+)", exported)) == sorted(declared)


@pytest.fixture(scope="session")
def consumer(installed, compile_c):
    return compile_c(DLOPEN_EXAMPLE, *installed.flags("--cflags"), "-ldl")


def refusal(consumer, library):
    result = subprocess.run([consumer, library], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert str(library) in result.stderr
    assert "Install Kiln 1." in result.stderr
    return result.stderr


def test_a_missing_library(consumer, tmp_path):
    assert "No such file" in refusal(consumer, tmp_path / "libkiln.so.1")


@pytest.mark.parametrize(
    ("function", "version", "cause"),
    [
        ("kiln_version", 20000, "it is Kiln 2.0"),
        ("kiln_version", 900, "it is Kiln 0.9"),
        ("kiln_version", 19900, "no function kiln_status_name"),
        ("other_version", 10000, "no function kiln_version"),
    ],
)
def test_another_library(consumer, compile_c, tmp_path, function, version, cause):
    source = tmp_path / "other.c"
    source.write_text(f"unsigned {function}(void) {{ return {version}; }}\n")
    assert cause in refusal(consumer, compile_c(source, "-shared", "-fPIC"))
