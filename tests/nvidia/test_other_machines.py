"""GPUs, drivers and installations that are not the usual ones, on the stand-in driver."""

import shutil
import subprocess
from pathlib import Path

import pytest

HOSTS = "stdio.h", "aio.h"


@pytest.fixture
def compile_to(probe, build_dir):
    def run(output, *words):
        command = [build_dir / "cli/kiln", "compile", probe.write_kernel(), *words, "-o", output]
        subprocess.run(command, cwd=probe.folder, check=True, capture_output=True)
        return output

    return run


@pytest.mark.parametrize(
    ("nvrtc", "gpu", "launched"),
    [("12.8", 103, "sm_100"), ("12", 110, "sm_101"), ("12", 88, "sm_86"), ("13", 87, "sm_87")],
)
def test_no_gpu_gets_another_tegras_code(bare, wheels, nvrtc, gpu, launched):
    bare.write_kernel()
    outcome = bare("launch", "k.cu", PYTHONPATH=wheels(nvrtc), STAND_IN_ARCH=gpu)
    assert outcome["launched"] == launched


def test_code_that_the_driver_refuses_gives_way_to_the_next(probe, compile_to):
    bundle = compile_to("k.kiln", "-arch=sm_80,sm_86")
    probe.environment.update(STAND_IN_ARCH=89)
    assert probe("run", bundle)["launched"] == "sm_86"
    assert probe("run", bundle, STAND_IN_REFUSED_ARCH=86)["launched"] == "sm_80"

    bundle = compile_to("k.kiln", "-arch=sm_80,sm_90")
    message = probe.fails("UNSUPPORTED", "run", bundle, STAND_IN_REFUSED_ARCH=80)
    assert "--arch sm_89" in message


def test_a_cubin_for_another_gpu_is_refused(probe, compile_to):
    cubin = compile_to("k.cubin", "-arch=sm_80")
    assert probe("launch", cubin, STAND_IN_ARCH=86)["launched"] == "sm_86"
    assert "code for sm_80, which does not run on sm_90" in probe.fails("LINK", "launch", cubin)


@pytest.mark.parametrize(
    ("error", "remedy"), [(3, "nvidia-uvm"), (802, "fabricmanager"), (804, "cuda-compat")]
)
def test_a_driver_that_does_not_start_gets_its_own_remedy(probe, error, remedy):
    probe.write_kernel()
    message = probe.fails("DRIVER", "launch", "k.cu", STAND_IN_START_ERROR=error)
    assert remedy in message and "fork" not in message


def test_a_system_header_among_the_toolkits_is_not_given_to_nvrtc(probe):
    """As under Debian, whose toolkit is in /usr/include."""
    found = probe("compiler")
    libraries, headers = probe.folder / "usr/lib", probe.folder / "usr/include"
    libraries.mkdir(parents=True)
    nvrtc = Path(shutil.copy(found["nvrtc"], libraries))
    for builtins in Path(found["nvrtc"]).parent.glob("libnvrtc-builtins.so.*"):
        (libraries / builtins.name).symlink_to(builtins)
    headers.mkdir()
    for entry in [*Path(found["headers"]).iterdir(), *map(Path("/usr/include").joinpath, HOSTS)]:
        (headers / entry.name).symlink_to(entry)

    includes = "#include <aio.h>\n#include <cuda.h>\n#include <cuda_fp16.h>\n"
    probe.write_kernel(includes + "int wait(aiocb *);\n#define V (CUDA_VERSION + sizeof(__half))")
    assert probe("compiler", KILN_NVRTC=nvrtc)["headers"] == str(headers)
    assert probe("launch", "k.cu", KILN_NVRTC=nvrtc)["launched"] == "sm_90"
