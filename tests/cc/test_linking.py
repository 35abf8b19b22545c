"""Objects are ordinary objects, and the ordinary linker joins their device code."""

import pytest

ACROSS_FILES = {
    "shared.h": """#include "check.h"
        extern __device__ int total;
        extern __managed__ int visits;
        __device__ int weigh(int x);
        struct counter { int start; __device__ int next(); };
        namespace ns { template <class T, int N> __global__ void scale(int *p, T factor); }
        static __constant__ int own;
        __global__ void add(int value);""",
    "weigh.cu": """#include "shared.h"
        __device__ int total = 100;
        __managed__ int visits;
        __device__ int weigh(int x) { return x * WEIGHT + own; }
        __device__ int counter::next() { return ++start; }
        __global__ void add(int value) { total += value; visits++; }
        void set_other() { int one = 1; CUDA(cudaMemcpyToSymbol(own, &one, sizeof one)); }""",
    "sub/main.cu": """#include "../shared.h"
        template <class T, int N> __global__ void ns::scale(int *p, T f) { *p = total * N * f; }""",
    "main.cu": """#include "shared.h"
        void set_other();
        __global__ void use(int *p) { *p = weigh(2) + total + own + counter{6}.next(); }
        int main() {
            int thousand = 1000, copy = 0;
            add<<<1, 1>>>(10);
            set_other();
            CUDA(cudaMemcpyToSymbol(own, &thousand, sizeof thousand));
            use<<<1, 1>>>(cell());
            CHECK(result() == 2 * 3 + 1 + 110 + 1000 + 7 && visits == 1);
            ns::scale<float, 2><<<1, 1>>>(cell(), 0.5F);
            CHECK(result() == 110);
            CUDA(cudaMemcpyFromSymbol(&copy, total, sizeof copy));
            CHECK(copy == 110);
            std::puts("ok");
        }""",
}

FROM_PLAIN_FILES = {
    "k.cu": """__device__ int value;
        __global__ void copy(int *p) { *p = value; }
        const void *variable() { return &value; }""",
    "main.cpp": """#include "check.h"
        void copy(int *);
        const void *variable();
        int main() {
            int *p = cell(), seven = 7;
            void *arguments[] = {&p};
            CUDA(cudaMemcpyToSymbol(variable(), &seven, sizeof seven));
            CUDA(cudaLaunchKernel((void *)copy, 1, 1, arguments, 0, 0));
            CHECK(result() == 7);
        }""",
}

PLUGIN = """#include "check.h"
    __device__ int calls;
    template <int N> __global__ void count(int *p) { *p = N + ++calls; }
    extern "C" int work() { count<BASE><<<1, 1>>>(cell()); return result(); }
    static int early = work();"""

LOADER = """#include <dlfcn.h>
    #include <stdio.h>
    int main(int count, char **paths) {
        for (int i = 1; i < count; i++) {
            void *library = dlopen(paths[i], RTLD_NOW);
            if (!library) return puts(dlerror());
            printf("%d\\n", ((int (*)(void))dlsym(library, "work"))());
            dlclose(library);
            if (dlopen(paths[i], RTLD_NOW | RTLD_NOLOAD)) return puts("it is still loaded");
        }
    }"""


def build_across_files(folder, *words):
    folder.write(ACROSS_FILES)
    folder.cc("-dc", "-fPIC", *words, "weigh.cu", "-DWEIGHT=3")
    folder.cc("-dc", "-fPIC", *words, "sub/main.cu", "-o", "scale.o")
    folder.cc("-dc", "-fPIC", *words, "main.cu")
    folder.run("ar", "rcs", "libparts.a", "weigh.o", "scale.o")
    folder.remove_sources()


@pytest.mark.parametrize("words", [[], ["-arch=sm_90", "-O2"], ["-arch=sm_80", "-G"]], ids=str)
def test_device_code_across_files_runs(folder, gpu, words):
    build_across_files(folder, *words)
    folder.cc("-dlink", "main.o", "libparts.a", "-o", "linked.o")
    folder.cc("-L.", "-lparts", "main.o", "linked.o")
    assert folder.run("./a.out") == "ok\n"


@pytest.mark.parametrize("linker", ["bfd", "gold", "lld"])
@pytest.mark.parametrize("words", [[], ["-no-pie", "-Wl,--gc-sections", "-flto"]], ids=str)
def test_any_linker_takes_the_members_that_device_code_needs(folder, require, linker, words):
    require(f"ld.{linker}")
    build_across_files(folder)
    flags = folder.cc("--libs").splitlines()
    folder.run("c++", f"-fuse-ld={linker}", *words, "main.o", "libparts.a", *flags)
    assert b"*p = total * N * f" in (folder.path / "a.out").read_bytes()


def test_kiln_and_the_runtime_are_enough(folder, gpu):
    build_across_files(folder)
    folders = [word for word in folder.cc("--libs").splitlines() if word.startswith("-L")]
    where = folder.library.parent
    kiln = [f"-L{where}", f"-Wl,-rpath,{where}", "-lkiln"]
    folder.run("c++", "main.o", "libparts.a", *kiln, *folders, "-lcudart_static")
    assert folder.run("./a.out") == "ok\n"


