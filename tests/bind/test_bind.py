import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
STRICT = ["-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"]
SHAPES = ["shapes.cu", "--kernel", "fill<256>"]
ONE_LAUNCH = """#include "k.h"
#include <stdio.h>
int main(void) {
    kiln_shape one = kiln_grid(1, 1);
    kiln_status status = k_run(&one, NULL);
    printf("%s %s\\n", kiln_status_name(status), status ? kiln_last_error() : "");
}"""


class Work:
    def __init__(self, folder, source_dir, build_dir, stand_in_driver):
        self.folder = folder
        self.build = build_dir
        self.stand_in_driver = stand_in_driver
        self.include = f"-I{source_dir / 'include'}"
        for name in ("shapes.cu", "params.h"):
            shutil.copy(HERE / name, folder)

    def run(self, *words, **environment):
        return subprocess.run(
            words,
            cwd=self.folder,
            env={**os.environ, **environment},
            capture_output=True,
            text=True,
            check=False,
        )

    def succeed(self, *words, **environment):
        result = self.run(*words, **environment)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    def bind(self, *words):
        return self.succeed(self.build / "cli/kiln", "bind", *words)

    def refusal(self, *words):
        result = self.run(self.build / "cli/kiln", "bind", *words)
        assert result.returncode in (1, 2)
        return result.stderr

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)
        return name

    def link(self, main, generated):
        library = self.build / "lib"
        flags = [self.include, "-I.", "-pthread", f"-L{library}", "-lkiln", f"-Wl,-rpath,{library}"]
        self.succeed("cc", self.write("main.c", main), generated, *flags, "-o", "program")

    def on_stand_in(self, **environment):
        return self.succeed("./program", KILN_DRIVER=self.stand_in_driver, **environment).stdout


@pytest.fixture
def work(tmp_path, source_dir, build_dir, stand_in_driver):
    return Work(tmp_path, source_dir, build_dir, stand_in_driver)


@pytest.mark.parametrize("arch", [[], ["--arch", "sm_90"]])
def test_output_is_clean_and_the_same_each_time(work, arch):
    assert work.bind(*SHAPES, *arch, "-o", "a/shapes").stderr == ""
    work.bind(*SHAPES, *arch, "--no-cache", "-o", "b/shapes")
    for name in ("shapes.h", "shapes.c"):
        assert (work.folder / "a" / name).read_bytes() == (work.folder / "b" / name).read_bytes()
    for compiler in (["cc", "-std=c99"], ["c++", "-x", "c++", "-std=c++11"]):
        work.succeed(*compiler, *STRICT, work.include, "-c", "a/shapes.c")
    header = (work.folder / "a/shapes.h").read_text()
    assert "shapes_add_pair(const kiln_shape *shape, float a, float b, float *sum);" in header


def test_the_c_compiler_checks_calls_and_layouts(work):
    work.bind(*SHAPES, "-o", "shapes")
    call = '#include "shapes.h"\nint f(double *p) { return shapes_add_pair(0, 5, 5, p); }'
    assert (
        "incompatible"
        in work.run("cc", *STRICT, work.include, "-c", work.write("f.c", call)).stderr
    )
    packed = work.run("cc", "-fpack-struct", work.include, "-c", "shapes.c")
    assert "has_the_device_layout" in packed.stderr


def reads_todays_ptx(work):
    found = json.loads(work.succeed(work.build / "cli/kiln", "doctor", "--json").stdout)
    driver, compiler = (found[part]["version"].split(".") for part in ("driver", "compiler"))
    return [*map(int, driver)] >= [*map(int, compiler)]


@pytest.mark.parametrize("arch", [[], ["--arch", "native"], ["--arch", "sm_75"]])
def test_results_with_the_sources_gone(work, gpu, arch):
    if "sm_75" in arch and not reads_todays_ptx(work):
        pytest.skip("the driver is older than NVRTC's PTX")
    work.bind(*SHAPES, *arch, "-o", "shapes")
    work.link((HERE / "use_shapes.c.in").read_text(), "shapes.c")
    (work.folder / "shapes.cu").unlink()
    (work.folder / "params.h").unlink()
    without_nvrtc = {"KILN_NVRTC": "/none"} if arch else {}
    assert work.succeed("./program", **without_nvrtc).stdout == "10 10 129 257 654320.5 7\n"


