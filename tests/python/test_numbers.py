"""Numbers and structs as arguments. Each goes twice: a second launch may take the shortcut."""

import ctypes
import fractions
import math
import signal
import struct

import pytest

KINDS = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 bfloat16 float32 float64"
EDGES = [sign * 2**bits + step for bits in (7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64)
         for sign in (1, -1) for step in (-1, 0, 1)]  # fmt: skip
REALS = [0.0, -0.0, 0.1, 2.0, -3.5, 1e-44, 1.1e-44, 7e-46, 7.1e-46, -1e-60, 5e-324, 65520.0]
REALS += [3.4028235e38, 3.4028235677973366e38, 1e39, -1e300, math.inf, -math.inf, math.nan]


class Point(ctypes.Structure):
    _fields_ = (("tag", ctypes.c_short), ("x", ctypes.c_float))


@pytest.fixture
def echo(kiln, module, gpu_count, request):
    """The bytes that a kernel receives for a value."""
    driver = None if gpu_count else request.getfixturevalue("stand_in")

    def send(kind, value):
        out = kiln.zeros(1, Point if kind == "point" else kind)
        launch, results = module[f"echo_{kind}"][1, 1], []
        if driver:
            driver.record(8, out.nbytes)
        for _ in range(2):
            launch(out, value)
            seen = struct.pack("Q", driver.launch.arguments[1]) if driver else out.tobytes()
            results.append(seen[: out.nbytes])
        assert results[0] == results[1]
        return results[0]

    return send


@pytest.mark.parametrize(
    ("kind", "value", "code", "expected"),
    [
        ("float32", 5, "f", 5.0),
        ("float32", 0.1, "f", 0.1),
        ("float64", 2**53, "d", 2.0**53),
        ("float16", 1.5, "e", 1.5),
        ("bfloat16", 1.0, "H", 0x3F80),
        ("int32", -7.0, "i", -7),
        ("int8", -128, "b", -128),
        ("uint64", 2**64 - 1, "Q", 2**64 - 1),
        ("bool", True, "?", True),
        ("int64", True, "q", 1),
        ("float32", ctypes.c_int16(-3), "f", -3.0),
        ("int32", ctypes.c_double(9), "i", 9),
        ("uint8", ctypes.c_char(b"A"), "B", 65),
    ],
)
def test_converted(echo, kind, value, code, expected):
    assert echo(kind, value) == struct.pack(code, expected)


@pytest.mark.parametrize(
    ("kind", "value", "reason"),
    [
        ("int32", 1.5, "fraction would be lost"),
        ("int32", 2**31, "out of range"),
        ("uint32", -1, "negative"),
        ("uint64", 2**64, "out of range"),
        ("bool", 2, "out of range"),
        ("float32", 2**24 + 1, "would be rounded"),
        ("float32", 1e39, "out of range"),
        ("float32", 1e-60, "would become zero"),
        ("float32", None, "pointer does not convert"),
        ("float32", "1", "'str': it needs a number"),
        ("float32", 1j, "'complex': it needs a number"),
        ("float32", Point(), "struct does not convert"),
        ("point", 1, "needs a ctypes.Structure"),
    ],
)
def test_refused(kiln, echo, kind, value, reason):
    echo(kind, Point() if kind == "point" else 1)
    with pytest.raises(kiln.ArgumentError, match=rf"echo_{kind}: argument 2 \(value\).*{reason}"):
        echo(kind, value)


@pytest.mark.parametrize("kind", KINDS.split())
def test_the_shortcut_agrees_with_the_library(kiln, np, module, stand_in, kind):
    out = kiln.empty(1, kind)
    stand_in.record(8, out.nbytes)
    quick = module[f"echo_{kind}"][1, 1]
    values = [0, 1, 2, -1, True, False, *EDGES, *REALS]
    for name in KINDS.replace("bfloat16", "").split():
        values += [np.dtype(name).type(number) for number in (1, 0, 100)]
    values += [np.float32(1e-45), np.float16(6e-8), np.float32("inf"), np.int64(-(2**63))]
    values += [np.int64(-1), np.uint64(2**63), np.array(3), np.array(0.5), np.array([1, 2])]
    values += [signal.SIGINT, ctypes.c_int(1), fractions.Fraction(1), "1", b"1", None, out]

    def outcome(launch, value):
        try:
            launch(out, value)
        except kiln.ArgumentError as error:
            return str(error)
        return stand_in.launch.arguments[1]

    def through_the_library(array, value):
        quick(ctypes.c_void_p(array.address), value)  # The shortcut takes no bare address.

    for value in values:
        assert outcome(quick, value) == outcome(through_the_library, value), repr(value)


def test_the_shortcut_is_taken(kiln, np, module, calls):
    data, launch = kiln.zeros(4, "float32"), module["scale"][1, 4]
    full = calls("kiln_launch")
    launch(data, data, np.float32(2), np.int32(4))
    launch(data, data, np.float32(2), np.int32(4))
    launch(data, data, 2.0, 4)
    module["scale"].with_shape(threads=4)(data, data, 2, 4)
    assert len(full) == 1


def test_numpy_numbers(kiln, np, echo):
    assert echo("float32", np.int32(3)) == struct.pack("f", 3)
    assert echo("float32", np.float64(0.1)) == struct.pack("f", 0.1)
    assert echo("int16", np.array(-2)) == struct.pack("h", -2)
    with pytest.raises(kiln.ArgumentError, match="fraction"):
        echo("int32", np.float32(0.5))


def test_structs(kiln, np, echo):
    record = np.array([(7, 1.5)], np.dtype([("tag", "i2"), ("x", "f4")], align=True))[0]
    for value in (Point(7, 1.5), record):
        assert struct.unpack("hf", echo("point", value)) == (7, 1.5)
    with pytest.raises(kiln.ArgumentError, match=r"struct of 6 bytes.*has 8 bytes"):
        echo("point", np.zeros(1, [("tag", "i2"), ("x", "f4")])[0])


@pytest.mark.parametrize(
    ("count", "reason"),
    [(0, "missing 2 .*'out' and 'value'"), (1, "missing 1 .*'value'"), (3, "takes 2 .* but 3")],
)
def test_a_wrong_count(kiln, module, count, reason):
    out, launch = kiln.empty(1, "float32"), module["echo_float32"][1, 1]
    launch(out, 1.0)
    with pytest.raises(TypeError, match=rf"^echo_float32\(\) {reason}"):
        launch(*[out, 1.0, 1.0][:count])


def test_a_parameters_name_is_never_code(kiln, stand_in):
    source = "__global__ void lambda(int *pack, int status, int, int usual, int def) {}"
    launch = kiln.build_kernel(source, "lambda")[1, 1]
    stand_in.record(8, 4, 4, 4, 4)
    launch(None, 1, 2, 3, 4)
    assert stand_in.launch.arguments[:5] == [0, 1, 2, 3, 4]


def test_a_parameter_of_unknown_type_needs_a_sized_value(kiln, stand_in):
    ptx = ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry k(.param .f64 x) { ret; }"
    launch = kiln.build(source={"k.ptx": ptx})["k"][1, 1]
    stand_in.record(8)
    for _ in range(2):
        launch(ctypes.c_double(1))
        assert struct.pack("Q", stand_in.launch.arguments[0]) == struct.pack("d", 1)
        with pytest.raises(kiln.ArgumentError, match="only its size is known"):
            launch(1)
