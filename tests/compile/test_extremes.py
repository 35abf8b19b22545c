"""Source at the edge of what the scanner takes."""

import re

import pytest

MANY = 100_000
KERNEL = "\n__global__ void k() {}\n"
REFUSED = {
    "macro parameters": (
        f"#define F({','.join(f'a{i}' for i in range(1025))})",
        "k.cu(1): error: the macro F is past the limit of 1024 parameters",
    ),
    "namespace name": (
        f"namespace {'::'.join('a' * 400)} {{}}",
        "k.cu(1): error: this namespace's full name is past the limit of 1024 bytes",
    ),
    "nested __VA_OPT__": (
        f"#define F(...) {'__VA_OPT__(' * MANY}{')' * MANY}\nF(1)",
        "k.cu(2): error: brackets are nested past the limit of 256",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused(project, name):
    source, message = REFUSED[name]
    assert message in project.error_of(source + KERNEL, "-std=c++20")


def test_saved_macros_come_back_in_order(project):
    push, pop = '#pragma push_macro("N")\n', '#pragma pop_macro("N")\n'
    source = (
        f"#define N 1\n{push}#undef N\n#define N 2\n{push * 1000}#undef N\n{pop * 1000}"
        f'static_assert(N == 2, "");\n{pop * 2}static_assert(N == 1, "");'
    )
    assert project.kernels_of(source + KERNEL) == ["k()"]


def test_a_backslash_may_split_any_token(project):
    tokens = 'static_assert(1.5e+1f >= 15 && sizeof(u"a") == 4 && (2 << 1) == 0x4, "");'
    source = re.sub(r"(?<=\S)(?=\S)", "\\\\\n", tokens)
    assert project.kernels_of(source + KERNEL) == ["k()"]


@pytest.mark.parametrize("space", ["\u00a0", "\u2003", "\u200b", "\u3000", "\ufeff"], ids=ascii)
def test_a_pasted_space_hides_no_kernel(project, space):
    source = '__global__ void k(int n = 1 ) { static_assert(sizeof " " > 2, ""); }'
    assert project.kernels_of(source.replace(" ", space)) == ["k(int)"]
