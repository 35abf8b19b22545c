"""nvcc's command line."""

import json
import re

import pytest

KERNEL = "__global__ void k(int *p) { *p = 1; }\nvoid run() { k<<<1, 1>>>(0); }\n"


def names_in(folder):
    return sorted(path.name for path in folder.path.iterdir() if path.name != "check.h")


def test_each_language(folder):
    folder.write(
        {
            "k.cu": KERNEL,
            "c.c": "int class = 1;",
            "main.cpp": "#ifdef __CUDACC__\n#error\n#endif\n#include <cuda_runtime.h>\n"
            "void run(); int main() {}",
        }
    )
    assert folder.cc("-c", "-std=c++17", "k.cu", "c.c", "main.cpp") == ""
    folder.cc("-lib", "k.o", "c.o", "-o", "libk.a")
    folder.cc("main.o", "-L", ".", "-l", "k", "-Xlinker", "-z,now", "-Xlinker=--as-needed")
    assert " ".join(names_in(folder)) == "a.out c.c c.o k.cu k.o libk.a main.cpp main.o"


def test_a_file_of_another_name(folder):
    folder.write({"k.cpp": KERNEL, "out/.keep": ""})
    folder.cc("-x", "cu", "-c", "k.cpp", "-odir", "out")
    assert (folder.path / "out/k.o").exists()


def test_the_options_of_a_real_makefile(folder):
    source = "#if A + B != 3 || !defined FROM_FILE\n#error\n#endif\nint pair[] = {PAIR};\n"
    folder.write({"k.cu": source + KERNEL, "options": "-DFROM_FILE\r\n-w\r\n"})
    words = "-m64 --threads 0 -Wno-deprecated-gpu-targets -O3 -g -lineinfo --use_fast_math"
    words += " -gencode arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=[sm_90,compute_90]"
    words += " -Xptxas -O3 --compiler-options -fPIC -Werror cross-execution-space-call -rdc false"
    words += " -DA=1,B=2 -DPAIR=1,2 --options-file options -ccbin gcc -maxrregcount 64 -shared"
    assert folder.cc(*words.split(), "k.cu", "-o", "libk.so") == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "name a file"),
        (["--fast", "k.cu"], "unknown option '--fast'"),
        (["k.cu", "-I"], "-I needs a value"),
        (["k.txt"], "-x cu"),
        (["absent.cu"], "absent.cu"),
        (["-c", "k.cu", "k.cu", "-o", "k.o"], "one object"),
        (["k.cu", "-o", "./k.cu"], "overwrite"),
        (["-ptx", "-x", "c++", "k.cu"], "no device code"),
        (["-dlink", "-cubin", "k.cu"], "neither -dlink nor -lib"),
        (["-ptx", "-cubin", "k.cu"], "only one of"),
        (["-rdc=0", "k.cu"], "true false"),
        (["--default-stream", "per_thread", "k.cu"], "per-thread"),
        (["-cubin", "-arch=sm_80", "-arch=sm_90", "k.cu"], "one architecture"),
        (["-arch=sm_9", "k.cu"], "sm_9"),
        (["-ccbin", "absent++", "k.cu"], "cannot run absent++"),
        (["--part=0", "k.cu"], "unknown option"),
    ],
)
def test_wrong_usage(folder, words, message):
    folder.write({"k.cu": KERNEL})
    assert message in folder.error(*words)
    assert names_in(folder) == ["k.cu"] and (folder.path / "k.cu").read_text() == KERNEL


@pytest.mark.parametrize(
    ("words", "path", "target"),
    [
        (["-c", "-MMD"], "k.d", "k.o"),
        (["-c", "-MMD", "-MP", "-MF", "deps", "-MT", "goal"], "deps", "goal"),
        (["-MM", "-o", "deps"], "deps", "k.o"),
    ],
)
def test_a_depfile_has_the_headers_of_both_halves(folder, words, path, target):
    source = '#include <cstdio>\n#ifdef __CUDA_ARCH__\n#include "device only.h"\n#else\n'
    source += '#include "host.h"\n#endif\n'
    folder.write({"k.cu": source + KERNEL, "device only.h": "", "host.h": ""})
    folder.cc("k.cu", *words)
    rule = (folder.path / path).read_text().replace(" \\\n ", "").splitlines()[0]
    assert rule == f"{target} : k.cu host.h device\\ only.h"