@pytest.mark.parametrize("linker", ["bfd", "gold", "lld"])
def test_a_plain_file_names_kernels_and_symbols(folder, gpu, require, linker):
    require(f"ld.{linker}")
    folder.write(FROM_PLAIN_FILES)
    folder.run("c++", "-c", "main.cpp", *folder.cc("--cflags").splitlines())
    folder.cc(f"-fuse-ld={linker}", "main.o", "k.cu")
    folder.run("./a.out")


def test_each_file_has_its_own_instance_and_variables(folder, gpu):
    common = """#include "check.h"
        __constant__ int value = VALUE;
        template <class T> __global__ void get(T *p) { *p = value; }
        int NAME() { get<<<1, 1>>>(cell()); return result(); }"""
    main = "int one(), two(); int main() { return one() * 10 + two() != 12; }"
    folder.write({"k.cu": common, "main.cpp": main})
    folder.cc("-c", "k.cu", "-DNAME=one", "-DVALUE=1", "-o", "one.o")
    folder.cc("-c", "k.cu", "-DNAME=two", "-DVALUE=2", "-o", "two.o")
    folder.cc("main.cpp", "one.o", "two.o")
    folder.run("./a.out")


@pytest.mark.parametrize("runtime", ["static", "shared"])
def test_a_library_launches_as_it_loads_and_is_loaded_again(folder, gpu, runtime):
    folder.write({"plugin.cu": PLUGIN, "loader.c": LOADER})
    for base in (10, 20):
        words = ["-shared", "-Xcompiler", "-fPIC", "-cudart", runtime, f"-DBASE={base}"]
        folder.cc(*words, "plugin.cu", "-o", f"{base}.so")
    folder.run("cc", "loader.c", "-o", "loader", "-ldl")
    assert folder.run("./loader", "./10.so", "./20.so", "./10.so") == "12\n22\n12\n"


def test_a_device_function_in_a_shared_library(folder, gpu):
    main = """#include "check.h"
        __device__ int triple(int);
        __global__ void k(int *p) { *p = triple(5); }
        int main() { k<<<1, 1>>>(cell()); CHECK(result() == 15); }"""
    folder.write({"f.cu": "__device__ int triple(int x) { return 3 * x; }", "main.cu": main})
    folder.cc("-shared", "-fPIC", "f.cu", "-o", "libf.so")
    folder.cc("main.cu", "./libf.so")
    folder.run("./a.out")


def test_an_object_from_nvcc_links_beside_it(folder, gpu, nvcc):
    source = """#include "check.h"
        static __global__ void k(int *p) { *p = VALUE; }
        int NAME() { k<<<1, 1>>>(cell()); return result(); }"""
    main = "int one(), two(); int main() { return one() * 10 + two() != 12; }"
    folder.write({"k.cu": source, "main.cpp": main})
    folder.run(nvcc, "-c", "k.cu", "-DNAME=one", "-DVALUE=1", "-arch=native", "-o", "one.o")
    folder.cc("main.cpp", "one.o", "k.cu", "-DNAME=two", "-DVALUE=2")
    folder.run("./a.out")


@pytest.mark.parametrize("words", [[], ["-shared", "-fPIC"]], ids=str)
@pytest.mark.parametrize(
    ("source", "name"),
    [
        (
            "namespace m { __device__ float add(float, float); }\n"
            "__global__ void k(float *p) { *p = m::add(1, 2); } int main() {}",
            "m::add(float, float)",
        ),
        ("template <int> __global__ void lost(); int main() { lost<1><<<1, 1>>>(); }", "lost"),
    ],
    ids=["function", "template"],
)
def test_what_no_file_defines_is_named_at_link_time(folder, words, source, name):
    other = "namespace m { __device__ double add(double a, double b) { return a + b; } }"
    host_only = "namespace m { float add(float a, float b) { return a + b; } }"
    folder.write({"k.cu": source, "other.cu": other, "host.cpp": host_only})
    message = folder.error(*words, "k.cu", "other.cu", "host.cpp")
    assert name in message and "no file defines for the device" in message
    assert not (folder.path / "a.out").exists()


def test_a_shared_library_may_lack_a_host_function(folder):
    folder.write({"k.cu": "int elsewhere(); int f() { return elsewhere(); }"})
    assert folder.cc("-shared", "-fPIC", "k.cu", "-o", "libk.so") == ""


def test_a_device_constructor_may_read_the_threads_index(folder):
    source = "struct s { int i; __device__ s(); }; __device__ s::s() : i(threadIdx.x) {}"
    folder.write({"k.cu": source + "int main() {}"})
    assert folder.cc("k.cu") == ""


def test_an_object_that_needs_nvccs_device_link(folder, nvcc):
    folder.write({"k.cu": "__global__ void k() {} int main() {}"})
    folder.run(nvcc, "-dc", "k.cu")
    assert "is from `nvcc -dc`" in folder.error("k.o")
