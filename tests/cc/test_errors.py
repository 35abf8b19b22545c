"""What cannot work is an error at build time, with the user's line."""

import pytest

LAUNCH = "\nint main() { k<<<1, 1>>>(%s); }"
SPLIT = "#ifdef __CUDA_ARCH__\n%s\n#else\n%s\n#endif\n"

REFUSED = {
    "device code": ("__global__ void k() {\nmissing(); }", ["k.cu(2)", '"missing"']),
    "host code": ("__global__ void k() {}\n\nint main() { missing(); }", ["k.cu:3:", "missing"]),
    "host code after a launch of several lines": (
        "__global__ void k(int) {\n}\nint main() { k<<<1,\n1>>>(\n1);\nmissing(); }",
        ["k.cu:6:"],
    ),
    "an instance": (
        "template <class T> __global__ void k(T t) {\nt.missing(); }" + LAUNCH % "1",
        ["k.cu(2)"],
    ),
    "an argument": ("__global__ void k(int *) {}" + LAUNCH % "1.5", ["k.cu:2:"]),
    "a lambda": (
        "template <class F> __global__ void k(F f) { f(); }" + LAUNCH % "[] __device__ {}",
        ["k.cu(2)", "lambda", "Write a struct"],
    ),
    "a lambda for a helper": (
        "template <class F> __global__ void k(F f) { f(); }\n"
        "template <class F> void run(F f) { k<<<1, 1>>>(f); }\n"
        "void fill() { run([] __device__ {}); }",
        ["k.cu(3)", "lambda", "Write a struct"],
    ),
    "a lambda for Thrust": (
        "#include <thrust/for_each.h>\n#include <thrust/execution_policy.h>\n"
        "void f(int *p) { thrust::for_each(thrust::device, p, p + 4, [] __device__(int) {}); }",
        ["k.cu(3)", "lambda", "Write a struct"],
    ),
    "a kernel that is called": (
        "__global__ void k() {}\nint main() { k(); }",
        ["k.cu(2)", "k<<<grid, block>>>"],
    ),
    "a device function that the host calls": (
        "__device__ int f() { return 1; }\nint main() { return f(); }",
        ["k.cu(2)", "__host__ __device__"],
    ),
    "a host function that the device calls": (
        "int f() { return 1; }\n__global__ void k(int *p) { *p = f(); }",
        ["k.cu(1)", "device code calls f()"],
    ),
    "half a launch": ("__global__ void k() {}\nint main() { k<<<1, 1>>>; }", ["k.cu(2)", "<<<"]),
    "a missing header": ('\n#include "absent.h"', ["k.cu:2", "absent.h"]),
    "a kernel that only the host sees": (
        "#ifndef __CUDA_ARCH__\n__global__ void k() {}\n#endif" + LAUNCH % "",
        ["k.cu(2)", "__CUDA_ARCH__"],
    ),
    "a parameter's type": (
        SPLIT % ("typedef float real;", "typedef double real;") + "__global__ void k(real) {}",
        ["k(double) on the host, but k(float) on the device"],
    ),
    "a size": (
        f"struct s {{ int a;\n{SPLIT % ('int b;', '')}}};\n__global__ void k(s) {{}}",
        ['"s"', "8 bytes on the device"],
    ),
    "an order behind two pointers": (
        f"struct s {{\n{SPLIT % ('int a; float b;', 'float b; int a;')}}};\n"
        "struct holder { s *inner; }; __global__ void k(const holder *) {}",
        ['"s"', '"a" at byte 0'],
    ),
    "a variable's layout": (
        f"struct s {{\n{SPLIT % ('int a;', 'long a;')}}}; __constant__ s table[2];",
        ['"s"', "table"],
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refused(folder, name):
    source, parts = REFUSED[name]
    message = folder.error_of(source)
    assert all(part in message for part in parts), message


@pytest.mark.parametrize(
    ("flag", "source"),
    [("-fshort-enums", "enum s { a };"), ("-fpack-struct=1", "struct s { char c; int i; };")],
)
def test_a_host_option_that_changes_a_layout(folder, flag, source):
    assert '"s"' in folder.error_of(source + "__global__ void k(s *) {}", "-Xcompiler", flag)


def test_code_for_newer_gpus_is_an_error_only_for_an_older_one(folder):
    source = '__global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }'
    assert "wgmma" in folder.error_of(source, "-arch=sm_80")
    folder.cc("-c", "k.cu")


def test_both_halves_have_the_host_compilers_macros(folder):
    source = """#if !defined __AVX2__ || !defined _OPENMP || defined __CUDACC_RTC__ || __PIC__ != 2
    #error wrong macros
    #endif
    __global__ void k() {}"""
    folder.write({"k.cu": source})
    assert folder.cc("-c", "k.cu", "-Xcompiler", "-mavx2,-fopenmp,-fPIC") == ""


def test_the_toolkits_macros_still_choose_the_devices_branch(folder):
    source = """#include <nv/target>
    __global__ void k(int *p) {
        NV_IF_TARGET(NV_IS_DEVICE, (asm volatile("the_devices_branch;");), (*p = 0;))
    }"""
    assert "the_devices_branch" in folder.error_of(source, "-arch=sm_90")


def test_calls_that_only_look_wrong(folder):
    source = """__device__ int f() { return 1; }
    __global__ void k() {}
    struct other { int (*f)(); };
    int a(other o) { return o.f() + sizeof(f()); }
    int b(int f()) { return f(); }
    int c() { auto k = [] { return 1; }; return k(); }"""
    folder.write({"k.cu": source})
    folder.cc("-c", "k.cu")


def test_a_debugger_gets_the_users_lines(folder, require):
    source = (
        "__global__ void k(int *p) {\n*p = 1;\n}\n\nint marked() {\nk<<<1, 1>>>(0);\nreturn 1; }"
    )
    folder.write({"k.cu": source + "\nint main() {}"})
    folder.cc("-g", "k.cu")
    symbols = folder.run("nm", "a.out").splitlines()
    (address,) = [line.split()[0] for line in symbols if line.endswith(" _Z6markedv")]
    assert folder.run(require("addr2line"), "-e", "a.out", address).endswith("my project/k.cu:5\n")


def test_brackets_past_the_limit(folder):
    assert "limit of 256" in folder.error_of("int x = " + "(" * 300 + "1" + ")" * 300 + ";")


def test_a_variable_template_of_a_type_that_only_the_host_has(folder):
    source = """#include <chrono>
    template <class T> __device__ std::chrono::duration<T> waited;
    void *address() { return &waited<int>; }"""
    assert "k.cu(2): error: " in folder.error_of(source)


def test_thrusts_types_in_templates_that_the_host_instantiates(folder):
    source = """#include <thrust/complex.h>
    template <class T> __device__ thrust::complex<T> *factor;
    template <class T> __global__ void k(thrust::complex<T> *z) { *z *= *factor<T>; }
    void *address() { return &factor<float>; }
    void run(thrust::complex<float> *z) { k<<<1, 1>>>(z); }"""
    folder.write({"k.cu": source})
    assert folder.cc("-c", "k.cu", "-arch=sm_80") == ""
