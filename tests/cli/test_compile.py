import os
import subprocess
from pathlib import Path

import pytest

SOURCE = """
__constant__ float table[3] = {1, 2, 3};
namespace ns {
template <int N> __global__ void hash(int *out) { *out = N; }
}
extern "C" __global__ void scale(char tag, const double *in, float *out) {
    *out = *in * table[tag];
}
"""


@pytest.fixture
def source(kiln, no_gpu):
    return kiln.write("k.cu", SOURCE)


def test_json(kiln, source):
    result = kiln.json("compile", source)
    assert [os.path.basename(path) for path in result.pop("files")] == ["k.cu"]
    assert result == {
        "cache": "miss",
        "archs": ["sm_75"],
        "kernels": [
            {
                "name": "scale",
                "signature": "scale(char, const double *, float *)",
                "symbol": "scale",
                "file": "k.cu",
                "params": [
                    {"name": "tag", "type": "char", "size": 1, "offset": 0},
                    {"name": "in", "type": "const double *", "size": 8, "offset": 8},
                    {"name": "out", "type": "float *", "size": 8, "offset": 16},
                ],
            }
        ],
        "variables": [
            {"name": "table", "symbol": "table", "file": "k.cu", "type": "float[3]", "size": 12}
        ],
    }
    assert kiln.json("compile", source)["cache"] == "hit"
    assert kiln.json("compile", source, "--no-cache")["cache"] == "off"


def test_templates_are_instantiated_by_name(kiln, source):
    listing = kiln("compile", "--kernel", "ns::hash<128>", source, "--kernel=ns::hash<256>").stdout
    assert {"ns::hash<128>(int *)", "ns::hash<256>(int *)"} <= set(listing.splitlines())
    assert "scale" in kiln.refusal("compile", source, "--kernel", "scales")


def test_other_words_are_build_options(kiln):
    kiln.write("my headers/name.h", "#define NAME(number) PASTE(number)\n#define PASTE(n) k##n\n")
    source = kiln.write("k.cu", "#include <name.h>\n__global__ void NAME(N)() {}\n")
    result = kiln("compile", "-I", "my headers", source, "-DN=4", "-O3", "-Xcompiler", "-Wall")
    assert result.stdout == "k4()\n"
    assert "-Xcompiler" in result.stderr


@pytest.mark.parametrize(
    ("words", "archs"),
    [
        ("", ["sm_86"]),
        ("-arch=native", ["sm_86"]),
        ("-arch native -arch sm_75", ["sm_75", "sm_86"]),
        ("--arch sm_90 --arch=sm_80", ["sm_80", "sm_90"]),
        ("-gencode arch=compute_89,code=sm_89", ["sm_89"]),
    ],
)
def test_the_default_architecture_is_the_gpus(kiln, stand_in_gpu, words, archs):
    assert kiln.json("compile", kiln.write("k.cu", SOURCE), *words.split())["archs"] == archs


@pytest.mark.parametrize("arch", [[], ["-arch=native"]])
def test_a_broken_driver_does_not_stop_a_compile(kiln, source, monkeypatch, arch):
    monkeypatch.setenv("KILN_DRIVER", str(kiln.folder / "missing.so"))
    result = kiln("compile", source, *arch)
    assert result.stdout.startswith("scale(")
    assert result.stderr.count("missing.so") == 1


def test_a_bundle_keeps_ptx_and_needs_no_compiler(kiln, stand_in_gpu, monkeypatch):
    built = kiln.json("compile", kiln.write("k.cu", SOURCE), "-o", "app.kiln")
    monkeypatch.setenv("KILN_NVRTC", str(kiln.folder / "missing.so"))
    listed = kiln.json("compile", "app.kiln")
    assert (listed["archs"], listed["kernels"]) == (["sm_86"], built["kernels"])
    assert "scale" in kiln.refusal("compile", "app.kiln", "--kernel", "other")
    monkeypatch.setenv("STAND_IN_ARCH", "120")
    assert kiln("run", "app.kiln", "--kernel", "scale", "--", "0", "null", "list:2").stdout == "2\n"


def test_a_cubin_holds_one_unit_of_one_architecture(kiln, source):
    other = kiln.write("other.cu", "__global__ void other() {}")
    two_archs = ["--arch", "sm_80", "--arch", "sm_90"]
    assert ".kiln" in kiln.refusal("compile", source, *two_archs, "-o", "k.cubin", status=2)
    assert "-rdc" in kiln.refusal("compile", source, other, "-o", "k.cubin")
    assert not (kiln.folder / "k.cubin").exists()
    kiln("compile", source, other, "-rdc=true", "-o", "k.cubin")
    cubin = (kiln.folder / "k.cubin").read_bytes()
    assert cubin.startswith(b"\x7fELF")
    assert b".text.scale" in cubin and b".text._Z5otherv" in cubin


def test_failures_name_their_file(kiln, source):
    assert "missing.cu" in kiln.refusal("compile", "missing.cu", "--json")
    assert "nowhere/k.kiln" in kiln.refusal("compile", source, "-o", "nowhere/k.kiln")
    assert "cut.kiln" in kiln.refusal("compile", kiln.write("cut.kiln", "KILN"))
    broken = kiln.write("broken.cu", "\n__global__ void k() { undeclared(); }\n")
    message = kiln.refusal("compile", broken, "-o", "broken.kiln")
    assert message.count("broken.cu(2)") == 1
    assert not (kiln.folder / "broken.kiln").exists()


def test_warnings_come_from_the_cache_too(kiln):
    source = kiln.write("k.cu", "__global__ void k() { int unused; }")
    first, second = (kiln("compile", source, "--json") for _ in range(2))
    assert '"cache": "hit"' in second.stdout
    assert "k.cu(1)" in first.stderr
    assert second.stderr == first.stderr


def test_a_file_of_only_templates_gets_a_hint(kiln):
    result = kiln("compile", kiln.write("k.cu", "template <int> __global__ void k() {}"))
    assert result.stdout == ""
    assert "--kernel" in result.stderr


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ('é 文 🔥 "a\\b"\t\n'.encode(), 'é 文 🔥 "a\\b"\t\n'),
        (b"caf\xe9", "caf\ufffd"),
        (
            b"\xc0\xaf \xed\xa0\x80 \xf4\x90\x80\x80",
            "\ufffd\ufffd " + "\ufffd" * 3 + " " + "\ufffd" * 4,
        ),
    ],
    ids=["UTF-8", "Latin-1", "ill-formed"],
)
def test_json_is_valid_whatever_the_name(kiln, name, shown):
    source = kiln.write(os.fsdecode(name) + ".cu", "__global__ void k() {}")
    assert kiln.json("compile", source)["kernels"][0]["file"] == shown + ".cu"


@pytest.mark.parametrize("arch", ["75", "90a", "100", "100a", "120"])
def test_a_fatbin_holds_a_cubin_as_nvidias_tool_puts_it(kiln, source, nvcc, arch):
    """From sm_100 on, the entry's head repeats one of the cubin's sections."""
    for name in "k.cubin", "k.fatbin":
        kiln("compile", source, "--arch", f"sm_{arch}", "-o", name)
    words = ["-64", "--create=theirs.fatbin", f"--image3=kind=elf,sm={arch},file=k.cubin"]
    subprocess.run(
        [Path(nvcc).resolve().with_name("fatbinary"), *words], cwd=kiln.folder, check=True
    )

    container_head = 16
    ours, theirs = (
        (kiln.folder / name).read_bytes()[container_head:] for name in ("k.fatbin", "theirs.fatbin")
    )
    assert ours[: len(theirs)] == theirs
