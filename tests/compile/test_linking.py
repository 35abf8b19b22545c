import re
import subprocess

import pytest

LIBRARY = "__device__ int counter;\n__device__ float add(float a, float b) { return a + b; }\n"
CALLER = "__device__ float add(float, float);\n__global__ void k(float *p) { *p = add(*p, 5); }\n"


@pytest.mark.parametrize("flags", [[], ["-rdc=true"], ["-dlto"]])
def test_function_in_another_file(project, flags):
    project.write("lib.cu", LIBRARY)
    cubin = project.cubin(project.write("k.cu", CALLER), "lib.cu", *flags)
    assert (b".text._Z3addff" in cubin) == (flags != ["-dlto"])


def test_variable_in_another_file(project):
    project.write("k.cu", "extern __device__ int counter;\n__global__ void k() { counter++; }\n")
    variables = project.build("k.cu", project.write("lib.cu", LIBRARY))["variables"]
    assert [(v["name"], v["file"]) for v in variables] == [("counter", "lib.cu")]
    assert "counter is used in k.cu" in project.error("k.cu", "-rdc=true")
    assert "treated as a static definition" in project.build("k.cu")["log"]


def test_code_is_whole_unless_nvcc_would_need_rdc(project):
    source = """__global__ void k(long long *p) {
        cudaGridDependencySynchronize();
        p[0] %= p[1];
        cudaTriggerProgrammaticLaunchCompletion(); }"""
    project.assert_means_what_nvcc_means(source, "-arch=sm_90")


def test_units_keep_their_own_variables(project):
    project.write("table.h", "__constant__ int table[4];\n")
    for name in "ab":
        project.write(
            f"{name}.cu",
            f'#include "table.h"\n__global__ void {name}(int *p) {{ *p = table[1]; }}\n',
        )
    assert [v["file"] for v in project.build("a.cu", "b.cu")["variables"]] == ["a.cu", "b.cu"]
    assert "table is defined in both a.cu and b.cu" in project.error("a.cu", "b.cu", "-rdc=true")


@pytest.mark.parametrize("flags", [[], ["-dlto"]])
def test_undefined_and_duplicate_symbols(project, flags, cache_dir):
    project.write("k.cu", CALLER)
    assert "add(float, float) is used in k.cu" in project.error("k.cu", *flags)
    message = project.error(
        "k.cu", project.write("a.cu", LIBRARY), project.write("b.cu", LIBRARY), *flags
    )
    assert "add(float, float) is defined in both a.cu and b.cu" in message
    assert not list(cache_dir.glob("*.kiln-cache"))


def test_inline_functions_are_no_duplicates(project):
    source = (
        "inline __noinline__ __device__ int one() { return 1; }\n"
        "__global__ void %s(int *p) { *p = one(); }"
    )
    files = [project.write(f"{name}.cu", source % name) for name in "ab"]
    assert project.signatures(*files, "-rdc=true") == ["a(int *)", "b(int *)"]


def test_dynamic_parallelism(project):
    source = (
        "__global__ void child(int *p) { *p = 1; }\n"
        "__global__ void parent(int *p) { child<<<1, 1>>>(p); }"
    )
    assert project.kernels_of(source) == ["child(int *)", "parent(int *)"]


def test_device_library(project):
    source = "#include <kiln/device.h>\n__global__ void k(float *p) { *p = kiln::add(*p, 5); }"
    assert project.kernels_of(source) == ["k(float *)"]


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        (["-dc"], "lib.o"),
        (["-ptx", "-rdc=true"], "lib.ptx"),
        (["-cubin", "-rdc=true"], "lib.cubin"),
    ],
)
def test_inputs_from_nvcc(project, flags, name):
    project.nvcc(
        *flags,
        project.write("lib.cu", LIBRARY + "__global__ void own(int *, short) {}"),
        "-o",
        name,
    )
    assert project.kernels_of(CALLER, name) == ["k(float *)", "own(int *, short)"]
    assert f"is defined in both lib.cu and {name}" in project.error("k.cu", "lib.cu", name)


def test_archives_give_only_what_is_needed(project):
    project.nvcc("-dc", project.write("a_rather_long_member_name.cu", LIBRARY))
    project.nvcc(
        "-dc",
        project.write(
            "unused.cu", "__device__ void missing();\n__global__ void unused() { missing(); }"
        ),
    )
    subprocess.run(
        ["ar", "rcs", "lib.a", "unused.o", "a_rather_long_member_name.o"],
        cwd=project.folder,
        check=True,
    )
    assert project.kernels_of(CALLER, "lib.a") == ["k(float *)"]
    assert "missing() is used in lib.a(unused.o)" in project.error(
        "k.cu", "lib.a", "--kernel", "unused"
    )
    project.write("cut.a", (project.folder / "lib.a").read_bytes()[:3000])
    assert "cut.a is damaged or cut short" in project.error("k.cu", "cut.a")


def test_object_without_dc(project):
    project.nvcc("-c", project.write("lib.cu", LIBRARY))
    assert "lib.o was compiled without -dc" in project.error_of(CALLER, "lib.o")


def test_ptx_alone(project):
    ptx = (
        ".version 7.0\n.target sm_75\n.address_size 64\n"
        ".visible .entry k(.param .u64 p, .param .u32 n) { ret; }\n"
    )
    assert project.signatures(project.write("k.ptx", ptx)) == ["k(8 bytes, 4 bytes)"]
    assert "cannot link bad.ptx" in project.error(
        project.write("bad.ptx", ptx.replace("ret", "what"))
    )
    assert "bad.cubin is not a cubin" in project.error(project.write("bad.cubin", "text"))


@pytest.mark.parametrize("flag", ["-rdc=true", "-dlto"])
def test_static_names_stay_apart_in_a_link(project, flag):
    source = "static __device__ int v;\nstatic __global__ void k(int *p) { *p = v++; }\n"
    built = project.build(project.write("a.cu", source), project.write("b.cu", source), flag)
    for listed in (built["kernels"], built["variables"]):
        assert [each["file"] for each in listed] == ["a.cu", "b.cu"]
        assert listed[0]["symbol"] != listed[1]["symbol"]


@pytest.mark.parametrize(
    "flags",
    [
        ["-fmad=false"],
        ["-ftz=true"],
        ["-prec-div=false", "-prec-sqrt=false"],
        ["-use_fast_math"],
        ["-fmad=false", "-ftz=false", "-use_fast_math"],
    ],
    ids=" ".join,
)
def test_arithmetic_options_survive_link_time_optimisation(project, flags):
    source = "__global__ void k(float *p) { p[0] = p[1] * p[2] + p[3] / p[4] + sqrtf(p[5]); }"

    def operations(*words):
        project.build(project.write("k.cu", source), *words, "-o", "k.kiln")
        bundle = (project.folder / "k.kiln").read_bytes()
        return set(re.findall(rb"\b(?:fma|mul|div|sqrt)\.[a-z.]*f32", bundle))

    assert operations(*flags, "-dlto") == operations(*flags) != operations()


@pytest.mark.parametrize("link", [[], ["-dlto"]])
def test_options_for_ptxas_may_be_a_list(project, link):
    name = project.write("k.cu", "__global__ void k() {}")
    assert "registers" in project.build(name, "-Xptxas", "-O3,-v", *link)["log"]
