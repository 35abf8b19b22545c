"""What is built and registered, and when, as the stand-in runtime and driver see it."""

import re

import pytest

ONE_KERNEL = 'extern "C" __global__ void k() {} int main() { k<<<1, 1>>>(); k<<<1, 1>>>(); }'
TWO_LAUNCHES = ["launch k of module 0"] * 2
NO_COMPILER = {"KILN_NVRTC": "/absent", "KILN_CACHE": "off"}


def test_code_is_loaded_once_at_its_first_use(folder):
    unused = 'extern "C" __global__ void other() {} void never() { other<<<1, 1>>>(); }'
    folder.write({"k.cu": ONE_KERNEL, "unused.cu": unused})
    folder.link_stand_in("k.cu", "unused.cu")
    folder.remove_sources()
    assert folder.rehearse() == ["module 0: cubin", *TWO_LAUNCHES]


def test_the_second_start_hits_the_cache(folder, cache_dir):
    folder.write({"k.cu": ONE_KERNEL})
    folder.link_stand_in("k.cu", "--no-cache")
    counts = []
    for arch in ("90", "90", "80"):
        folder.rehearse(STAND_IN_ARCH=arch)
        counts.append(sum(path.is_file() for path in cache_dir.rglob("*")))
    assert 0 < counts[0] == counts[1] < counts[2]


@pytest.mark.parametrize(("gpu_arch", "kind"), [("80", "cubin"), ("86", "cubin"), ("90", "PTX")])
def test_embedded_code_needs_no_compiler(folder, gpu_arch, kind):
    folder.write({"k.cu": ONE_KERNEL})
    folder.link_stand_in("k.cu", "-arch=sm_80")
    lines = folder.rehearse(STAND_IN_ARCH=gpu_arch, **NO_COMPILER)
    assert lines[:3] == [f"module 0: {kind}", *TWO_LAUNCHES]


def test_a_gpu_that_the_embedded_code_does_not_suit_gets_its_own(folder):
    folder.write({"k.cu": ONE_KERNEL})
    folder.link_stand_in("k.cu", "-arch=sm_90")
    assert folder.rehearse(STAND_IN_ARCH="80")[:3] == ["module 0: cubin", *TWO_LAUNCHES]


@pytest.mark.parametrize(
    ("settings", "cause"), [(NO_COMPILER, "/absent"), ({"STAND_IN_GPUS": "0"}, "GPU")]
)
def test_a_failure_is_printed_once(folder, settings, cause):
    folder.write({"k.cu": ONE_KERNEL})
    folder.link_stand_in("k.cu")
    lines = folder.rehearse(**settings)
    (message,) = [line for line in lines if line.startswith("kiln: ")]
    assert cause in message and lines.count("launch nothing") == 2


def test_a_managed_variable_is_loaded_only_when_it_is_used(folder):
    source = """#include <cstdio>
    template <class T> __managed__ T many = 1;
    __managed__ int value = 1;
    int main() { std::puts("started"); std::printf("%d\\n", value + many<int>); }"""
    folder.write({"k.cu": source})
    folder.link_stand_in("k.cu")
    assert folder.rehearse()[:3] == ["started", "module 0: cubin", "84"]


def test_the_per_thread_stream(folder):
    folder.write({"k.cu": ONE_KERNEL})
    folder.link_stand_in("k.cu", "--default-stream", "per-thread")
    assert "launch on this thread's stream k of module 0" in folder.rehearse()


def test_a_plain_file_goes_through_the_hooks(folder):
    main = """#include <cuda_runtime.h>
    extern "C" void k();
    int main() { return cudaLaunchKernel((void *)k, 1, 1, 0, 0, 0); }"""
    folder.write({"k.cu": 'extern "C" __global__ void k() {}', "main.cpp": main})
    folder.link_stand_in("k.cu", "main.cpp")
    assert "launch k of module 0" in folder.rehearse()


