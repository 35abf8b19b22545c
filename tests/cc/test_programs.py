"""The programs in programs/ check themselves. nvcc builds them too, as the judge."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parent / "programs"
NAMES = ["launches", "templates", "variables", "host_code"]
FLAGS = ["-std=c++17", "--expt-relaxed-constexpr", "--extended-lambda"]
STRICT = ["-Xcompiler", "-Wall,-Wextra,-Wpedantic,-Werror"]
BUILDS = {
    "plain": [],
    "optimised for one GPU": ["-O3", "-arch=sm_90", "-flto"],
    "relocatable": ["-rdc=true", "-g", "-cudart", "shared"],
    "from PTX": ["-arch=sm_80", "--default-stream", "per-thread"],
}
WAYS = (
    "capture kernel_node any_node config address cooperative threads attribute occupancy gpus reset"
)


def take(folder, name):
    return Path(shutil.copy(PROGRAMS / f"{name}.cu", folder.path)).name


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("name", [*NAMES, "first_use"])
def test_builds_with_no_warning(folder, require, name, compiler):
    words = ["-ccbin", require(compiler), "-O2", "-g", *FLAGS, *STRICT]
    assert folder.cc(*words, take(folder, name)) == ""


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("name", NAMES)
def test_runs(folder, gpu, name, build):
    folder.cc(*FLAGS, *BUILDS[build], take(folder, name))
    folder.remove_sources()
    assert folder.run("./a.out") == "ok\n"


@pytest.mark.parametrize("name", NAMES)
def test_runs_under_nvcc(folder, gpu, nvcc, name):
    folder.run(nvcc, *FLAGS, "-arch=native", take(folder, name))
    assert folder.run("./a.out") == "ok\n"


@pytest.mark.parametrize("build", ["plain", "from PTX"])
def test_any_first_use_loads_the_code(folder, gpu, build):
    folder.cc(*BUILDS[build], take(folder, "first_use"))
    for way in WAYS.split():
        assert folder.run("./a.out", way) == "ok\n", way
    assert folder.run("./a.out", "constructor", LAUNCH_EARLY="1") == "ok\n"


@pytest.mark.parametrize("runtime", ["static", "shared"])
def test_a_destructor_launches_as_under_nvcc(folder, gpu, nvcc, runtime):
    source = """#include "check.h"
    __managed__ int count;
    __global__ void add() { count++; }
    static struct last {
        last() { CUDA(cudaFree(0)); }
        ~last() { add<<<1, 1>>>(); CUDA(cudaDeviceSynchronize()); std::printf("%d", count); }
    } at_end;
    int main() { add<<<1, 1>>>(); }"""
    folder.write({"k.cu": source})
    folder.cc("k.cu", "-cudart", runtime)
    folder.run(nvcc, "k.cu", "-o", "judge")
    assert folder.run("./a.out") == folder.run("./judge") == "2"


def test_embedded_code_needs_only_the_driver(folder, gpu):
    folder.cc(*FLAGS, "-arch=native", take(folder, "templates"))
    assert folder.run("./a.out", KILN_NVRTC="/absent", KILN_CACHE="off") == "ok\n"


def test_no_compiler_is_a_cuda_error_with_its_cause(folder, gpu):
    folder.cc(take(folder, "launches"))
    done = folder.attempt("./a.out", KILN_NVRTC="/absent")
    assert done.returncode == 1
    assert "kiln: " in done.stdout and "/absent" in done.stdout
    assert "cudaGetLastError()" in done.stdout


def test_a_library_works_beside_it(folder, gpu):
    source = """#include "check.h"
    #include <cublas_v2.h>
    __managed__ float values[4];
    __global__ void fill(cublasHandle_t) { values[threadIdx.x] = threadIdx.x; }
    int main() {
        cublasHandle_t handle; float sum = 0;
        CHECK(!cublasCreate(&handle));
        fill<<<1, 4>>>(handle);
        CHECK(!cublasSasum(handle, 4, values, 1, &sum) && sum == 6);
    }"""
    folder.write({"k.cu": source})
    folder.cc("k.cu", "-lcublas")
    folder.run("./a.out")


@pytest.mark.parametrize("words", [["-rdc=true", "-lcudadevrt"], ["-rdc=true", "-arch=native"]])
def test_a_kernel_launches_another(folder, gpu, words):
    source = """#include "check.h"
    template <int N> __global__ void child(int *p) { *p = N; }
    __global__ void parent(int *p) { child<9><<<1, 1>>>(p); }
    int main() { parent<<<1, 1>>>(cell()); CHECK(result() == 9); }"""
    folder.write({"k.cu": source})
    folder.cc("k.cu", *words)
    folder.run("./a.out")


def test_the_runtime_takes_the_container_for_several_kinds_of_gpu(folder, gpu, build_dir):
    source = """#include "check.h"
    extern "C" void **__cudaRegisterFatBinary(void *);
    extern "C" void __cudaRegisterFatBinaryEnd(void **);
    extern "C" void __cudaRegisterFunction(void **, void *, const char *, const char *, int, ...);
    alignas(8) static char code[1 << 20], stub;
    int main() {
        CHECK(std::fread(code, 1, sizeof code, std::fopen("k.fatbin", "rb")));
        static struct { int magic, version; void *code, *unused; } wrapper = {0x466243B1, 1, code};
        void **handle = __cudaRegisterFatBinary(&wrapper), *p = cell(), *arguments[] = {&p};
        __cudaRegisterFunction(handle, &stub, "k", "k", -1, NULL, NULL, NULL, NULL, NULL);
        __cudaRegisterFatBinaryEnd(handle);
        CUDA(cudaLaunchKernel((void *)&stub, 1, 1, arguments, 0, 0));
        std::printf("sm_%d", result() / 10);
    }"""
    own = json.loads(folder.run(folder.kiln, "doctor", "--json"))["gpus"][0]["arch"]
    variant = "a" * (int(own[3:]) >= 90)
    archs = dict.fromkeys(["sm_75", own + variant, "sm_80"])
    container = subprocess.check_output([build_dir / "tests/cc/write_fatbin", *archs])
    folder.write({"k.fatbin": container, "main.cpp": source})
    folder.cc("main.cpp")
    assert folder.run("./a.out") == own


@pytest.mark.parametrize(
    "words",
    [["-ptx"], ["-cubin", "-arch=native"], ["-fatbin"], ["-fatbin", "-arch=native"]],
    ids=str,
)
def test_the_driver_loads_device_code_by_itself(folder, gpu, words):
    """With no -arch, a GPU newer than sm_75 has to take the PTX."""
    main = """#include "check.h"
    #include <cuda.h>
    int main() {
        void *p = cell(), *arguments[] = {&p};
        CUmodule module;
        CUfunction k;
        CHECK(!cuModuleLoad(&module, "code") && !cuModuleGetFunction(&k, module, "k"));
        CHECK(!cuLaunchKernel(k, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0));
        std::printf("%d", result());
    }"""
    folder.write({"k.cu": 'extern "C" __global__ void k(int *p) { *p = 7; }', "main.cpp": main})
    folder.cc("k.cu", *words, "-o", "code")
    folder.cc("main.cpp", "-lcuda")
    assert folder.run("./a.out") == "7"
