"""The preprocessor decides and expands as nvcc's does."""

import time

import pytest


def kernel_that_tests(condition):
    return f"__global__ void k(int *p) {{\n#if {condition}\n*p = 1;\n#else\n*p = 2;\n#endif\n}}"


MEANINGS = {
    "NDEBUG in the file": """
        #define NDEBUG
        #include <cassert>
        __global__ void k(int *p) { assert(*p = 1); }""",
    "NDEBUG is read at each include": """
        #define NDEBUG
        #include <assert.h>
        __global__ void off(int *p) { assert(*p = 1); }
        #undef NDEBUG
        #include <assert.h>
        __global__ void on(int *p) { assert((*p = 1)); }""",
    "__LINE__ in a call of several lines": """
        #define SUM(a, b) a + b + __LINE__
        __global__ void k(int *p) { *p = SUM(__LINE__,
                                             __LINE__); }""",
    "a macro in #pragma pack is a label": """
        #define N 1
        #pragma pack(push, N)
        struct s { char c; int i; };
        #pragma pack(pop)
        __global__ void k(int *p) { *p = sizeof(s); }""",
    "the C library's macros": """
        #include <cmath>
        #include <cstdint>
        __global__ void k(float *p) { p[0] = M_PIf + PATH_MAX; p[1] = INT32_MAX;
            p[2] = __FLT_MIN__; }""",
    "the constants of half precision": """
        #include <cuda_fp16.h>
        __global__ void k(__half *p) { *p = CUDART_INF_FP16; }""",
    "a fallback for a macro that only NVRTC has": """
        #ifndef __has_feature
        #define __has_feature(name) 0
        #endif
        #include <cuda_fp16.h>
        __global__ void k(__half *p) { p[__has_feature(modules)] = p[1]; }""",
    "a header that this system lacks": kernel_that_tests("__has_include(<windows.h>)"),
    "a header that it has": kernel_that_tests(
        "__has_include(<unistd.h>) && __has_include(<elf.h>)"
    ),
    "the processor's macros": kernel_that_tests("defined __SSE2__ || defined __ARM_NEON"),
    "the library's features": "#include <utility>\n" + kernel_that_tests("__cpp_lib_as_const"),
    "a skipped header's version": "#include <thrust/sort.h>\n"
    + kernel_that_tests("THRUST_VERSION >= 200000"),
}


@pytest.mark.parametrize("name", MEANINGS)
def test_meaning_is_kept(project, name):
    project.assert_means_what_nvcc_means(MEANINGS[name])


@pytest.mark.parametrize(
    ("option", "condition"),
    [
        ("-std=c++11", "__cplusplus == 201103L"),
        ("-std=c++17", "defined __STRICT_ANSI__"),
        ("-O3", "defined __OPTIMIZE__"),
        ("-Xcompiler=-DN=3", "N == 3"),
    ],
)
def test_an_option_defines_what_it_does_under_nvcc(project, option, condition):
    source = f"#if !({condition})\n#error the condition fails\n#endif\n__global__ void k() {{}}"
    project.assert_means_what_nvcc_means(source, option)


def test_an_option_for_the_host_processor_is_reported(project):
    project.write("k.cu", kernel_that_tests("defined __AVX2__"))
    assert "cannot tell whether" not in project.build("k.cu")["log"]
    assert (
        "whether nvcc has the macro __AVX2__" in project.build("k.cu", "-Xcompiler=-mavx2")["log"]
    )


def test_a_skipped_header_may_define_any_macro(project):
    project.write("k.cu", '#include "config.h"\n' + kernel_that_tests("USE_DOUBLE"))
    assert (
        "whether nvcc has the macro USE_DOUBLE"
        in project.build("k.cu", "--skip-header=config.h")["log"]
    )
    assert not project.build("k.cu", "--skip-header=config.h", "-UUSE_DOUBLE")["log"]


def test_the_time_of_a_build_is_never_cached(project):
    project.write("k.cu", "__device__ char built[] = __TIME__;\n__global__ void k() {}")
    first = project.cubin("k.cu")
    time.sleep(1.1)
    assert project.cubin("k.cu") != first


def test_the_time_in_host_code_does_not_keep_a_build_from_the_cache(project):
    project.write("k.cu", "const char *built() { return __TIME__; }\n__global__ void k() {}")
    assert [project.build("k.cu")["cache"] for _ in range(2)] == ["miss", "hit"]
