"""Kernels by their C++ names, their signatures, and the templates that host code launches."""

import pytest

NAMES = """
    namespace a { namespace b { __global__ void k(int *) {} } }
    namespace { __global__ void hidden(int) {} }
    static __global__ void local(float) {}
    extern "C" __global__ void plain(double) {}
    struct pair { int a, b; };
    __global__ void twin(pair *) {}
    __global__ void twin(float *) {}
    template <class T, int N = 2> __global__ void fill(T *) {}
"""


def test_every_kind_of_name(project):
    assert project.kernels_of(NAMES, "--kernel", "fill<uint32_t>", "--kernel", "twin(float*)") == [
        "a::b::k(int *)",
        "fill<unsigned int, 2>(unsigned int *)",
        "hidden(int)",
        "local(float)",
        "plain(double)",
        "twin(float *)",
        "twin(pair *)",
    ]


@pytest.mark.parametrize(
    "name", ["k", "b::k", "::a::b::k", "k.cu:k", "fill< float , 3 >", "_Z5localf"]
)
def test_names_that_are_found(project, name):
    assert project.kernels_of(NAMES, "--kernel", name)


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("twin", ["ambiguous", "k.cu:twin(pair *)", "k.cu:twin(float *)"]),
        ("nothing", ["no kernel named 'nothing'", "k.cu:plain(double)"]),
        ("::k", ["no kernel named '::k'"]),
        ("fill<nonsense>", ["no kernel named", '"nonsense" is undefined']),
    ],
)
def test_names_that_are_not(project, name, parts):
    message = project.error_of(NAMES, "--kernel", name)
    assert all(part in message for part in parts), message


def test_a_namespaces_kernel_does_not_hide_a_template_of_its_name(project):
    source = """
        namespace old { __global__ void scale(float *) {} }
        template <class T> __global__ void scale(T *) {}
        template __global__ void scale<float>(float *);"""
    message = project.error_of(source, "--kernel", "scale")
    assert all(part in message for part in ["ambiguous", "old::scale(", "scale<float>("]), message
    for name in ("old::scale", "scale<float>", "::scale"):
        assert len(project.kernels_of(source, "--kernel", name)) == 2


def test_parameters(project):
    source = """
        #include <cuda_fp16.h>
        struct alignas(16) box { char c; };
        struct opaque;
        enum class mode : unsigned char { on };
        typedef const float *input;
        extern "C" __global__ void k(mode m, box b, input __restrict__ in, half h, float (*rows)[3],
                                     opaque *, void (*call)(int), const int n = 1) {}
        namespace n { __constant__ float table[2][4]; static __device__ box one, *two; }"""
    built = project.build(project.write("k.cu", source))
    assert [tuple(p.values()) for p in built["kernels"][0]["params"]] == [
        ("m", "mode", 1, 0),
        ("b", "box", 16, 16),
        ("in", "const float *", 8, 32),
        ("h", "__half", 2, 40),
        ("rows", "float (*)[3]", 8, 48),
        ("", "opaque *", 8, 56),
        ("call", "void (*)(int)", 8, 64),
        ("n", "int", 4, 72),
    ]
    assert sorted((v["name"], v["type"], v["size"]) for v in built["variables"]) == [
        ("n::one", "box", 16),
        ("n::table", "float[2][4]", 32),
        ("n::two", "box *", 8),
    ]


