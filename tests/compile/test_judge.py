"""scripts/cubins.py and scripts/compare-with-nvcc must see every change of meaning.

Both sides are mostly built by nvcc here, so that a fault of Kiln's cannot fail a test of its judge.
"""

import functools
import subprocess
import sys

import cubins
import pytest
from cubins import Kind

PROGRAM = """
__constant__ float weights[4] = {1, 2, 3, 4};
__constant__ int low = 1, high = 9;
__device__ int counts[3] = {5, 6, 7};
__device__ int first, second;
__device__ int *cursor = &counts[1];
namespace { __device__ int hidden = 3; }
struct Pair { int a; int b; };

__device__ __noinline__ int helper(int x) { return x * 11; }

extern "C" __global__ void scale(float *out, int n) { if (n > 0) *out = __fmul_rn(*out, 2.5f); }
__global__ void weigh(float *out) { *out = weights[threadIdx.x] + low; }
__global__ void count(Pair pair) { first = helper(pair.a) + hidden++; }
__global__ void greet() { printf("hello"); }
__global__ void __launch_bounds__(128) stage(int *out) {
    __shared__ int tile[64];
    tile[threadIdx.x] = *out;
    __syncthreads();
    *out = tile[5];
}
namespace { __global__ void unnamed(double *out) { *out = sin(*out); } }
"""

CHANGES = {
    "constant": ("2.5f", "2.75f", Kind.CODE, "scale"),
    "rounding": ("__fmul_rn", "__fmul_rz", Kind.CODE, "scale"),
    "branch": ("n > 0", "n >= 0", Kind.CODE, "scale"),
    "signedness": ("int n", "unsigned n", Kind.CODE, "scale"),
    "device function": ("x * 11", "x * 13", Kind.CODE, "count"),
    "variable used": ("first = ", "second = ", Kind.CODE, "count"),
    "constant used": ("+ low", "+ high", Kind.CODE, "weigh"),
    "string": ("hello", "hullo", Kind.CODE, "greet"),
    "device data": ("{5, 6, 7}", "{5, 6, 8}", Kind.DATA, "counts"),
    "constant data": ("{1, 2, 3, 4}", "{1, 2, 3, 5}", Kind.DATA, "weights"),
    "anonymous data": ("hidden = 3", "hidden = 4", Kind.DATA, "hidden"),
    "size of zeros": ("first, second", "first, second[2]", Kind.DATA, "second"),
    "pointer": ("&counts[1]", "&counts[2]", Kind.DATA, "cursor"),
    "memory space": ("__device__ int first", "__managed__ int first", Kind.DATA, "first"),
    "parameter type": ("int n", "long n", Kind.PARAMETERS, "scale"),
    "parameter's field": ("int b;", "int b[2];", Kind.PARAMETERS, "count"),
    "shared memory": ("tile[64]", "tile[96]", Kind.SHARED_MEMORY, "stage"),
    "launch bounds": ("(128)", "(256)", Kind.LAUNCH_BOUNDS, "stage"),
    "kernel gone": ("__global__ void greet", "void greet", Kind.MISSING_KERNEL, "greet"),
    "kernel added": ("struct", "__global__ void more() {} struct", Kind.EXTRA_KERNEL, "more"),
    "variable gone": (", second", "", Kind.MISSING_VARIABLE, "second"),
}


@pytest.fixture(scope="module")
def build(nvcc, tmp_path_factory):
    @functools.cache
    def build(text, *flags, name="k.cu"):
        source = tmp_path_factory.mktemp("judge") / name
        source.write_text(f"#include <stdio.h>\n{text}")
        cubin = source.with_suffix(".cubin")
        subprocess.run([nvcc, "-arch=sm_80", "-cubin", *flags, source, "-o", cubin], check=True)
        return cubin.read_bytes()

    return build


def sees(found, kind, name):
    return any(each.kind is kind and name in each.name for each in found)


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_seen(build, change):
    old, new, kind, name = CHANGES[change]
    found = cubins.differences(build(PROGRAM), build(PROGRAM.replace(old, new)))
    assert sees(found, kind, name), found


def test_a_change_is_seen_in_a_linked_function(build):
    linked = ("-rdc=true", "-dlink")
    original = build(PROGRAM, *linked)
    assert cubins.differences(original, build(PROGRAM, *linked, name="other.cu")) == []
    found = cubins.differences(original, build(PROGRAM.replace("x * 11", "x * 13"), *linked))
    assert len(found) == 1
    assert sees(found, Kind.CODE, "count")


