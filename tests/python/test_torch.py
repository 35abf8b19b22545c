"""Autograd and torch.compile. With no GPU, the tensors are the host's and Python plays kernels."""

import collections
import ctypes
import dataclasses
import struct

import pytest


@pytest.fixture
def torch(gpu_count):
    torch = pytest.importorskip("torch")
    torch.compiler.reset()
    with torch.device("cuda" if gpu_count else "cpu"):
        yield torch


@pytest.fixture
def graphs(torch):
    """A back end that keeps each graph that it is given."""
    found = []

    def backend(graph, examples):
        found.append(graph)
        return torch._dynamo.lookup_backend("aot_eager")(graph, examples)

    backend.found = found
    return backend


def test_a_freed_tensor_is_refused_after_good_launches(kiln, torch, scale):
    data = torch.ones(4)
    for _ in range(3):
        scale[1, 4](data, data, 1, 4)
    tail = data[2:]
    data.untyped_storage().resize_(0)
    for each in (data, tail):
        with pytest.raises(kiln.ArgumentError, match="freed"):
            scale[1, 4](each, each, 1, 0)


def test_the_8_bit_floats_are_told_apart(kiln, torch, parts):
    out, launch = torch.zeros(8, dtype=torch.uint8), parts["echo_e4m3"][1, 1]
    launch(out, torch.zeros(4, dtype=torch.float8_e4m3fn))
    for wrong in (torch.float8_e5m2, torch.float8_e4m3fnuz):
        with pytest.raises(kiln.ArgumentError, match="misread"):
            launch(out, torch.zeros(4, dtype=wrong))


def test_autograd_is_told_of_what_was_written(torch, scale):
    weight, saved, source = torch.ones(4, requires_grad=True), torch.ones(4), torch.ones(4)
    product = (weight * saved * source).sum()
    scale[1, 4](saved, source, 2, 4)
    assert saved._version == 0
    scale.with_shape(1, 4, bump_versions=True)(saved, source, 2, 4)
    assert (saved._version, source._version) == (1, 0)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        product.backward()


def test_autograd_is_told_of_fields(torch, parts):
    out, source = torch.ones(4), torch.ones(4)
    fields = {"out": out, "in": source, "count": 4, "span": {"first": 0, "step": 2}}
    parts["scale_pair"].with_shape(1, 4, bump_versions=True)(fields)
    assert (out._version, source._version) == (1, 0)


