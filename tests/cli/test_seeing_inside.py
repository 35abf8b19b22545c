"""PTX, registers, and where a debugger or a profiler finds the source."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import cubins
import pytest

HEADER = "__device__ __noinline__ int twice(int x) { return 2 * x; }\n"
SOURCE = '#include "inc/twice.h"\n__global__ void run(int *p) {\n int unused; *p = twice(*p); }\n'
MAIN = """#include "k.h"
int main(void) {
    kiln_module *module;
    return k_module(NULL, &module) || kiln_image_save(kiln_module_image(module), "built.kiln");
}"""


def write_project(folder):
    (folder / "src/inc").mkdir(parents=True)
    (folder / "src/inc/twice.h").write_text(HEADER)
    (folder / "src/k.cu").write_text(SOURCE)
    (folder / "out").mkdir()
    return {str(folder / "src/k.cu"), str(folder / "src/inc/twice.h")}


def run(folder, *words, **variables):
    environment = {**os.environ, **variables}
    done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def sources_named_in(path):
    """By the line table of the first cubin in a file."""
    content = path.read_bytes()
    table = cubins.Cubin(content[re.search(b"\x7fELF\x02\x01\x01[\x33\x41]", content).start() :])
    lines = table.data(".debug_line")
    folders, files = lines[14 + lines[14] :].split(b"\0\0", 1)
    found = re.findall(rb"([\w.-]+\.(?:cu|h))\0([\x01-\x09])", files)
    folders = folders[folders.index(b"/") :].split(b"\0")
    return {os.path.normpath((folders[n[0] - 1] + b"/" + name).decode()) for name, n in found}


@pytest.fixture
def command(build_dir):
    return build_dir / "cli/kiln"


@pytest.mark.parametrize("arch", ["sm_80", "sm_90a"])
def test_ptx_is_written_and_builds_again(command, tmp_path, arch):
    write_project(tmp_path)
    run(tmp_path, command, "compile", "src/k.cu", "--arch", arch, "-o", "k.ptx")
    assert f".target {arch}\n" in (tmp_path / "k.ptx").read_text()
    assert run(tmp_path, command, "compile", "k.ptx", "--arch", arch).stdout == "run(int *)\n"


def test_each_kernels_registers_and_spills_are_given(command, tmp_path):
    (tmp_path / "k.cu").write_text('extern "C" { __global__ void a() {} __global__ void b() {} }')
    for more in ([], ["-rdc=true"]):
        log = run(tmp_path, command, "compile", "k.cu", "-res-usage", *more).stderr
        for name in "ab":
            assert re.search(rf"properties for {name}\n.*spill stores.*\n.*Used \d+ registers", log)
        assert "kiln_" not in log


def test_kilns_own_kernel_is_in_no_cubin(command, tmp_path):
    source = """#include <cub/cub.cuh>
    __global__ void k(int *p) {
        __shared__ cub::BlockReduce<int, 64>::TempStorage room;
        *p = cub::BlockReduce<int, 64>(room).Sum(*p);
    }"""
    (tmp_path / "k.cu").write_text(source)
    run(tmp_path, command, "compile", "k.cu", "-o", "k.cubin")
    assert list(cubins.Cubin((tmp_path / "k.cubin").read_bytes()).kernels) == ["_Z1kPi"]


@pytest.mark.parametrize("option", ["-lineinfo", "-G"])
def test_a_bound_kernel_names_its_real_source(
    command, tmp_path, source_dir, stand_in_driver, option
):
    sources, out, library = write_project(tmp_path), tmp_path / "out", command.parent.parent / "lib"
    log = run(out, command, "bind", "../src/k.cu", option, "-o", "k").stderr
    assert log.startswith("kiln: ../src/k.cu(3): warning")

    (out / "main.c").write_text(MAIN)
    flags = [f"-I{source_dir}/include", f"-L{library}", "-lkiln", f"-Wl,-rpath,{library}"]
    run(out, "cc", "main.c", "k.c", *flags)
    run(tmp_path, out / "a.out", KILN_DRIVER=stand_in_driver)
    assert sources_named_in(tmp_path / "built.kiln") == sources


def test_an_object_of_kiln_cc_names_its_real_source(command, tmp_path):
    if not shutil.which("c++"):
        pytest.skip("no C++ compiler")
    sources, out = write_project(tmp_path), tmp_path / "out"
    run(out, command, "cc", "-c", "-lineinfo", "-arch=sm_90", tmp_path / "src/k.cu")
    assert sources_named_in(out / "k.o") == sources


def test_source_from_a_string_gets_a_file(command, tmp_path, source_dir, cache_dir):
    script = f"""import kiln
kiln.compile(source={SOURCE!r}, headers={{"inc/twice.h": {HEADER!r}}}, options=["-lineinfo", "-w"]
).save("built.kiln")"""
    library = command.parent.parent / "lib/libkiln.so"
    settings = {"PYTHONPATH": str(source_dir / "python"), "KILN_LIBRARY": str(library)}
    for _ in ("a miss", "a hit"):
        run(tmp_path, "python3", "-c", script, **settings)
        copies = [Path(each) for each in sources_named_in(tmp_path / "built.kiln")]
        assert {copy.read_text() for copy in copies} == {SOURCE, HEADER}
        copies[0].unlink()

    run(tmp_path, command, "cache", "clear")
    assert not list(cache_dir.iterdir())


def test_the_profiler_shows_the_source_from_another_folder(command, tmp_path, gpu):
    if not shutil.which("ncu"):
        pytest.skip("no ncu")
    write_project(tmp_path)
    with open(tmp_path / "src/k.cu", "a") as source:
        source.write("int main() { int *p; cudaMalloc(&p, 4); run<<<1, 1>>>(p); cudaFree(p); }")
    run(tmp_path / "out", command, "cc", "-lineinfo", "../src/k.cu")
    page = ["--clock-control=none", "--section=SourceCounters", "--page=source"]
    shown = run("/", "ncu", *page, "--print-source=cuda,sass", tmp_path / "out/a.out").stdout
    assert "twice(*p)" in shown
