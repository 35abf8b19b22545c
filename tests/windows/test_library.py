"""kiln.dll as its consumers meet it: its tables, LoadLibrary, MinGW, and Microsoft's dialect."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

WINE_HEADERS = Path("/usr/include/wine/wine")

BOUND = """
struct pair { char tag; float2 at; long n; };
__constant__ int offset;
__global__ void take(pair p, long n, size_t size, float *out) { *out = p.at.x + n + size + offset; }
"""

# C and C++ alike. It needs no start-up code, since Microsoft's is not at hand.
BOUND_CALLER = """
#include <kiln/builtin.h>
#include "bound.h"

int main(void) {
    const int32_t offset = 4;
    static kiln_shape shape;
    static bound_pair pair;
    kiln_device *cpu;
    kiln_module *module;
    kiln_kernel *kernel;
    int32_t doubled;
    float *out;
    shape.size = sizeof shape;
    shape.threads = 1;
    if (kiln_device_get("cpu", &cpu) || kiln_double_value(cpu, 21, &doubled)) return 1;
    if (kiln_alloc(NULL, sizeof *out, (void **)&out)) return 2;
    if (bound_set_offset(NULL, &offset, NULL) || bound_take(&shape, pair, 1, 2, out)) return 3;
    if (bound_module(NULL, &module) || kiln_module_kernel(module, "take", &kernel)) return 4;
    if (KILN_LAUNCH(kernel, &shape, 1, 1L, 2, out) != KILN_ERROR_ARGUMENT) return 5;
    return doubled;
}
"""

CMAKE_LISTS = """
cmake_minimum_required(VERSION 3.20)
project(caller C)
find_package(kiln REQUIRED)
add_executable(caller caller.c bound.c)
target_link_libraries(caller kiln::kiln)
"""

START = """
int main(void);
__declspec(dllimport) void exit(int);
int _fltused;
void start(void) { exit(main()); }
"""


def tables(path):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", path], text=True)


def values(output):
    return dict(line.split("=", 1) for line in output.splitlines())


def declared(prefix):
    headers = "".join(header.read_text() for header in prefix.glob("include/kiln/*.h"))
    return sorted(re.findall(r"^KILN_API [^;(]*?(kiln_\w+)\(", headers, re.MULTILINE))


def test_only_the_dlls_of_windows_are_needed(prefix):
    def imports(name):
        return set(re.findall(r"DLL Name: (\S+)", tables(prefix / "bin" / name).lower(), re.I))

    assert imports("kiln.dll") == {"advapi32.dll", "kernel32.dll", "msvcrt.dll"}
    assert imports("kiln.exe") == imports("kiln.dll") | {"kiln.dll", "shell32.dll"}


def test_the_exports_are_the_declared_functions(prefix):
    names = (
        tables(prefix / "bin/kiln.dll").split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
    )
    assert "kiln_launch" in declared(prefix)
    assert sorted(re.findall(r"\] (\S+)$", names, re.MULTILINE)) == declared(prefix)
    stubs = subprocess.check_output(["llvm-nm", prefix / "lib/kiln.lib"], text=True)
    assert sorted(re.findall(r"__imp_(\w+)", stubs)) == declared(prefix)


def test_load_library_without_a_driver(wine, consumer, prefix):
    output, _ = wine.finish(wine.start(consumer, prefix / "bin/kiln.dll", "double"))
    assert values(output) == {"doubled": "10", "device": "cpu"}


def test_texts_outlive_free_library(wine, consumer, prefix):
    output, _ = wine.finish(wine.start(consumer, prefix / "bin/kiln.dll", "reopen"))
    assert values(output) == {"kept": "cpu", "doubled": "10", "device": "cpu"}


def test_the_library_is_found_beside_the_program_and_not_in_the_current_folder(
    wine, consumer, prefix
):
    shutil.copy(prefix / "bin/kiln.dll", wine.folder)
    _, errors = wine.finish(wine.start(consumer, "", "double"), status=1)
    assert "cannot use kiln.dll" in errors
    assert "doubled=10" in wine.finish(wine.start(consumer, "./kiln.dll", "double"))[0]
    beside = Path(shutil.copy(consumer, wine.folder))
    assert "doubled=10" in wine.finish(wine.start(beside, "", "double"))[0]


def test_a_launch_reaches_the_driver_and_a_warm_start_loads_no_nvrtc(
    wine, consumer, prefix, driver
):
    words = [consumer, prefix / "bin/kiln.dll", "launch", wine.write("café 文 dir/k.cu")]
    expected = {"launch": f"3 32 -7 {1 << 40}", "too_large": "KILN_ERROR_ARGUMENT", "live": "0"}
    assert values(wine.finish(wine.start(*words))[0]) == {**expected, "nvrtc": "1"}
    assert values(wine.finish(wine.start(*words))[0]) == {**expected, "nvrtc": "0"}


def test_threads_build_once_and_keep_their_own_messages(wine, consumer, prefix, driver):
    process = wine.start(consumer, prefix / "bin/kiln.dll", "threads", wine.write("k.cu"))
    output, log = wine.finish(process)
    assert values(output) == {"own_messages": "8"}
    assert log.count("compiling ") == 1


@pytest.fixture
def bound(wine, prefix):
    """A caller and what `kiln bind` wrote for it, beside the DLL, with the CUDA file gone."""
    source = wine.write("kernels/take.cu", BOUND)
    wine.kiln("bind", "kernels\\take.cu", "-o", ".\\bound")
    source.unlink()
    shutil.copy(prefix / "bin/kiln.dll", wine.folder)
    return [wine.write("caller.c", BOUND_CALLER), wine.folder / "bound.c"]


@pytest.mark.parametrize("library", ["kiln.dll.a", "kiln.lib"])
def test_mingw_links_bound_kernels(wine, mingw, prefix, bound, driver, library):
    program = shutil.copy(mingw("caller.exe", *bound, prefix / "lib" / library), wine.folder)
    wine.finish(wine.start(Path(program)), status=42)


def test_cmake_finds_the_package(wine, prefix, bound, driver):
    wine.write("CMakeLists.txt", CMAKE_LISTS)
    cross = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc"]
    for words in (["-GNinja", *cross, f"-DCMAKE_PREFIX_PATH={prefix}", "."], ["--build", "."]):
        subprocess.run(["cmake", *words], cwd=wine.folder, check=True)
    wine.finish(wine.start(wine.folder / "caller.exe"), status=42)


def clang_cl(wine, language, *sources):
    """Wine's headers stand in for Microsoft's, and MinGW's <type_traits> for theirs."""
    folders = [WINE_HEADERS / "msvcrt", WINE_HEADERS / "windows"]
    flags = ["/TC", "/std:c11"]
    if language == "C++":
        root = subprocess.check_output(["x86_64-w64-mingw32-gcc", "-print-file-name=include"])
        cxx = Path(root.decode().strip(), "c++")
        folders += [cxx, cxx / "x86_64-w64-mingw32"]
        flags = ["/TP", "/std:c++14", "/D__STRICT_ANSI__", "/DWINE_UNICODE_NATIVE"]
        flags.append("/D_InterlockedCompareExchange128=wine_exchange")  # Wine redefines a builtin.
    flags += [f"/imsvc{folder}" for folder in folders]
    command = ["clang", "--driver-mode=cl", "/c", "/W4", "/WX", "/GS-", f"/I{wine.prefix}/include"]
    subprocess.run([*command, *flags, "--", *sources], cwd=wine.folder, check=True)
    return [source.with_suffix(".obj") for source in sources]


@pytest.mark.parametrize("language", ["C", "C++"])
def test_each_header_compiles_alone_in_microsofts_dialect(wine, prefix, language):
    headers = [header.stem for header in prefix.glob("include/kiln/*.h")]
    assert "dynload" in headers
    sources = [wine.write(f"{name}.c", f"#include <kiln/{name}.h>\n") for name in headers]
    assert all(path.exists() for path in clang_cl(wine, language, *sources))


@pytest.mark.parametrize("language", ["C", "C++"])
def test_lld_link_links_bound_kernels(wine, prefix, bound, driver, language):
    objects = clang_cl(wine, language, *bound) + clang_cl(wine, "C", wine.write("start.c", START))
    wine.write("crt.def", "LIBRARY ucrtbase.dll\nEXPORTS\nexit\nmemcpy\nmemset\n")
    link = ["/nodefaultlib", "/entry:start", "/opt:ref", "/out:caller.exe", *objects]
    link += ["crt.lib", prefix / "lib/kiln.lib"]
    for words in (["/machine:x64", "/def:crt.def", "/out:crt.lib"], link):
        subprocess.run(["lld-link", "/WX", *words], cwd=wine.folder, check=True)
    wine.finish(wine.start(wine.folder / "caller.exe"), status=42)
