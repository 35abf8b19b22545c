"""What DLPack and the CUDA Array Interface ask of a producer and of a consumer."""

import ctypes
import gc
from types import SimpleNamespace

import pytest

CPU, CUDA = (1, 0), (2, 0)
READ_ONLY, IS_COPIED = 1, 2


class Versioned(ctypes.Structure):
    """DLManagedTensorVersioned, declared apart from the package's own."""

    _fields_ = (
        ("version", ctypes.c_uint32 * 2),
        ("context_and_deleter", ctypes.c_void_p * 2),
        ("flags", ctypes.c_uint64),
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


def opened(capsule):
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    pointer = signature(("PyCapsule_GetPointer", ctypes.pythonapi))
    managed = Versioned.from_address(pointer(capsule, b"dltensor_versioned"))
    managed.capsule = capsule
    return managed


def exported(array, **options):
    return opened(array.__dlpack__(max_version=(1, 0), **options))


def producer(array, **changes):
    """Gives the array's capsule with some of its fields changed."""

    def export(**options):
        managed = opened(array.__dlpack__(**options))
        for name, value in changes.items():
            setattr(managed, name, value)
        return managed.capsule

    return SimpleNamespace(__dlpack__=export, __dlpack_device__=array.__dlpack_device__)


def described(array, **changes):
    interface = {**array.__cuda_array_interface__, **changes}
    return SimpleNamespace(__cuda_array_interface__=interface, owner=array)


@pytest.fixture
def data(kiln):
    return kiln.array([[1, 2, 3], [4, 5, 6]], "float32")


def test_an_export_describes_the_array(data):
    managed = exported(data[1:])
    assert (managed.version[0], managed.flags, tuple(managed.device)) == (1, 0, CUDA)
    assert (managed.code, managed.bits, managed.lanes) == (2, 32, 1)
    assert managed.data + managed.byte_offset == data.address + 12
    assert (managed.ndim, managed.shape[:2], managed.strides[:2]) == (2, [1, 3], [3, 1])
    assert data.__cuda_array_interface__ == {
        "version": 3,
        "shape": (2, 3),
        "typestr": "<f4",
        "data": (data.address, False),
        "strides": None,
        "stream": 1,
    }


def test_an_empty_array_has_a_null_pointer(module, data):
    assert exported(data[2:]).data is None
    assert data[1:1].__cuda_array_interface__["data"][0] == 0
    # Before version 2 of the interface, its pointer may be anything.
    stale = described(data, version=1, shape=(0,), data=(0xDEAD0001, False))
    module["scale"][1, 1](stale, data[2:], 1, 0)


def test_a_read_only_array_says_so_or_is_not_exported(kiln, data):
    frozen = kiln.view(described(data, data=(data.address, True)))
    assert exported(frozen).flags == READ_ONLY
    assert frozen.__cuda_array_interface__["data"][1] is True
    assert exported(frozen, copy=True).flags == IS_COPIED
    with pytest.raises(BufferError, match="read-only"):
        frozen.__dlpack__()


def test_a_copy_is_exported_on_request(kiln, data):
    managed = exported(data, copy=True)
    assert (managed.flags, tuple(managed.device)) == (IS_COPIED, CUDA)
    assert managed.data != data.address
    gc.collect()
    assert kiln.view(described(data, data=(managed.data, False))).tolist() == data.tolist()
    assert exported(data, copy=False, dl_device=CUDA).data == data.address


def test_the_host_can_always_ask_for_a_copy(kiln, np, data):
    managed = exported(data, dl_device=CPU)
    assert (managed.flags, tuple(managed.device)) == (IS_COPIED, CPU)
    assert (ctypes.c_float * 6).from_address(managed.data)[:] == [1, 2, 3, 4, 5, 6]
    pinned = kiln.array(data, pinned=True)
    assert exported(pinned, dl_device=CPU).data == pinned.address
    assert exported(pinned, copy=True).data != pinned.address
    if np.lib.NumpyVersion(np.__version__) >= "2.1.0":
        assert np.from_dlpack(data, device="cpu").tolist() == data.tolist()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"dl_device": CPU, "copy": False}, "copy=False"),
        ({"dl_device": (4, 0)}, r"device \(4, 0\)"),
        ({"dl_device": CPU, "stream": 1}, "no stream"),
        ({"stream": -2}, "-2"),
    ],
)
def test_exports_that_cannot_be_made(data, options, reason):
    with pytest.raises(BufferError, match=reason):
        data.__dlpack__(**options)


