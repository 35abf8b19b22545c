"""What someone sees who works in a notebook."""

import warnings

import pytest

UNUSED = "template <class T> __global__ void k(T *out) { int unused; *out = 1; }\n"


def test_a_compilers_warning_is_pythons_at_the_users_line(kiln):
    for _ in ("compiled", "from the cache"):
        with pytest.warns(kiln.CompileWarning, match='"unused" was declared') as caught:
            kiln.build(source=UNUSED, kernels=["k<int>"])
        assert [each.filename for each in caught] == [__file__]


def test_a_clean_build_warns_of_nothing(kiln):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert "warning" in kiln.build(source="__global__ void warning() {}")


def test_a_module_lists_its_kernels(module):
    assert "\n  scale(float *, const float *, float, int)\n" in repr(module)


def test_a_missing_instance_names_pythons_remedy(kiln):
    saved = bytes(kiln.compile(source=UNUSED, archs=[kiln.Device().info.arch]))
    with pytest.raises(kiln.Error, match="kernels="):
        kiln.load(kiln.Image.from_bytes(saved))["k<int>"]


def test_the_library_still_says_what_python_rewords(kiln, source_dir):
    sources = "".join(path.read_text() for path in (source_dir / "lib").rglob("*.c"))
    joined = "".join(line.strip() for line in sources.splitlines()).replace('""', "")
    assert [words for words in kiln._native.library._REMEDIES if words not in joined] == []


def test_a_pytorch_that_cannot_tell_of_tracing_does_no_harm(python):
    """As before its release 2.3."""
    python("""
        import sys, types, kiln
        sys.modules["torch"] = torch = types.ModuleType("torch")
        torch.compiler = types.ModuleType("torch.compiler")
        kernel, out = kiln.load("kernels.kiln")["echo_int32"], kiln.zeros(1, "int32")
        for _ in range(3):
            kernel[1, 1](out, 7)
    """)