@pytest.mark.parametrize(("body", "modules"), [("return 1;", [0, 1]), ("return ++n;", [0, 0])])
def test_units_share_a_module_only_for_a_variable(folder, body, modules):
    user = '__device__ int f(); extern "C" __global__ void {}(int *p) {{ *p = f(); }}'
    variable = "__device__ int n;" if "n;" in body[7:] else ""
    main = """extern "C" __global__ void a(int *), b(int *);
    int main() { a<<<1, 1>>>(0); b<<<1, 1>>>(0); }"""
    sources = {"a.cu": user.format("a"), "b.cu": user.format("b"), "main.cu": main}
    folder.write({**sources, "f.cu": f"{variable} __device__ int f() {{ {body} }}"})
    folder.link_stand_in(*sources, "f.cu")
    launches = [line for line in folder.rehearse() if line.startswith("launch")]
    assert launches == [f"launch {name} of module {m}" for name, m in zip("ab", modules)]


def test_variables_are_not_copied_into_another_library(folder):
    main = """__device__ int f();
    __global__ void k(int *p) { *p = f(); } int main() { k<<<1, 1>>>(0); }"""
    folder.write({"f.cu": "__device__ int n; __device__ int f() { return ++n; }", "k.cu": main})
    folder.link_stand_in("-shared", "-fPIC", "f.cu", output="libf.so")
    folder.link_stand_in("k.cu", "./libf.so")
    lines = folder.rehearse()
    assert "f.cu, which is in another shared library and has device variables" in lines[0]
    assert "launch nothing" in lines


@pytest.mark.parametrize("is_instantiated", [False, True])
def test_a_template_from_another_file(folder, is_instantiated):
    definition = "template <int N> __global__ void k(int *p) { *p = N; }\n"
    definition += "template __global__ void k<3>(int *);" * is_instantiated
    user = "template <int N> __global__ void k(int *); int main() { k<3><<<1, 1>>>(0); }"
    folder.write({"k.cu": definition, "main.cu": user})
    assert "needs NVRTC" in folder.cc("-c", "-arch=sm_90", "main.cu")
    folder.link_stand_in("main.o", "k.cu", "-arch=sm_90")

    launch = "launch _Z1kILi3EEvPi of module 0"
    assert launch in folder.rehearse()
    assert (launch in folder.rehearse(**NO_COMPILER)) == is_instantiated


def test_a_new_instance_shares_the_variables_that_it_uses(folder):
    template = "extern __device__ int n; template <int N> __global__ void k() { n += N; }"
    main = """template <int N> __global__ void k();
    __device__ int n; extern "C" __global__ void first() { n = 1; }
    int main() { first<<<1, 1>>>(); k<2><<<1, 1>>>(); }"""
    folder.write({"k.cu": template, "main.cu": main})
    folder.link_stand_in("-rdc=true", "k.cu", "main.cu")
    assert folder.rehearse()[1:3] == ["launch first of module 0", "launch _Z1kILi2EEvv of module 0"]


@pytest.mark.parametrize("words", [[], ["--default-stream", "per-thread"]], ids=str)
def test_host_code_gets_the_hosts_runtime_and_not_the_devices(folder, words):
    source = "int main() { float *p; cudaMalloc(&p, 4); cudaGraphLaunch(0, 0); cudaFree(p); }"
    folder.write({"k.cu": source})
    folder.cc("-c", "k.cu", *words)
    assert b"host code called" not in (folder.path / "k.o").read_bytes()


def test_an_extern_template_is_built_where_it_is_launched(folder):
    template = "template <class T> __global__ void k(T) {}\n"
    main = template + "extern template __global__ void k(int); int main() { k<<<1, 1>>>(1); }"
    folder.write({"k.cu": template + "template __global__ void k(int);", "main.cu": main})
    folder.link_stand_in("-rdc=true", "main.cu", "k.cu")
    assert "launch _Z1kIiEvT_ of module 0" in folder.rehearse()