def test_the_same_build_gives_the_same_object(folder, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    folder.write({"k.cu": KERNEL})
    for name in ("1.o", "2.o"):
        folder.cc("-c", "-g", "-arch=sm_90", "k.cu", "-o", name, TMPDIR=str(scratch))
    assert (folder.path / "1.o").read_bytes() == (folder.path / "2.o").read_bytes()
    assert not any(scratch.iterdir())


@pytest.mark.parametrize("stop", ["kill -INT 0", "kill -KILL $PPID"])
def test_a_build_that_is_stopped_leaves_nothing(folder, tmp_path, stop):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    folder.write({"k.cu": KERNEL, "stopper": f'#!/bin/sh\nls "$TMPDIR"; sleep 0.2; {stop}'})
    (folder.path / "stopper").chmod(0o755)
    words = ["cc", "-c", "-ccbin", "./stopper", "k.cu"]
    # A shell's background job inherits a SIGINT that is ignored.
    done = folder.attempt(
        "setsid", "env", "--default-signal=INT", folder.kiln, *words, TMPDIR=str(scratch)
    )
    assert done.returncode < 0 and "kiln-" in done.stdout
    assert not any(scratch.iterdir())


def test_a_file_as_an_editor_on_windows_saves_it(folder):
    text = "// caf\xe9\n" + KERNEL + "int main() { run(); }"
    folder.write({'né "k".cu': b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode("latin-1")})
    folder.link_stand_in('né "k".cu')
    assert "launch _Z1kPi of module 0" in folder.rehearse()


def test_it_says_when_embedded_code_is_not_enough(folder):
    folder.write({"k.cu": "__device__ int f(int); __global__ void k(int *p) { *p = f(1); }"})
    assert folder.cc("-c", "k.cu") == ""
    assert "uses f(int) from another file" in folder.cc("-c", "-arch=sm_90", "k.cu")


def test_as_a_launcher_it_takes_only_cuda_files(folder):
    folder.write({"k.cu": "int pair[] = {A};" + KERNEL, "plain.cpp": "int __NVCC__;"})
    words = [
        "--launcher",
        "env",
        "c++",
        "-DA=1,B",
        "-DB=2",
        "--param",
        "inline-unit-growth=9",
        "-c",
    ]
    folder.cc(*words, "-x", "c++", "k.cu")
    folder.cc(*words, "plain.cpp")
    assert "kiln_cc_add" in folder.run("nm", "k.o")
    assert "kiln" not in folder.run("nm", "plain.o")


def test_the_doctor_names_the_runtime(folder):
    report = json.loads(folder.run(folder.kiln, "doctor", "--json"))
    assert report["compiler"]["cudart"] in folder.cc("--libs").splitlines()


@pytest.mark.parametrize("version", ["12", "13"])
def test_nvidias_wheels_are_enough(folder, wheels, version):
    (nvrtc,) = wheels(version).rglob(f"libnvrtc.so.{version}")
    folder.write({"k.cu": "#include <memory>\n" + KERNEL + "int main() {}"})
    said = folder.cc("-v", "k.cu", KILN_NVRTC=str(nvrtc))
    assert "/usr/local/cuda" not in said and "libcudart" in said


STRICT = "-Wall,-Wextra,-Wcast-qual,-Wmissing-declarations,-Werror"


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_werror_stops_only_where_it_would_under_nvcc(folder, require, compiler):
    source = """struct pair { int a, b; pair() : b(1), a(2) {} };
    __global__ void k(float *__restrict__ p) { *p = 1; }
    int main(int count, char **) {
        int unused;
        if (count = count - 1) k<<<1, 1>>>(nullptr);
        return %s;
    }"""
    words = ["-ccbin", require(compiler), "-Xcompiler", STRICT]
    folder.write({"good.cu": source % "0"})
    assert "reorder" in folder.cc("-c", "good.cu", *words)
    assert "sign-compare" in folder.error_of(source % "count < sizeof count", *words)


@pytest.mark.parametrize("way", ["CPATH", "wrapper"])
def test_device_code_sees_the_host_compilers_own_folders(folder, way):
    source = "#include <value.h>\n__global__ void k(int *p) { *p = VALUE; }"
    wrapper = '#!/bin/sh\nexec c++ "$@" -I"their headers"'
    folder.write({"k.cu": source, "their headers/value.h": "#define VALUE 4711", "mpi++": wrapper})
    (folder.path / "mpi++").chmod(0o755)
    if way == "CPATH":
        folder.cc("-ptx", "k.cu", CPATH=str(folder.path / "their headers"))
    else:
        folder.cc("-ptx", "k.cu", "-ccbin", "./mpi++")
    assert "4711" in (folder.path / "k.ptx").read_text()


@pytest.mark.parametrize("words", [[], ["-rdc=true"]], ids=str)
def test_device_code_by_itself_has_the_instances_of_host_code(folder, words):
    source = "template <class T> __global__ void k(T *p) { *p = 1; }\n"
    folder.write({"k.cu": source + "void run(short *p) { k<<<1, 1>>>(p); }"})
    for kind, start in ("ptx", b"//"), ("cubin", b"\x7fELF"), ("fatbin", b"\x50\xed\x55\xba"):
        folder.cc(f"-{kind}", "-arch=sm_90", "-MMD", "k.cu", *words)
        content = (folder.path / f"k.{kind}").read_bytes()
        assert content.startswith(start) and b"_Z1kIsEvPT_" in content
        assert (folder.path / "k.d").read_text().startswith(f"k.{kind} :")
    assert not (folder.path / "k.o").exists()


def test_device_code_by_itself_needs_no_host_half(folder):
    source = "#if __CUDA_ARCH__ < 700\n#error\n#endif\n__device__ int unused() { return 1; }"
    folder.write({"k.cu": source + "\n__global__ void k() {}"})
    folder.cc("-ptx", "-keep-device-functions", "k.cu")
    assert "_Z6unusedv" in (folder.path / "k.ptx").read_text()

    folder.cc("-fatbin", "-arch=all-major", "k.cu")
    targets = re.findall(rb"\.target (sm_\d+)", (folder.path / "k.fatbin").read_bytes())
    assert {b"sm_80", b"sm_90"} < set(targets)


def test_relocatable_cubins_link_with_each_other(folder, require):
    user = "__device__ int f(); __global__ void k(int *p) { *p = f(); }"
    folder.write({"a.cu": user, "b.cu": "__device__ int f() { return 1; }"})
    folder.cc("-cubin", "-rdc=true", "-arch=sm_90", "a.cu", "b.cu")
    folder.run(require("nvlink"), "-arch=sm_90", "a.cubin", "b.cubin", "-o", "both.cubin")


SETTINGS = {
    "-I one -Xcompiler -Itwo": "FOUND == 2",
    "-isystem one": "FOUND == 3",  # CPATH comes between.
    "-I one": "FOUND == 1",
    "-I one -Xcompiler -iquote,two": "FOUND == 2",
    "-O2 -Xcompiler -O0": "__OPTIMIZE__",
    "-DA=1 -Xcompiler -DA=2 -w": "A == 1",
    "-DA=f(1),B=2": "B == 2",
    "-DA=8>>1,B=2": "B == 2",
    "-DA=1<<3,B=8>>2": "A == 8 && B == 2",
    "-DA=1<=3,B": "A && B == 1",
    '-DA=\\"x\\" -DB=1\\,C': 'sizeof(A) == 2 && sizeof(TEXT(B)) == sizeof("1,C")',
    "--default-stream per-thread --default-stream legacy": "sizeof(TEXT(PER_THREAD)) > 2",
    '-gencode=arch=compute_90,"code=sm_90,compute_90"': "__CUDA_ARCH_LIST__ == 900",
    "-forward-unknown-opts --param=inline-unit-growth=9": "true",
}


@pytest.mark.parametrize("words", SETTINGS)
@pytest.mark.parametrize("compiler", ["kiln", "nvcc"])
def test_both_halves_read_the_options_as_nvcc_does(folder, require, compiler, words):
    source = '#include "found.h"\n#define SPELL(...) #__VA_ARGS__\n'
    source += "#define TEXT(...) SPELL(__VA_ARGS__)\n"
    source += "#define PER_THREAD CUDA_API_PER_THREAD_DEFAULT_STREAM\n"
    source += f'__global__ void k() {{}}\nstatic_assert({SETTINGS[words]}, "");'
    names = ["one", "two", "three"]
    folder.write({f"{name}/found.h": f"#define FOUND {i}" for i, name in enumerate(names, 1)})
    folder.write({"k.cu": source})
    command = [folder.kiln, "cc"] if compiler == "kiln" else [require("nvcc")]
    folder.run(*command, "-c", "k.cu", *words.split(), CPATH="three")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("int unused;", ["-Xcudafe", "--diag_suppress=177"]),
        ("old();", ["-Wno-deprecated-declarations"]),
        ("", ["-Xptxas", "-v"]),
    ],
)
def test_a_silenced_warning_is_no_error(folder, body, words):
    source = "[[deprecated]] __device__ void old() {}\n"
    folder.write({"k.cu": source + f"__global__ void early_warning() {{ {body} }}"})
    folder.cc("-c", "k.cu", "-arch=sm_90", "-Werror", "all-warnings", *words)


def test_a_depfiles_target_is_written_as_given(folder):
    folder.write({"k.cu": KERNEL})
    assert folder.cc("-MM", "-MT", "$(OBJ)/k.o k.d", "k.cu").startswith("$(OBJ)/k.o k.d :")
    assert folder.cc("-MM", "-MT", "k.o", "-odir", "out", "k.cu").startswith("out/k.o :")


def test_a_kernels_struct_may_hold_types_of_host_libraries(folder):
    source = """#include <error.h>
    #include <linux/types.h>
    #include <pthread.h>
    #include <unistd.h>
    #if defined OUR_TESTING || !_LFS64_LARGEFILE
    #error
    #endif
    #include <GL/gl.h>
    struct mesh { GLuint buffer; __u64 id; pthread_mutex_t *lock; GLfloat *points; };
    __global__ void k(mesh m, GLubyte *out) { *out = *m.points; }
    void run() { k<<<1, 1>>>({}, nullptr); }"""
    gl = "typedef unsigned GLuint; typedef float GLfloat; typedef unsigned char GLubyte;"
    folder.write({"k.cu": source, "system/GL/gl.h": gl, "system/stdc-predef.h": ""})
    assert folder.cc("-c", "k.cu", "-I", "system") == ""
