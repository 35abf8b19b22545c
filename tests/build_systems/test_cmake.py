"""find_package(kiln) and kiln_add_kernels()."""

import pytest

GENERATORS = ["Ninja", "Unix Makefiles"]
START = "cmake_minimum_required(VERSION 3.20)\nproject(scale LANGUAGES C)\n"
PROGRAM = """
find_package(kiln REQUIRED)
add_executable(scale main.c)
target_include_directories(scale PRIVATE include)
"""
KERNELS = 'kiln_add_kernels(scale NAME kernels FILES scale.cu KERNELS "scale<int>")\n'


@pytest.fixture
def scale(project):
    return project("build-systems")


def build_and_rehearse(scale, generator="Ninja"):
    scale.run(*scale.cmake_setup(generator))
    scale.cmake_build()
    result = scale.rehearse(scale.build / "scale")
    assert (result.returncode, result.stdout) == (0, "1 2 3\n")


@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize("language", ["C", "CXX"])
def test_a_project_of_one_language(scale, check_scale, generator, language):
    if language == "CXX":
        (scale.source / "main.c").rename(scale.source / "main.cpp")
        scale.replace("CMakeLists.txt", "main.c", "main.cpp")
        scale.replace("CMakeLists.txt", "LANGUAGES C", "LANGUAGES CXX")
    scale.run(*scale.cmake_setup(generator))
    cache = (scale.build / "CMakeCache.txt").read_text()
    assert [name for name in ("C", "CXX", "CUDA") if f"CMAKE_{name}_COMPILER:" in cache] == [
        language
    ]
    check_scale(scale, scale.cmake_build, scale.build / "scale")


def test_several_configurations(scale):
    scale.write(
        "CMakeLists.txt",
        START
        + PROGRAM
        + KERNELS
        + 'target_compile_definitions(scale PRIVATE "BUILT_FOR_$<CONFIG>")',
    )
    scale.run(*scale.cmake_setup("Ninja Multi-Config"))
    for configuration in ("Debug", "Release", "Debug"):
        scale.cmake_build("--config", configuration)
        program = scale.build / configuration / "scale"
        assert f"BUILT_FOR_{configuration}".encode() in program.read_bytes()
        assert scale.rehearse(program).returncode == 0


@pytest.mark.parametrize("generator", GENERATORS)
def test_kernels_see_the_definitions_of_the_target_and_its_libraries(scale, generator):
    scale.write(
        "include/factor.h",
        """
        static_assert(sizeof TEXT == sizeof "a b's $c" && EXTRA == 4, "");
        #ifdef FOR_C
        #error
        #endif
    """,
    )
    scale.write(
        "CMakeLists.txt",
        START
        + PROGRAM
        + """
        kiln_add_kernels(scale NAME kernels FILES scale.cu KERNELS "scale<int>" OPTIONS -D EXTRA=4)
        add_library(settings INTERFACE)
        target_compile_definitions(settings INTERFACE FACTOR=3 $<$<COMPILE_LANGUAGE:C>:FOR_C>)
        target_compile_definitions(scale PRIVATE [[TEXT="a b's $c"]])
        target_link_libraries(scale settings)
    """,
    )
    build_and_rehearse(scale, generator)


def test_two_sets_of_kernels_in_a_shared_library(scale):
    scale.write("fill.cu", "template <int A, int B> __global__ void fill(int *p) { *p = A + B; }")
    scale.replace("main.c", '"kernels.h"', '"kernels.h"\n#include "my_gpu_kernels.h"')
    scale.replace(
        "main.c",
        "check(kiln_free",
        "check(my_gpu_kernels_fill_1_2(&shape, on_gpu));\ncheck(kiln_free",
    )
    scale.write(
        "CMakeLists.txt",
        START
        + """
        find_package(kiln REQUIRED)
        find_package(kiln REQUIRED)
        add_library(my-gpu SHARED)
        kiln_add_kernels(my-gpu NAME kernels FILES scale.cu KERNELS "scale<int>" OPTIONS -Iinclude)
        kiln_add_kernels(my-gpu FILES "$<1:fill.cu>" KERNELS "fill<1, 2>")
        add_executable(scale main.c)
        target_link_libraries(scale PRIVATE my-gpu)
    """,
    )
    build_and_rehearse(scale)


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_generated_file_in_a_subdirectory(scale, generator):
    scale.write("CMakeLists.txt", START + "add_subdirectory(sub)")
    scale.write(
        "sub/CMakeLists.txt",
        """
        find_package(kiln REQUIRED)
        set(copy "${CMAKE_CURRENT_BINARY_DIR}/copy.cu")
        add_custom_command(OUTPUT "${copy}"
            COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/scale.cu" "${copy}")
        add_executable(scale ../main.c)
        set_target_properties(scale PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
        target_include_directories(scale PRIVATE ../include)
        kiln_add_kernels(scale NAME kernels FILES "${copy}" KERNELS "scale<int>")
    """,
    )
    build_and_rehearse(scale, generator)
    scale.write("include/factor.h", "#define FACTOR 5\n")
    scale.cmake_build()
    assert b"#define FACTOR 5" in (scale.build / "scale").read_bytes()