def test_variables_that_are_hard_to_name(folder):
    source = """__constant__ struct { int n; } unnamed;
    namespace w { extern __constant__ int later; } __constant__ int w::later = 1;
    int main() { cudaMemcpyToSymbol(unnamed, "", 1); cudaMemcpyToSymbol(w::later, "", 1); }"""
    folder.write({"k.cu": source})
    folder.link_stand_in("k.cu")
    written = [line.split()[1] for line in folder.rehearse() if line.startswith("write")]
    assert written == ["unnamed", "_ZN1w5laterE"]


def test_only_cccls_own_variables_are_left_out_beside_cub(folder):
    source = """#include <cub/warp/warp_reduce.cuh>
    namespace cv { namespace cuda { __device__ struct { int n; } unnamed; } }
    namespace app { __device__ struct { int n; } cubic_weights; }
    namespace cuda { __managed__ int shared; }
    __global__ void k(int *p) { *p = sizeof(cub::WarpReduce<int>); }
    int main() { cudaMemcpyToSymbol(cv::cuda::unnamed, "", 1);
                 cudaMemcpyToSymbol(app::cubic_weights, "", 1); return cuda::shared - 42; }"""
    folder.write({"k.cu": source})
    folder.link_stand_in("k.cu")
    written = [line.split()[1] for line in folder.rehearse() if line.startswith("write")]
    assert "unnamed" in written[0] and "cubic_weights" in written[1]


def test_a_function_that_no_kernel_calls_needs_nothing(folder):
    unused = "__device__ int absent(); __device__ int unused() { return absent(); }"
    folder.write({"k.cu": unused + ONE_KERNEL})
    folder.link_stand_in("k.cu", "-arch=sm_90")
    assert folder.rehearse(**NO_COMPILER)[:3] == ["module 0: cubin", *TWO_LAUNCHES]


@pytest.mark.parametrize("words", [[], ["-rdc=true"]], ids=str)
def test_a_function_that_is_offered_brings_what_it_calls(folder, words):
    files = {
        "a.cu": '__device__ int b(); extern "C" __global__ void k(int *p) { *p = b(); }'
        "int main() { k<<<1, 1>>>(0); }",
        "b.cu": "__device__ int c(); __device__ int b() { return c(); }",
        "c.cu": "__device__ int c() { return 1; }",
    }
    folder.write(files)
    folder.cc("-c", *words, *files)
    folder.run("ar", "rcs", "libparts.a", "b.o", "c.o")
    folder.link_stand_in("a.o", "libparts.a")
    assert "launch k of module 0" in folder.rehearse()


def test_a_file_of_variables_alone(folder):
    main = """extern __device__ int used, idle; __global__ void k() { used++; }
    int main() { cudaMemcpyToSymbol(idle, "", 1); k<<<1, 1>>>(); }"""
    folder.write({"data.cu": "__device__ int used, idle;", "main.cu": main})
    folder.link_stand_in("-rdc=true", "main.cu", "data.cu")
    assert folder.rehearse()[1:3] == ["write idle of module 0", "launch _Z1kv of module 0"]


LAUNCHES_AT_ITS_END = """extern "C" __global__ void k() {}
    static struct last { ~last() { k<<<1, 1>>>(); } } at_end;
    int main() { k<<<1, 1>>>(); }"""


def test_the_code_outlasts_the_programs_destructors(folder):
    folder.write({"k.cu": LAUNCHES_AT_ITS_END})
    folder.link_stand_in("k.cu")
    assert folder.rehearse() == ["module 0: cubin", *TWO_LAUNCHES]


def test_a_constructor_in_dlopen_may_compile(folder):
    plugin = 'extern "C" __global__ void k() {} static int early = (k<<<1, 1>>>(), 0);'
    loader = """#include <dlfcn.h>
    int main(void) { return dlclose(dlopen("./k.so", RTLD_NOW)) || !dlopen("./k.so", RTLD_NOW); }"""
    folder.write({"k.cu": plugin, "loader.c": loader})
    folder.link_stand_in("-shared", "-fPIC", "k.cu", output="k.so")
    stand_in = folder.request.getfixturevalue("stand_in_runtime")
    folder.run("cc", "loader.c", "-Wl,--no-as-needed", stand_in, "-ldl", "-o", "loader")
    lines = folder.rehearse("./loader", KILN_CACHE="off")
    assert lines[1:3] == ["launch k of module 0", "module 0 goes"]
    assert lines[4] == "launch k of module 1"


