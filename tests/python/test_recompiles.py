"""Precompiled headers: they never change the code, and leave nothing behind."""

import json
import signal

import pytest

PRELUDE = """
import hashlib, json, os, signal, sys, kiln
kiln.set_log(lambda _, text: print(text, file=sys.stderr), "info")

def build(source, **more):
    image = kiln.compile(source=source, archs=["sm_90"], **more)
    print(json.dumps(hashlib.sha256(image.targets[0].codes[0].cubin).hexdigest()), flush=True)

def open_files():
    paths = [f"/proc/self/fd/{name}" for name in os.listdir("/proc/self/fd")]
    ours = [p for p in paths if os.path.exists(p) and "kiln-scratch" in os.readlink(p)]
    return [os.stat(path) for path in ours]

def half(n, before=""):
    kernel = f"__global__ void k(__half *p) {{ *p = *p * __half({n}); }}"
    return f"{before}\\n#include <cuda_fp16.h>\\n{kernel}"
"""
THREE_EDITS = "for n in (2, 3, 4): build(half(n))\n"


@pytest.fixture
def scratch(tmp_path):
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


@pytest.fixture
def run(python, scratch):
    """Gives the cubins' digests, and how many headers were precompiled."""

    def in_new_process(code, **variables):
        done = python(PRELUDE + code, **{"TMPDIR": str(scratch), "KILN_CACHE": "off", **variables})
        return [*map(json.loads, done.stdout.split())], done.stderr.count("precompiled the")

    return in_new_process


def as_without(run, code, **variables):
    cubins, made = run(code, **variables)
    assert run(code, **{**variables, "KILN_PCH_LIMIT_MIB": "0"}) == (cubins, 0)
    return len(set(cubins)), made


def test_one_build_makes_none(run):
    assert run("build(half(2)); assert not open_files()")[1] == 0


def test_the_second_build_makes_one_that_has_no_name(run, scratch):
    check = """
assert not os.listdir(os.environ["TMPDIR"])
assert [file.st_nlink for file in open_files()] in ([0], [])
"""
    assert as_without(run, THREE_EDITS + check) == (3, 1)


def test_an_edit_to_a_project_header_is_seen(run):
    code = """
for n in (2, 3, 4, 5):
    header = f"#include <cuda_fp16.h>\\n#define OURS {n}\\n__device__ int f() {{ return OURS; }}"
    source = '#include "ours.h"\\n#include <cuda_bf16.h>\\n'
    source += "__global__ void k(__half *p, __nv_bfloat16 *q) { *p = f(); *q = OURS; }"
    build(source, headers={"ours.h": header})
"""
    assert as_without(run, code) == (4, 1)


@pytest.mark.parametrize(
    "build",
    [
        'build(half(5, "#define __CUDA_NO_HALF_OPERATORS__"))',
        'build(half(5), options=["-D__CUDA_NO_HALF_OPERATORS__"])',
    ],
    ids=["in the source", "as an option"],
)
def test_a_macro_that_changes_the_toolkits_header_is_heeded(run, build):
    refused = f"try: {build}\nexcept kiln.CompileError: pass\nelse: raise SystemExit('it built')"
    assert run(THREE_EDITS + refused)[1] == 1


def test_a_later_build_sees_the_toolkits_macros_as_a_first_would(run):
    """It replays them, unless what came before the header was different."""
    code = """
kernel = '''
#include <cub/block/block_reduce.cuh>
#include <cuda_bf16.h>
#ifdef __CUDA_BF16_TYPES_EXIST__
__global__ void k(__nv_bfloat16 *p) { *p = CUB_MAJOR_VERSION + CUB_PTX_WARP_THREADS; }
#else
__global__ void k() {}
#endif'''
for before in ["", "", "#define __CUDA_BF16_H__"][int(os.environ["FIRST"]):]:
    build(before + kernel)
"""
    first, second, third = run(code, FIRST="0")[0]
    assert first == second != third and run(code, FIRST="2")[0] == [third]


def test_an_upgrade_of_a_library_is_seen_by_a_running_process(run, tmp_path):
    (tmp_path / "cuda_runtime_api.h").touch()  # So the headers here count as NVIDIA's.
    code = f"""
source = "#include <cudnn_ours.h>\\n__global__ void k(int *p) {{ p[0] = MACRO; p[1] = cudnnOne; }}"
for n in NUMBERS:
    with open("{tmp_path}/cudnn_ours.h", "w") as header:
        header.write(f"#define MACRO {{n}}\\nenum {{{{ cudnnOne = {{n}} }}}};")
    for _ in range(3):
        build(source, options=["-I{tmp_path}"])
"""
    cubins, made = run(code.replace("NUMBERS", "1, 22"))
    assert made == 2 and cubins[0] != cubins[3]
    assert cubins[3:] == run(code.replace("NUMBERS", "[22]"))[0]


def test_a_macro_that_only_a_replayed_header_spells_is_passed_on(run):
    code = """
for n in (2, 3):
    build(half(n, "#define half2 ours") + "__global__ void other(ours *) {}")
"""
    assert len(run(code)[0]) == 2


def test_options_that_change_the_code_are_heeded(run):
    code = """
source = "#include <cuda_fp16.h>\\n__global__ void k(__half *p, float *q) { *q = sinf(*p) / *q; }"
for options in ([], [], [], ["--use_fast_math"], ["-std=c++20"], ["-lineinfo"], []):
    build(source, options=options)
"""
    assert as_without(run, code)[0] >= 3


def test_the_files_stay_within_their_limit(run):
    code = """
for key in range(4):
    for n in (2, 3): build(half(n, f"#define __KEY {key}"))
    sizes = [file.st_size for file in open_files()]
    assert 0 < sum(sizes) <= LIMIT << 20, sizes
"""
    measure = THREE_EDITS + "print(open_files()[0].st_size >> 20)"
    limit = 2 * (run(measure)[0][-1] + 1)
    assert run(code.replace("LIMIT", str(limit)), KILN_PCH_LIMIT_MIB=str(limit))[1] == 4


@pytest.mark.parametrize(
    ("before", "variables"),
    [
        ("", {"KILN_PCH_LIMIT_MIB": "1"}),
        ("", {"TMPDIR": "/absent"}),
        ("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))\n", {}),
    ],
    ids=["a small limit", "no folder", "a limit on file sizes"],
)
def test_without_room_builds_work_as_before(run, scratch, before, variables):
    assert as_without(run, before + THREE_EDITS, **variables) == (3, 0)
    assert not any(scratch.iterdir())


def test_an_nvrtc_without_them_works_as_before(run, wheels):
    (nvrtc,) = wheels("12.4").rglob("libnvrtc.so.12")
    assert as_without(run, THREE_EDITS, KILN_NVRTC=str(nvrtc)) == (3, 0)


def test_what_a_killed_process_was_writing_is_removed(run, python, scratch):
    killer = """
import glob, threading
def kill():
    while not glob.glob(os.environ["TMPDIR"] + "/kiln-*"): pass
    os.kill(os.getpid(), signal.SIGKILL)
threading.Thread(target=kill).start()
"""
    variables = {"TMPDIR": str(scratch), "KILN_CACHE": "off"}
    python(PRELUDE + killer + THREE_EDITS, status=-signal.SIGKILL, **variables)
    assert any(scratch.glob("kiln-*"))
    assert run(THREE_EDITS)[1] == 1
    # NVRTC has an empty file of its own there for a moment, and the kill may come just then.
    assert set(scratch.iterdir()) == set(scratch.glob("edg*"))
