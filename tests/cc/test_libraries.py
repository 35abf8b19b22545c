"""The device-wide algorithms of Thrust and CUB, whose kernels are instances like any other."""

import shutil
from pathlib import Path

import cubins
import pytest

ALGORITHMS = Path(__file__).parent / "programs/algorithms.cu"
STRICT = ["-std=c++17", "-Xcompiler", "-Wall,-Wextra,-Werror"]
SYMBOLS_LIKE_KILNS = [
    "-DTHRUST_DISABLE_ABI_NAMESPACE",
    "-DTHRUST_IGNORE_ABI_NAMESPACE_ERROR",
    "-DCUB_DISABLE_NAMESPACE_MAGIC",
    "-DCUB_IGNORE_NAMESPACE_MAGIC_ERROR",
]
SUM = """#include <cub/device/device_reduce.cuh>
int main() { size_t bytes; int *p = 0; cub::DeviceReduce::Sum(0, bytes, p, p, 9); }"""


def kernels_in(cubin):
    return set(cubins.kernels_by_signature(cubins.Cubin(cubin)))


def embedded_cubin(path):
    content = path.read_bytes()
    return content[content.index(b"\x7fELF", 1) :]


def test_the_kernels_are_nvccs(folder, nvcc):
    shutil.copy(ALGORITHMS, folder.path)
    assert folder.cc("-c", "-arch=sm_90", *STRICT, "algorithms.cu") == ""
    folder.run(nvcc, "-cubin", "-arch=sm_90", *SYMBOLS_LIKE_KILNS, "algorithms.cu")

    theirs = (folder.path / "algorithms.cubin").read_bytes()
    ours = embedded_cubin(folder.path / "algorithms.o")
    assert len(kernels_in(theirs)) > 20 and kernels_in(theirs) <= kernels_in(ours)
    differences = cubins.differences(theirs, ours)
    assert not [str(each) for each in differences if each.kind != cubins.Kind.NOT_JUDGED]


@pytest.mark.parametrize("build", [[], ["-O3", "-arch=native"], ["-arch=sm_80"]], ids=str)
def test_the_algorithms_give_right_results(folder, gpu, build):
    shutil.copy(ALGORITHMS, folder.path)
    folder.cc("-std=c++17", *build, "algorithms.cu")
    folder.remove_sources()
    assert folder.run("./a.out") == "ok\n"


@pytest.mark.parametrize("version", ["12", "13"])
def test_an_algorithm_builds_with_nvidias_wheels(folder, wheels, version):
    nvrtc = next(wheels(version).glob("nvidia/*/lib/libnvrtc.so.*"))
    folder.write({"k.cu": SUM})
    assert folder.cc("-c", "-arch=sm_90", "k.cu", KILN_NVRTC=str(nvrtc)) == ""
    kernels = kernels_in(embedded_cubin(folder.path / "k.o"))
    assert any("DeviceReduceSingleTileKernel" in name for name in kernels)


def test_a_librarys_kernels_are_built_together_and_apart_from_the_users(folder):
    source = """#include <cub/util_device.cuh>
    template <int N> __global__ void own() {}
    int main() {
        cub::detail::EmptyKernel<int><<<1, 1>>>();
        cub::detail::EmptyKernel<char><<<1, 1>>>();
        own<1><<<1, 1>>>();
    }"""
    folder.write({"k.cu": source})
    folder.link_stand_in("k.cu")
    launches = [line for line in folder.rehearse() if line.startswith("launch")]
    assert [line.rpartition(" ")[2] for line in launches] == ["0", "0", "1"]


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_member_may_have_the_name_of_the_type_that_it_stands_for(folder, require, compiler):
    source = """namespace lib { template <class T> struct Layout { T step; }; }
    namespace lib { template <class T> struct outer {
        using Element = T;
        template <class U> struct Box { U content; };
        struct Traits { using type = char; };
        struct inner {
            using Element = Element;
            using Box = Box<short>;
            using Traits = typename Traits::type;
            using Layout = Layout<double>;
        };
    }; }
    using inner = lib::outer<int>::inner;
    static_assert(sizeof(inner::Element) == 4 && sizeof(inner::Box) == 2, "");
    static_assert(sizeof(inner::Traits) == 1 && sizeof(inner::Layout) == 8, "");"""
    folder.write({"k.cu": source})
    assert folder.cc("-c", "k.cu", "-ccbin", require(compiler)) == ""


def test_the_standard_librarys_templates_cost_no_second_build(folder):
    folder.write({"k.cu": "#include <iostream>\n__global__ void k() {}"})
    assert folder.cc("-c", "k.cu", KILN_LOG="debug").count("NVRTC took") == 1
