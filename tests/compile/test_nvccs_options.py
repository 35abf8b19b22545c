"""Each of nvcc's options acts, is ignored because it cannot matter, or is refused with a reason."""

import re
import subprocess

import pytest

KERNEL = "__global__ void k() {}\n"
UNUSED = "__global__ void k() { int unused; }\n"


def test_no_option_of_nvccs_is_unknown(project, nvcc):
    listed = subprocess.check_output([nvcc, "--help"], text=True)
    names = {
        name
        for line in re.findall(r"^--.*", listed, re.MULTILINE)
        for name in (line.split()[0], *re.findall(r"\((-\S+)\)", line))
    }
    assert len(names) > 200

    # With no file, the command ends once it has read the options.
    answers = {name: project.run(name, "1", "--kernel=k").stderr for name in names}
    assert sorted(name for name, said in answers.items() if "unknown option" in said) == []


@pytest.mark.parametrize(
    "words",
    [
        ["-t4", "--split-compile", "2", "-Xfatbin", "-compress-all", "-Xnvlink=-w", "--keep"],
        ["-Xcudafe", "--diag_suppress=field_without_dll_interface", "--threads", "4"],
    ],
)
def test_what_cannot_matter_changes_nothing(project, words):
    source = project.write("k.cu", KERNEL)
    assert project.build(source, *words)["log"] == ""
    assert project.cubin(source, *words) == project.cubin(source)


@pytest.mark.parametrize(
    ("word", "reason"),
    [("-ptx", "kiln compile -o"), ("-ewp", "changes the code"), ("-run", "else")],
)
def test_a_refusal_gives_its_reason(project, word, reason):
    assert re.search(f"cannot take {word}: .*{reason}", project.error_of(KERNEL, word))


@pytest.mark.parametrize("words", [["-G", "-dopt=on"], ["-Xptxas", "-O1 -warn-spills"]])
def test_code_is_nvccs(project, words):
    loop = "__global__ void k(int *p) { for (int i = 0; i < 4; i++) p[i] *= p[4] + i; }"
    assert project.differences_from_nvcc(loop, *words)[0] == []


def test_warnings_as_errors(project):
    for _ in ("compiled", "from the cache"):
        assert '"unused" was declared' in project.error_of(UNUSED, "-Werror", "all-warnings")
    assert "error" in project.error_of(UNUSED, "-diag-error=177")
    assert project.kernels_of(UNUSED, "-Werror=all-warnings", "-w") == ["k()"]
    named = "__global__ void warning() {}"
    assert project.kernels_of(named, "-Werror=all-warnings", "-res-usage") == ["warning()"]


def test_files_of_options_and_lists_of_folders(project):
    project.write("first/a.h", "#define A 1\n")
    project.write("second folder/b.h", "#define B 2\n")
    project.write("with,comma/c.h", "#define C 3\n")
    project.write("saved.rsp", '\ufeff-DD=4\r\n-I"first,second folder"\r\n'.encode())
    project.write("more.rsp", "-Iwith,comma -arch=sm_86")
    includes = "".join(f"#include <{name}.h>\n" for name in "abc")
    source = project.write("k.cu", f"{includes}static_assert(A + B + C + D == 10);\n{KERNEL}")
    built = project.build(source, "--options-file", "saved.rsp,more.rsp")
    assert built["archs"] == ["sm_80", "sm_86"]

    project.write("loop.rsp", "-optf loop.rsp")
    assert "another file of options" in project.error(source, "-optf=loop.rsp")
    assert "absent.rsp" in project.error(source, "-optf=absent.rsp")


def test_the_virtual_architecture_governs_features(project):
    guarded = "#if __CUDA_ARCH__ == 1000 && !__CUDA_ARCH_FAMILY_SPECIFIC__\n#error\n#endif\n"
    source = project.write("k.cu", guarded + KERNEL)
    built = project.build(source, "-gencode", "arch=compute_100f,code=sm_100")
    assert (built["archs"], built["log"]) == (["sm_80", "sm_100f"], "")
    log = project.build(source, "-gencode", "arch=compute_75,code=sm_86")["log"]
    assert "__CUDA_ARCH__ is 860, where nvcc would take 750" in log


def test_all_architectures(project):
    source = project.write("k.cu", KERNEL)
    every, major = (
        project.build(source, f"-arch={set_}")["archs"] for set_ in ("all", "all-major")
    )
    assert {"sm_86", "sm_89", *major} <= set(every)
    assert major == [every[0], *(arch for arch in every[1:] if arch.endswith("0"))]
