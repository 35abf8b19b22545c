"""Building, images, errors and the log."""

import pickle

import pytest

SOURCE = """
#include "factor.h"
namespace ns { template <int N> __global__ void times(int *x) { *x *= N * FACTOR * EXTRA; } }
"""
BUILD = {
    "source": SOURCE,
    "headers": {"factor.h": "#define FACTOR 3"},
    "options": ["-DEXTRA=5"],
    "kernels": ["ns::times<2>"],
}


def test_an_image_describes_itself_and_survives_saving(kiln, tmp_path):
    image = kiln.compile(**BUILD, archs=["sm_80"])
    assert (image.cache, kiln.compile(**BUILD, archs=["sm_80"]).cache) == ("miss", "hit")
    image.save(tmp_path / "é.kiln")
    for each in (image, kiln.Image.open(tmp_path / "é.kiln"), pickle.loads(pickle.dumps(image))):
        (target,) = each.targets
        assert (target.arch, target.compiler_version) == ("sm_80", kiln.compiler_info().version)
        assert target.codes[0].cubin.startswith(b"\x7fELF")
        assert [kernel.signature for kernel in target.kernels] == ["ns::times<2>(int *)"]
        (param,) = target.kernel("times<2>").params
        assert (param.type.kind, param.type.element.kind) == ("pointer", "int32")
    assert kiln.cache_info().entries > 0
    kiln.cache_clear()
    assert kiln.cache_info().entries == 0


def test_an_image_for_several_gpus_keeps_ptx_for_newer_ones(kiln):
    targets = kiln.compile(**BUILD, archs=["sm_90", "sm_80"]).targets
    assert [target.arch for target in targets] == ["sm_80", "sm_90"]
    assert ".target sm_90" in targets[-1].codes[0].ptx


def test_a_pytorch_extension_builds_without_its_host_headers(kiln):
    source = """
        #include <torch/extension.h>
        #include <ATen/cuda/CUDAContext.h>
        #include <c10/cuda/CUDAGuard.h>
        __global__ void one(float *x) { *x = 1; }
        void call(torch::Tensor x) { one<<<1, 1>>>(x.data_ptr<float>()); }
        PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("call", &call); }
    """
    options = [f"--skip-header={folder}/*" for folder in ("ATen", "c10")]
    assert kiln.build(source=source, options=options)["one"].info.signature == "one(float *)"


def test_a_struct_that_points_at_itself(module):
    node = module["walk"].info.params[0].type.element
    (field,) = node.fields
    assert (field.name, field.offset, field.type.element.name) == ("next", 0, "node")


def test_two_files_are_linked(kiln, gpu, tmp_path):
    (tmp_path / "library.cu").write_text("__device__ float add(float a, float b) { return a + b; }")
    (tmp_path / "kernel.cu").write_text(
        "__device__ float add(float, float);\n"
        "__global__ void add_pair(float a, float b, float *out) { *out = add(a, b); }"
    )
    out = kiln.empty(1, "float32")
    kiln.build(tmp_path / "kernel.cu", tmp_path / "library.cu")["add_pair"][1, 1](5, 5, out)
    assert out.tolist() == [10]


def test_headers_options_and_templates_reach_the_kernel(kiln, gpu):
    value = kiln.array([1], "int32")
    kiln.build(**BUILD)["times<2>"][1, 1](value)
    assert value.tolist() == [30]


def test_one_call_gives_a_kernel(kiln):
    kernel = kiln.build_kernel("template <class T> __global__ void f(T *x) { *x = 1; }", "f<int>")
    assert kernel.info.signature == "f<int>(int *)"
    assert kernel.usage(64).block_threads == 64
    assert all(kernel.cuda_handles())
    assert kernel.module.device is kiln.Device("cuda:0")
    assert kernel.module.device.cuda_context
    assert 0 < kernel.module.device.available_bytes() <= kernel.module.device.info.memory_bytes
    with pytest.raises(kiln.ArgumentError, match="needs a shape"):
        kernel(None)


