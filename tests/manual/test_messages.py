"""Each message on the troubleshooting page is one that a real mistake gives."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

SCALE = "__global__ void scale(float *values, int count) {}"
HELPERS = r"""
cu() { printf '%s\n' "$1" >k.cu; }
py() { "$python" -c "import ctypes, os, kiln; k = kiln.build('scale.cu')['scale']; $1"; }
c() {
    printf '#include <kiln/kiln.h>\n#include <stdio.h>\n%s\n' "$1" >main.c
    printf 'int main(void) { return (%s) && puts(kiln_last_error()); }' "$2" >>main.c
    eval "${CC:-cc} main.c $c_flags" && ./a.out
}
"""

# These need a broken installation or a race, as in tests/nvidia and tests/python. Here their text
# must be the library's.
OF_THE_INSTALLATION = (
    "no NVIDIA driver",
    "is the toolkit's stub",
    "NVRTC, the CUDA compiler library",
    "NVRTC needs",
    "device linking needs",
    "this code is from NVRTC",
    "NVRTC cannot be used after a fork",
)

ADD = "__device__ float add(float, float); __global__ void k(float *x) { *x = add(1, 2); }"
NVCC_FILES = {
    "add.cu": f"{ADD} int main() {{}}",
    "foo.cpp": "int foo(int); int main() { return foo(1); }",
    "alloc.cu": "int main() { void *p; return cudaMalloc(&p, 1); }",
    "nonces.cu": "template <int> __global__ void make_nonces(int);"
    "int main() { make_nonces<128><<<1, 1>>>(0); }",
}
NVCC_MISTAKES = [
    "c++ foo.cpp",
    "nvcc -dc alloc.cu && c++ alloc.o",
    "nvcc -rdc=true nonces.cu",
    "nvcc -rdc=true add.cu",
    "nvcc add.cu",
]
OF_THE_LINKERS = ("undefined reference", "nvlink", "ptxas")


def failures(lines, folder, variables):
    outputs = []
    for line in lines:
        done = subprocess.run(
            ["bash", "-c", HELPERS + line],
            cwd=folder,
            env={**os.environ, "LC_ALL": "C", **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode, line
        outputs.append(done.stdout)
    return outputs


@pytest.fixture(scope="module")
def kiln_says(installed, stand_in_driver, source_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mistakes")
    (folder / "scale.cu").write_text(SCALE)
    flags = installed.flags("--cflags", "--libs")
    example = source_dir / "examples/pkg-config/double.c"
    subprocess.run(["cc", example, *flags, "-o", folder / "double"], check=True)
    flags += [f"-I{source_dir}/lib", f"-I{source_dir}/tests"]
    flags += [stand_in_driver, f"-Wl,-rpath,{Path(stand_in_driver).parent}"]
    variables = {
        "PATH": f"{installed.command.parent}{os.pathsep}{os.environ['PATH']}",
        "LD_LIBRARY_PATH": installed.library_path(),
        "PYTHONPATH": str(source_dir / "python"),
        "KILN_LIBRARY": str(installed.library),
        "KILN_DRIVER": stand_in_driver,
        "KILN_CACHE_DIR": str(folder / "cache"),
        "python": sys.executable,
        "c_flags": shlex.join(flags),
    }
    lines = Path(__file__).with_name("mistakes.sh").read_text().splitlines()
    return failures([line for line in lines if not line.startswith("#")], folder, variables)


@pytest.fixture(scope="module")
def linkers_say(nvcc, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nvcc")
    for name, text in NVCC_FILES.items():
        (folder / name).write_text(text)
    return failures(NVCC_MISTAKES, folder, {})


def test_message(message, shown_as, installed, request):
    if any(part in message for part in OF_THE_INSTALLATION):
        library = installed.library.read_bytes()
        assert all(part.encode() in library for part in message.split("..."))
        return
    is_of_a_linker = message.startswith(OF_THE_LINKERS)
    outputs = request.getfixturevalue("linkers_say" if is_of_a_linker else "kiln_says")
    assert any(re.search(shown_as(message), output) for output in outputs), "\n".join(outputs)
