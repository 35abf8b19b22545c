"""The stand-in GPU shows how arguments are read and printed; a real one shows results."""

import math
import struct
import subprocess

import pytest

TYPES = {
    "bool": "bool",
    "i8": "signed char",
    "u16": "unsigned short",
    "i64": "long long",
    "u64": "size_t",
    "f16": "__half",
    "bf16": "__nv_bfloat16",
    "f32": "float",
    "f64": "double",
    "vector": "int3",
    "pair": "Pair",
    "bytes": "void",
}
SOURCE = """
#include <cuda_bf16.h>
#include <cuda_fp16.h>
struct Pair { char first, second; };
__global__ void scale(const int *in, int factor, Pair pair, int *out, float *more) {}
""" + "".join(f"__global__ void of_{name}({kind} *array) {{}}\n" for name, kind in TYPES.items())


@pytest.fixture(scope="session")
def bundle(build_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    (folder / "k.cu").write_text(SOURCE)
    words = ["compile", "k.cu", "--no-cache", "--arch", "sm_86", "-o", "k.kiln"]
    subprocess.run([build_dir / "cli/kiln", *words], cwd=folder, check=True)
    return folder / "k.kiln"


@pytest.fixture
def run(bundle, stand_in_gpu):
    return lambda kernel, words: ["run", bundle, "--kernel", kernel, *words.split()]


@pytest.mark.parametrize(
    ("kind", "given", "printed"),
    [
        ("bool", "list:true,false,1", "1 0 1"),
        ("i8", "list:-128,+127,-0x10,010", "-128 127 -16 10"),
        ("u16", "list:65535,0xFF,-0", "65535 255 0"),
        ("i64", "list:-9223372036854775808", "-9223372036854775808"),
        ("u64", "list:18446744073709551615", "18446744073709551615"),
        ("f16", "list:0.1,2049,2051,65504,6e-8,-inf", "0.1 2048 2052 65504 5.96e-08 -inf"),
        ("bf16", "list:0.1,257,259,3e38,nan", "0.1 256 260 3e+38 nan"),
        (
            "f32",
            "list:10,0.1,16777216,1e-45,1.0000001,-0",
            "10 0.1 16777216 1.4013e-45 1.0000001 -0",
        ),
        ("f64", "list:0.30000000000000004,1e300,inf", "0.30000000000000004 1e+300 inf"),
        ("vector", "zeros:2", "0 0 0 0 0 0"),
        ("vector", "list:1,-2,3", "1 -2 3"),
        ("pair", "list:1,255", "1 255"),
        ("bytes", "zeros:3", "0 0 0"),
        ("f32", "zeros:0", ""),
    ],
)
def test_arrays_take_their_type_from_the_signature(kiln, run, kind, given, printed):
    assert kiln(*run(f"of_{kind}", f"-- {given}")).stdout == printed + "\n"


def test_every_half_is_printed_so_that_it_reads_back(kiln, run):
    numbers = [struct.unpack("<e", struct.pack("<H", bits))[0] for bits in range(2**16)]
    numbers = [number for number in numbers if not math.isnan(number)]
    halves = struct.pack(f"<{len(numbers)}e", *numbers)
    (kiln.folder / "halves").write_bytes(halves)
    printed = kiln(*run("of_f16", "-- file:halves")).stdout.split()
    assert struct.pack(f"<{len(printed)}e", *map(float, printed)) == halves
    kiln(*run("of_f16", "--save array=again -- list:" + ",".join(printed[::10])))
    assert (kiln.folder / "again").read_bytes() == struct.pack(
        f"<{len(numbers[::10])}e", *numbers[::10]
    )


@pytest.mark.parametrize(
    ("kind", "given", "cause"),
    [
        ("bool", "list:2", "out of range"),
        ("i8", "list:1,128", "item 2 is '128', and it is out of range"),
        ("i8", "list:-129", "out of range"),
        ("i8", "list:1,,2", "item 2 is ''"),
        ("i8", "list:--1", "not a whole number"),
        ("u64", "list:-1", "negative"),
        ("u64", "list:18446744073709551616", "out of range"),
        ("f16", "list:65520", "out of range"),
        ("f32", "list:1e39", "out of range"),
        ("f32", "list:1e-50", "become zero"),
        ("f64", "list:1e999", "out of range"),
        ("f64", "list:1.5f", "not a number"),
        ("f32", "5", "zeros:COUNT"),
        ("f32", "zeros:-1", "whole number"),
        ("f32", "zeros:4611686018427387904", "no memory"),
        ("f32", "file:five", "it has 5 bytes, and each 'float' has 4"),
        ("vector", "list:1,2", "each 'int3' has 12"),
    ],
)
def test_a_bad_array_is_refused(kiln, run, kind, given, cause):
    kiln.write("five", "12345")
    message = kiln.refusal(*run(f"of_{kind}", f"-- {given}"))
    assert f"of_{kind}: argument 1 (array)" in message
    assert cause in message


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-- null 2", "takes 5 arguments after --, but was given 2"),
        ("-- null 5.5 zeros:1 null null", "argument 2 (factor) is 'int', but was given '5.5'"),
        ("-- null zeros:1 zeros:1 null null", "argument 2 (factor)"),
        ("-- null 2 zeros:2 null null", "it has 4 bytes, not 2"),
        ("-- file:missing 2 zeros:1 null null", "cannot read missing"),
        ("-- null 2 zeros:1 zeros:1000000000000 null", "free"),
        ("--save factor=x -- null 2 zeros:1 null null", "'factor'"),
        ("--save out=nowhere/x -- null 2 zeros:1 zeros:1 null", "cannot write nowhere/x"),
        ("--block 2000 -- null 2 zeros:1 null null", "2000"),
        ("--shared-bytes 999999 -- null 2 zeros:1 null null", "999999"),
    ],
)
def test_a_bad_launch_is_refused(kiln, run, words, cause):
    assert cause in kiln.refusal(*run("scale", words))


