"""The cache never gives stale code, and hits whenever nothing that matters has changed."""

import os
import shutil

import pytest


def rewrite_keeping_size_and_time(path, old, new):
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def expect(outcome, cache, value):
    assert (outcome["cache"], outcome.compiles) == (cache, int(cache != "hit"))
    assert f" {value};" in outcome["ptx"]


def test_a_hit_has_signatures_and_warnings_and_loads_no_compiler(probe):
    probe.write("f.cu", "__device__ int f() { return 1111; }")
    probe.write_kernel("#warning mind the gap\n__device__ int f();\n#define V f()")
    cold, warm = (probe("launch", "k.cu", "f.cu") for _ in range(2))
    assert "libnvrtc" in cold["loaded"] and "libnvJitLink" in cold["loaded"]
    assert (warm["cache"], warm["loaded"]) == ("hit", "")
    assert "mind the gap" in warm["log"] and warm["k(int *)"] == "k"
    assert {**cold, "cache": "hit", "loaded": ""} == warm


def test_an_edit_is_seen_whatever_its_size_and_time(probe):
    unit = probe.write_kernel('#include "a.h"\n#define V (1000 + W)')
    probe.write("a.h", '#include "deep/b.h"')
    header = probe.write("deep/b.h", "#define W 111")
    expect(probe("build", "k.cu"), "miss", 1111)
    rewrite_keeping_size_and_time(header, "111", "222")
    expect(probe("build", "k.cu"), "miss", 1222)
    rewrite_keeping_size_and_time(unit, "1000", "2000")
    expect(probe("build", "k.cu"), "miss", 2222)
    header.unlink()
    assert "deep/b.h" in probe.fails("COMPILE", "build", "k.cu")


def test_touching_or_editing_what_was_not_read_still_hits(probe):
    unit = probe.write_kernel('#include "a.h"\n#if 0\n#include "skipped.h"\n#endif')
    header = probe.write("a.h", "#define V 1111")
    probe.write("skipped.h", "")
    expect(probe("build", "k.cu"), "miss", 1111)
    os.utime(unit, (1, 1))
    os.utime(header, (1, 1))
    probe.write("skipped.h", "#error never read")
    probe.write("unused.h", "#error never read")
    expect(probe("build", "k.cu"), "hit", 1111)


def test_a_header_that_appears_earlier_on_the_path_is_seen(probe):
    probe.write_kernel('#include "b.h"')
    probe.write("second/b.h", "#define V 1111")
    words = ["build", "k.cu", "-Ifirst", "-Isecond"]
    expect(probe(*words), "miss", 1111)
    probe.write("first/b.h", "#define V 2222")
    expect(probe(*words), "miss", 2222)
    probe.write("b.h", "#define V 3333")
    expect(probe(*words), "miss", 3333)
    expect(probe(*words), "hit", 3333)


@pytest.mark.parametrize("name", ["stdint.h", "cuda_fp16.h"])
def test_a_header_that_shadows_a_standard_one_is_seen(probe, name):
    probe.write_kernel(f"#include <{name}>\n#ifndef V\n#define V 1111\n#endif")
    expect(probe("build", "k.cu", "-Iown"), "miss", 1111)
    probe.write(f"own/{name}", "#define V 2222")
    expect(probe("build", "k.cu", "-Iown"), "miss", 2222)


def test_has_include_is_seen_both_ways(probe):
    probe.write_kernel('#if __has_include("x.h")\n#define V 2222\n#else\n#define V 1111\n#endif')
    expect(probe("build", "k.cu"), "miss", 1111)
    header = probe.write("x.h", "")
    expect(probe("build", "k.cu"), "miss", 2222)
    header.unlink()
    assert " 1111;" in probe("build", "k.cu")["ptx"]


def test_a_header_named_by_a_macro_or_an_option_is_seen(probe):
    probe.write_kernel("#include NAME\n#define V (A + B)")
    first, second = probe.write("a.h", "#define A 1000"), probe.write("b.h", "#define B 111")
    words = ["build", "k.cu", '-DNAME="a.h"', "-include", "b.h"]
    expect(probe(*words), "miss", 1111)
    rewrite_keeping_size_and_time(first, "1000", "2000")
    expect(probe(*words), "miss", 2111)
    rewrite_keeping_size_and_time(second, "111", "222")
    expect(probe(*words), "miss", 2222)


def test_a_link_that_points_elsewhere_is_seen(probe):
    probe.write_kernel('#include "current/v.h"')
    link = probe.folder / "current"
    for value in (1111, 2222):
        link.unlink(missing_ok=True)
        link.symlink_to(probe.write(f"{value}/v.h", f"#define V {value}").parent)
        expect(probe("build", "k.cu"), "miss", value)


