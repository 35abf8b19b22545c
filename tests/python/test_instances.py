"""Instances on demand, and builds in the background."""

import ctypes
import gc
import pickle
import time

import pytest

FILL = "template <class T, int N, bool B = false> __global__ void fill(T *p) { *p = B ? -N : N; }"


@pytest.fixture
def fills(kiln):
    return kiln.build(source="#include <cuda_fp16.h>\n" + FILL)


def test_types_and_numbers_pass_as_they_are(fills, np):
    for key, name in [
        ((np.float32, 300), "fill<float, 300, false>"),
        ((np.dtype("uint8"), np.int64(-2), True), "fill<unsigned char, -2, true>"),
        (("float16", 1, np.False_), "fill<__half, 1, false>"),
        ((ctypes.c_int16, "2 + 3"), "fill<short, 5, false>"),
    ]:
        assert fills[("fill", *key)].info.name == name


@pytest.mark.parametrize("argument", [None, [1], float("nan"), object, complex])
def test_what_cxx_cannot_spell_is_refused(kiln, fills, argument):
    with pytest.raises(kiln.ArgumentError):
        fills["fill", argument, 1]


def test_asking_whether_it_is_there_builds_nothing(kiln, fills):
    assert ("fill", "int", 1) not in fills
    fills["fill", "int", 1]
    assert ("fill", "int", 1) in fills


def test_an_instance_runs_and_survives_pickling(kiln, gpu, fills):
    kernel = fills["fill", "float32", 300, True]
    for each in (kernel, pickle.loads(pickle.dumps(kernel))):
        out = kiln.zeros(1, "float32")
        each[1, 1](out)
        assert out.tolist() == [-300]


def test_a_pickled_instance_needs_no_sources(kiln, fills):
    copy = pickle.loads(pickle.dumps(fills["fill", "int32", 7]))
    assert copy.info.signature == "fill<int, 7, false>(int *)"


SECOND_COPIES = {
    "device": ("__device__ int count;", "count++"),
    "constant": ("__constant__ int count[2];", "count[N]"),
    "managed": ("__managed__ int count;", "count"),
    "static": ("static __device__ int other, count;", "count + other"),
    "pointer to const": ("__device__ const int *count;", "*count"),
    "template": ("template <class T> __device__ T count;", "count<int>"),
    "namespace": ("namespace n { __device__ int count; }", "n::count"),
    "through a call": ("__device__ int count; __device__ int f() { return count; }", "f()"),
    "through a constructor": (
        "__device__ int count; struct S { int v; __device__ S() : v(count) {} };",
        "S().v",
    ),
    "through an operator": (
        "__device__ int count; struct S {}; __device__ int operator+(S, int) { return count; }",
        "S() + 1",
    ),
    "through a constant": (
        "__device__ int count; __device__ int *const where = &count;",
        "*where",
    ),
    "local static": ("__device__ int f() { static int count; return ++count; }", "f()"),
}


def source_with(declarations, value):
    return f"{declarations}\ntemplate <int N> __global__ void k(int *p) {{ *p = {value}; }}"


@pytest.mark.parametrize("case", SECOND_COPIES)
def test_no_instance_gets_a_second_copy_of_a_variable(kiln, case):
    source = source_with(*SECOND_COPIES[case])
    with pytest.raises(kiln.UnknownNameError, match=r'k<1> uses the variable "(count|other)"'):
        kiln.build(source=source)["k", 1]
    assert kiln.build(source=source, kernels=["k<1>"])["k", 1].info.name == "k<1>"


@pytest.mark.parametrize(
    ("declarations", "value"),
    [
        ("__device__ int unused; __global__ void plain() { unused++; }", "N"),
        ("__device__ const int table[] = {1, 2};", "table[*p]"),
        ("__constant__ constexpr int table[] = {1, 2};", "table[*p]"),
        ("__shared__ int near;", "near"),
        ("__device__ int f(int i) { static const int t[] = {1, 2}; return t[i]; }", "f(*p)"),
    ],
)
def test_what_cannot_differ_is_no_obstacle(kiln, declarations, value):
    assert kiln.build(source=source_with(declarations, value))["k", 1].info.name == "k<1>"


def test_an_instance_calls_into_another_file(kiln):
    sources = {
        "k.cu": source_with("__device__ int plain(int);", "plain(N)"),
        "j.cu": "__device__ int counting(); template <int> __global__ void j() { counting(); }",
        "f.cu": """__device__ int count; __device__ int counting() { return ++count; }
                   __device__ int plain(int n) { return 2 * n; }""",
    }
    module = kiln.build(source=sources)
    assert module["k", 21].info.name == "k<21>"
    with pytest.raises(kiln.UnknownNameError, match=r'"count" \(f.cu:1\)'):
        module["j", 1]


def test_a_build_in_the_background(kiln):
    build = kiln.start_build(source=FILL, kernels=["fill<int, 1>"])
    deadline = time.monotonic() + 120
    while not build.done():
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert build.result() is build.result()
    assert "fill<int, 1>" in build.result()
    assert build.result()["fill", "int", 2].info.name == "fill<int, 2, false>"


def test_a_failed_or_cancelled_build_raises(kiln):
    with pytest.raises(kiln.CompileError, match="absent"):
        kiln.start_build(source="__global__ void k() { absent(); }").result()

    build = kiln.start_build(source=FILL)
    build.cancel()
    gc.collect()
    assert build.done()
    with pytest.raises(kiln.ArgumentError, match="cancelled"):
        build.result()


def test_a_script_may_end_during_builds(python):
    python("""
        import kiln, time
        source = "#include <cuda_fp16.h>\\n__global__ void k(__half *p) { *p = N; }"
        builds = [kiln.start_build(source=source, options=[f"-DN={n}"]) for n in range(40)]
        time.sleep(0.1)
    """)
