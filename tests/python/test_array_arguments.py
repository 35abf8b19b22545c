"""Arrays as arguments: what is refused, what is copied, and which stream is used."""

import array
import ctypes
import gc

import pytest


class Foreign:
    """Another library's array, known only by its interface."""

    def __init__(self, owner, **changes):
        self.owner = owner
        self.__cuda_array_interface__ = {**owner.__cuda_array_interface__, **changes}


class Capsuled:
    """Likewise, known only through DLPack."""

    def __init__(self, owner):
        self.__dlpack__, self.__dlpack_device__ = owner.__dlpack__, owner.__dlpack_device__


@pytest.fixture
def data(kiln):
    return kiln.array([1, 2, 3, 4], "float32")


@pytest.fixture
def scale(module, data):
    """It has run once, so each refusal must also get past the shortcut."""
    launch = module["scale"][1, 4]
    launch(data, data, 1, 4)
    return launch


def test_wrong_arrays_are_refused_by_name(kiln, np, scale, data):
    frozen = np.zeros(4, "f4")
    frozen.flags.writeable = False
    for value, reason in [
        (kiln.empty(4, "float64"), "given 'double \\*'.*misread"),
        (kiln.empty(4, "int32"), "misread"),
        (np.zeros(4), "misread"),
        (array.array("d", [0] * 4), "misread"),
        (Foreign(kiln.empty(4, "float64")), "misread"),
        (Capsuled(kiln.empty(4, "float64")), "misread"),
        (np.zeros(8, "f4")[::2], "strided"),
        (np.zeros((2, 2), "f4").T, "strided"),
        (Capsuled(np.zeros((2, 2), "f4").T), "strided"),
        (memoryview(array.array("f", [0] * 8))[::2], "strided"),
        (Foreign(data, shape=(2,), strides=(8,)), "strided"),
        (frozen, "read-only"),
        (Foreign(data, data=(data.address, True)), "read-only"),
        (kiln.view(Foreign(data, data=(data.address, True))), "read-only"),
        (np.zeros(4, ">f4"), "byte order"),
        (np.zeros(4, object), "cannot read"),
        (np.ma.zeros(4, "f4"), "mask"),
        (kiln.empty(20, "uint8")[1:17].view("float32"), "misaligned"),
        (data.address, "c_void_p"),
        ([1.0] * 4, "'list'.*kiln.array"),
    ]:
        for _ in range(2):
            with pytest.raises(kiln.ArgumentError, match=rf"argument 1 \(out\).*{reason}"):
                scale(value, data, 1, 4)


def test_an_empty_grid_does_not_teach_the_shortcut_a_misaligned_array(kiln, module):
    shifted = kiln.empty(8, "float32")[1:5]
    module["first_of_four"][0, 1](shifted)
    with pytest.raises(kiln.ArgumentError, match="misaligned"):
        module["first_of_four"][1, 1](shifted)


def test_another_gpus_array_and_stream_are_refused(kiln, module, scale, data, stand_in):
    other = kiln.empty(4, "float32", device="cuda:1")
    for value in (other, Foreign(other), Capsuled(other)):
        with pytest.raises(kiln.ArgumentError, match=r"argument 2 \(in\).*not (on )?cuda:0"):
            scale(data, value, 1, 4)
    with pytest.raises(kiln.ArgumentError, match="cuda:1's"):
        module["scale"].with_shape(1, 1, stream=kiln.Stream("cuda:1"))
    assert kiln.view(Foreign(other)).device.name == "cuda:1"


def test_device_arrays_pass_without_a_copy(scale, data, stand_in, calls):
    copies = calls("kiln_copy")
    stand_in.record(8, 8)
    for value in (data, Foreign(data), Capsuled(data), ctypes.c_void_p(data.address)):
        for _ in range(2):
            scale(value, None, 1, 0)
            assert stand_in.launch.arguments[:2] == [data.address, 0]
    assert not copies


def test_host_arrays_come_back_unless_the_parameter_is_const(np, scale, calls):
    out, source = np.zeros(4, "f4"), np.ones(4, "f4")
    copies = calls("kiln_copy")
    scale(out, source, 2, 4)
    hosts = {out.ctypes.data: "out", source.ctypes.data: "source"}
    assert sorted(hosts[call[2]] for call in copies if call[2] in hosts) == ["out", "source"]
    assert [hosts[call[1]] for call in copies if call[1] in hosts] == ["out"]


