"""PyTorch, CuPy, JAX and Numba, on a real GPU."""

import gc

import pytest

LATE = 100_000_000


@pytest.fixture
def numba(gpu):
    return pytest.importorskip("numba.cuda")


def test_torch_tensors(kiln, torch, module, calls):
    scale, full = module["scale"][1, 4], calls("kiln_launch")
    data = torch.arange(4.0, device="cuda")
    for _ in range(3):
        scale(data, data, 2, 4)
    assert (data.tolist(), len(full)) == ([0, 8, 16, 24], 1)
    on_host = torch.zeros(4)
    scale(on_host, torch.nn.Parameter(data), 0.5, 4)
    assert on_host.tolist() == [0, 4, 8, 12]
    module["widen"][1, 4](data, torch.full((4,), 1.5, dtype=torch.bfloat16, device="cuda"))
    assert data.tolist() == [1.5] * 4
    for value, reason in [
        (data.double(), "misread"),
        (data.view(2, 2).T, "strided"),
        (data[:1].expand(4), "strided"),
        (data.to_sparse(), "not dense"),
        (data.to("meta"), "on meta"),
        (data._neg_view(), "resolve_neg"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=rf"argument 1 \(out\).*{reason}"):
            scale(value, data, 1, 4)
    module["first_of_four"][1, 1](data)
    with pytest.raises(kiln.ArgumentError, match="misaligned"):
        module["first_of_four"][1, 1](torch.zeros(8, device="cuda")[1:])


def test_cupy_arrays(kiln, cupy, module, calls):
    scale, full = module["scale"][1, 4], calls("kiln_launch")
    data = cupy.asarray([0, 1, 2, 3], "f4")
    for _ in range(3):
        scale(data, data, 2, 4)
    assert (data.tolist(), len(full)) == ([0, 8, 16, 24], 1)
    for value, reason in [
        (cupy.empty(4), "misread"),
        (data.reshape(2, 2).T, "strided"),
        (data[::2], "strided"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=rf"argument 1 \(out\).*{reason}"):
            scale(value, data, 1, 4)


def test_work_is_ordered_against_the_current_stream(kiln, module, side_stream):
    stream, make = side_stream
    late, scale = module["set_late"], module["scale"]
    source, out, own, other = make(), make(), kiln.zeros(1, "float32"), kiln.Stream()
    produce = late.with_shape(1, 1, stream=stream, ordered=False)
    for value in (1, 2):
        produce(source, value, LATE)
        scale[1, 1](out, source, 10, 1)
        assert out.tolist() == [10 * value]
        produce(source, -value, LATE)
        scale[1, 1](own, source, 10, 1)
        assert own.tolist() == [-10 * value]
        produce(source, 3 * value, LATE)
        scale[1, 1, 0, other](out, source, 10, 1)
        assert out.tolist() == [30 * value]
        late[1, 1, 0, other](out, value, LATE)
        assert out.tolist() == [value]


def test_without_ordering_the_race_shows(kiln, module, side_stream):
    stream, make = side_stream
    source, out, late, scale = make(), make(), module["set_late"], module["scale"]
    unordered = scale.with_shape(1, 1, stream=kiln.Stream(), ordered=False)
    late[1, 1](source, 0, 0)
    unordered(out, source, 1, 1)
    kiln.synchronize()
    late.with_shape(1, 1, stream=stream)(source, 1, 10 * LATE)
    unordered(out, source, 1, 1)
    kiln.synchronize()
    assert (source.tolist(), out.tolist()) == ([1], [0])


def test_a_launch_is_captured_into_a_torch_graph(torch, module):
    data, scale = torch.ones(4, device="cuda"), module["scale"][1, 4]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        scale(data, data, 2, 4)
        scale(data, data, 3, 4)
    graph.replay()
    graph.replay()
    assert data.tolist() == [36] * 4


def test_jax_arrays_are_read_only(kiln, jax, module):
    scale, out = module["scale"][1, 4], kiln.zeros(4, "float32")
    data = jax.numpy.arange(4, dtype="float32")
    scale(out, data + 1, 2, 4)
    assert out.tolist() == [2, 4, 6, 8]
    assert kiln.view(data).address == data.unsafe_buffer_pointer()
    module["widen"][1, 4](out, data.astype("bfloat16"))
    assert jax.numpy.from_dlpack(out).tolist() == [0, 1, 2, 3]
    for value in (data, kiln.view(data)):
        with pytest.raises(kiln.ArgumentError, match="read-only"):
            scale(value, out, 1, 4)


def test_numba_arrays(kiln, np, numba, module):
    stream = numba.stream()
    data = numba.to_device(np.arange(4, dtype="f4"), stream=stream)
    module["set_late"][1, 1, 0, stream](data, 5, LATE)
    module["scale"][1, 4](data, data, 2, 4)
    assert data.copy_to_host(stream=0).tolist() == [10, 2, 4, 6]
    assert numba.as_cuda_array(kiln.array([7], "int32")).copy_to_host().tolist() == [7]
    with pytest.raises(kiln.ArgumentError, match="strided"):
        module["scale"][1, 2](data[::2], data, 1, 2)


def test_kilns_arrays_are_exported_in_place_and_in_order(kiln, torch, cupy, module):
    own = kiln.zeros((2, 3), "float32")
    with torch.cuda.stream(torch.cuda.Stream()):
        module["set_late"][1, 1](own, 9, LATE)
        tensor = torch.from_dlpack(own)
        assert tensor.tolist() == [[9, 0, 0], [0, 0, 0]]
    others = [cupy.from_dlpack(own), cupy.asarray(own)]
    assert {tensor.data_ptr(), *(other.data.ptr for other in others)} == {own.address}
    assert torch.as_tensor(own, device="cuda").data_ptr() == own.address
    del own, others
    gc.collect()
    kiln.array([[1] * 3] * 2, "float32")
    assert tensor.sum().item() == 9


def test_ready_made_kernels_take_them_too(kiln, torch, cupy):
    with torch.cuda.stream(torch.cuda.Stream()):
        data = torch.arange(3, dtype=torch.int32, device="cuda")
        assert kiln.double(data).tolist() == [0, 2, 4]
        assert kiln.double(data, out=data).tolist() == [0, 2, 4]
    assert kiln.shabal256(cupy.asarray([97, 98, 99], "u1")) == kiln.shabal256(b"abc", device="cpu")
