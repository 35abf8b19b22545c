"""Work that has no array to tell its stream goes on the framework's current one."""

import contextlib
import ctypes
import gc
import sys
from types import SimpleNamespace

import pytest

LATE = 100_000_000


def pointer(array):
    return ctypes.c_void_p(array.data_ptr() if hasattr(array, "data_ptr") else array.data.ptr)


@pytest.fixture
def current(monkeypatch, stand_in):
    """Two pretended frameworks, whose current streams the test sets."""
    state = SimpleNamespace(torch=0, cupy=0, is_capturing=False)
    torch = SimpleNamespace(
        cuda=SimpleNamespace(
            is_initialized=lambda: True, is_current_stream_capturing=lambda: state.is_capturing
        ),
        _C=SimpleNamespace(_cuda_getCurrentRawStream=lambda _: state.torch),
    )

    def cupy_stream(_):
        return SimpleNamespace(ptr=state.cupy, is_capturing=lambda: state.is_capturing)

    cupy = SimpleNamespace(__version__="14.0", cuda=SimpleNamespace(get_current_stream=cupy_stream))
    monkeypatch.setitem(sys.modules, "torch", torch)
    monkeypatch.setitem(sys.modules, "cupy", cupy)
    return state


@pytest.mark.parametrize("framework", ["torch", "cupy"])
def test_the_current_stream_is_asked_each_time(kiln, module, stand_in, current, calls, framework):
    side, data = kiln.Stream(), kiln.zeros(4, "float32")
    records, copies = calls("kiln_event_record"), calls("kiln_copy")
    for stream in (0, 0, side.handle, side.handle, 0):
        setattr(current, framework, stream)
        module["scale"][1, 1](ctypes.c_void_p(data.address), None, 1, 0)
        assert stand_in.launch.stream == stream
        module["nothing"][1, 1]()
        assert stand_in.launch.stream == stream
        kiln.Event().record()
        kiln.copy(data[:2], data[2:])
        assert stream in [record[-1] for record in records[-3:]]
        assert copies[-1][-1] == stream


def test_a_named_stream_and_kilns_own_arrays_come_first(kiln, module, stand_in, current):
    side, named, data = kiln.Stream(), kiln.Stream(), kiln.zeros(4, "float32")
    current.torch = side.handle
    for _ in range(3):
        module["nothing"][1, 1, 0, named]()
        assert stand_in.launch.stream == named.handle
        module["scale"][1, 1](data, data, 1, 1)
        assert stand_in.launch.stream == 0


def test_it_is_ordered_against_kilns_arrays_but_not_in_a_capture(kiln, module, current, calls):
    side, waits = kiln.Stream(), calls("kiln_stream_wait")
    current.torch = side.handle
    module["nothing"][1, 1]()
    assert [wait[1] for wait in waits] == [side.handle, 0]
    current.is_capturing = True
    module["nothing"][1, 1]()
    assert len(waits) == 2


def test_frameworks_that_disagree_are_an_error(kiln, module, current):
    first, second = kiln.Stream(), kiln.Stream()
    current.torch = current.cupy = first.handle
    module["nothing"][1, 1]()
    current.cupy = second.handle
    for work in (module["nothing"][1, 1], kiln.Event().record):
        with pytest.raises(kiln.ArgumentError, match="name one as stream="):
            work()
    module["nothing"][1, 1, 0, first]()


def test_a_launch_on_addresses_follows_the_frameworks_work(module, side_stream):
    stream, make = side_stream
    source, out = make(), make()
    for value in (1, 2, 3):
        module["set_late"][1, 1](source, value, LATE)
        module["scale"][1, 1](pointer(out), pointer(source), 10, 1)
        assert out.tolist() == [10 * value]
    stream.synchronize()


def test_an_event_and_a_copy_follow_it_too(kiln, module, side_stream):
    source, start, stop = side_stream[1](), kiln.Event(), kiln.Event()
    own, seen = kiln.view(source), kiln.zeros(1, "float32")
    start.record()
    module["set_late"][1, 1](source, 7, LATE)
    stop.record()
    kiln.copy(seen, own)
    assert seen.tolist() == [7]
    assert stop.seconds_since(start) > 0.01


def test_a_launch_on_addresses_is_captured(torch, module):
    data, graph = torch.ones(1, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        module["scale"][1, 1](pointer(data), pointer(data), 2, 1)
    for _ in range(3):
        graph.replay()
    assert data.tolist() == [8]


def test_a_graph_outlives_its_module(kiln, torch, image, parts_image):
    data, graph = torch.ones(1, device="cuda"), torch.cuda.CUDAGraph()
    captured, bystander = kiln.load(image), kiln.load(parts_image)
    with torch.cuda.graph(graph):
        captured["scale"][1, 1](data, data, 2, 1)
        del captured, bystander
        gc.collect()
    kiln.load(parts_image)["split"][1, 1](*torch.zeros(3, 1, device="cuda"))
    graph.replay()
    assert data.tolist() == [2]


def test_cupy_12_is_asked_in_its_own_way(kiln, module, stand_in, monkeypatch):
    side = kiln.Stream()
    cuda = SimpleNamespace(
        get_current_stream=lambda: SimpleNamespace(ptr=side.handle, is_capturing=lambda: False),
        Device=contextlib.nullcontext,
    )
    monkeypatch.setitem(sys.modules, "cupy", SimpleNamespace(__version__="12.3.0", cuda=cuda))
    module["nothing"][1, 1]()
    assert stand_in.launch.stream == side.handle
