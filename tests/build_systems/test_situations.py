"""The examples of whole .cu files: each builds with no nvcc, and runs with its sources gone."""

import os
import re
import shutil

import pytest

# The CMake project, its program, and what that prints.
SITUATIONS = [
    ("1-plain-cxx", "plain_cxx", r"foo\(5\) = 10\n"),
    ("2-nested-static", "nested_static", r"quadruple\(5\) = 20\n"),
    ("3-mixed-static", "mixed_static", r"hello from plain C\+\+\n1000 bytes on the GPU at 0x\w+\n"),
]

# GCC warns of the header's `inline`, which is the mistake that these two examples are about.
INLINE_WITHOUT_BODY = {"1-plain-cxx", "2-nested-static"}


def build(situation, generator="Ninja", folder=".", *settings):
    situation.run(*situation.cmake_setup(generator, folder), *settings)
    situation.cmake_build()


def check_run(situation, program, output, on_gpu):
    if on_gpu:
        assert re.fullmatch(output, situation.run(program, cwd="/"))
    else:
        assert situation.attempt(program, cwd="/", CUDA_VISIBLE_DEVICES="").returncode == 1


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
@pytest.mark.parametrize(("name", "program", "output"), SITUATIONS, ids=[s[0] for s in SITUATIONS])
def test_situation(project, on_gpu, generator, name, program, output):
    situation = project(f"situations/{name}")
    build(situation, generator, ".", *["-DCMAKE_CXX_FLAGS=-Wall"] * (name in INLINE_WITHOUT_BODY))
    shutil.rmtree(situation.source)
    check_run(situation, situation.build / program, output, on_gpu)


def test_the_template_with_ctest(project, on_gpu):
    situation = project("situations/4-template")
    build(situation)
    shutil.rmtree(situation.source)
    if on_gpu:
        report = situation.run("ctest", "--verbose", "--parallel", "2", cwd=situation.build)
        assert report.count("all 260 nonces are right") == 2
    else:
        assert "Total Tests: 2" in situation.run("ctest", "--show-only", cwd=situation.build)


def test_the_device_library_with_only_its_header_and_archive(project, on_gpu, tmp_path):
    situation = project("situations/5-device-library")
    prefix = tmp_path / "addition"
    build(situation, "Ninja", "addition")
    situation.run("cmake", "--install", situation.build, "--prefix", prefix)
    shutil.rmtree(situation.build)
    shutil.rmtree(situation.source / "addition")

    build(situation, "Ninja", "app", f"-DCMAKE_INSTALL_PREFIX={prefix}")
    shutil.rmtree(situation.source)
    output = r"on the host 10, on the GPU 10\n"
    check_run(situation, situation.build / "device_library", output, on_gpu)


def test_a_cpp_file_may_be_cuda(project):
    example = project("situations/1-plain-cxx")
    lists = """cmake_minimum_required(VERSION 3.20)
        project(endings LANGUAGES CXX)
        find_package(kiln REQUIRED)
        add_library(k SHARED plain.cpp)
        kiln_add_sources(k k.cpp OPTIONS -x cu)"""
    example.write("CMakeLists.txt", lists)
    example.write("plain.cpp", "#ifdef __CUDACC__\n#error\n#endif")
    example.write("k.cpp", "__global__ void k() {} void run() { k<<<1, 1>>>(); }")
    build(example, "Ninja", ".")
    assert b"__global__ void k()" in (example.build / "libk.so").read_bytes()


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_file_gets_its_targets_settings_and_is_rebuilt(project, generator):
    example = project("situations/1-plain-cxx")
    lists = """cmake_minimum_required(VERSION 3.20)
        project(settings LANGUAGES CXX)
        find_package(kiln REQUIRED)
        add_library(k SHARED)
        target_include_directories(k PRIVATE "my headers")
        target_compile_definitions(k PRIVATE "PAIR=1,2")
        target_compile_options(k PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-DFOR_CXX>)
        target_compile_features(k PRIVATE cxx_std_20)
        kiln_add_sources(k k.cu k.cuh OPTIONS -arch=sm_90)"""
    source = """#if !defined FOR_CXX || !defined NDEBUG || !defined k_EXPORTS
        #error
        #elif __cplusplus < 202002
        #error
        #endif
        #ifdef __CUDA_ARCH__
        #include "value.h"
        #else
        #define VALUE 0
        #endif
        __global__ void k(int *p) { int pair[] = {PAIR}; *p = pair[1] + VALUE; }"""
    example.write("CMakeLists.txt", lists)
    example.write("k.cu", source)
    example.write("k.cuh", "#error A header among the sources is not compiled.")
    example.write("my headers/value.h", "#define VALUE 111")
    build(example, generator, ".", "-DCMAKE_BUILD_TYPE=Release")

    library = example.build / "libk.so"
    built = library.stat().st_mtime_ns
    example.cmake_build()
    assert library.stat().st_mtime_ns == built
    example.write("my headers/value.h", "#define VALUE 222")
    example.cmake_build()
    assert b"#define VALUE 222" in library.read_bytes()


@pytest.mark.parametrize("tool", ["make", "meson"])
def test_a_whole_file(project, installed, on_gpu, monkeypatch, tool):
    example = project("whole-file")
    example.require(tool, "c++")
    monkeypatch.setenv("PATH", str(installed.command.parent), prepend=os.pathsep)
    if tool == "meson":
        example.run("meson", "setup", example.build, "--fatal-meson-warnings")
    words = ["make", "NVCC=kiln cc"] if tool == "make" else ["ninja", "-C", example.build]
    program = (example.source if tool == "make" else example.build) / "saxpy"

    example.run(*words)
    built = program.stat().st_mtime_ns
    example.run(*words)
    assert program.stat().st_mtime_ns == built
    check_run(example, program, r"12 24 36\n", on_gpu)
