"""What must hold with every NVRTC: the one installed, and NVIDIA's wheels from 12.4 to 13."""

import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture(params=["installed", "12.4", "12.8", "12", "13.0", "13"])
def each(request, probe, wheels):
    """The probe, with each NVRTC in turn."""
    if request.param != "installed":
        site = wheels(request.param)
        request.getfixturevalue("bare").environment["PYTHONPATH"] = site
    return probe


def check_declarations(found, lib):
    headers = Path(found["headers"])
    folders = [headers, *headers.glob("../../*/include")]
    command = ["cc", "-std=c11", "-fsyntax-only", f"-I{lib}", *(f"-isystem{f}" for f in folders)]
    return subprocess.run([*command, HERE / "nvidia_headers.c"], capture_output=True, text=True)


def test_kilns_declarations_are_nvidias(each, source_dir):
    result = check_declarations(each("compiler"), source_dir / "lib")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "name"),
    [
        ("CUDA_ERROR_ASSERT, 710", "CUDA_ERROR_ASSERT, 711", "CUDA_ERROR_ASSERT"),
        ("cuMemFree, _v2,", "cuMemFree, ,", "cuMemFree symbol"),
        ("cuInit, , (unsigned)", "cuInit, , (size_t)", "cuInit"),
        ("size_t width, height, depth;", "size_t height, width, depth;", "Width"),
    ],
)
def test_a_wrong_declaration_would_be_caught(probe, source_dir, right, wrong, name):
    text = (source_dir / "lib/nvidia/cuda_api.h").read_text()
    probe.write("nvidia/cuda_api.h", text.replace(right, wrong))
    result = check_declarations(probe("compiler"), probe.folder)
    assert result.returncode != 0 and f'"{name}"' in result.stderr


def test_its_own_headers_compile(each):
    includes = ["cuda_fp16.h", "cuda_bf16.h", "mma.h", "cooperative_groups.h", "type_traits"]
    head = "".join(f"#include <{name}>\n" for name in includes)
    each.write_kernel(head + "#define V std::is_same<int64_t, long>::value")
    assert each("launch", "k.cu")["launched"] == "sm_90"


@pytest.mark.parametrize("header", ["cub/block/block_reduce.cuh", "cub/cub.cuh"])
def test_its_own_cub_compiles(each, request, header):
    head = f"#include <{header}>\n"
    each.write_kernel(head + "#define V (sizeof(cub::BlockReduce<int, 64>::TempStorage) > 0)")
    if request.node.callspec.params["each"] == "12.4":  # Its CUB includes <iostream>.
        assert "older than 2.4" in each.fails("COMPILE", "launch", "k.cu")
    else:
        assert each("launch", "k.cu")["launched"] == "sm_90"


@pytest.mark.parametrize("option", ["-rdc", "-dlto"])
def test_it_links_cubins_that_an_older_driver_loads(each, option):
    each.write("f.cu", "template <int N> __global__ void t() {}\n__device__ int f() { return 1; }")
    each.write_kernel("__device__ int f();\n#define V f()")
    oldest = int(each("compiler")["version"]) // 1000 * 1000
    outcome = each("launch", "k.cu", "f.cu", option, "name=t<3>", STAND_IN_VERSION=oldest)
    assert outcome["launched"] == "sm_90" and "t<3>()" in outcome


def test_a_newer_gpu_gets_ptx(each):
    each.write("f.cu", "__device__ int f() { return 1; }")
    each.write_kernel("#ifndef V\n__device__ int f();\n#define V f()\n#endif")
    for words in (["-DV=1"], ["f.cu"], ["f.cu", "-dlto"]):
        outcome = each("launch", "k.cu", *words, STAND_IN_ARCH=150, STAND_IN_VERSION=15000)
        assert f".target {outcome['launched']}" in outcome["ptx"]


def test_a_gpu_that_is_too_old_is_told_which_nvrtc_would_do(bare, wheels):
    bare.write_kernel()
    message = bare.fails("UNSUPPORTED", "launch", "k.cu", PYTHONPATH=wheels("13"), STAND_IN_ARCH=70)
    assert "sm_70" in message and str(wheels("13")) in message
    assert "pip install nvidia-cuda-nvrtc-cu12" in message


def test_a_driver_of_an_older_major_version_is_told_both(bare, wheels):
    bare.write_kernel()
    bare.environment.update(PYTHONPATH=wheels("13"), STAND_IN_VERSION=12020)
    message = bare.fails("UNSUPPORTED", "launch", "k.cu")
    assert "NVRTC 13." in message and "CUDA 12.2" in message and "nvidia-cuda-nvrtc-cu12" in message


def test_compiling_does_not_start_the_driver_so_a_child_can(each, stand_in_driver):
    # Under the name by which NVRTC itself would open the driver.
    shutil.copy(stand_in_driver, each.folder / "libcuda.so.1")
    each.write_kernel()
    outcome = each("fork", "k.cu", "-dlto", KILN_DRIVER=None, LD_LIBRARY_PATH=each.folder)
    assert (outcome["launched"], outcome.compiles) == ("sm_90", 2)


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    if not (shutil.which("localedef") and Path("/usr/share/i18n/locales/fr_FR").exists()):
        pytest.skip("no French locale; Debian's is in the package `locales`")
    subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", folder / "fr_FR.UTF-8"], check=True)
    return {"LOCPATH": folder, "LC_ALL": "fr_FR.UTF-8"}


@pytest.mark.parametrize("options", [[], ["-dlto"]])
def test_the_locale_and_the_stack_limit_stay_as_they_were(each, french, options):
    each.write_kernel('static_assert(int(1.5 * 2) == 3, "");\n#define V (1111.5f * 2)')
    outcome = each("build", "k.cu", *options, **french)
    assert outcome["before"].startswith("fr_FR.UTF-8 UTF-8 0,5 ")
    assert outcome["after"] == outcome["before"]
    assert " 2223;" in outcome["ptx"]
