"""Arguments that have parts: structs by field, views, lists of arrays and tensor maps."""

import ctypes
import dataclasses
import gc
import struct
from collections import namedtuple
from types import SimpleNamespace

import pytest

Range = namedtuple("Range", "step first")


@dataclasses.dataclass
class Pair:
    count: int
    span: object
    out: object


def address(argument):
    return int.from_bytes(argument, "little")


def strided(owner, shape, strides, offset=0):
    """Another library's view of a Kiln array."""
    described = {"shape": shape, "strides": strides, "data": (owner.address + offset, False)}
    interface = {**owner.__cuda_array_interface__, **described}
    return SimpleNamespace(owner=owner, __cuda_array_interface__=interface)


@pytest.fixture
def echo(kiln, parts, play):
    """The fields that a kernel received. They must not change once the quick launch takes over."""

    def run(name, value, layout):
        kernel = parts[f"echo_{name}"]
        play(kernel, lambda out, value: ctypes.memmove(address(out), value, len(value)))
        seen = set()
        for _ in range(3):
            out = kiln.zeros(kernel.info.params[1].type.size, "uint8")
            kernel[1, 1](out, value)
            seen.add(struct.unpack_from(layout, out.tobytes()))
        (fields,) = seen
        return fields

    return run


@pytest.fixture
def data(kiln):
    return kiln.array([[1, 2, 3], [4, 5, 6]], "float32")


@pytest.fixture
def job(data):
    span = {"first": -2, "step": 0.5}
    return {"out": data, "in": None, "count": 6, "span": span, "weights": [1, 2.5]}


def test_a_struct_is_filled_by_field(echo, job, data):
    wanted = data.address, 0, 6, -2, 0.5, 1, 2.5
    assert echo("job", job, "<QQi4xh6xd2f") == wanted
    assert echo("job", {**job, "span": Range(0.5, -2)}, "<QQi4xh6xd2f") == wanted

    @dataclasses.dataclass
    class Span:
        step: float
        first: int

    assert echo("job", {**job, "span": Span(0.5, -2)}, "<QQi4xh6xd2f") == wanted


def test_a_struct_of_arrays_takes_the_quick_launch(echo, job, data, calls):
    del job["weights"]
    full = calls("kiln_launch")
    wanted = data.address, data.address, 6, -2, 0.5
    assert echo("pair", {**job, "in": data}, "<QQi4xh6xd") == wanted
    assert len(full) == 1


def test_vectors_unions_and_complex_numbers(echo, np):
    assert echo("int3", (1, 2, 3), "<3i") == (1, 2, 3)
    assert echo("int3", {"z": 3, "y": 2, "x": 1}, "<3i") == (1, 2, 3)
    assert echo("word", {"real": 1}, "<f") == (1,)
    assert echo("word", {"whole": 1}, "<i") == (1,)
    assert echo("complex", 1 - 2j, "<2f") == (1, -2)
    assert echo("complex", np.complex64(1 - 2j), "<2f") == (1, -2)
    assert echo("complex", np.complex128(1 - 2j), "<2f") == (1, -2)
    assert echo("double2", 0.1j, "<2d") == (0, 0.1)


def test_each_field_is_checked_like_a_parameter(kiln, echo, job):
    del job["weights"]
    echo("pair", job, "<Q")
    for changes, message in [
        ({"out": kiln.empty(1, "float64")}, r"\(value\.out\).*misread"),
        ({"out": kiln.empty(9, "uint8")[1:5].view("float32")}, r"\(value\.out\).*misaligned"),
        ({"out": kiln.empty(1, "float32", device="cpu"), "count": 0.5}, r"\(value\.count\)"),
        ({"out": 4096}, r"\(value\.out\).*c_void_p"),
        ({"count": 2**31}, r"\(value\.count\).*range"),
        ({"span": {"first": 70000, "step": 1}}, r"\(value\.span\.first\).*range"),
        ({"span": {"first": 1}}, r"\(value\.span\).*lacks step"),
        ({"span": (1, 2)}, r"\(value\.span\).*named tuple"),
        ({"cuont": 1}, "no field 'cuont'; the fields are out, in, count, span"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=message):
            echo("pair", {**job, **changes}, "<Q")


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("pair", Pair(1, Range(1, 1), None), "lacks in"),
        ("int3", (1, 2), "list of 3"),
        ("word", {"whole": 1, "real": 1}, "one of its fields"),
        ("sealed", {"secret": 1}, "private fields"),
        ("complex", 1e300j, "out of range"),
        ("matrix", 1, "needs an array"),
        ("map", bytes(64), "128 bytes"),
    ],
)
def test_a_value_of_the_wrong_form_is_refused(kiln, echo, name, value, message):
    with pytest.raises(kiln.ArgumentError, match=message):
        echo(name, value, "")


def test_host_arrays_in_a_struct_are_copied_in_and_back(parts, play, floats, np):
    def scale(pair):
        out, source, count, step = struct.unpack("<8s8si12xd", pair)
        floats(out, count)[:] = [step * each for each in floats(source, count)]

    out, source = np.zeros(3, "f4"), np.arange(3, dtype="f4")
    for step in (2, 3):
        fields = {"out": out, "in": source, "count": 3, "span": Range(step, 0)}
        play(parts["scale_pair"], scale)[1, 3](fields)
        assert out.tolist() == [0, step, 2 * step]