TEMPLATE = (
    "#include <vector>\nnamespace ns { template <class T, int N> __global__ void k(T *p) {} }\n"
)
LAUNCHES = {
    "literal": ("void f() { ns::k<float, 2><<<1, 1>>>(0); }", ["float, 2"]),
    "macro": ("#define N 8\nvoid f() { ns::k<char, N * 2><<<1, N>>>(0); }", ["char, 16"]),
    "local constant": (
        (
            "void f() { const int n = 3; typedef short t; "
            "using namespace ns; k<t, n + 1><<<1, 1>>>(0); }"
        ),
        ["short, 4"],
    ),
    "explicit": ("template __global__ void ns::k<int, 1>(int *);", ["int, 1"]),
    "address": ("void *f() { return (void *)ns::k<int, 5>; }", ["int, 5"]),
    "host templates": (
        """template <class T, int N> void inner(std::vector<T> &v) { ns::k<T,
            N><<<v.size(), 1>>>(v.data()); }
        template <class T> bool outer(int n) {
            std::vector<T> v(n);
            switch (n) { case 1: inner<T, 1>(v); break; default: if (n) inner<T, 2>(v);
            else return false; }
            return true;
        }
        template bool outer<double>(int);
        template <class T> void never() { ns::k<char, 9><<<1, 1>>>(0); }""",
        ["double, 1", "double, 2"],
    ),
    "if constexpr": (
        """template <int N> void run() { if constexpr (N > 1) { run<N / 2>();
            } else ns::k<int, N + 6><<<1, 1>>>(0); }
        int main() { run<4>(); }""",
        ["int, 7"],
    ),
    "member of a class template": (
        """template <class T> struct plan { T *data; void run() { ns::k<T, 3><<<1, 1>>>(data); } };
        int main() { plan<long> p; p.run(); }""",
        ["long, 3"],
    ),
}


@pytest.mark.parametrize("name", LAUNCHES)
def test_launched_templates_are_found(project, name):
    source, arguments = LAUNCHES[name]
    built = project.build(project.write("k.cu", TEMPLATE + source))
    assert sorted(k["name"] for k in built["kernels"]) == [f"ns::k<{each}>" for each in arguments]


def test_deduced_arguments_are_found(project):
    source = """#include <vector>
        struct negate { __device__ float operator()(float x) const { return -x; } };
        template <class T, class F> __global__ void map(T *p, F f, int n) { *p = f(*p); }
        int main() {
            std::vector<float> host(4);
            float *device = nullptr, other;
            cudaMalloc(&device, 16);
            for (int i = 0; i < 2; i++) map<<<1, 1>>>(device + 1, negate(), host.size());
        }"""
    assert project.kernels_of(source) == ["map<float, negate>(float *, negate, int)"]


def test_template_declared_here_and_defined_there(project):
    project.write(
        "hash.h", "#include <cstdint>\ntemplate <int32_t N> __global__ void hash(uint64_t *);\n"
    )
    project.write(
        "hash.cu",
        '#include "hash.h"\ntemplate <int32_t N> __global__ void hash(uint64_t *p) { *p = N; }\n',
    )
    project.write(
        "main.cu",
        (
            '#include "hash.h"\n'
            "int main() { const int n = 256; hash<128><<<1, 1>>>(0); hash<n><<<1, 1>>>(0); }\n"
        ),
    )
    built = project.build("main.cu", "hash.cu", "--kernel", "hash<64>", "--kernel", "hash<128>")
    assert sorted((k["name"], k["file"]) for k in built["kernels"]) == [
        (f"hash<{n}>", "hash.cu") for n in (128, 256, 64)
    ]
    assert "no file of the program defines it" in project.error("main.cu", "--kernel", "hash<64>")


def test_a_template_is_instantiated_without_its_namespace(project):
    assert project.kernels_of(TEMPLATE, "--kernel", "k<uint8_t,2>") == [
        "ns::k<unsigned char, 2>(unsigned char *)"
    ]


@pytest.mark.parametrize("file", ["a.cu", "data.cu"])
def test_a_template_goes_to_the_file_that_was_named(project, file):
    for name in ("data.cu", "a.cu"):
        project.write(name, "template <int N> __global__ void k() {}")
    built = project.build("data.cu", "a.cu", "--kernel", f"{file}:k<1>")
    assert [(k["name"], k["file"]) for k in built["kernels"]] == [("k<1>", file)]


def test_a_missing_kernel_has_one_explanation(project):
    message = project.error_of(NAMES, "--kernel", "k.cu:fill")
    assert message.endswith("it is a template; give its arguments, as in name<float>\n")
    assert "needs its arguments" not in project.error("k.cu", "--kernel", "fill<nonsense>")