def test_every_call_that_takes_a_kernel_or_a_symbol_has_a_hook(folder, source_dir):
    include = folder.cc("--cflags").splitlines()[1]
    header = re.sub(r"(?s)/\*.*?\*/", "", open(f"{include}/cuda_runtime_api.h").read())  # noqa: SIM115
    subjects = r"const void ?\* ?(func|symbol|entry)|(Kernel|Graph)NodeParams"
    takers = {
        name
        for name, params in re.findall(r"CUDARTAPI (\w+)\(([^;{]*)\);", header)
        if re.search(subjects, params) and "GetParams" not in name
    }
    hooks = re.findall(r"(?m)^KILN_HOOK\((\w+)", (source_dir / "kernels/cc/hooks.h").read_text())
    assert len(takers) > 30
    assert takers - set(hooks) == set()


INSTANCES = """template <int N> __global__ void k(int *p) { *p = N + %s; }
extern "C" __global__ void a() {} extern "C" __global__ void b() {}
int main() { k<1><<<1, 1>>>(0); a<<<1, 1>>>();
             k<2><<<1, 1>>>(0); b<<<1, 1>>>(); k<1><<<1, 1>>>(0); }
"""


@pytest.mark.parametrize(
    ("source", "words", "modules"),
    [
        (INSTANCES % "0", [], "01210"),
        (INSTANCES % "0", ["-arch=sm_90"], "00000"),
        ("__device__ int n;" + INSTANCES % "n", [], "00000"),
        ("__device__ int f() { static int n; return ++n; }" + INSTANCES % "f()", [], "00000"),
    ],
    ids=["plain", "embedded", "a variable", "a static local"],
)
def test_a_launch_waits_only_for_its_own_instance(folder, source, words, modules):
    folder.write({"k.cu": source})
    folder.link_stand_in("k.cu", *words)
    launches = [line for line in folder.rehearse() if line.startswith("launch")]
    names = ["_Z1kILi1EEvPi", "a", "_Z1kILi2EEvPi", "b", "_Z1kILi1EEvPi"]
    assert launches == [f"launch {name} of module {m}" for name, m in zip(names, modules)]


LAUNCHES_WHILE_LOADING = """#include <atomic>
#include <dlfcn.h>
#include <thread>
extern "C" int kiln_gpu_count(int *);
extern "C" __global__ void own() {}
std::atomic<bool> is_constructing;
int main(int count, char **) {
    if (count > 1) kiln_gpu_count(&count);
    std::thread loader([] { dlopen("./k.so", RTLD_NOW); });
    while (!is_constructing) std::this_thread::yield();
    own<<<1, 1>>>();
    loader.join();
}"""
LAUNCHES_LATE_IN_ITS_CONSTRUCTOR = """#include <atomic>
#include <unistd.h>
extern std::atomic<bool> is_constructing;
extern "C" __global__ void k() {}
static int early = (is_constructing = true, usleep(200000), k<<<1, 1>>>(), 0);"""


def test_a_constructor_may_launch_while_another_thread_waits_for_the_loader(folder):
    folder.write({"k.cu": LAUNCHES_LATE_IN_ITS_CONSTRUCTOR, "main.cu": LAUNCHES_WHILE_LOADING})
    folder.link_stand_in("-shared", "-fPIC", "k.cu", output="k.so")
    folder.link_stand_in("main.cu", "-ldl", "-lpthread", "-Xcompiler", "-rdynamic")

    for words in [], ["with the driver loaded"]:
        lines = folder.rehearse("timeout", "60", "./stand-in", *words, KILN_CACHE="off")
        launches = [line for line in lines if line.startswith("launch")]
        assert launches == ["launch k of module 0", "launch own of module 1"]
