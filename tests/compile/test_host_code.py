"""What the user is told when host code is left out, and when the source is wrong."""

import pytest

KERNEL = "__global__ void k(int *p) { *p = 1; }\n"


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        (
            "int host(int x) { return x; }\n__global__ void k(int *p) { *p = host(1); }",
            ["host(int)", "__device__"],
        ),
        ("int total;\n__global__ void k(int *p) { *p = total; }", ["k.cu(2)", "host variable"]),
        (
            (
                "#include <regex>\nstruct s { std::regex n; int x; };\n"
                "__global__ void k(s *p) { p->x = 1; }"
            ),
            ["k.cu(2)", "regex", 'device code cannot use "s"'],
        ),
        (
            'struct s { int x; };\nstatic_assert(sizeof(s) == 8, "layout");\n' + KERNEL,
            ["k.cu(2)", "layout"],
        ),
        (
            (
                "const int n = 1;\nnamespace a { const int n = HOST_ONLY;\n"
                "__global__ void k(int *p) { *p = n; } }"
            ),
            ["k.cu(2)", "HOST_ONLY"],
        ),
        (
            "template <class T> struct t { enum { n }; };\n"
            "template <> struct t<int> { host_t h; enum { n = 1 }; };\n"
            "__global__ void k(int *p) { *p = sizeof(t<int>); }",
            ["k.cu(2)", "host_t"],
        ),
        (
            "\n__host__ __device__ int both() { return host_only(); }\n"
            "__global__ void k(int *p) { *p = both(); }",
            ['k.cu(2): error: identifier "host_only"', "device code cannot call both()"],
        ),
        (
            "struct s {\nint seed = host_only(); };\n__global__ void k(int *p) { *p = s().seed; }",
            ['k.cu(2): error: identifier "host_only"'],
        ),
        (
            "namespace a { struct t; } namespace b { struct t; } "
            "using namespace a; using namespace b;\n"
            "using alias = t;\ntemplate <class T> __global__ void k(T *) {}\n"
            "void run() { k<alias><<<1, 1>>>(0); }",
            ['k.cu(2): error: "t" is ambiguous'],
        ),
        (
            "\nusing real = flaot;\n__global__ void k(real *) {}",
            ['k.cu(2): error: identifier "flaot" is undefined'],
        ),
    ],
)
def test_what_cannot_be_kept_fails(project, source, parts):
    message = project.error_of(source)
    assert all(part in message for part in parts), message
    assert "kiln-part" not in message


def test_same_cubin_with_removal_off(project):
    source = "struct s { int a; };\nconstexpr int n = 4;\n__constant__ s table[n];\n"
    project.write("k.cu", source + "__global__ void k(int *p) { *p = table[*p].a; }\n")
    assert project.cubin("k.cu", "-lineinfo") == project.cubin(
        "k.cu", "-lineinfo", "--keep-host-code"
    )


def test_removal_can_be_turned_off(project):
    source = "#include <iostream>\nvoid host() { std::cout << 1; }\n" + KERNEL
    assert "k.cu(2)" in project.error_of(source, "--keep-host-code")


def test_lines_and_files_survive(project):
    project.write(
        "inc/a.h", 'void host() {\n}\n/* two\nlines */ static_assert(__LINE__ == 4, "");\n'
    )
    source = (
        '#include "inc/a.h"\n#define LONG \\\n 1\n'
        'int main() {\n}\nstatic_assert(__LINE__ == 6, "");\n'
    )
    source += '#line 40 "other.cu"\n__global__ void k(int *p) {\n    int unused;\n}\n'
    log = project.build(project.write("k.cu", source))["log"]
    assert 'other.cu(41): warning #177-D: variable "unused"' in log


def test_error_in_a_header_names_it(project):
    project.write("inc/a.h", "\n\n__device__ int f() { return missing; }\n")
    assert 'inc/a.h(3): error: identifier "missing"' in project.error_of('#include "inc/a.h"\n')


def test_a_clean_file_needs_one_compilation_and_gives_no_warning(project):
    source = "#include <iostream>\n" + KERNEL + "int main() { k<<<1, 1>>>(0); std::cout << 1; }"
    result = project.run(project.write("k.cu", source), log="debug")
    assert result.stderr.count("NVRTC took") == 1
    assert "warning" not in result.stderr


@pytest.mark.parametrize(
    ("source", "part"),
    [
        ("void f() {\n", "k.cu(1): error: this '{' is never closed"),
        ("\n}\n", "k.cu(2): error: this '}' closes nothing"),
        ("#if 1\n", "k.cu(1): error: the #endif"),
        ("\n#endif\n", "k.cu(2): error: this #endif has no #if"),
        ("/* open\n", "k.cu(1): error: this comment never ends"),
        ("\n#error not today\n", "k.cu(2): catastrophic error: #error directive: not today"),
        ("#if 1 +\n#endif\n", "k.cu(1): error"),
    ],
)
def test_broken_source(project, source, part):
    assert part in project.error_of(source)


def test_braces_of_a_requirement_are_no_body(project):
    source = "template <class T> void host(T) requires requires(T t) { t + 1; } { abort(); }\n"
    assert project.kernels_of(source + KERNEL, "-std=c++20") == ["k(int *)"]