def test_overloads_keep_their_parameter_names(project):
    source = """
        struct pair { int a, b; };
        typedef short level;
        __global__ void f(float *values, size_t count) {}
        __global__ void f(const float *input, size_t length) {}
        __global__ void f(uint8_t *bytes, unsigned size) {}
        __global__ void f(struct pair *pairs, level depth) {}
        template <class T> __global__ void f(T *items, size_t total) {}
        namespace n { __global__ void f(float *inner, size_t n) {} }
        typedef long long wide;
        __global__ void g(level low, int n) {}
        __global__ void g(wide high, int n) {}"""
    built = project.build(project.write("k.cu", source), "--kernel", "::f<float>")
    assert {k["signature"]: [p["name"] for p in k["params"]] for k in built["kernels"]} == {
        "f(float *, unsigned long)": ["values", "count"],
        "f(const float *, unsigned long)": ["input", "length"],
        "f(unsigned char *, unsigned int)": ["bytes", "size"],
        "f(pair *, short)": ["pairs", "depth"],
        "f<float>(float *, unsigned long)": ["items", "total"],
        "n::f(float *, unsigned long)": ["inner", "n"],
        "g(short, int)": ["", "n"],
        "g(long long, int)": ["", "n"],
    }


def test_launches_in_lambdas_see_their_own_constants(project):
    source = """
        #define SWITCH(b, NAME, ...) [&] { \\
            if (b) { constexpr int NAME = 1; return __VA_ARGS__(); } \\
            else { constexpr int NAME = 0; return __VA_ARGS__(); } }()
        template <int N> __global__ void k() {}
        constexpr int size = 128;
        void run(bool b) {
            auto later = [&] { constexpr int size = 256; k<size><<<1, 1>>>(); };
            SWITCH(b, flag, [&] { k<size + flag><<<1, 1>>>(); });
        }"""
    assert project.kernels_of(source) == ["k<128>()", "k<129>()", "k<256>()"]


@pytest.mark.parametrize(
    "host",
    [
        "void run(std::vector<float> h, int *p) { k<<<1, 1>>>(p); k<<<1, 1>>>(h.data()); }",
        "template <class T> __host__ __device__ auto pick() { return k<T>; } auto f = pick<int>();",
        "template <class T> void go(T) { k<char[sizeof(T)]><<<1, 1>>>(0); } void go(int) {} "
        "void run(std::vector<int> v) { go(v.size()); }",
        "void run() { void (*pointer)(float *) = k; pointer<<<1, 1>>>(0); }",
        "void run(int *p) { auto go = [](auto *p) { k<<<1, 1>>>(p); }; go(p); go(&p); }",
        "template <class T> struct op { void operator()(T *p) { k<<<1, 1>>>(p); } }; op<int> o;",
        "template <class T> void go(T *p) { k<<<1, 1>>>(p); } void (*pointer)(float *) = go;",
    ],
)
def test_a_launch_that_cannot_be_followed_is_warned_of(project, host):
    project.write(
        "k.cu", "#include <vector>\ntemplate <class T> __global__ void k(T *) {}\n" + host
    )
    log = project.build("k.cu")["log"]
    assert "k.cu(3): warning: cannot tell which k<...>" in log
    assert "The cause: " in log
    for words in (["--kernel", "k<float>"], ["-w"]):
        assert "cannot tell" not in project.build("k.cu", *words)["log"]


@pytest.mark.parametrize(
    "host",
    [
        "struct layer { std::vector<int> h; float *p; void run() { k<<<1, 1>>>(p); } };",
        "void run() { float *in, *out; k<<<1, 1>>>(out); }",
        "void run(float *p) { for (int i = 0; i < 2; i++) k<<<1, 1>>>(p + i); }",
        "float *global; void run() { k<<<1, 1>>>(global); }",
    ],
)
def test_a_launch_is_followed_in_one_more_compilation(project, host):
    source = "#include <vector>\ntemplate <class T> __global__ void k(T *) {}\n" + host
    project.assert_means_what_nvcc_means(source)
    assert project.nvrtc_runs("k.cu") == 2


@pytest.mark.parametrize("parameter", ["box<T> *b", "lib::box b", "::box<T> b, T *p"])
def test_an_unknown_type_in_a_templates_first_parameter(project, parameter):
    """NVRTC takes that for a variable template, and crashes when it is asked for by name."""
    line = f"template <class T> __global__ void k({parameter}) {{}}"
    lines = project.error_of(line, "--kernel", "k<float>").splitlines()

    assert lines[1].startswith("k.cu(1): error: ")
    assert lines[2].strip() == line
    assert lines[2][lines[3].index("^") :].startswith(("box", "lib"))
