"""Whatever was launched before, a launch does just what a kernel's first launch would."""

import ctypes
import random
import sys
from types import SimpleNamespace

import pytest


def outcome(kiln, launch, values, seen):
    try:
        launch(*values)
    except kiln.ArgumentError as error:
        return "refused", str(error)
    return "passed", seen()


def check_against_first_launches(kiln, image, name, choices, seen):
    """`choices` lists the values for each parameter, with a good one first."""
    worn, chance, verdicts = kiln.load(image)[name][1, 1], random.Random(name), set()
    for index, values in [each for each in enumerate(choices) for _ in range(2)]:
        for value in chance.sample(values, len(values)):
            given = [value if i == index else others[0] for i, others in enumerate(choices)]
            wanted = outcome(kiln, kiln.load(image)[name][1, 1], given, seen)
            assert outcome(kiln, worn, given, seen) == wanted
            verdicts.add(wanted[0])
    assert verdicts == {"passed", "refused"}


@pytest.fixture
def numbers(np):
    plain = [1, 0, -1, True, 2**24 + 1, 2**31, 2**53 + 1, 2**64, 0.5, 2.0, 1e-50, 7e4, 1e39]
    odd = [float("inf"), -float("inf"), None, "1", 1j, ctypes.c_float(2), np.array(3)]
    kinds = np.bool_, np.int8, np.int64, np.uint64, np.float16, np.float32, np.float64
    sized = [kind(number) for kind in kinds for number in (0, 1, 100)]
    return [*plain, *odd, *sized, np.int64(2**40 + 1), np.float64(1e-50), np.complex64(1)]


@pytest.fixture
def arrays(kiln, np, stand_in, monkeypatch):
    """Kiln's, and those of a pretended CuPy."""

    class ndarray(SimpleNamespace):
        pass

    stream = SimpleNamespace(ptr=0)
    cuda = SimpleNamespace(get_current_stream=lambda _: stream)
    monkeypatch.setitem(
        sys.modules, "cupy", SimpleNamespace(__version__="14.0", ndarray=ndarray, cuda=cuda)
    )
    owner = kiln.zeros((2, 8), "float32")

    def pretend(shape=(2, 2), strides=(8, 4), dtype="f4", ptr=owner.address, gpu=0):
        described = np.lib.stride_tricks.as_strided(np.zeros(64, dtype), shape, strides)
        facts = "shape", "strides", "dtype", "size", "itemsize"
        return ndarray(
            **{fact: getattr(described, fact) for fact in facts},
            data=SimpleNamespace(ptr=ptr, device_id=gpu),
            _c_contiguous=described.flags.c_contiguous,
        )

    found = [pretend(), pretend(strides=(4, 8)), pretend(strides=(6, 4)), pretend((4,), (4,))]
    found += [pretend(dtype="i4"), pretend(ptr=0), pretend(ptr=owner.address + 2), pretend(gpu=1)]
    found += [pretend((0, 2), ptr=0), owner, owner.view("int32"), owner.view("float32", (16,))]
    found += [kiln.zeros((2, 2), "float32", device="cuda:1"), kiln.empty((0, 2), "float32")]
    return [*found, *map(kiln.Strided, found), None, 0, ctypes.c_void_p(owner.address)]


@pytest.fixture
def launched(play, stand_in):
    def watch(kernel):
        play(kernel, lambda *_: None)
        return lambda: (stand_in.launch.stream, bytes(stand_in.launch.arguments))

    return watch


@pytest.mark.parametrize("kind", ["bool", "uint8", "int32", "float16", "float32", "float64"])
def test_numbers(kiln, image, module, numbers, launched, kind):
    name = f"echo_{kind}"
    choices = [[kiln.zeros(1, kind)], numbers]
    check_against_first_launches(kiln, image, name, choices, launched(module[name]))


@pytest.mark.parametrize("name", ["echo_pointer", "echo_matrix", "echo_accessor"])
def test_arrays(kiln, parts_image, parts, arrays, launched, name):
    choices = [[kiln.zeros(64, "uint8")], arrays]
    check_against_first_launches(kiln, parts_image, name, choices, launched(parts[name]))


def test_fields(kiln, parts_image, parts, arrays, numbers, launched):
    good = {"out": arrays[0], "in": None, "count": 1, "span": {"first": 1, "step": 1.0}}
    structs = [good, {}, None, {**good, "more": 1}, {**good, "span": 1}]
    structs += [{**good, "out": each} for each in arrays]
    structs += [{**good, "count": each} for each in numbers]
    structs += [{**good, "span": {"first": 1, "step": each}} for each in numbers]
    seen = launched(parts["scale_pair"])
    check_against_first_launches(kiln, parts_image, "scale_pair", [structs], seen)


@pytest.mark.parametrize("name", ["echo_pointer", "echo_matrix"])
def test_tensors(kiln, torch, parts_image, name):
    def good():
        return torch.zeros(4, 4, device="cuda")

    freed, out = good(), torch.zeros(64, dtype=torch.uint8, device="cuda")
    tensors = [good(), good().T, good()[0], good().double(), good().to_sparse(), good().to("meta")]
    tensors += [good()._neg_view(), good()[:0], torch.nn.Parameter(good()), freed, freed[1:]]
    tensors += [good().to_sparse_csr(), torch.nested.as_nested_tensor([good(), good()[1:]])]
    freed.untyped_storage().resize_(0)
    choices = [[out], [*tensors, *map(kiln.Strided, tensors)]]
    check_against_first_launches(kiln, parts_image, name, choices, out.tolist)


def test_common_values_stay_on_the_quick_path(kiln, np, module, calls):
    data, half = kiln.zeros(1, "float32"), kiln.zeros(1, "float16")
    side, full = kiln.Stream(), calls("kiln_launch")
    for launch in [
        lambda: module["echo_float32"][1, 1](data, -float("inf")),
        lambda: module["echo_float32"][1, 1](data, np.float32(2)),
        lambda: module["echo_float16"][1, 1](half, 0.5),
        lambda: module["scale"][1, 1, 0, side](data, None, 1, np.int64(0)),
    ]:
        launch()
        launch()
        full.clear()
        launch()
        assert full == []