@pytest.mark.parametrize(
    ("option", "macro"),
    [("--extended-lambda", "EXTENDED_LAMBDA"), ("--expt-relaxed-constexpr", "RELAXED_CONSTEXPR")],
)
def test_source_sees_the_features_that_were_asked_for(project, option, macro):
    source = f"#include <cuda_fp16.h>\n#ifdef __CUDACC_{macro}__\n{KERNEL}#endif\n"
    assert project.kernels_of(source, option) == ["k(int *)"]
    assert project.kernels_of(source) == []


WARNINGS = {
    "a specialisation for a type that cannot be had": (
        """#include <sys/socket.h>
        template <class T> struct tag { static const int n = 1; };
        template <> struct tag<sa_family_t> { static const int n = 2; };
        __global__ void k(int *p) { *p = tag<unsigned short>::n; }""",
        'k.cu(3): warning: "tag<sa_family_t>" is left out, so the general template is used',
    ),
    "an overload for one": (
        """#include <sys/socket.h>
        inline __device__ int pick(int) { return 1; }
        inline __device__ int pick(sa_family_t) { return 2; }
        __global__ void k(int *p) { *p = pick((unsigned short)0); }""",
        'k.cu(3): warning: "pick" is left out, so another overload is used',
    ),
    "a member that a template tests for": (
        """#include <regex>
        struct s { std::regex name() const; };
        template <class T> __device__ char has_name(decltype(T().name()) *);
        template <class T> __device__ long has_name(...);
        __global__ void k(int *p) { *p = sizeof(has_name<s>(0)); }""",
        'k.cu(2): warning: "name" is left out, so a template that tests for it finds nothing',
    ),
    "a host class that a template looks into": (
        """#include <string>
        template <class T> __device__ char iterates(typename T::iterator *);
        template <class T> __device__ long iterates(...);
        __global__ void k(int *p) { *p = sizeof(iterates<std::string>(0)); }""",
        'k.cu(4): warning: device code does not see the members of "string"',
    ),
    "a base class of one": (
        """#include <regex>
        struct base { int x; }; struct host : base { std::regex pattern; };
        __device__ int pick(base *) { return 1; }
        __device__ int pick(void *) { return 2; }
        __global__ void k(host *h, int *p) { *p = pick(h); }""",
        'k.cu(2): warning: "host" is left out, so a pointer to it does not convert to its base',
    ),
    "a trait of a host class": (
        """#include <string>
        __global__ void k(int *p) { *p = std::is_convertible<char *, std::string>::value; }""",
        'k.cu(2): warning: device code does not see the members of "string"',
    ),
    "an attribute that NVRTC ignores": (
        """typedef float four __attribute__((vector_size(16)));
        struct s { four v; }; constexpr int size = sizeof(s);
        __global__ void k(int *p) { *p = size; }""",
        "k.cu(1): warning: NVRTC ignores this attribute",
    ),
    "NVRTC's own macro": (
        "__global__ void k(int *p) {\n#ifdef __CUDACC_RTC__\n*p = 1;\n#endif\n}",
        "k.cu(2): warning: NVRTC defines __CUDACC_RTC__ and nvcc does not",
    ),
    "a system header that Kiln has no record of": (
        """#include <netinet/ip.h>
        #ifndef IP_MAXPACKET
        #define IP_MAXPACKET 1500
        #endif
        __global__ void k(int *p) { *p = IP_MAXPACKET; }""",
        "k.cu(2): warning: cannot tell whether nvcc has the macro IP_MAXPACKET",
    ),
    "an overload that is reached by a host class's constructor": (
        """#include <string>
        long kind(const std::string &);
        char kind(...);
        __global__ void k(int *p) { *p = sizeof(kind("a")); }""",
        'k.cu(2): warning: device code does not see the members of "string", so nothing converts',
    ),
    "a launcher that is called in a condition": (
        """template <int N> __global__ void k(int *p) { *p = N; }
        template <int N> bool run(int *p) { k<N><<<1, 1>>>(p); return true; }
        int main() { run<1>(0); if (!run<2>(0)) return 1; }""",
        "k.cu(2): warning: cannot tell which k<...> this launches",
    ),
    "a macro that Kiln has no record of": (
        """#include <sys/syscall.h>
        __global__ void k(int *p) {
        #ifdef SYS_semop
            *p = 1;
        #endif
        }""",
        "k.cu(3): warning: cannot tell whether nvcc has the macro SYS_semop",
    ),
}


@pytest.mark.parametrize("name", WARNINGS)
def test_a_difference_from_nvcc_is_warned_of(project, name):
    source, warning = WARNINGS[name]
    differences, log = project.differences_from_nvcc(source)
    assert differences
    assert warning in log
    assert not project.build("k.cu", "-w")["log"]


def test_a_long_log_is_shown_whole(project):
    kernels = "".join(f"__global__ void k{i}() {{ int unused_{i}; }}\n" for i in range(200))
    assert "unused_199" in project.build(project.write("k.cu", kernels))["log"]