def test_the_files_name_does_not_matter(build):
    assert cubins.differences(build(PROGRAM), build(PROGRAM, name="another_name.cu")) == []


def test_the_order_of_variables_does_not_matter(build):
    text = PROGRAM.replace("low = 1, high = 9", "high = 9, low = 1")
    text = text.replace("first, second", "second, first")
    assert cubins.differences(build(PROGRAM), build(text)) == []


@pytest.mark.parametrize("space", ["__device__", "__constant__"])
def test_equal_bytes_that_reach_another_variable_differ(build, space):
    one = build(f"{space} int a, b; __global__ void k(int *out) {{ *out = a; }}")
    other = build(f"{space} int b, a; __global__ void k(int *out) {{ *out = b; }}")
    assert sees(cubins.differences(one, other), Kind.CODE, "k")


def test_an_index_into_a_moved_array_is_not_called_the_same(build):
    kernel = "__global__ void k(int *out) { *out = (*out ? a : b)[threadIdx.x]; }"
    one = build(f"__constant__ int a[8], b[8]; {kernel}")
    other = build(f"__constant__ int b[8], a[8]; {kernel}")
    assert [each.kind for each in cubins.differences(one, other)] == [Kind.NOT_JUDGED]


def test_a_pair_from_cuda_std_is_compared_with_one_from_std(build):
    def with_pair_in(space, field):
        pair = f"namespace {space} {{ template <class T> struct pair {{ T first, second; }}; }}"
        kernel = f"__global__ void k({space}::pair<int> in, int *out) {{ *out = in.{field}; }}"
        return build(pair + kernel).replace(b"3sTd", b"3std")

    # Spelled in another way until it is built, so as not to meet the real std::pair.
    one = with_pair_in("sTd", "first")
    assert cubins.differences(one, with_pair_in("cuda::sTd::__4", "first")) == []
    assert sees(cubins.differences(one, with_pair_in("cuda::sTd::__4", "second")), Kind.CODE, "k")


def test_code_from_another_release_is_not_judged_but_data_is(build):
    changed = build(PROGRAM.replace("2.5f", "2.75f").replace("{5, 6, 7}", "{5, 6, 8}"))
    if not cubins.Cubin(changed).release:
        pytest.skip("this nvcc leaves no note of its release")
    found = cubins.differences(build(PROGRAM), changed.replace(b"release 1", b"release 9"))
    assert {each.kind for each in found} == {Kind.NOT_JUDGED, Kind.DATA}


def test_the_command_reports_each_outcome(nvcc, source_dir, build_dir, tmp_path):
    files = {
        "same.cu": "__device__ int same = SAME; __global__ void k() {}",
        "differs.cu": "__device__ int side = SIDE; __global__ void k() {}",
        "refused.cu": "static_assert(SIDE == 1); __global__ void k() { static_assert(SIDE == 1); }",
        "unfound.cu": "template <int N> __global__ void k() {}\n__global__ void plain() {}\n"
        "#if SIDE == 1\ntemplate __global__ void k<1>();\n#endif",
        "host.cu": "int main() {}",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "list").write_text(
        "same.cu -DSAME=7\ndiffers.cu\nrefused.cu\nunfound.cu\nhost.cu\n"
    )
    words = [sys.executable, source_dir / "scripts/compare-with-nvcc", tmp_path / "list", "-v"]
    words += ["--kiln", build_dir / "cli/kiln", "--nvcc", nvcc, "--work", tmp_path / "work"]
    words += ["--nvcc-flags=-DSIDE=1", "--kiln-flags=-DSIDE=2"]

    def report():
        result = subprocess.run(words, capture_output=True, text=True)
        assert result.returncode == 1, result.stderr
        return result.stdout

    def kept():
        return {path: path.stat().st_mtime_ns for path in (tmp_path / "work").iterdir()}

    text = report()
    assert "same.cu: same (" in text
    assert "differs.cu: code or data differs, IN SILENCE" in text
    assert "unfound.cu: kernels missing or extra, IN SILENCE" in text
    assert "refused.cu: refused" in text
    assert "static assertion failed" in text
    assert "4 of 5 files hold a kernel" in text

    before = kept()
    assert "same.cu: same (" in report()
    assert kept() == before
