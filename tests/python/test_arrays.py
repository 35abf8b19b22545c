"""Kiln's own arrays, variables, textures, streams and events."""

import copy
import ctypes
import gc
import pickle
import weakref

import pytest


@pytest.mark.parametrize("options", [{}, {"pinned": True}, {"device": "cpu"}])
@pytest.mark.parametrize("shape", [(), (0,), (2, 0), (5,), (2, 3, 4)])
def test_round_trip(kiln, np, shape, options):
    values = np.arange(np.prod(shape), dtype="i2").reshape(shape)
    made = kiln.array(values, **options)
    assert (made.shape, made.dtype, made.nbytes) == (shape, "int16", values.nbytes)
    assert made.tolist() == values.tolist()
    assert kiln.array(values.tolist(), np.int16, **options).tobytes() == values.tobytes()
    for back in (made.numpy(), np.asarray(made), pickle.loads(pickle.dumps(made)).numpy()):
        assert back.dtype == values.dtype
        assert np.array_equal(back, values)


def test_records_keep_their_fields(kiln, np):
    values = np.array([(1, 2.5)], [("tag", "i4"), ("x", "f4")])
    assert kiln.array(values).numpy()["x"].tolist() == [2.5]


def test_rows_and_other_types_are_views(kiln):
    whole = kiln.zeros((3, 2), ctypes.c_uint16, stream=kiln.Stream())
    whole[1:2].fill_bytes(1)
    kiln.copy(whole[-1:], [7, 8])
    assert whole.tolist() == [[0, 0], [257, 257], [7, 8]]
    assert whole.view("uint32").tolist() == [0, 0x01010101, 0x80007]


def test_mistakes(kiln):
    four = kiln.zeros(4, "int32")
    for mistake, reason in [
        (lambda: kiln.empty(-1, "int32"), "from 0 to"),
        (lambda: kiln.empty((2**40, 2**40), "int32"), "size in bytes"),
        (lambda: kiln.empty(1, float), "float32"),
        (lambda: kiln.empty(1, "quaternion"), "no dtype.s name.* float32"),
        (lambda: kiln.array([1]), "give a dtype"),
        (lambda: kiln.array([[1], [2, 3]], "int32"), "one length"),
        (lambda: kiln.array([300], "uint8"), "does not convert"),
        (lambda: kiln.array(four, "float32"), "must agree"),
        (lambda: kiln.copy(four, four[:2]), "must agree"),
        (lambda: kiln.copy(b"abcd", bytearray(4)), "read-only"),
        (lambda: kiln.view(b"abcd"), "on a GPU"),
        (lambda: four[::2], "start:stop"),
        (lambda: four.view("int64", 3), "16 bytes"),
        (lambda: four.fill_bytes(256), "0 to 255"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=reason):
            mistake()
    with pytest.raises(MemoryError, match="are free"):
        kiln.empty(2**50, "uint8")


def test_a_copy_between_gpus(kiln, stand_in):
    moved = kiln.array(kiln.array([1, 2], "int32"), device="cuda:1")
    assert (moved.device.name, moved.tolist()) == ("cuda:1", [1, 2])


def test_a_dlpack_export_lives_as_long_as_its_consumer(kiln, np):
    made = kiln.array([[1, 2], [3, 4]], "int32", device="cpu")
    memory = weakref.ref(made._memory.owner)
    made.__dlpack__()
    consumer = np.from_dlpack(made)
    del made
    gc.collect()
    assert memory()
    assert consumer.tolist() == [[1, 2], [3, 4]]
    del consumer
    gc.collect()
    assert not memory()


def test_dropping_an_export_keeps_the_exception_in_flight(kiln, np):
    with pytest.raises(IndexError):
        np.from_dlpack(kiln.zeros(1, "int32", device="cpu"))[5]


def test_variables_are_typed_views(kiln, module, stand_in):
    counter = module.variable("counter")
    assert (counter.dtype, counter.shape) == ("int32", ())
    kiln.copy(counter, 41)
    assert counter.tolist() == 41
    with pytest.raises(kiln.UnknownNameError):
        module.variable("countr")


def test_variables_that_share_a_name_keep_their_types(kiln):
    one = "__device__ int x; namespace n { __device__ short x; } __global__ void f() { n::x = x; }"
    other = "__device__ unsigned x; __global__ void g() { static int calls; x = ++calls; }"
    module = kiln.build(source={"a.cu": one, "b.cu": other})
    names = ["a.cu:x", "b.cu:x"]
    assert [module.variable(name).dtype for name in names] == ["int32", "uint32"]


def test_each_module_has_its_own_variables(kiln, gpu, module):
    out, other = kiln.empty(1, "int32"), kiln.load(module.image)
    kiln.copy(module.variable("counter"), 41)
    module["count"][1, 1](out)
    assert (out.tolist(), other.variable("counter").tolist()) == ([42], 0)
    weights = module.variable("weights")
    assert (weights.dtype, weights.shape) == ("float32", (2, 3))
    kiln.copy(weights, [[1, 2, 3], [4, 5, 6]])
    module["weigh"][1, 1](out.view("float32"))
    assert out.view("float32").tolist() == [6]


def test_a_texture_interpolates(kiln, gpu, module):
    texels = kiln.array([[0, 10, 20], [30, 40, 50]], "float32")
    out = kiln.empty(1, "float32")
    module["sample"][1, 1](out, kiln.Texture(texels, interpolate=True), 2.0, 1.5)
    assert out.tolist() == [45]


def test_texture_mistakes(kiln):
    texels = kiln.zeros((2, 4), "float32")
    assert kiln.Texture(texels, channels=4).handle
    for options, reason in [
        ({"channels": 2}, "last axis"),
        ({"address_mode": "loop"}, "one of clamp"),
        ({"address_mode": "wrap"}, "UNIT_COORDINATES"),
        ({"unit_values": True}, "8 and 16-bit"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=reason):
            kiln.Texture(texels, **options)


def test_events_time_a_stream(kiln, module):
    stream, other = kiln.Stream(), kiln.Stream()
    start = stream.record()
    module["set_late"][1, 1, 0, stream](kiln.empty(1, "float32"), 1, 20_000_000)
    other.wait(stream.record())
    assert other.record().seconds_since(start) > 0.005


def test_the_default_stream_waits_for_a_stream_that_was_dropped(kiln, gpu, module):
    out = kiln.zeros(1, "float32")
    module["set_late"][1, 1, 0, kiln.Stream()](out, 7, 100_000_000)
    gc.collect()
    assert out.tolist() == [7]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_keeps_its_place(kiln, duplicate):
    last_gpu = f"cuda:{kiln.gpu_count() - 1}"
    for place in ({"device": last_gpu}, {"device": "cpu"}, {"pinned": True}):
        original = kiln.array([1, 2], "int32", **place)
        made = duplicate(original)
        original.fill_bytes(0)
        assert made.tolist() == [1, 2]
        assert made.device is original.device
        assert made.__dlpack_device__() == original.__dlpack_device__()


@pytest.mark.parametrize("value", [2, "no", None, [0]])
def test_only_truth_values_make_a_bool_array(kiln, value):
    assert kiln.array([True, 0], "bool").tolist() == [True, False]
    with pytest.raises(kiln.ArgumentError, match="convert to bool"):
        kiln.array([1, value], "bool")


def test_only_an_event_passes_as_one(kiln):
    stream = kiln.Stream()
    for call in (stream.wait, stream.record().seconds_since):
        with pytest.raises(kiln.ArgumentError, match="Event is needed"):
            call(stream)