def test_a_copy_that_becomes_a_link_is_seen(probe):
    probe.write_kernel('const int V = 1110\n#include "a.h"\n#include "b.h"\n;')
    first, second = (probe.write(name, "#pragma once\n+ 1\n") for name in ("a.h", "b.h"))
    expect(probe("build", "k.cu"), "miss", 1112)
    expect(probe("build", "k.cu"), "hit", 1112)
    second.unlink()
    second.symlink_to(first)
    expect(probe("build", "k.cu"), "miss", 1111)


def test_the_same_words_in_another_folder_are_another_program(probe):
    root = probe.folder
    for value in (1111, 2222):
        probe.folder = root / str(value)
        probe.write_kernel('#include "v.h"')
        probe.write("v.h", f"#define V {value}")
        expect(probe("build", "k.cu"), "miss", value)


def test_each_option_name_and_architecture_has_its_own_entry(probe):
    probe.write_kernel("template <int N> __global__ void t() {}\n#define V 1")
    variants = [
        [],
        ["-DA"],
        ["-DA=2"],
        ["-DA", "-UA"],
        ["-UA", "-DA"],
        ["-Ifolder"],
        ["-std=c++20"],
        ["-lineinfo"],
        ["-use_fast_math"],
        ["-maxrregcount=32"],
        ["-rdc"],
        ["-dlto"],
        ["-w"],
        ["--keep-host-code"],
        ["--skip-header", "x.h"],
        ["--arch", "sm_90"],
        ["--arch", "sm_90a"],
        ["name=t<1>"],
        ["name=t<2>"],
    ]
    for result in ("miss", "hit"):
        for words in variants:
            assert probe("build", "k.cu", *words)["cache"] == result, words


def test_a_linked_input_is_keyed_by_content(probe):
    ptx = """.version 8.0\n.target sm_75\n.address_size 64
        .visible .func (.param .b32 r) f() { st.param.b32 [r], 1111; ret; }"""
    library = probe.write("f.ptx", ptx)
    probe.write_kernel('extern "C" __device__ int f();\n#define V f()')
    assert [probe("build", "k.cu", "f.ptx")["cache"] for _ in range(2)] == ["miss", "hit"]
    rewrite_keeping_size_and_time(library, "1111", "2222")
    assert probe("build", "k.cu", "f.ptx")["cache"] == "miss"


def test_an_anonymous_kernel_has_one_entry(probe, cache_dir):
    probe.write("k.cu", "namespace { __global__ void k(int *p) { *p = 1; } }")
    assert [probe("launch", "k.cu")["cache"] for _ in range(2)] == ["miss", "hit"]
    assert len(list(cache_dir.iterdir())) == 1


def test_a_failed_build_is_not_stored(probe, cache_dir):
    probe.write_kernel("__device__ int f();\n#define V f()")
    for _ in range(2):
        assert "f()" in probe.fails("LINK", "build", "k.cu")
    assert not list(cache_dir.glob("*"))


def test_each_compiler_has_its_own_entry(bare, wheels):
    bare.write_kernel("#define V (__CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__)")
    site = bare.folder / "site"
    for result in ("miss", "hit"):
        for version, value in (("12.4", 1204), ("12", 1209)):
            site.unlink(missing_ok=True)
            site.symlink_to(wheels(version))
            expect(bare("build", "k.cu", PYTHONPATH=site), result, value)


def test_upgrading_one_part_in_place_is_seen(bare, wheels):
    site = bare.folder / "site"

    def install(version, part):
        shutil.rmtree(site / "nvidia" / part, ignore_errors=True)
        shutil.copytree(wheels(version) / "nvidia" / part, site / "nvidia" / part)

    bare.write_kernel("#include <cuda_fp16.h>\n#define V 1111")
    parts = ["nvjitlink", "cuda_cccl", "cuda_runtime", "cuda_nvrtc"]
    for part in parts:
        install("12.4", part)
    expect(bare("build", "k.cu", PYTHONPATH=site), "miss", 1111)
    for part in parts:
        expect(bare("build", "k.cu", PYTHONPATH=site), "hit", 1111)
        install("12", part)
        expect(bare("build", "k.cu", PYTHONPATH=site), "miss", 1111)
    (site / "nvidia/cuda_runtime/lib/libcudadevrt.a").write_bytes(b"!<arch>\n")
    expect(bare("build", "k.cu", PYTHONPATH=site), "miss", 1111)
    shutil.rmtree(site)
