"""Headers, encodings, options and limits."""

import os

import pytest

KERNEL = 'extern "C" __global__ void k(int *p) { *p = V; }\n'
HEADER = "#pragma once\n// a comment\n#define V \\\n    7\n"
SOURCE = '#include "v.h"\n// a comment\n' + KERNEL

SAVED_AS = {
    "byte order mark": lambda text: b"\xef\xbb\xbf" + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "Latin-1": lambda text: text.replace("a comment", "café ÿ").encode("latin-1"),
    "GBK ending in a backslash byte": lambda text: text.replace("a comment", "内核乗").encode(
        "gbk"
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_files_as_people_save_them(project, form):
    project.write("v.h", HEADER)
    clean = project.cubin(project.write("k.cu", SOURCE))
    project.write("v.h", SAVED_AS[form](HEADER))
    assert project.cubin(project.write("k.cu", SAVED_AS[form](SOURCE))) == clean


def test_spaces_quotes_and_other_letters_in_paths(project):
    project.write("café 文 dir/v.h", HEADER + "__device__ void f() { int unused; }\n")
    built = project.build(project.write('my "kernels"/é.cu', SOURCE), "-I", "café 文 dir")
    assert built["kernels"][0]["file"] == 'my "kernels"/é.cu'
    assert "café 文 dir/v.h(5): warning" in built["log"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf16_is_named(project, encoding):
    assert "k.cu is UTF-16" in project.error_of(KERNEL.encode(encoding))


def test_search_order_is_nvccs(project):
    for folder, value in [("src", 1), ("first", 2), ("second", 3)]:
        project.write(f"{folder}/v.h", f"#undef V\n#define V {value}\n")
    project.write("first/next.h", "#include_next <next.h>\n")
    project.write("second/next.h", '#include "v.h"\n')
    checks = [('"v.h"', 1), ("<v.h>", 2), ("<next.h>", 3), ("NAMED", 1)]
    source = "".join(f'#include {name}\nstatic_assert(V == {v}, "");\n' for name, v in checks)
    source += '#if !__has_include("v.h") || __has_include(<none.h>)\n#error\n#endif\n'
    project.write("src/k.cu", source + KERNEL)
    assert project.signatures("src/k.cu", "-Ifirst", "-I", "second", '-DNAMED="v.h"') == [
        "k(int *)"
    ]


def test_system_folders_come_last(project):
    for value, folder in enumerate(["own", "more", "system", "last"]):
        for header in range(value + 1):
            project.write(f"{folder}/{header}.h", f'static_assert({header} == {value}, "");')
    source = project.write("k.cu", "".join(f"#include <{n}.h>\n" for n in range(4)) + KERNEL)
    words = "-isystem system -Iown --system-include=last -Imore -DV=1"
    assert project.signatures(source, *words.split()) == ["k(int *)"]


def test_pragma_once_sees_through_links(project):
    project.write("a/v.h", "#pragma once\nconstexpr int V = 1;\n")
    os.symlink("a", project.folder / "b")
    assert project.kernels_of('#include "a/v.h"\n#include "b/v.h"\n' + KERNEL) == ["k(int *)"]


def test_a_header_can_be_included_twice(project):
    project.write(
        "op.h",
        (
            "__global__ void NAME(int *p) {}\n"
            "void HOST() { NAME<<<1, 1>>>(0); }\n#undef NAME\n#undef HOST\n"
        ),
    )
    source = "".join(
        f'#define NAME {name}\n#define HOST run_{name}\n#include "op.h"\n' for name in "ab"
    )
    assert project.kernels_of(source) == ["a(int *)", "b(int *)"]


def test_missing_header_names_the_way_out(project):
    source = "\n#include <mylib/log.h>\n#define V 1\n" + KERNEL
    message = project.error_of(source)
    assert 'k.cu(2): error: cannot find the header "mylib/log.h"' in message
    assert "--skip-header mylib/log.h" in message
    assert project.kernels_of(source, "--skip-header", "mylib/log.h") == ["k(int *)"]
    assert project.kernels_of(source, "--skip-header=mylib/*") == ["k(int *)"]


LIBRARIES = {
    "C": """
        #include <assert.h>
        #include <float.h>
        #include <inttypes.h>
        #include <math.h>
        #include <stddef.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        static_assert(offsetof(float4, z) == 8 && UINT32_MAX + 1 == 0 && FLT_EPSILON < 1e-6f, "");
        __global__ void k(uint64_t *p) { assert(p);
            printf("%" PRIu64 " %f", *p, sqrt(2) + pow(2.f, 2)); }""",
    "C++": """
        #include <algorithm>
        #include <cmath>
        #include <cstdint>
        #include <cstdio>
        #include <limits>
        #include <type_traits>
        #include <cuda/std/cstdint>
        static_assert(std::is_same<std::uint64_t, std::size_t>::value, "as under nvcc");
        static_assert(std::is_same_v<cuda::std::int64_t, int64_t> &&
            std::numeric_limits<int>::digits == 31, "");
        __global__ void k(std::uint64_t *p) { std::printf("%f", std::max(std::fabs(-1.f),
            2.f)); }""",
    "without asking": "__global__ void k(uint64_t *p) { uint a = INT_MAX; *p = a; }",
    "half, groups and matrices": """
        #include <cooperative_groups.h>
        #include <cuda_bf16.h>
        #include <cuda_fp16.h>
        #include <cuda_pipeline.h>
        #include <mma.h>
        __global__ void k(uint64_t *p) {
            nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, half> tile;
            nvcuda::wmma::fill_fragment(tile, __float2half(1));
            *p = cooperative_groups::this_thread_block().size();
        }""",
    "CUB beside Thrust": """
        #include <cub/cub.cuh>
        #include <thrust/device_vector.h>
        __global__ void k(uint64_t *p) {
            __shared__ cub::BlockReduce<uint64_t, 64>::TempStorage storage;
            *p = cub::BlockReduce<uint64_t, 64>(storage).Sum(p[threadIdx.x]);
        }
        int main() { thrust::device_vector<int> v(1); }""",
}


@pytest.mark.parametrize("name", LIBRARIES)
def test_headers_need_no_flags(project, name):
    built = project.build(project.write("k.cu", LIBRARIES[name]))
    assert [k["signature"] for k in built["kernels"] if k["name"] == "k"] == ["k(unsigned long *)"]
    assert built["log"] == ""


def test_own_integer_typedefs_are_left_alone(project):
    source = "typedef unsigned long long uint64_t;\n__global__ void k(uint64_t *p) {}"
    assert project.kernels_of(source) == ["k(unsigned long long *)"]


def test_nvccs_flags(project):
    source = """static_assert(__cplusplus == 202002L && ADD(1, 2) == 3 && sizeof(TEXT) == 4, "");
        #if defined(GONE) || !__USE_FAST_MATH__ || !defined(__CUDACC_RDC__) || !defined(FIRST)
        #error
        #endif\n"""
    project.write("first.h", "#define FIRST\n")
    flags = (
        "-std=c++20 -O3 -DV -DADD(a,b)=a+b -D GONE -UGONE -lineinfo -use_fast_math -maxrregcount 32"
    )
    flags += ' -DTEXT="a,b" -rdc true -dlto -lcudadevrt -include first.h -Xcompiler -Wall -g'
    built = project.build(
        project.write("k.cu", source + KERNEL),
        *flags.split(),
        "-gencode",
        "arch=compute_90,code=[sm_90,compute_90]",
    )
    assert built["archs"] == ["sm_80", "sm_90"]
    assert "ignoring -Xcompiler -Wall" in built["log"]


def test_debug_builds(project):
    assert b".debug_info" in project.cubin(project.write("k.cu", KERNEL), "-DV=1", "-G")


@pytest.mark.parametrize(
    ("words", "part"),
    [
        (["--frobnicate"], "unknown option '--frobnicate'"),
        (["-std=c++99"], "c++17"),
        (["-arch=volta"], "sm_90"),
        (["-D1X"], "NAME=VALUE"),
        (["-DV=1\n#error"], "one line"),
        (["-maxrregcount=many"], "a number"),
        (["-I"], "has no value"),
        (["--kernel", "k; int x"], "not a kernel's name"),
    ],
)
def test_bad_options(project, words, part):
    assert part in project.error_of(KERNEL, "-DV=1", *words)


def test_what_is_not_source(project):
    (project.folder / "folder.cu").mkdir()
    os.mkfifo(project.folder / "pipe.cu")
    assert "it is a directory" in project.error("folder.cu")
    assert "not a regular file" in project.error("pipe.cu")
    assert "No such file" in project.error("none.cu")
    assert "binary file" in project.error_of(b"\x7fELF\x02\x01\x01\0\0\0")


def test_limits(project):
    project.write("a.h", '#include "b.h"\n#include "b.h"\n')
    project.write("b.h", '#include "a.h"\n')
    assert "an include cycle: a.h -> b.h -> a.h" in project.error_of('#include "a.h"\n')
    for depth in range(202):
        project.write(f"{depth}.h", f'#include "{depth + 1}.h"\n')
    assert "nested past the limit of 200" in project.error_of('#include "0.h"\n')
    doubling = "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(40))
    assert "million tokens" in project.error_of("#define M0\n" + doubling + "M40\n")
    assert "nested past the limit of 256" in project.error_of("(" * 300 + ")" * 300)
    os.truncate(project.folder / "k.cu", 65 << 20)
    assert "limit of 64 MiB" in project.error("k.cu")


def test_header_count_limit(project):
    for i in range(20001):
        project.write(f"h/{i}.h", "")
    source = "".join(f'#include "h/{i}.h"\n' for i in range(20001))
    assert "limit of 20000 files" in project.error_of(source)


def test_unused_constants_of_cccl_are_left_out(project):
    source = "__device__ int unused;\n" + LIBRARIES["CUB beside Thrust"]
    cubin = project.cubin(project.write("k.cu", source))
    assert b"numeric_limits" not in cubin
    assert b"\0unused\0" in cubin


def test_a_folder_with_a_copy_of_cub_keeps_its_place(project):
    project.write("vendor/cub/version.cuh", "")
    project.write("vendor/config.h", "#define VALUE 1\n")
    project.write("other/config.h", "#define VALUE 2\n")
    source = "#include <config.h>\n__global__ void k(int *p) { *p = VALUE; }\n"
    project.assert_means_what_nvcc_means(source, "-Ivendor", "-Iother")


def test_a_header_of_the_system_is_found(project):
    source = "#include <elf.h>\n__global__ void k(Elf64_Sym *p) { p->st_info = STT_FUNC; }\n"
    project.assert_means_what_nvcc_means(source)