def test_the_consumers_stream_waits_for_an_export(kiln, data, calls):
    stream, waits = kiln.Stream(), calls("kiln_stream_wait")
    for number in (None, -1, 1, stream.handle):
        data.__dlpack__(stream=number)
    data.__dlpack__(stream=stream.handle, copy=True)
    assert [call[1] for call in waits] == [stream.handle] * 2


@pytest.mark.parametrize("options", [{"copy": True}, {"dl_device": CPU}])
def test_a_copy_holds_what_a_pending_kernel_writes(kiln, gpu, module, data, options):
    module["set_late"][1, 1](data, 9, 100_000_000)
    managed = exported(data, **options)
    if "dl_device" in options:
        assert ctypes.c_float.from_address(managed.data).value == 9
    else:
        assert kiln.view(described(data, data=(managed.data, False))).tolist()[0] == [9, 2, 3]


def test_a_producers_copy_is_not_written_to(kiln, module, data):
    copied = producer(data, flags=IS_COPIED)
    module["scale"][1, 1](data, copied, 1, 1)
    with pytest.raises(kiln.ArgumentError, match="read-only"):
        module["scale"][1, 1](copied, data, 1, 1)


def test_a_capsules_offset_strides_and_lanes(kiln, data):
    one_row = (ctypes.c_int64 * 2)(1, 3)
    for strides in (None, (ctypes.c_int64 * 2)(99, 1)):
        moved = producer(data, shape=one_row, strides=strides, byte_offset=12)
        assert kiln.view(moved).tolist() == [[4, 5, 6]]
    vectors = producer(data, ndim=1, strides=None, lanes=3)
    assert kiln.view(vectors).tolist() == data.tolist()


@pytest.mark.parametrize("order", "<>|=")
def test_single_bytes_have_no_byte_order(kiln, data, order):
    assert kiln.view(described(data, typestr=f"{order}u1")).dtype == "uint8"


def test_a_later_interface_gives_way_to_dlpack(kiln, data):
    both = described(data, version=4, shape=(1,))
    vars(both).update(vars(producer(data)))
    assert kiln.view(both).shape == (2, 3)


def test_arrays_that_would_be_misread(kiln, data):
    def unable(**_):
        raise BufferError("not today")

    for value, reason in [
        (producer(data, version=(2, 0)), "DLPack 2"),
        (producer(data, code=8, bits=16), "type 8 of 16 bits"),
        (producer(data, code=17, bits=4), "type 17 of 4 bits"),
        (SimpleNamespace(__dlpack__=unable, __dlpack_device__=lambda: CUDA), "not today"),
        (SimpleNamespace(__dlpack__=lambda **_: 5, __dlpack_device__=lambda: CUDA), "capsule"),
        (SimpleNamespace(__dlpack__=unable, __dlpack_device__=lambda: (10, 0)), "NVIDIA"),
        (described(data, version=4), "version 4"),
        (described(data, typestr=">f4"), "byte order"),
        (described(data, strides=(4,)), "strided"),
        (described(data, strides=(-12, 4)), "strided"),
        (described(data, shape=(-1,)), "an extent"),
        (described(data, mask=data), "mask"),
        (SimpleNamespace(__cuda_array_interface__={"version": 3}), "lacks"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=reason):
            kiln.view(value)
