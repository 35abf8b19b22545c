"""The GNU forms that nvcc takes in kernels and NVRTC does not."""

import pytest

PRELUDE = "struct point { int x, y; }; inline __device__ int first(int a[0]) { return *a; }\n"
BODIES = {
    "compound literal": "*(point *)p = (point){p[2], 7};",
    "statement expression": "*p = ({ int twice = 2 * p[1]; twice + 1; });",
    "designated initialiser": "point a = {.x = 3, .y = p[1]}; *p = a.x + a.y;",
    "array designator": "int a[2] = {[0] = 3, [1] = 4}; *p = a[0] * a[1];",
    "__asm__": '__asm__ __volatile__("add.s32 %0, %1, 5;" : "=r"(*p) : "r"(p[1]));',
    "__extension__": "__extension__ long long n = p[1]; *p = n >> 3;",
    "__const__": "__const__ int n = 4; *p = n;",
    "typeof": "typeof(*p) n = p[1]; __typeof__(point) a{}; *p = n + sizeof a;",
    "offsetof": "*p = __builtin_offsetof(point, y);",
    "short conditional": "*p = p[1] ?: 7;",
    "bit builtins": "*p = __builtin_clz(0x100u) + __builtin_popcountll(7) + __builtin_ctz(8);",
    "expect": "if (__builtin_expect(p[1], 0)) *p = 1;",
    "register": "register int n = p[1]; *p = n + 1;",
    "escape": r"*p = '\e';",
    "a parameter of no length": "*p = first(p + 1);",
    "digraphs": "if (p<:1:>) <% *p = 1; %>",
    "C++17 stays beside a designator": "point a = {.x = 1}; int requires = a.x; "
    "*p = requires + (u8'a' - 200);",
}


def kernel(body):
    return f"{PRELUDE}__global__ void k(int *p) {{ {body} }}"


@pytest.mark.parametrize("name", BODIES)
def test_it_means_what_it_does_under_nvcc(project, name):
    project.assert_means_what_nvcc_means(kernel(BODIES[name]))


def test_alloca_builds(project):
    source = "#include <alloca.h>\n" + kernel("int *a = (int *)alloca(*p); a[p[1]] = 1; *p = a[0];")
    assert project.kernels_of(source) == ["k(int *)"]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("*p = ({ if (p[1]) return; 1; });", "a statement expression that returns"),
        ("*p = p[1]++ ?: 7;", "`a ?: b`"),
        ("switch (*p) { case 1 ... 5: *p = 0; }", "a case range"),
    ],
)
def test_a_form_that_cannot_be_had_is_named(project, body, name):
    assert f"k.cu(2): note: nvcc takes {name}" in project.error_of(kernel(body))