def test_writable_arrays_are_printed_unless_saved(kiln, run):
    arguments = "-- list:1,2 -3 list:4,5 list:6,7 list:8.5"
    assert kiln(*run("scale", arguments)).stdout == "6 7\n8.5\n"
    assert kiln(*run("scale", f"--save out=a=b --save=1=c {arguments}")).stdout == "8.5\n"
    assert (kiln.folder / "a=b").read_bytes() == struct.pack("<2i", 6, 7)
    assert (kiln.folder / "c").read_bytes() == struct.pack("<2i", 1, 2)


ARRAYS = "-- null 2 zeros:1 list:6,7 list:8.5"


def test_two_arrays_are_not_saved_to_one_file(kiln, run):
    (kiln.folder / "here").symlink_to(".")
    words = run("scale", f"--save out=o --save more=here/o {ARRAYS}")
    assert "--save writes here/o twice" in kiln.refusal(*words, status=2)


def test_a_path_that_cannot_be_saved_is_refused_before_any_output(kiln, run):
    (kiln.folder / "link").symlink_to("gone")
    for path, cause in {"link": "leads nowhere", "no/o": "folder is not there"}.items():
        assert cause in kiln.refusal(*run("scale", f"--save more={path} {ARRAYS}"))
    assert (kiln.folder / "link").is_symlink()


def test_saving_does_not_replace_the_standard_output(kiln, run):
    log = kiln.write("log", "before\n")
    with (kiln.folder / log).open("a") as output:
        words = [kiln.path, *run("scale", f"--save out=/dev/stdout {ARRAYS}")]
        done = subprocess.run(words, stdout=output, stderr=subprocess.PIPE, text=True)
    assert "it is the standard output" in done.stderr
    assert (kiln.folder / log).read_text() == "before\n"


def test_a_saved_file_keeps_its_permissions(kiln, run):
    path = kiln.folder / kiln.write("o", "old")
    path.chmod(0o600)
    kiln(*run("scale", f"--save out=o {ARRAYS}"))
    assert (path.stat().st_mode & 0o777, path.read_bytes()) == (0o600, struct.pack("<2i", 6, 7))


def test_an_unknown_kernel_lists_the_others(kiln, run):
    assert "of_f32(float *)" in kiln.refusal(*run("of_f33", ""))


def test_the_only_kernel_needs_no_name(kiln, stand_in_gpu, bundle):
    one = kiln.write("one.cu", "namespace { __global__ void only(unsigned *) {} }")
    assert kiln("run", one, "--", "list:7").stdout == "7\n"
    assert "--kernel:\n  " in kiln.refusal("run", bundle)
    none = kiln.write("none.cu", "template <int> __global__ void k() {}")
    assert "no kernels" in kiln.refusal("run", none)


def test_without_a_gpu(kiln, no_gpu):
    source = kiln.write("k.cu", "__global__ void k() {}")
    assert "GPU" in kiln.refusal("run", source, "--kernel", "k")


def test_a_kernel_that_calls_a_library_in_another_file(kiln, gpu, source_dir):
    files = [
        source_dir / "tests/gpu/programs/device_library" / name for name in ("main.cu", "add.cu")
    ]
    assert kiln("run", *files, "--kernel", "add_pair", "--", "5", "5", "zeros:1").stdout == "10\n"
    kiln("compile", *files, "-o", "app.kiln")
    assert (
        kiln("run", "app.kiln", "--kernel", "add_pair", "--", "5", "-2.5", "zeros:1").stdout
        == "2.5\n"
    )


@pytest.mark.parametrize(
    ("shape", "printed"),
    [
        ("", "1 1 1 1 1 1 1"),
        ("--grid 2,3,4 --block=5,6", "720 2 3 4 5 6 1"),
        ("--threads 101 --block 50", "150 3 1 1 50 1 1"),
        ("--threads 0", "0 0 0 0 0 0 0"),
    ],
)
def test_the_shape_reaches_the_kernel(kiln, gpu, source_dir, shape, printed):
    words = [source_dir / "tests/gpu/kernels/shapes.cu", "--kernel", "describe", *shape.split()]
    assert kiln("run", *words, "--", "zeros:7").stdout == printed + "\n"
