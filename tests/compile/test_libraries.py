"""Thrust and PyTorch are skipped, unless device code needs them."""

import os
import subprocess

import pytest

USES_OF_THRUST = {
    "complex numbers": """
        #include <thrust/complex.h>
        using number = thrust::complex<float>;
        __global__ void k(number *z) { z[0] = thrust::conj(z[1]) * z[2] + thrust::norm(z[3]); }""",
    "pairs in a device function": """
        #include <thrust/functional.h>
        #include <thrust/pair.h>
        #include <thrust/swap.h>
        __device__ thrust::pair<int, int> split(int n) { return thrust::make_pair(n / 8, n % 8); }
        __global__ void k(int *p) {
            thrust::swap(p[0], p[1]);
            p[2] = thrust::plus<int>()(split(p[3]).first, split(p[4]).second);
        }""",
    "an iterator as a parameter": """
        #include <thrust/iterator/counting_iterator.h>
        #include <thrust/iterator/transform_iterator.h>
        struct cube { __host__ __device__ int operator()(int x) const { return x * x * x; } };
        __global__ void k(thrust::counting_iterator<int> first, int *p) {
            *p = thrust::make_transform_iterator(first, cube())[threadIdx.x];
        }""",
    "a generator": """
        #include <thrust/random.h>
        __global__ void k(float *p, unsigned seed) {
            thrust::minstd_rand engine(seed);
            *p = thrust::uniform_real_distribution<float>(1, 3)(engine);
        }""",
    "sequential algorithms, beside a container of the host's": """
        #include <thrust/binary_search.h>
        #include <thrust/device_vector.h>
        #include <thrust/execution_policy.h>
        #include <thrust/reduce.h>
        #include <thrust/sort.h>
        __global__ void k(int *p, int n) {
            thrust::sort(thrust::seq, p, p + n);
            p[n] = thrust::reduce(thrust::seq, p, thrust::lower_bound(thrust::seq, p, p + n, 7));
        }
        void run(thrust::device_vector<int> &v) { k<<<1, 1>>>(v.data().get(), 4); }""",
}


@pytest.mark.parametrize("name", USES_OF_THRUST)
def test_thrust_means_what_it_does_under_nvcc(project, name):
    symbols_like_kilns = ["-DTHRUST_DISABLE_ABI_NAMESPACE", "-DTHRUST_IGNORE_ABI_NAMESPACE_ERROR"]
    # Left alone, newer CCCL masks the sign bit under NVRTC, and calls fabsf() under nvcc.
    one_fabs = ["-D_CCCL_BUILTIN_FABSF=::fabsf", "-D_CCCL_BUILTIN_FABS=::fabs"]
    project.assert_means_what_nvcc_means(USES_OF_THRUST[name], *symbols_like_kilns, *one_fabs)


def test_a_signature_is_the_same_on_every_gpu(project):
    source = USES_OF_THRUST["complex numbers"]
    assert project.kernels_of(source) == ["k(thrust::complex<float> *)"]
    assert project.kernels_of(source, "-arch=sm_90") == ["k(thrust::complex<float> *)"]


@pytest.mark.parametrize("version", ["12", "13"])
@pytest.mark.parametrize("name", USES_OF_THRUST)
def test_thrust_builds_with_nvidias_wheels(project, wheels, monkeypatch, name, version):
    monkeypatch.setenv("KILN_NVRTC", str(next(wheels(version).glob("nvidia/*/lib/libnvrtc.so.*"))))
    built = project.build(project.write("k.cu", USES_OF_THRUST[name]))
    assert [kernel["name"] for kernel in built["kernels"]] == ["k"]
    assert "warning" not in built["log"]


def test_thrust_costs_no_run_where_only_the_host_uses_it(project):
    source = """#include <thrust/complex.h>
    #include <thrust/sort.h>
    __global__ void k(int *p) { *p = 1; }
    void run(int *p) { thrust::sort(p, p + 4); }"""
    assert project.nvrtc_runs(project.write("k.cu", source)) == 1


def test_the_users_error_beside_thrust_is_the_only_one(project):
    source = """#include <thrust/complex.h>
    __global__ void k(thrust::complex<float> *z) { z->real(misspelt); }"""
    message = project.error_of(source)
    assert 'k.cu(2): error: identifier "misspelt" is undefined' in message
    assert message.count("error:") == 1


PYTORCH = "#include <torch/extension.h>\n#include <ATen/cuda/CUDAContext.h>\n"


def test_pytorchs_headers_may_be_absent(project):
    source = PYTORCH + "__global__ void k(float *p) {}\nvoid run(torch::Tensor t) {}"
    assert project.kernels_of(source) == ["k(float *)"]


def test_a_name_from_a_skipped_header_is_explained(project):
    source = "#include <opencv2/core.hpp>\n__global__ void k(cv::Point *p) {}"
    assert "k.cu(2): note: the namespace cv is from a header that Kiln skips" in project.error_of(
        source
    )


