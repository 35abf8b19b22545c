"""Host code and conditions cost no compilation, however many there are."""

import pytest

COUNT = 400
KERNEL = "__global__ void k(int *p) { *p = 1; }\n"


def repeated(line):
    return "".join(line.format(i=i, next=i + 1) + "\n" for i in range(COUNT))


SHAPES = {
    "classes that hold each other": "#include <regex>\nstruct s0 { std::regex r; };\n"
    + repeated("struct s{next} {{ s{i} inner; }}; bool operator==(s{next}, s{next});"),
    "stream operators": "#include <iostream>\nusing namespace std;\n"
    + repeated("struct s{i} {{ int a; }}; ostream &operator<<(ostream &o, s{i} s) {{ return o; }}"),
    "host overloads of device members": repeated(
        "struct s{i} {{ __device__ int f() {{ return 1; }} int f(int); }}; "
        "int s{i}::f(int) {{ return 2; }}"
    ),
    "conditions on the toolkit's macros": "#include <cuda.h>\n#include <cuda_fp16.h>\n"
    + repeated("#if CUDA_VERSION >= 9{i} && defined __CUDA_FP16_TYPES_EXIST__\n#endif"),
}


@pytest.mark.parametrize("name", SHAPES)
def test_one_compilation(project, name):
    assert project.nvrtc_runs(project.write("k.cu", SHAPES[name] + KERNEL)) == 1


def test_what_depends_on_a_refused_type_is_left_out_with_it(project):
    source = "#include <netdb.h>\nstruct s0 { addrinfo a; };\n"
    source += repeated("struct s{next} {{ s{i} inner; }};")
    source += f"__global__ void k(s{COUNT} *) {{}}"
    assert project.nvrtc_runs(project.write("k.cu", source)) == 2


def test_lines_are_recorded_without_kilns_marks(project):
    source = "struct s { __host__ __device__ int f() { return 1; } void g(host_only); };\n"
    source += "__global__ void k(s *p, int *g) { *g = p->f() + sizeof(&s::f); }"
    assert b"kiln-part" not in project.cubin(project.write("k.cu", source), "-lineinfo")


def test_a_vectors_member_is_not_taken_for_a_launcher(project):
    source = """#include <vector>
    template <class T> __global__ void fill(T *p) { *p = 1; }
    template <class T> struct array { T *p; void resize(int) { fill<<<1, 1>>>(p); } };
    struct model {
        std::vector<int> sizes; std::vector<array<int>> parts; array<float> values;
        void start(std::vector<int> &given) {
            std::vector<int> local;
            local.resize(1); given.resize(2); sizes.resize(3);
            parts[0].resize(4); values.resize(sizes[0]);
        }
    };"""
    assert project.kernels_of(source) == ["fill<float>(float *)"]
    assert project.nvrtc_runs("k.cu") == 2


def test_overloads_cost_no_second_compilation(project):
    source = "struct s { int a; }; __global__ void k(s *, int) {} __global__ void k(s value) {}"
    assert project.kernels_of(source) == ["k(s *, int)", "k(s)"]
    assert project.nvrtc_runs("k.cu") == 1