def test_embedded_files_are_used_and_not_those_on_disk(work):
    work.write('in "c*/v.h', "#pragma once\nconstexpr int v = 1;\n")
    os.symlink('in "c*', work.folder / "link")
    source = (
        '#include <v.h>\n#include "link/v.h"\n'
        '__global__ void run(int *) { static_assert(v + W == 3, ""); }'
    )
    work.bind(
        work.write("k.cu", source),
        '-Iin "c*',
        "-include",
        work.write("w.h", "#define W 2"),
        "-o",
        "k",
    )
    work.link(ONE_LAUNCH, "k.c")
    for name in ('in "c*/v.h', "k.cu", "w.h"):
        work.write(name, "#error read from the disk\n")
    assert work.on_stand_in().startswith("KILN_OK")


@pytest.mark.parametrize("arch", ["sm_90", "native"])
def test_with_arch_only_the_driver_is_needed(work, arch, monkeypatch):
    monkeypatch.setenv("KILN_DRIVER", work.stand_in_driver)
    work.bind(work.write("k.cu", "__global__ void run(int *) {}"), "--arch", arch, "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in(KILN_NVRTC="/none", STAND_IN_ARCH="90").startswith("KILN_OK")
    assert work.on_stand_in(KILN_NVRTC="/none", STAND_IN_ARCH="80").startswith(
        "KILN_ERROR_NO_COMPILER"
    )
    assert work.on_stand_in(STAND_IN_ARCH="80").startswith("KILN_OK")


def test_another_layout_at_run_time_is_refused(work):
    source = (
        "struct s {\n#if __CUDA_ARCH__ >= 800\nint b, a;\n#else\n"
        "int a, b;\n#endif\n};\n__global__ void run(s *) {}"
    )
    work.bind(work.write("k.cu", source), "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in(STAND_IN_ARCH="75").startswith("KILN_OK")
    assert work.on_stand_in(STAND_IN_ARCH="90").startswith("KILN_ERROR_FORMAT run differs")


def test_files_of_the_first_release_still_work(work):
    shutil.copy(HERE / "first_release/k.h.in", work.folder / "k.h")
    shutil.copy(HERE / "first_release/k.c.in", work.folder / "k.c")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in(KILN_NVRTC="/none", STAND_IN_ARCH="90").startswith("KILN_OK")
    assert work.on_stand_in(STAND_IN_ARCH="80").startswith("KILN_OK")


def test_files_of_the_first_release_keep_its_std_types(work):
    """There, std::complex and std::tuple were CCCL's, with other names and layouts."""
    shutil.copy(HERE / "first_release/std.h.in", work.folder / "k.h")
    shutil.copy(HERE / "first_release/std.c.in", work.folder / "k.c")
    work.link(ONE_LAUNCH.replace("k_run(&one, NULL)", "k_weigh(&one, NULL, NULL)"), "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


def test_files_of_format_2_still_work(work):
    """Release 1.1 wrote them, with -lineinfo and a struct that holds a std::complex."""
    shutil.copy(HERE / "format_2/k.h.in", work.folder / "k.h")
    shutil.copy(HERE / "format_2/k.c.in", work.folder / "k.c")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


def test_a_header_of_the_system_is_embedded(work):
    header = Path("/usr/include/elf.h")
    if not header.exists():
        pytest.skip("this system has no <elf.h>")
    work.bind(
        work.write("k.cu", "#include <elf.h>\n__global__ void run(Elf64_Word *) {}"), "-o", "k"
    )
    assert str(header) in (work.folder / "k.c").read_text()
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


@pytest.mark.parametrize(
    "definition",
    [
        "struct s { int a : 3; };",
        "struct base { int a; }; struct s : base { int b; };",
        "struct s { int a; virtual void f(); };",
        "class s { int a; };",
        "struct s { union { int a; float b; }; int c; };",
    ],
)
def test_a_struct_that_c_cannot_state(work, definition):
    work.write("k.cu", definition + "\n__global__ void by_pointer(s *) {}")
    assert "s has no layout in C" in work.bind("k.cu", "-o", "k").stderr
    assert "struct k_s {" not in (work.folder / "k.h").read_text()

    users = "struct holder { char c; s inner[2]; }; __global__ void by_value(s, holder, s *) {}"
    assert work.bind(work.write("k.cu", definition + users), "-o", "k").stderr == ""
    header = (work.folder / "k.h").read_text()
    assert "k_by_value(const kiln_shape *shape, k_s arg1, k_holder arg2, k_s *arg3);" in header
    assert ") unsigned char bytes[" in header and "    k_s inner[2];" in header
    work.succeed("cc", *STRICT, work.include, "-c", "k.c")


def test_only_a_struct_with_no_data_is_left_out_of_a_signature(work):
    source = """#include <type_traits>
    struct tag {};
    struct derived : tag {};
    class one_byte { char hidden; };
    __global__ void run(tag, int *out, derived, std::true_type, one_byte last) {}"""
    assert work.bind(work.write("k.cu", source), "-o", "k").stderr == ""
    header = (work.folder / "k.h").read_text()
    assert "k_run(const kiln_shape *shape, int32_t *out, k_one_byte last);" in header
    work.link(ONE_LAUNCH.replace("NULL)", "NULL, (k_one_byte){{1}})"), "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


@pytest.mark.parametrize(
    ("instruction", "arch"),
    [
        ("cp.async.commit_group;", "sm_80"),
        ("griddepcontrol.wait;", "sm_90"),
        ("wgmma.fence.sync.aligned;", "sm_90a"),
    ],
)
def test_code_for_newer_gpus_is_told_which_arch_to_add(work, instruction, arch):
    work.write("k.cu", f'__global__ void run() {{ asm volatile("{instruction}"); }}')
    assert work.refusal("k.cu", "-o", "k").endswith(f"Add --arch {arch}\n")
    work.bind("k.cu", "--arch", arch, "-o", "k")


def test_headers_that_include_each_other_through_their_parent(work):
    for own, other in ("ab", "ba"):
        includes = f'#include "../{other}/v.h"\n#include "./../{other}/v.h"\n'
        work.write(f"{own}/v.h", f"#pragma once\n{includes}")
    work.bind(work.write("k.cu", '#include "a/v.h"\n__global__ void run(int *) {}'), "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


def test_todays_features(work, gpu):
    shutil.copy(HERE.parent / "gpu/kernels/features.cu", work.folder)
    work.bind("features.cu", "--arch", "sm_90", "-o", "today")
    work.link((HERE / "use_features.c.in").read_text(), "today.c")
    assert work.succeed("./program").stdout == "37 12 5 42 1\n"


def test_the_program_for_todays_features_builds(work):
    shutil.copy(HERE.parent / "gpu/kernels/features.cu", work.folder)
    said = work.bind("features.cu", "--arch", "sm_90", "-o", "today").stderr
    # Newer compilers warn of its recursion, and so does their nvcc.
    assert all("Stack size for entry function '_Z7recurse" in line for line in said.splitlines())
    main = work.write("main.c", (HERE / "use_features.c.in").read_text())
    assert work.succeed("cc", *STRICT, work.include, "-c", main, "today.c").stderr == ""


def test_names_do_not_collide(work):
    work.write(
        "a.cu",
        (
            "static __global__ void k() {}\n"
            "__global__ void module(int shape, int) {}\n__device__ int v;"
        ),
    )
    work.write(
        "b.cu",
        (
            "static __global__ void k() {}\n__global__ void f(int) {}\n"
            "__global__ void f(int *) {}\n__device__ int v;"
        ),
    )
    work.bind("a.cu", "b.cu", "-o", "n")
    work.succeed("cc", *STRICT, work.include, "-c", "n.c")
    header = (work.folder / "n.h").read_text()
    for name in (
        "n_a_k",
        "n_b_k",
        "n_module_2",
        "n_f_int",
        "n_f_int_ptr",
        "n_set_a_v",
        "n_get_b_v",
    ):
        assert f" {name}(" in header


def test_depfile_names_every_file_read(work):
    work.write("my dir/v:$.h", "")
    work.bind(
        work.write("k.cu", '#include "my dir/v:$.h"\n__global__ void run() {}'), "-o", "out/k"
    )
    rule = (work.folder / "out/k.kiln.d").read_text().replace(" \\\n ", "").splitlines()[0]
    assert rule == f"out/k.c: {work.folder}/k.cu {work.folder}/my\\ dir/v\\:$$.h"


def test_bad_use(work):
    assert "-o DIR/NAME" in work.refusal("shapes.cu")
    assert "cannot start the names" in work.refusal("shapes.cu", "-o", "my-kernels")
    assert "no kernel to bind" in work.refusal(work.write("none.cu", "int main() {}"), "-o", "k")
    assert "params.h was not written by" in work.refusal("shapes.cu", "-o", "params")
    assert (work.folder / "params.h").read_text() == (HERE / "params.h").read_text()


def test_a_header_that_only_another_gpu_includes(work):
    work.write("inc/hopper.h", '#include "deeper.h"\n')
    work.write("inc/deeper.h", "")
    source = (
        '#if __CUDA_ARCH__ >= 900\n#include "inc/hopper.h"\n#endif\n__global__ void run(int *) {}'
    )
    work.bind(work.write("k.cu", source), "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in(STAND_IN_ARCH="90").startswith("KILN_OK")


def test_a_type_of_thrusts_is_the_same_on_another_gpu(work):
    source = "#include <thrust/complex.h>\n__global__ void run(thrust::complex<float> *) {}"
    work.bind(work.write("k.cu", source), "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in(STAND_IN_ARCH="90").startswith("KILN_OK")


def test_templates_keep_the_spelling_that_was_asked_for(work):
    source = "namespace n { template <class T> __global__ void k(T *) {} }\n__managed__ int total;"
    assert "it is a template" in work.refusal(
        work.write("k.cu", source), "--kernel", "k", "-o", "k"
    )
    work.bind("k.cu", "--kernel", "k<uint64_t>", "-o", "k")
    header = (work.folder / "k.h").read_text()
    assert " k_n_k_uint64_t(" in header
    assert " k_get_total(" in header


def test_an_embedded_header_is_found_where_the_compiler_found_it(work):
    work.write("v.h", "constexpr int beside = 1;")
    work.write("inc/v.h", "constexpr int on_path = 2;")
    source = (
        '#include "v.h"\n#include <v.h>\n__global__ void run(int *p) { *p = beside + on_path; }'
    )
    work.bind(work.write("k.cu", source), "-Iinc", "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


def write_project(work, top):
    source = (
        '#include <v.h>\n#include "../common/w.h"\n__global__ void run(int *p) { *p = v + w + x; }'
    )
    files = {
        "app/src/k.cu": source + "\ntemplate <int N> __global__ void other() {}",
        "app/common/w.h": "constexpr int w = 1;",
        "app/first.h": "constexpr int x = 2;",
        "libraries/app/v.h": "constexpr int v = 3;",
    }
    for name, text in files.items():
        work.write(f"{top}/{name}", text)
    root = work.folder / top
    return [
        *(f"{root}/app/src/k.cu", "--kernel", f"{root}/app/src/k.cu:other<1>"),
        *(f"-I{root}/unused", "-isystem", f"{root}/libraries/app/", f"-L{root}"),
        *(f"--pre-include={root}/app/first.h", "-Xcompiler", f"-L{root}", "-restrict"),
    ]


@pytest.mark.parametrize("arch", [[], ["--arch", "sm_90"]])
def test_output_does_not_depend_on_where_the_project_is(work, arch):
    work.bind(*write_project(work, "here"), *arch, "-o", "k")
    work.bind(*write_project(work, "some/where/else"), *arch, "-o", "again/k")
    text = (work.folder / "k.c").read_text()
    assert text == (work.folder / "again/k.c").read_text()
    words = text.partition("kiln_words[] = {")[2].partition("NULL")[0].split('"')[1::2]
    assert " ".join(words[2:]) == " ".join(
        ["app/src/k.cu -isystem app-2 -include app/first.h -restrict", *arch]
    )
    assert f"{work.folder}/here/app/first.h" in (work.folder / "k.kiln.d").read_text()
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in(STAND_IN_ARCH="80").startswith("KILN_OK")


def test_a_path_that_the_source_spells_out_stays(work):
    source = f'#include "{work.folder}/params.h"\n__global__ void run(int *) {{}}'
    work.bind(work.folder / work.write("k.cu", source), "-o", "k")
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


def test_long_prototypes_are_wrapped(work):
    params = ", ".join(f"const float *input_number_{i}" for i in range(12))
    source = f"__global__ void run({params}) {{}}\n__global__ void {'n' * 70}({params}) {{}}"
    work.bind(work.write("k.cu", source.replace(",", ",\n")), "-o", "k")
    work.succeed("cc", *STRICT, work.include, "-c", "k.c")
    header = (work.folder / "k.h").read_text()
    assert "input_number_1,\n                  const float *input_number_2, const" in header
    functions = (work.folder / "k.c").read_text().partition("static kiln_binding")[2]
    assert max(map(len, (header + functions).splitlines())) <= 100


@pytest.mark.parametrize(
    "fields", ["float scale; int count;", "int count, scale;", "double count, scale;"]
)
def test_two_structs_of_one_name_are_refused(work, fields):
    source = "namespace {{ struct P {{ {} }}; }}\nstruct H {{ P *p; }};\n__global__ void {}(H) {{}}"
    work.write("a.cu", source.format("int count; float scale;", "a"))
    work.bind("a.cu", work.write("b.cu", source.format("int count; float scale;", "b")), "-o", "k")
    work.write("b.cu", source.format(fields, "b"))
    assert "a.cu and b.cu have different structs named P" in work.refusal("a.cu", "b.cu", "-o", "k")


@pytest.mark.parametrize(
    ("files", "function"),
    [
        (dict.fromkeys(["x/k.cu", "y/k.cu"], "static __global__ void k() {}"), "n_k_k"),
        ({"k.cu": "namespace a { __global__ void f() {} }\n__global__ void a_f() {}"}, "n_a_f"),
        ({"k.cu": "__device__ int v;\n__global__ void set_v() {}"}, "n_set_v"),
    ],
)
def test_two_functions_of_one_name_are_refused(work, files, function):
    names = [work.write(*file) for file in files.items()]
    assert f"would both give the function {function};" in work.refusal(*names, "-o", "n")


def test_names_that_c_has_a_use_for(work):
    source = """struct s { int I, I_, uint8_t; unsigned char last; };
        __global__ void run(s, wchar_t letter, int int32_t, int _Bool, int NULL_) {}"""
    work.bind(work.write("k.cu", source), "-o", "k")
    work.succeed("cc", *STRICT, work.include, "-c", "k.c")
    header = (work.folder / "k.h").read_text()
    assert "int32_t I__;\n    int32_t I_;" in header
    assert "int32_t letter" in header


def test_its_own_files_are_known_with_windows_line_ends(work):
    work.bind(work.write("k.cu", "__global__ void run() {}"), "-o", "k")
    written = {name: (work.folder / name).read_bytes() for name in ("k.h", "k.c")}
    for name, text in written.items():
        (work.folder / name).write_bytes(text.replace(b"\n", b"\r\n"))
    work.bind("k.cu", "-o", "k")
    assert {name: (work.folder / name).read_bytes() for name in written} == written


def test_the_c_compilers_depfile_is_another(work):
    work.write("k.d", "the C compiler's")
    work.bind(work.write("k.cu", "__global__ void run() {}"), "-o", "k")
    assert (work.folder / "k.d").read_text() == "the C compiler's"


def test_types_that_are_defined_inside_a_struct(work):
    source = """struct outer { enum { N = 3 }; struct inner { short a; } in; float v[N]; };
        __global__ void run(outer) {}"""
    assert work.bind(work.write("k.cu", source), "-o", "k").stderr == ""
    work.succeed("cc", *STRICT, work.include, "-c", "k.c")
    assert "    k_outer_inner in;\n    float v[3];" in (work.folder / "k.h").read_text()


def test_the_sources_are_compiled_once(work):
    words = [work.build / "cli/kiln", "bind", *write_project(work, "here"), "-o", "k"]
    assert work.succeed(*words, KILN_LOG="info").stderr.count("kiln: compiling") == 1


def test_no_cache_leaves_the_cache_alone(work, cache_dir):
    work.bind(*SHAPES, "--no-cache", "-o", "k")
    assert (
        json.loads(work.succeed(work.build / "cli/kiln", "cache", "info", "--json").stdout)[
            "entries"
        ]
        == 0
    )
    assert "--no-cache" not in (work.folder / "k.c").read_text()


def test_werror_stops_the_command_and_is_not_embedded(work):
    words = ["-Werror", "all-warnings", "-o", "k"]
    work.bind(work.write("clean.cu", "__global__ void run() {}"), *words)
    assert "Werror" not in (work.folder / "k.c").read_text()
    source = work.write("k.cu", "__global__ void run() { int unused; }")
    stopped = work.run(work.build / "cli/kiln", "bind", source, *words)
    assert stopped.returncode == 1 and '"unused" was declared' in stopped.stderr


def test_options_from_a_file_and_a_list_of_folders_are_embedded(work):
    work.write("one/a.h", "#define A 1")
    work.write("two/b.h", "#define B 2")
    includes = "#include <a.h>\n#include <b.h>\nstatic_assert(A + B == C);\n"
    source = work.write("k.cu", includes + "__global__ void run() {}")
    work.bind(source, "--options-file", work.write("k.rsp", "-Ione,two -DC=3 -t4"), "-o", "k")
    embedded = (work.folder / "k.c").read_text()
    assert "-DC=3" in embedded and "k.rsp" not in embedded


def test_diagnostics_name_the_files_on_disk(work):
    source = work.folder / work.write("src/k.cu", '#include "v.h"\n__global__ void run() { f(); }')
    header = work.folder / work.write("src/v.h", "__device__ void f() { int unused; }")
    log = work.bind(source, "-g", "-Xcompiler", "-Wall,-fPIC", "-o", "k").stderr
    assert log.count(f"{header}(1): warning") == 1
    assert log.count("ignoring -g,") == log.count("ignoring -Xcompiler -Wall,") == 1
    assert work.bind(source, "-g", "-w", "-o", "k").stderr == ""

    header.write_text("__device__ void f() { absent(); }")
    assert work.refusal(source, "-o", "k").count(f"{header}(1): error") == 1


def test_a_header_that_only_the_compiler_can_choose(work):
    work.write("new.h", "constexpr int v = 1;")
    work.write("old.h", "#error not this one")
    source = """#include <cuda/std/version>
        #ifdef CCCL_VERSION
        #define HEADER "new.h"
        #else
        #define HEADER "old.h"
        #endif
        #include HEADER
        __global__ void run(int *p) { *p = v; }"""
    work.bind(work.write("k.cu", source), "-o", "k")
    assert '{"new.h"' in (work.folder / "k.c").read_text()


def test_options_for_the_host_compiler_are_embedded(work):
    work.write("my inc/v.h", "constexpr int v = 1;")
    work.write("first.h", "constexpr int w = 2;")
    source = """#include <v.h>
        constexpr int values[] = {LIST};
        static_assert(sizeof values == 8 && v + w == 3 && _OPENMP && __OPTIMIZE__, "");
        __global__ void run(int *) {}"""
    host = f"-fopenmp,-DLIST=1\\,2 '-I{work.folder}/my inc' -include {work.folder}/first.h"
    work.bind(work.write("k.cu", source), "-O", "2", "-Xcompiler", host, "-o", "k")
    assert str(work.folder) not in (work.folder / "k.c").read_text()
    work.link(ONE_LAUNCH, "k.c")
    assert work.on_stand_in().startswith("KILN_OK")


@pytest.mark.parametrize("folder", ["v1;old", "a|b", "os=linux", "100%", "a\tb", "a\\ b", "[a] #$"])
def test_make_and_ninja_read_the_depfile(work, folder):
    if not shutil.which("make"):
        pytest.skip("no make")
    header = work.folder / work.write(f"{folder}/v.h", "")
    work.bind(work.write(f"{folder}/k.cu", '#include "v.h"\n__global__ void run() {}'), "-o", "k")
    work.write("Makefile", "k.c:\n\t@echo again\ninclude k.kiln.d\n")
    rules = "rule bind\n  command = echo again\n  depfile = k.kiln.d\nbuild k.c: bind\n"
    work.write("build.ninja", rules)
    work.succeed("ninja")
    assert "again" not in work.succeed("make").stdout

    os.utime(header, (header.stat().st_mtime + 1000,) * 2)
    assert "again" in work.succeed("make").stdout
    assert "again" in work.succeed("ninja").stdout
