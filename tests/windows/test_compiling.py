"""NVIDIA's NVRTC and nvJitLink for Windows, on the programs that run on a GPU under Linux."""

from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parent.parent / "gpu/programs"


@pytest.fixture(params=["12", "13"])
def compiler(request, wine, wheels):
    wine.settings["PYTHONPATH"] = wheels / request.param
    return wine


@pytest.mark.parametrize(
    ("files", "options", "kernel"),
    [
        ("std_headers.cu", "", "reals"),
        ("tensor_cores.cu", "", "multiply"),
        ("cooperative_groups.cu", "", "tile_sums"),
        ("cub_blocks.cu", "--kernel scan_and_sum<96>", "scan_and_sum<96>"),
        ("names.cu", "", "outer::inner::twice"),
        ("device_library/*.cu", "", "add_pair"),
        ("device_library/*.cu", "-dlto", "add_pair"),
    ],
)
def test_a_program(compiler, files, options, kernel):
    built = compiler.json("compile", *PROGRAMS.glob(files), *options.split(), "--arch", "sm_80")
    assert kernel in [listed["name"] for listed in built["kernels"]]


def test_dynamic_parallelism(compiler):
    source = PROGRAMS / "dynamic_parallelism.cu"
    assert compiler.json("compile", source, "-rdc=true", "--arch", "sm_80")["kernels"]


def test_the_ready_made_kernels(compiler, source_dir):
    for name in ("addition.cu", "doubling.cu", "messages.cu"):
        assert compiler.json("compile", source_dir / "kernels" / name)["kernels"]
    nonces = source_dir / "kernels/nonces.cu"
    assert compiler.json("compile", nonces, "--kernel", "make_nonces<128>")["kernels"]


def test_kernels_see_the_types_and_macros_of_windows(compiler):
    source = """
        #include <climits>
        #include <cstdint>
        #if !defined(_WIN32) || !defined(_WIN64) || defined(__linux__) || defined(__LP64__)
        #error not Windows
        #endif
        static_assert(LONG_MAX == INT_MAX && sizeof(wchar_t) == 2, "");
        __global__ void k(long, size_t, std::int64_t, uintptr_t) {}
    """
    (kernel,) = compiler.json("compile", compiler.write("k.cu", source))["kernels"]
    assert [param["size"] for param in kernel["params"]] == [4, 8, 8, 8]
