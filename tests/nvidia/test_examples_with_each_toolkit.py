"""The examples, and the programs that test `kiln cc`, build with each of NVIDIA's recent wheels."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROGRAMS = ["launches", "templates", "variables", "host_code", "first_use"]
SOURCES = sorted(ROOT.glob("examples/**/*.cu")) + [
    ROOT / f"tests/cc/programs/{name}.cu" for name in PROGRAMS
]
FOLDERS = [
    "kernels",
    "examples/build-systems/include",
    "examples/situations/5-device-library/addition/include",
]
FLAGS = ["-dc", "-arch=sm_90", "-std=c++17", "--expt-relaxed-constexpr", "--extended-lambda"]


@pytest.mark.parametrize("version", ["12.8", "12", "13.0", "13"])
def test_they_build(build_dir, wheels, tmp_path, version):
    nvrtc = next(wheels(version).glob("nvidia/*/lib/libnvrtc.so.*"))
    command = [build_dir / "cli/kiln", "cc", *FLAGS, *(f"-I{ROOT / each}" for each in FOLDERS)]
    environment = {**os.environ, "KILN_NVRTC": str(nvrtc)}
    for source in SOURCES:
        subprocess.run([*command, source, "-o", tmp_path / "k.o"], env=environment, check=True)
