"""Other people's libraries in device code, with their real headers and nvcc as the judge."""

import importlib.util
import os
import sysconfig
from pathlib import Path

import pytest

SYSTEM = Path("/usr/include")
USES = {
    "Eigen": (
        "eigen3/Eigen/Core",
        """#include <Eigen/Core>
        __global__ void k(const Eigen::Vector3f *in, Eigen::Matrix3f turn, float *out) {
            *out = (turn * in[0]).dot(in[1]);
        }""",
    ),
    "Eigen on the host alone": (
        "eigen3/Eigen/Dense",
        """#include <Eigen/Dense>
        __global__ void k(float *p) { *p = -*p; }
        float volume(const Eigen::Matrix3f &m) { return m.determinant(); }""",
    ),
    "Boost's constants": (
        "boost/math/constants/constants.hpp",
        """#include <boost/math/constants/constants.hpp>
        constexpr double turn = boost::math::double_constants::two_pi;
        __global__ void k(double *p) { *p *= turn; }""",
    ),
    "GLM": (
        "glm/glm.hpp",
        """#include <cuda.h>
        #define GLM_FORCE_CUDA
        #include <glm/glm.hpp>
        __global__ void k(glm::vec4 *p, glm::mat4 m) { p[0] = glm::clamp(m * p[1], 0.f, 1.f); }""",
    ),
}


@pytest.mark.parametrize("name", USES)
def test_a_library_means_what_it_does_under_nvcc(project, name):
    header, source = USES[name]
    if not (SYSTEM / header).exists():
        assert os.environ.get("CI") != "true", f"this test needs {header}"
        pytest.skip(f"no {header}")
    project.assert_means_what_nvcc_means(source, f"-I{SYSTEM}/eigen3")


@pytest.fixture(scope="module")
def pytorch():
    """The options for the installed PyTorch's headers, or for those that scripts/test unpacks."""
    installed = importlib.util.find_spec("torch")
    unpacked = Path(os.environ.get("KILN_TEST_WHEELS", "/absent"), "pytorch/usr")
    headers = (Path(installed.origin).parent if installed else unpacked) / "include"
    if not headers.is_dir():
        pytest.skip("no PyTorch; scripts/test fetches its headers on Debian")
    folders = [headers, headers / "torch/csrc/api/include", sysconfig.get_path("include")]
    return ["--expt-relaxed-constexpr", "-std=c++17", *(f"-I{folder}" for folder in folders)]


def test_pytorchs_types_mean_what_they_do_under_nvcc(project, pytorch):
    source = """#include <ATen/core/TensorAccessor.h>
    #include <c10/util/BFloat16.h>
    #include <c10/util/Half.h>
    #include <c10/util/complex.h>
    __global__ void numbers(c10::Half *h, c10::BFloat16 *b, c10::complex<float> *z) {
        h[0] = h[1] * h[2] + 1.f;
        b[0] = b[1] - b[2];
        z[0] = z[1] * z[2];
    }
    __global__ void grid(at::PackedTensorAccessor32<float, 2, at::RestrictPtrTraits> x) {
        x[blockIdx.x][threadIdx.x] += x.size(1);
    }"""
    project.assert_means_what_nvcc_means(source, *pytorch)


def test_an_extension_gives_its_kernels(project, pytorch):
    source = """#include <torch/extension.h>
    template <class T> __global__ void scale(torch::PackedTensorAccessor32<T, 1> x, T by) {
        x[threadIdx.x] *= by;
    }
    __global__ void halve(at::Half *h) { *h = *h / 2; }
    void run(torch::Tensor t) { scale<float><<<1, 1>>>(t.packed_accessor32<float, 1>(), 2); }
    PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("run", &run); }"""
    built = project.build(project.write("k.cu", source), *pytorch)
    assert sorted(kernel["name"] for kernel in built["kernels"]) == ["halve", "scale<float>"]
    assert "warning" not in built["log"]