@pytest.mark.parametrize("way", ["module", "kernel", "threads", "launch", "bumping"])
def test_a_launch_is_part_of_one_graph(torch, module, scale, graphs, way):
    ready, bumping = scale[1, 32], scale.with_shape(1, 32, bump_versions=True)
    ways = {
        "module": lambda count: module["scale"][(count + 31) // 32, 32],
        "kernel": lambda count: scale[((count + 31) // 32, 1), 32],
        "threads": lambda count: scale.with_shape(threads=count),
        "launch": lambda _: ready,
        "bumping": lambda _: bumping,
    }
    shaped = ways[way]

    @torch.compile(fullgraph=True, dynamic=True, backend=graphs)
    def triple_and_add(values):
        out = torch.empty_like(values)
        shaped(values.numel())(out, values + 1, 3.0, values.numel())
        return out + 1

    for count in (4, 4, 7, 30):
        values = torch.arange(float(count))
        assert triple_and_add(values).tolist() == (3 * values + 4).tolist()
    assert len(graphs.found) == 1


@pytest.mark.parametrize("backend", ["aot_eager", "inductor"])
@pytest.mark.parametrize(
    ("kind", "number_of"),
    [
        ("bool", lambda values: values.numel() > 5),
        ("uint64", lambda values: 2**64 - 1),
        ("float32", lambda values: values.sum().item()),
    ],
)
def test_every_kind_of_number_is_traced(torch, module, play, kind, number_of, backend):
    def act(out, value):
        ctypes.memmove(int.from_bytes(out, "little"), value, len(value))

    echo = play(module[f"echo_{kind}"], act)

    @torch.compile(fullgraph=True, dynamic=True, backend=backend)
    def launch(out, values):
        echo[1, 1](out, number_of(values))

    for count in (7, 4, 8):
        out, values = torch.zeros(1, dtype=getattr(torch, kind)), torch.ones(count)
        launch(out, values)
        assert out.tolist() == [number_of(values)]


def test_an_instance_is_named_by_a_traced_dtype(kiln, torch, graphs):
    module = kiln.build(source="template <class T, int N, bool B> __global__ void k(T *out) {}")

    @torch.compile(fullgraph=True, backend=graphs)
    def launch(out):
        module["k", out.dtype, out.shape[0], True][1, 1](out)

    launch(torch.zeros(3, dtype=torch.int16))
    assert "k<short, 3, true>" in module and "kiln.launch" in graphs.found[0].code


def test_a_wrong_number_of_arguments_is_named_in_one_graph(torch, scale, graphs):
    compiled = torch.compile(lambda out: scale[1, 1](out), fullgraph=True, backend=graphs)
    with pytest.raises(Exception, match=r"scale.*4 arguments, not 1"):
        compiled(torch.zeros(1))


def test_an_expanded_tensor_is_never_written(kiln, torch, parts):
    launch, plain = parts["scale_view"][1, 4], torch.ones(2, 2)
    expanded = torch.ones(1, 2).expand(2, 2)
    for _ in range(3):
        launch(plain.T, expanded, 1)
    with pytest.raises(kiln.ArgumentError, match="expanded"):
        launch(expanded, plain, 1)


def test_inductor_calls_the_launch_directly(torch, scale):
    utils = pytest.importorskip("torch._inductor.utils")
    out, source = torch.zeros(4), torch.ones(4)
    compiled = torch.compile(lambda out: scale[1, 4](out, source, 3.0, 4), fullgraph=True)
    _, (code,) = utils.run_and_get_code(compiled, out)
    assert "launch.sites[" in code and out.tolist() == [3] * 4


def test_a_graph_refuses_what_a_launch_does_after_good_ones(kiln, torch, scale):
    compiled = torch.compile(lambda out, source: scale[1, 4](out, source, 3.0, 4), fullgraph=True)
    out, source = torch.zeros(4), torch.ones(4)
    for _ in range(3):
        compiled(out, source)

    source.untyped_storage().resize_(0)
    wrong = {"freed": source, "contiguous": torch.ones(8)[::2], "misread": torch.ones(4).int()}
    for cause, tensor in wrong.items():
        with pytest.raises(kiln.ArgumentError, match=cause):
            compiled(out, tensor)
    assert out.tolist() == [3] * 4


def test_a_graph_resolves_a_pending_negation(torch, scale, graphs):
    compiled = torch.compile(lambda out, source: scale[1, 1](out, source, 3.0, 1), backend=graphs)
    out = torch.zeros(1)
    for source in [torch.ones(1)] * 3 + [torch.tensor([2j]).conj().imag]:
        compiled(out, source)
        assert out.item() == 3 * source.item()


@pytest.mark.parametrize("dtype", ["complex64", "float8_e8m0fnu"])
def test_a_type_that_inductor_lacks_is_launched_outside_the_graph(kiln, torch, play, dtype):
    def act(out, source):
        ctypes.memmove(*struct.unpack("<2Q", out + source), 8)

    source = "__global__ void copy(void *out, const void *in) { memcpy(out, in, 8); }"
    copy = play(kiln.build_kernel(source, "copy"), act)
    compiled = torch.compile(lambda out, source: copy[1, 1](out, source))
    plain, first, second = (torch.full((8,), each, dtype=torch.uint8) for each in (7, 0, 0))
    typed = first.view(getattr(torch, dtype))
    compiled(typed, plain)
    compiled(second, typed)
    assert second.tolist() == [7] * 8


def test_a_graph_follows_the_current_stream(gpu, torch, scale):
    compiled = torch.compile(lambda out, source: scale[1, 4](out, source, 3.0, 4), fullgraph=True)
    out, source, captured = torch.zeros(4), torch.ones(4), torch.cuda.CUDAGraph()
    for _ in range(3):
        compiled(out, source)
    with torch.cuda.graph(captured):
        compiled(out, source)

    source.fill_(2)
    captured.replay()
    assert out.tolist() == [6] * 4


def test_inductor_keeps_a_write_in_place_in_order(torch, scale):
    @torch.compile(fullgraph=True)
    def twice(values):
        before = values + 1
        scale[1, 4](values, before, 2, 4)
        return before, values + 1

    values = torch.zeros(4)
    assert [each.tolist() for each in twice(values)] == [[1] * 4, [3] * 4]
    assert values.tolist() == [2] * 4


def test_a_struct_is_traced_with_its_written_fields(torch, parts, play, floats, graphs):
    def act(pair):
        out, source, count, step = struct.unpack("<8s8si12xd", pair)
        floats(out, count)[:] = [step * each for each in floats(source, count)]

    kernel = play(parts["scale_pair"], act)

    @torch.compile(fullgraph=True, backend=graphs)
    def halve(values):
        out = torch.empty_like(values)
        kernel[1, 4]({"in": values, "out": out, "count": 4, "span": {"first": 0, "step": 0.5}})
        return out

    values = torch.full((4,), 8.0)
    assert halve(values).tolist() == [4] * 4
    assert values._version == 0


Sizes = collections.namedtuple("Sizes", "x y")
Span = collections.namedtuple("Span", "step first")
JOB = """struct range { int first; double step; };
struct job { float *out; range span; };
__global__ void work(job) {}"""


@dataclasses.dataclass
class Job:
    span: Span
    out: object


def test_named_tuples_and_dataclasses_are_traced(kiln, torch, stand_in, graphs):
    work = kiln.build(source=JOB)["work"]

    @torch.compile(fullgraph=True, backend=graphs)
    def launch(out):
        work[Sizes(3, 2), out.shape](Job(Span(0.5, 7), kiln.Strided(out)))

    stand_in.record(24)
    launch(torch.zeros(4))
    seen = stand_in.launch
    assert (seen.grid[:], seen.block[:]) == ([3, 2, 1], [4, 1, 1])
    assert struct.unpack_from("<8xi4xd", seen.arguments) == (7, 0.5)


def test_fields_go_by_name_in_every_kind_of_record(kiln, torch, stand_in, graphs):
    work = kiln.build(source=JOB)["work"]
    spans = [collections.namedtuple("Span", order)(2, 5) for order in ("first step", "step first")]
    spans.append(collections.UserDict(step=4, first=3))
    stand_in.record(24)
    for span, wanted in zip(spans, [(2, 5), (5, 2), (3, 4)]):
        launch = torch.compile(lambda out, span: work[1, 1](Job(span, out)), backend=graphs)
        launch(torch.zeros(1), span)
        assert struct.unpack_from("<8xi4xd", stand_in.launch.arguments) == wanted


def test_a_tensor_as_a_size_is_read_at_each_call(torch, scale, stand_in, graphs):
    compiled = torch.compile(lambda out, grid: scale[grid, 1](out, out, 1.0, 0), backend=graphs)
    for blocks in (2, 5):
        compiled(torch.zeros(1), torch.tensor(blocks))
        assert stand_in.launch.grid[0] == blocks


def test_another_kernel_under_the_same_name_is_noticed(kiln, torch, module, stand_in, graphs):
    kernels = [module["echo_float32"]]

    @torch.compile(fullgraph=True, backend=graphs)
    def echo(out):
        kernels[0][1, 1](out, 1)

    echo(torch.zeros(1))
    kernels[0] = module["echo_int32"]
    with pytest.raises(kiln.ArgumentError, match=r"echo_int32.*misread"):
        echo(torch.zeros(1))


def test_a_view_takes_a_transposed_tensor(gpu, torch, parts):
    def scaled(values):
        out = torch.empty(3, 2)
        parts["scale_view"][1, 4](out, values.T, 2.0)
        return out

    values = torch.arange(6.0).view(2, 3)
    for run in (scaled, scaled, scaled, torch.compile(scaled, fullgraph=True)):
        assert run(values).tolist() == (2 * values.T).tolist()