def test_a_view_gets_the_shape_and_the_strides(kiln, echo, data):
    transposed, mirrored = strided(data, (3, 2), (4, 12)), strided(data, (3,), (-4,), offset=8)
    assert echo("matrix", data, "<Q4q") == (data.address, 2, 3, 3, 1)
    assert echo("matrix", transposed, "<Q4q") == (data.address, 3, 2, 1, 3)
    assert echo("accessor", transposed, "<Q4i") == (data.address, 3, 2, 1, 3)
    assert echo("row", mirrored, "<Q2q") == (data.address + 8, 3, -1)
    assert echo("row", strided(data, (9,), (0,)), "<Q2q") == (data.address, 9, 0)


def test_a_view_checks_its_type_and_rank(kiln, np, echo, data):
    for name in ("matrix", "accessor"):
        echo(name, data, "")
        for value, message in [
            (kiln.empty(6, "float32"), r"2 axes, and has the shape \(6,\)"),
            (kiln.empty((1, 2, 3), "float32"), "2 axes"),
            (kiln.empty((2, 3), "int32"), "misread"),
            (kiln.empty((2, 3), "float64"), "misread"),
            (strided(data, (2, 2), (6, 4)), "whole numbers of elements"),
            (np.broadcast_to(np.float32(1), (2, 2)), "read-only"),
        ]:
            with pytest.raises(kiln.ArgumentError, match=message):
                echo(name, value, "")
    with pytest.raises(kiln.ArgumentError, match="expanded"):
        echo("matrix", strided(data, (2, 3), (0, 4)), "")
    with pytest.raises(kiln.ArgumentError, match="32 bits"):
        echo("accessor", strided(data, (2, 2**31), (0, 0)), "")


def test_a_strided_host_array_is_copied_in_and_back(parts, play, floats, np):
    def in_place(view):
        start, *sizes = struct.unpack("<8s4q", view)
        first = np.ctypeslib.as_array(floats(start, 1))
        return np.lib.stride_tricks.as_strided(first, sizes[:2], [4 * step for step in sizes[2:]])

    def scale(out, source, _):
        in_place(out)[:] = 2 * in_place(source)

    out, source = np.ones((3, 4), "f4"), np.arange(6, dtype="f4").reshape(2, 3)
    play(parts["scale_view"], scale)[1, 4](out[::-1, ::2], source.T, 2)
    assert out.tolist() == [[4, 1, 10, 1], [2, 1, 8, 1], [0, 1, 6, 1]]


def test_a_strided_array_passes_for_a_pointer_on_purpose(kiln, echo, data):
    column = strided(data, (2,), (12,), offset=4)
    assert echo("pointer", kiln.Strided(column), "<Q") == (data.address + 4,)
    assert echo("pointer", kiln.Strided(data), "<Q") == (data.address,)
    with pytest.raises(kiln.ArgumentError, match=r"strided.*kiln\.Strided"):
        echo("pointer", column, "")
    with pytest.raises(kiln.ArgumentError, match="misread"):
        echo("pointer", kiln.Strided(kiln.empty(1, "int32")), "")


def test_a_list_of_arrays(kiln, np, parts, play, floats):
    def gather(out, rows, count):
        table = ctypes.string_at(address(rows), 8 * address(count))
        firsts = [floats(row, 1)[0] for (row,) in struct.iter_unpack("8s", table)]
        floats(out, len(firsts))[:] = firsts

    launch, out = play(parts["gather"], gather)[1, 1], kiln.zeros(3, "float32")
    for first in (1, 5):
        launch(out, [kiln.array([first + i], "float32") for i in range(3)], 3)
        assert out.tolist() == [first, first + 1, first + 2]
    with pytest.raises(kiln.ArgumentError, match=r"\(rows\[1\]\).*misread"):
        launch(out, [out, kiln.empty(1, "int32")], 2)
    with pytest.raises(kiln.ArgumentError, match="must be on the GPU"):
        launch(out, [np.zeros(1, "f4")], 1)


def test_a_tensor_map_keeps_its_array_and_passes_as_its_bytes(kiln, echo):
    rows = kiln.zeros((4, 16), "float32")
    where, tensor_map = rows.address, kiln.TensorMap(rows, box=(2, 8))
    del rows
    gc.collect()
    assert kiln.zeros((4, 16), "float32").address != where

    (encoded,) = echo("map", tensor_map, "128s")
    assert struct.unpack_from("<Q", encoded) == (where,)
    assert echo("map", encoded, "128s") == (encoded,)


@pytest.mark.parametrize(
    ("shape", "box", "message"),
    [((4, 16), (2,), "a side for each"), ((4, 16), (2, 3), "16 bytes"), ((4, 3), (1, 4), "16")],
)
def test_a_tensor_map_that_breaks_a_rule_is_refused(kiln, shape, box, message):
    with pytest.raises(kiln.ArgumentError, match=message):
        kiln.TensorMap(kiln.zeros(shape, "float32"), box)


def test_the_8_bit_floats_are_different_types(kiln, echo):
    right, wrong = kiln.zeros(4, "float8_e4m3fn"), kiln.zeros(4, "float8_e5m2")
    assert echo("e4m3", right, "<Q") == (right.address,)
    with pytest.raises(kiln.ArgumentError, match="float8_e5m2 would be misread"):
        echo("e4m3", wrong, "")
    with pytest.raises(kiln.ArgumentError, match="must agree"):
        kiln.copy(right, wrong)
    assert echo("e4m3", wrong.view("void8"), "<Q") == (wrong.address,)