FORMS_IN_LIBRARIES = {
    "a friend in an inline namespace": """
        namespace lib { inline namespace v2 { struct access; } }
        class secret { friend class lib::access; int n; };
        namespace lib { inline namespace v2 {
            struct access { __device__ static int of(secret s) { return s.n; } };
        } }
        __global__ void k(int *p, secret s) { *p = lib::access::of(s); }""",
    "an attribute on a friend that only the host calls": """
        struct cell {
            int n;
            [[nodiscard]] friend bool is_even(cell c) { return c.n % 2 == 0; }
        };
        __global__ void k(int *p, cell c) { *p = c.n + sizeof(is_even(c)); }""",
    "host specialisations beside a constexpr one": """
        int next_id();
        struct ids { template <class T> static int of(); int n; };
        template <> constexpr int ids::of<char>() { return 0; }
        template <> inline int ids::of<int>() { static const int id = next_id(); return id; }
        __global__ void k(ids *p) { p->n = ids::of<char>(); }""",
    "a specialisation in std that no code uses": """
        #include <limits>
        struct cell { int n; };
        namespace std {
        template <> struct numeric_limits<cell> { static constexpr int digits = 31; };
        }
        __global__ void k(cell *p) { p->n = 1; }""",
    "stream operators beside a shift that a template tests for": """
        #include <ostream>
        struct cell { int n; };
        __device__ cell operator<<(cell c, int by) { return {c.n << by}; }
        inline std::ostream &operator<<(std::ostream &out, cell c) { return out << c.n; }
        template <class T> __device__ auto twice(T x) -> decltype(x << 1) { return x << 1; }
        __global__ void k(cell *p) { *p = twice(*p); }""",
    "the second half of a toolkit header": """
        #include <cuda_bf16.h>
        #include <cuda_bf16.hpp>
        __global__ void k(__nv_bfloat16 *p) { p[0] = p[1] * p[2]; }""",
    "a type that host functions work out in turn": """
        template <class T> struct plan { T steps[3]; };
        template <class T> auto make_inner(T x) { return plan<T>{{x}}; }
        template <class T> auto make_outer(T x) { return make_inner(x); }
        template <class T> __host__ __device__ auto make(T x) { return make_outer(x); }
        __global__ void k(int *p, decltype(make(short())) given) { *p = given.steps[2]; }""",
    "a type from a host function that also does the host's work": """
        #include <iostream>
        #include <string>
        struct two { char a; short b; };
        template <class T> struct plan { T steps[3]; };
        template <class T> auto make(T x) {
            int version = 0;
            cudaError_t error = cudaDriverGetVersion(&version);
            std::string name = "plan";
            do std::cerr << name; while (error != cudaSuccess);
            if (error) std::cerr << version; else { std::cout << x; }
            auto [narrow, wide] = two{};
            auto unused = name.size(), spare = unused;
            auto first = wide, second = first;
            if constexpr (sizeof(T) == 1) {
                std::cerr << name;
                return plan<decltype(second)>{};
            } else
                return plan<T>{{x}};
        }
        __global__ void k(int *p, decltype(make('a')) a, decltype(make(1.0)) b) {
            *p = a.steps[2] + b.steps[1];
        }""",
    "a class that a shared library exports": """
        struct __attribute__((visibility("default"))) cell { int n; };
        __global__ void k(cell *p) { p->n = 1; }""",
}


@pytest.mark.parametrize("name", FORMS_IN_LIBRARIES)
def test_a_form_that_libraries_use_takes_one_run(project, name):
    project.assert_means_what_nvcc_means(FORMS_IN_LIBRARIES[name])
    assert "warning" not in project.build("k.cu", "--no-cache")["log"]
    assert project.nvrtc_runs("k.cu") == 1


@pytest.mark.parametrize("standard", ["c++11", "c++14"])
def test_curand_builds_under_an_old_standard(project, nvcc, standard):
    text = "#include <curand_kernel.h>\n__global__ void k(curandState *s) { curand(s); }"
    found = subprocess.run([nvcc, "-M", project.write("k.cu", text)], cwd=project.folder)
    if found.returncode:
        assert os.environ.get("CI") != "true", "this test needs cuRAND's headers"
        pytest.skip("this nvcc has no cuRAND beside it")
    assert len(project.kernels_of(text, f"-std={standard}")) == 1


def test_the_second_half_of_a_header_hides_no_macro(project):
    text = "#include <cuda_bf16.h>\n#include <cuda_bf16.hpp>\n"
    text += "#ifndef OURS\n__global__ void k() {}\n#endif"
    assert "cannot tell" not in project.build(project.write("k.cu", text))["log"]


def test_the_assembler_speaks_of_the_users_kernel_beside_cub(project):
    head = "#include <cub/block/block_reduce.cuh>\n"
    kernel = "__global__ void k(int *p) { __shared__ int s[%d]; s[*p] = 1; *p = s[p[1]]; }"
    assert "too much shared data" in project.error_of(head + kernel % 100_000)
    log = project.build(project.write("k.cu", head + kernel % 10), "-res-usage")["log"]
    assert "40 bytes smem" in log and "kiln_carrier" not in log