def test_an_exported_static_library(scale):
    library = """
        find_package(kiln REQUIRED)
        add_library(scaling STATIC main.c)
        kiln_add_kernels(scaling NAME kernels FILES scale.cu KERNELS "scale<int>" OPTIONS -Iinclude)
        install(TARGETS scaling EXPORT scaling)
        install(EXPORT scaling DESTINATION share)
    """
    scale.write("CMakeLists.txt", START + library)
    build_folder, scale.build = scale.build, scale.source / "library"
    scale.run(*scale.cmake_setup(), f"-DCMAKE_INSTALL_PREFIX={scale.source / 'installed'}")
    scale.cmake_build("--target", "install")

    user = """
        find_package(kiln REQUIRED)
        include(installed/share/scaling.cmake)
        add_executable(scale empty.c)
        target_link_libraries(scale scaling)
    """
    scale.write("empty.c", "int main(void);\n")
    scale.write("CMakeLists.txt", START + user)
    scale.build = build_folder
    build_and_rehearse(scale)


def test_another_command_for_cross_builds(scale, installed):
    scale.write(
        "host kiln", f'#!/bin/sh\necho the host command ran\nexec "{installed.command}" "$@"'
    )
    (scale.source / "host kiln").chmod(0o755)
    scale.run(*scale.cmake_setup(), f"-DKILN_COMMAND={scale.source / 'host kiln'}")
    assert "the host command ran" in scale.cmake_build()


def test_a_mistake_in_a_kernel_or_a_call_fails_the_build(scale):
    scale.run(*scale.cmake_setup())
    scale.replace("scale.cu", "*= FACTOR", "*= FACTUR")
    result = scale.attempt("cmake", "--build", scale.build)
    assert result.returncode != 0
    assert "scale.cu" in result.stdout and '"FACTUR" is undefined' in result.stdout
    scale.replace("scale.cu", "*= FACTUR", "*= FACTOR")
    scale.cmake_build()
    scale.replace("scale.cu", "int count", "int count, int more")
    result = scale.attempt("cmake", "--build", scale.build)
    assert result.returncode != 0
    assert "too few arguments" in result.stdout


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("kiln_add_kernels(other FILES scale.cu)", "there is no target 'other'"),
        ("kiln_add_kernels(kiln::kiln FILES scale.cu)", "compiles no sources"),
        ("add_library(i INTERFACE)\nkiln_add_kernels(i FILES scale.cu)", "compiles no sources"),
        ("kiln_add_kernels(scale scale.cu)", "'scale.cu' belongs to no keyword"),
        ("kiln_add_kernels(scale FILES KERNELS k)", "list at least one file"),
        ("kiln_add_kernels(scale NAME 2d FILES scale.cu)", "must be a C identifier"),
        (KERNELS * 2, "already has kernels named 'kernels'"),
        ("add_subdirectory(sub)", "belongs to another directory"),
    ],
)
def test_a_wrong_call(scale, lines, message):
    scale.write("CMakeLists.txt", START + PROGRAM + lines)
    scale.write("sub/CMakeLists.txt", KERNELS)
    result = scale.attempt(*scale.cmake_setup())
    assert result.returncode != 0
    assert message in " ".join(result.stdout.split())


def test_versions(scale, installed):
    version = installed.run(installed.command, "--version").stdout.split()[1]
    served = ["", "1", "1.0", f"{version} EXACT", "1...<2", f"1...{version}"]
    refused = ["0.9", "1.99", "2", "1.99 EXACT", "1.99...2"]
    lines = [
        f'find_package(kiln {wanted} QUIET)\nmessage("[{wanted}] ${{kiln_FOUND}}")\n'
        for wanted in served + refused
    ]
    scale.write("CMakeLists.txt", START + "".join(lines))
    answers = [line for line in scale.run(*scale.cmake_setup()).splitlines() if line[:1] == "["]
    assert answers == [f"[{wanted}] {int(wanted in served)}" for wanted in served + refused]
