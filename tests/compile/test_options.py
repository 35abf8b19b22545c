"""Options act on device code as they do under nvcc."""

import shlex

import pytest

KERNEL = "__global__ void k() {}\n"
OPTIMISES = "defined __OPTIMIZE__ && !defined __NO_INLINE__"

# The options, and a condition that holds with them.
CONDITIONS = [
    ("-O0", "!defined __OPTIMIZE__"),
    ("-O3", OPTIMISES),
    ("-O 2", OPTIMISES),
    ("--optimize=1", OPTIMISES),
    ("-O3 -O0", "!defined __OPTIMIZE__"),
    ("-O3 -Xcompiler -O0", OPTIMISES),
    ("-O0 -Xcompiler -O2", OPTIMISES),
    ("-Xcompiler -Os", "__OPTIMIZE_SIZE__"),
    ("-Xcompiler -Ofast", "__FAST_MATH__"),
    ("-O2 -Xcompiler -Ofast", "!defined __FAST_MATH__"),
    ("-Xcompiler -fno-inline -O2", "__OPTIMIZE__ && __NO_INLINE__"),
    ("-U__OPTIMIZE__ -O3", "!defined __OPTIMIZE__"),
    ("-G", "__CUDACC_DEBUG__"),
    ("-use_fast_math", "!defined __FAST_MATH__"),
    ("--default-stream per-thread", "CUDA_API_PER_THREAD_DEFAULT_STREAM == 1"),
    ("--default-stream legacy", "!defined CUDA_API_PER_THREAD_DEFAULT_STREAM"),
    ("-Xcompiler '-DA,-D B=2 -DC -UC'", "A == 1 && B == 2 && !defined C"),
    ("-Xcompiler -D -Xcompiler A=3", "A == 3"),
    ("-UA -Xcompiler -DA", "!defined A"),
    ("-DA -Xcompiler -UA", "defined A"),
    ("""-Xcompiler "'-DA=1 + 2'" """, "A == 3"),
    (r"""-Xcompiler '"-DF(a,b)=a+b"'""", "F(1, 2) == 3"),
    ("-Xcompiler -fopenmp", "_OPENMP >= 201511 && _REENTRANT"),
    ("-Xcompiler -pthread", "_REENTRANT"),
    ("-Xcompiler -fPIC", "__PIC__ == 2 && !defined __PIE__"),
    ("-forward-unknown-to-host-compiler -fpic -Xcompiler -fno-pic", "__PIC__ == 1"),
    ("-Xcompiler -ffast-math", "__FAST_MATH__ && __FINITE_MATH_ONLY__"),
    ("-Xcompiler -fno-exceptions,-fno-rtti", "!defined __GXX_RTTI"),
    ("-Xcompiler -funsigned-char", "__CHAR_UNSIGNED__"),
]


def requiring(project, condition):
    return project.write("k.cu", f"#if !({condition})\n#error wrong\n#endif\n{KERNEL}")


@pytest.mark.parametrize(("options", "condition"), CONDITIONS)
def test_macros(project, options, condition):
    assert project.signatures(requiring(project, condition), *shlex.split(options)) == ["k()"]


@pytest.mark.parametrize(("options", "condition"), CONDITIONS)
def test_nvcc_has_the_same_macros(project, options, condition):
    project.nvcc("-E", requiring(project, condition), *shlex.split(options), "-o", "k.ii")


def test_the_host_compilers_folders_and_includes_come_first(project):
    for folder in ("host", "own", "host_system", "own_system"):
        project.write(f"{folder}/v.h", f"#define FROM_{folder}\n")
    project.write("first.h", "#define FIRST\n")
    project.write("second.h", "#ifdef FIRST\n#include <v.h>\n#endif\n")
    words = ["-include", "second.h", "-Xcompiler", "-include,first.h"]

    for more, folder in [
        ("-isystem own_system", "own_system"),
        ("-Xcompiler -isystem,host_system", "host_system"),
        ("-Iown", "own"),
        ("-Xcompiler=-Ihost", "host"),
    ]:
        words += more.split()
        project.build(requiring(project, f"defined FROM_{folder}"), *words)


def test_only_what_has_no_effect_is_called_ignored(project):
    source = project.write("k.cu", KERNEL)
    words = ["-O", "3", "-fPIC", "--default-stream=per-thread", "-Xcompiler", "-DA,-O2,-mavx2"]
    assert project.build(source, *words)["log"] == ""
    log = project.build(source, "-Xcompiler", "-Wall,-DA,-Wextra")["log"]
    assert "ignoring -Xcompiler -Wall,-Wextra, which" in log


@pytest.mark.parametrize(
    "word", ["-funsigned-char", "-fno-exceptions", "-std=c++14", "-imacros", "-D1"]
)
def test_what_kiln_cannot_follow_is_a_warning(project, word):
    log = project.build(project.write("k.cu", KERNEL), "-Xcompiler", word)["log"]
    assert f"warning: -Xcompiler {word} " in log


def test_no_registers_means_no_limit(project):
    body = "float v[40]; for (int i = 0; i < 40; i++) v[i] = p[i]; __syncthreads();"
    body += "for (int i = 0; i < 40; i++) p[i] = v[39 - i];"
    source = project.write("k.cu", f"__global__ void k(float *p) {{ {body} }}")
    unlimited = project.cubin(source)
    assert project.cubin(source, "-maxrregcount=24", "-maxrregcount=0") == unlimited
    assert project.cubin(source, "-maxrregcount=24") != unlimited


def test_a_pragma_that_nvcc_ignores_is_no_error(project):
    loop = "\n#pragma nounroll\nfor (int i = 0; i < 8; i++) p[i]++;"
    source = f"template <class T> __global__ void k(T *p) {{{loop}}}\n"
    source += "template __global__ void k(int *);"
    assert project.build(project.write("k.cu", source), "-Werror", "all-warnings")["log"] == ""


def test_each_option_is_in_the_cache_key(project):
    source = project.write("k.cu", KERNEL)
    options = ["", "-O3", "-fPIC", "-fpic", "-Xcompiler=-mavx2", "-Xcompiler=-mavx", "-rdc true"]
    for each in [*options, "-rdc false", "-arch=lto_80"]:
        assert project.build(source, *each.split())["cache"] == "miss", each
    assert project.build(source, "--optimize", "3")["cache"] == "hit"


def test_one_unusual_parameter_leaves_the_others_their_types(project):
    source = """struct S { int a; };
        __global__ void member(int S::*, int (S::*)(int) const, float *) {}
        __global__ void function(void (*)(int) noexcept, float *) {}
        template <class T> __global__ void local(T, float *) {}
        __global__ void user(void **p) { struct L { int x; }; *p = (void *)local<L>; }"""
    kernels = project.build(project.write("k.cu", source))["kernels"]
    assert sorted(", ".join(param["type"] for param in k["params"]) for k in kernels) == [
        "4 bytes, float *",
        "int S::*, int (S::*)(int) const, float *",
        "void (*)(int) noexcept, float *",
        "void **",
    ]
