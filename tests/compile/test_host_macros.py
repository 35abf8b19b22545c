"""A macro that nvcc would define is defined, or testing it is reported."""

import platform
import re
import shutil
import subprocess

import pytest

CASES = [
    ("", None),
    ("", "c++11"),
    ("", "c++20"),
    ("stdint.h float.h inttypes.h errno.h stdarg.h", "c++14"),
    ("iostream vector string algorithm", None),
    ("version chrono memory atomic", "c++20"),
    ("unistd.h fcntl.h signal.h pthread.h sys/param.h sys/mman.h arpa/inet.h", "c++17"),
    ("cuda.h cuda_fp16.h", None),
]
# Programs test these to learn that they are somewhere else.
ABSENT = """
    _WIN32 _MSC_VER __APPLE__ __clang__ __HIPCC__ _OPENMP __AVX__ __OPTIMIZE__ _DEBUG NDEBUG
    _GLIBCXX_DEBUG _GLIBCXX_ASSERTIONS _LIBCPP_VERSION __cpp_lib_print _FOO_H_ __FOO_H__ SYS_FOO_H
"""
KERNEL = "__global__ void k() {}\n"


@pytest.fixture(autouse=True)
def recorded_host():
    if not shutil.which("nvcc") or not shutil.which("gcc"):
        pytest.skip("nvcc is not installed")
    if not subprocess.check_output(["gcc", "-dumpversion"], text=True).startswith("12"):
        pytest.skip("the macros are those of GCC 12")
    if platform.machine() != "x86_64":
        pytest.skip("the macros were recorded on x86-64")


def includes(headers):
    return "".join(f"#include <{header}>\n" for header in headers.split())


def nvcc_preprocesses(project, text, *words):
    command = ["nvcc", "-arch=sm_80", "-E", *words, project.write("probe.cu", text)]
    return subprocess.check_output(command, cwd=project.folder, text=True)


def nvcc_macros(project, prelude, options):
    """The name of each macro, with its value if that is one integer, and otherwise None."""
    listing = nvcc_preprocesses(project, prelude, *options, "-Xcompiler", "-dM")
    macros = re.findall(r"^#define (\w+)", listing, re.MULTILINE)

    # A macro that holds an operator such as __has_include is an error outside #if.
    texts = dict(re.findall(r"^#define (\w+) (.*)", listing, re.MULTILINE))
    uses = [name for name, text in texts.items() if not re.search("__has_|_Pragma|warning", text)]
    probe = prelude + "".join(f'"{name}" {name}\n' for name in uses)
    expanded = nvcc_preprocesses(project, probe, *options, "-Xcompiler", "-P")
    integer = r"(?:\b(?:0[xX][\da-fA-F]+|\d+)[uUlL]*\b|[-+*|~() ]|<<)+"
    values = dict(re.findall(rf'^"(\w+)" (?=.*\d)({integer})$', expanded, re.MULTILINE))
    return {name: values.get(name) for name in macros}


def source_that_checks(prelude, macros):
    lines = []
    for name, value in macros.items():
        lines += [f"#ifndef {name}", f"#error {name} is missing"]
        if value:
            lines += [f"#elif ({name}) != ({value})", f"#error {name} has another value"]
        lines.append("#endif")
    return prelude + "\n".join(lines) + "\n" + KERNEL


def doubted(log):
    """The words of the warnings that say Kiln does not know a macro."""
    lines = [line for line in log.splitlines() if "cannot tell whether" in line]
    return set(re.findall(r"\w+", " ".join(lines)))


@pytest.mark.parametrize(("headers", "standard"), CASES)
def test_each_macro_of_nvcc_is_defined_or_reported(project, headers, standard):
    options = [f"-std={standard}"] if standard else []
    prelude = includes(headers)
    macros = nvcc_macros(project, prelude, options)
    assert len(macros) > 2000

    # An #error would end the run at the first unknown macro, so those are found beforehand.
    tests = "".join(
        f"#if {name}\n#endif\n" if value else f"#ifdef {name}\n#endif\n"
        for name, value in macros.items()
    )
    survey = project.write("k.cu", prelude + tests + KERNEL)
    reported = doubted(project.build(survey, *options)["log"])
    known = {name: value for name, value in macros.items() if name not in reported}
    assert {"PATH_MAX", "M_PIf", "__GLIBC__", "__SSE2__", "__cpp_lambdas"} <= known.keys()

    result = project.run(project.write("k.cu", source_that_checks(prelude, known)), *options)
    assert result.returncode == 0, result.stderr


def test_macros_that_nvcc_lacks_are_undefined_without_a_warning(project):
    prelude = includes("iostream vector stdint.h unistd.h sys/syscall.h")
    assert not nvcc_macros(project, prelude, []).keys() & ABSENT.split()

    tests = "".join(f"#ifdef {name}\n#error {name}\n#endif\n" for name in ABSENT.split())
    assert not doubted(project.build(project.write("k.cu", prelude + tests + KERNEL))["log"])


def test_a_header_brings_its_macros_only_when_it_is_included(project):
    source = """
        #if defined FLT_MAX || defined MIN || defined O_RDONLY
        #error too early
        #endif
        #include <cfloat>
        #include <sys/param.h>
        static_assert(FLT_MAX > 3e38f && MIN(2, 3) == 2, "");
    """
    assert not doubted(project.build(project.write("k.cu", source + KERNEL))["log"])