def test_errors_are_exceptions_that_pickle(kiln, module):
    undefined = "__device__ int gone(); __global__ void k(int *x) { *x = gone(); }"
    for mistake, kind, text in [
        (
            lambda: kiln.compile(source={"a.cu": "\n__global__ void k() { oops; }"}),
            kiln.CompileError,
            r"(?s)a\.cu.2.*oops",
        ),
        (lambda: kiln.compile(source=undefined), kiln.LinkError, "gone"),
        (lambda: kiln.compile("absent.cu"), OSError, r"absent\.cu"),
        (lambda: kiln.compile("__global__ void k() {}"), kiln.ArgumentError, "source="),
        (lambda: kiln.compile(source="", options="-O3"), kiln.ArgumentError, "list of strings"),
        (lambda: kiln.compile(source="", archs="sm_90"), kiln.ArgumentError, "list of strings"),
        (lambda: kiln.compile(source="", archs=["90"]), kiln.ArgumentError, "such as sm_90"),
        (lambda: kiln.compile(source="a\0b"), kiln.ArgumentError, "NUL"),
        (lambda: kiln.Image.from_bytes(bytes(module.image)[:-1]), kiln.FormatError, "."),
        (lambda: module["scael"], LookupError, "scale"),
        (lambda: kiln.Device("cuda:99"), kiln.NoDeviceError, "cuda:99"),
        (lambda: kiln.load(module.image, device="cpu"), kiln.UnsupportedError, "GPU"),
    ]:
        with pytest.raises(kind, match=text) as caught:
            mistake()
        again = pickle.loads(pickle.dumps(caught.value))
        assert isinstance(again, kiln.Error)
        assert (type(again), str(again)) == (caught.type, str(caught.value))


def test_the_log(kiln):
    lines = []
    kiln.set_log(lambda level, text: lines.append((level, text.split()[0])), "info")
    try:
        kiln.compile(source="__global__ void k() {}")
    finally:
        kiln.set_log(None)
    kiln.compile(source="__global__ void other() {}")
    assert lines.count(("info", "compiling")) == 1


def test_importing_needs_and_starts_nothing(python):
    python("""
        import sys, kiln
        assert not {"numpy", "torch", "cupy", "jax"} & sys.modules.keys()
        mapped = open("/proc/self/maps").read()
        assert not any(name in mapped for name in ("libcuda", "libnvrtc", "stand_in"))
        assert all(hasattr(kiln, name) for name in kiln.__all__)
    """)


def test_importing_compiles_no_annotation(python):
    """In a NamedTuple or a Union, one that is a string adds a twentieth to the import's time."""
    python("""
        import builtins, typing
        real, modes = compile, []
        builtins.compile = lambda *args, **rest: modes.append(args[2]) or real(*args, **rest)
        import kiln
        assert "eval" not in modes
    """)


def test_a_missing_library_names_the_remedy(python):
    done = python("import kiln", status=1, KILN_LIBRARY="absent.so")
    assert "absent.so" in done.stderr
    assert "set KILN_LIBRARY" in done.stderr


def test_a_path_is_no_source_text(kiln, tmp_path):
    for texts in ({"source": tmp_path}, {"source": "", "headers": {"h.h": tmp_path}}):
        with pytest.raises(kiln.ArgumentError, match="must be a str, not PosixPath"):
            kiln.compile(**texts)


def test_native_needs_a_device(kiln):
    source = "__global__ void k() {}"
    assert "k" in kiln.build(source=source, options=["-arch=native"])
    with pytest.raises(kiln.ArgumentError, match="'native' needs a build for a device"):
        kiln.compile(source=source, archs=["native"])


def test_a_module_knows_its_names(module):
    assert "scale" in module
    assert "absent" not in module
    with pytest.raises(TypeError, match="not iterable"):
        list(module)


def test_records_of_kernels_compare_by_value(module):
    walk = module.target.kernel("walk")
    assert {walk} == {module["walk"].info}
    assert walk.params[0].type != walk.params[0].type.element
    with pytest.raises(TypeError, match="send its kernel"):
        pickle.dumps(walk)
