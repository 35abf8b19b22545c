"""The examples in examples/situations: each builds with no nvcc, and runs with its sources gone."""

import re
import shutil

import pytest

# The CMake project, its program, and what that prints.
SITUATIONS = [
    ("1-plain-cxx", ".", "plain_cxx", r"foo\(5\) = 10\n"),
    ("2-nested-static", ".", "nested_static", r"the first 10 squares add up to 385\n"),
    (
        "3-mixed-static",
        ".",
        "mixed_static",
        r"hello from plain C\+\+\n1000 bytes on the GPU at 0x\w+\n",
    ),
    ("5-device-library", "app", "device_library", r"on the host 10, on the GPU 10\n"),
]


def build(situation, generator, folder="."):
    situation.run(*situation.cmake_setup(generator, folder))
    situation.cmake_build()
    shutil.rmtree(situation.source)


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
@pytest.mark.parametrize(
    ("name", "folder", "program", "output"), SITUATIONS, ids=[row[0] for row in SITUATIONS]
)
def test_situation(project, on_gpu, generator, name, folder, program, output):
    situation = project(f"situations/{name}")
    build(situation, generator, folder)
    program = situation.build / program
    if on_gpu:
        assert re.fullmatch(output, situation.run(program, cwd="/"))
        return
    assert "libcud" not in situation.run("readelf", "-d", program, cwd="/")
    result = situation.rehearse(program)
    assert result.returncode == 0, result.stdout
    result = situation.rehearse(program, STAND_IN_GPUS="0")
    assert result.returncode == 1
    assert "GPU" in result.stdout


def test_the_template_with_ctest(project, on_gpu, monkeypatch):
    situation = project("situations/4-template")
    build(situation, "Ninja")
    # With ARCHS, the program needs no compiler.
    monkeypatch.setenv("KILN_NVRTC", str(situation.build / "no-such-library"))
    monkeypatch.setenv("KILN_CACHE", "off")
    if on_gpu:
        report = situation.run("ctest", "--verbose", "--parallel", "2", cwd=situation.build)
        assert report.count("all 260 nonces are right") == 2
        return
    assert "Total Tests: 2" in situation.run("ctest", "--show-only", cwd=situation.build)
    for arch, block_size in [("75", "128"), ("90", "256")]:
        result = situation.rehearse(situation.build / "test_nonces", block_size, STAND_IN_ARCH=arch)
        assert (result.returncode, result.stdout) == (1, "nonce 4321 is wrong\n")