def test_host_arrays_that_overlap_still_do_and_their_copies_are_freed(np, scale, stand_in):
    whole = np.zeros(8, "f4")
    stand_in.record(8, 8)
    gc.collect()
    before = stand_in.live_objects
    scale(whole[2:6], whole[:4], 1, 4)
    assert stand_in.launch.arguments[0] - stand_in.launch.arguments[1] == 8
    assert stand_in.live_objects == before
    scale(whole[:0], whole[:0], 1, 0)
    assert stand_in.launch.arguments[:2] == [0, 0]


def test_host_arrays_that_overlap_keep_their_alignment(kiln, np, stand_in):
    kernel = kiln.build_kernel("__global__ void k(char *, float *) {}", "k")
    whole = np.zeros(64, "i1")
    stand_in.record(8, 8)
    kernel[1, 1](whole[1:9], whole[4:12].view("f4"))
    letters, numbers = stand_in.launch.arguments[:2]
    assert (numbers - letters, numbers % 4) == (3, 0)


def test_the_launch_follows_its_arrays_stream(kiln, module, data, stand_in, calls):
    theirs, named = kiln.Stream(), kiln.Stream()
    foreign, kernel = Foreign(data, stream=theirs.handle), module["scale"]
    waits = calls("kiln_stream_wait")

    def streams_after(launch, *arrays):
        waits.clear()
        launch(*arrays, 1, 4)
        return stand_in.launch.stream, [call[1] for call in waits]

    assert streams_after(kernel[1, 4], foreign, foreign) == (theirs.handle, [])
    assert streams_after(kernel[1, 4], data, foreign) == (theirs.handle, [theirs.handle, 0])
    on_named = kernel[1, 4, 0, named]
    assert streams_after(on_named, data, foreign) == (named.handle, [named.handle, theirs.handle])
    unordered = kernel.with_shape(1, 4, stream=named, ordered=False)
    assert streams_after(unordered, data, foreign) == (named.handle, [])
    for _ in range(2):
        assert streams_after(on_named, data, data) == (named.handle, [])
        bare = kernel[1, 4, 0, named.handle]
        assert streams_after(bare, data, data) == (named.handle, [named.handle, 0])


def test_a_dlpack_array_is_finished_with_on_return(scale, data, stand_in):
    before = stand_in.waits
    scale(data, Foreign(data), 1, 4)
    assert stand_in.waits == before
    scale(data, Capsuled(data), 1, 4)
    assert stand_in.waits == before + 1


def test_shapes(kiln, module, stand_in):
    kernel, seen = module["nothing"], stand_in.launch
    kernel[(2, 3), [4, 5, 6], 50000]()
    assert (seen.grid[:], seen.block[:], seen.shared_bytes) == ([2, 3, 1], [4, 5, 6], 50000)
    kernel.with_shape(block=32, threads=100, cluster=2, cooperative=True)()
    assert (seen.grid[0], seen.cluster[0], seen.is_cooperative) == (4, 2, True)
    before = stand_in.launches
    kernel[0, 1]()
    kernel[(4, 0), 1]()
    kernel.with_shape(threads=0)()
    assert stand_in.launches == before


@pytest.mark.parametrize(
    ("shape", "reason"),
    [
        (1, r"kernel\[grid, block\]"),
        ((-1, 1), "from 0 to"),
        ((2**32 + 1, 1), "from 0 to"),
        ((1.5, 1), "must be an integer"),
        (((1, 1, 1, 1), 1), "one to three"),
        ((1, 2048), "too large"),
        ((1, 1, 0, "stream"), "neither a CUDA stream"),
    ],
)
def test_wrong_shapes(kiln, module, shape, reason):
    with pytest.raises(kiln.ArgumentError, match=reason):
        module["nothing"][shape]()


def test_results(kiln, np, gpu, scale, data):
    host = np.arange(4, dtype="f4")
    scale(host, host, 3, 4)
    assert host.tolist() == [0, 3, 6, 9]
    plain = array.array("f", [0] * 4)
    scale(plain, Capsuled(data), 2, 4)
    assert plain.tolist() == [2, 4, 6, 8]
    pinned = kiln.zeros(4, "float32", pinned=True)
    scale(pinned, Foreign(data), -1, 4)
    assert np.asarray(pinned).tolist() == [-1, -2, -3, -4]
