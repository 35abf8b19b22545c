"""Launches as JAX's operations. With no GPU, XLA calls them on the host, and Python plays them."""

import functools
import importlib
import os
import struct

import pytest


@functools.cache
def serve_the_host(jax):
    in_jax = importlib.import_module("kiln._launch.in_jax")
    jax.ffi.register_ffi_target(in_jax._TARGET, jax.ffi.pycapsule(in_jax._handler), platform="cpu")


@pytest.fixture
def jax(request, kiln, gpu_count, monkeypatch):
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    if not gpu_count:
        serve_the_host(jax)
        request.getfixturevalue("stand_in").reaches_pageable = True
        monkeypatch.setattr(kiln._launch.in_jax, "_XLAS_STREAM", 1)  # The host has none.
    return jax


def like(jax, array):
    return jax.ShapeDtypeStruct(array.shape, array.dtype)


def test_a_kernel_is_called_on_traced_arrays(jax, scale):
    def triple_and_add(values):
        return scale[1, 32](like(jax, values), values + 1, 3, values.size) + 1

    for run in (triple_and_add, jax.jit(triple_and_add)):
        for count in (4, 4, 7):
            values = jax.numpy.arange(count, dtype="float32")
            assert run(values).tolist() == (3 * values + 4).tolist()
    assert jax.vmap(triple_and_add)(jax.numpy.eye(2)).tolist() == [[7, 4], [4, 7]]


def test_outputs_come_in_the_order_of_the_parameters(jax, parts, play, floats):
    def act(low, source, high):
        for out, step in (low, -1), (high, 1):
            floats(out, 2)[:] = [each + step for each in floats(source, 2)]

    split = play(parts["split"], act)[1, 2]
    results = jax.jit(lambda values: split(like(jax, values), values, like(jax, values)))
    assert [each.tolist() for each in results(jax.numpy.ones(2))] == [[0, 0], [2, 2]]


def test_views_take_traced_arrays(jax, parts, play, floats):
    def act(out, source, _):
        rows, columns = struct.unpack_from("<2q", out, 8)
        count = rows * columns
        floats(out[:8], count)[:] = [2 * each for each in floats(source[:8], count)]

    launch = play(parts["scale_view"], act)[1, 4]
    values = jax.numpy.arange(6.0).reshape(2, 3)
    doubled = jax.jit(lambda values: launch(like(jax, values.T), values.T, 2))
    assert doubled(values).tolist() == (2 * values.T).tolist()


def test_mistakes_are_refused_while_tracing(kiln, jax, np, scale):
    for wrong, message in [
        (lambda x: scale[1, 4](x, x, 1, 4), r"\(out\).*read-only"),
        (lambda x: scale[1, 4](None, x, 1, 4), "needs an output"),
        (lambda x: scale[1, 4](like(jax, x), x.astype("int32"), 1, 4), r"\(in\).*misread"),
        (lambda x: scale[1, 4](like(jax, x), np.zeros(4, "f4"), 1, 4), "needs a JAX array"),
        (lambda x: scale[1, 4](like(jax, x), x, x[0], 4), r"\(factor\).*needs a number"),
        (lambda x: scale[1, 4, 0, kiln.Stream()](like(jax, x), x, 1, 4), "XLA's stream"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=message):
            jax.jit(wrong)(jax.numpy.ones(4))


@pytest.mark.parametrize("kind", ["int64", "int8", "str"])
def test_a_launch_that_this_process_did_not_trace_is_refused(kiln, jax, np, kind):
    call = jax.ffi.ffi_call("kiln_launch", jax.ShapeDtypeStruct((1,), "float32"))
    importlib.import_module("kiln._launch.in_jax")
    with pytest.raises(Exception, match="not traced in this process"):
        call(site=str(0) if kind == "str" else np.dtype(kind).type(0)).block_until_ready()


def test_saved_code_can_name_no_other_launch(jax, python):
    code = """
        import jax, kiln
        earlier = [kiln.load("kernels.kiln") for _ in range({2})]
        kernel = kiln.build(source="__global__ void k(int *p, int n) {{ *p = n + {0}; }}")["k"]
        out = jax.ShapeDtypeStruct((1,), "int32")
        print(jax.make_jaxpr(lambda: kernel[1, 1](out, {1}))())
    """
    cases = (1, 2, 0), (1, 2, 3), (1, 3, 0), (4, 2, 0)
    first, again, *others = (python(code.format(*numbers)).stdout for numbers in cases)
    assert first == again and "site" in first and first not in others


def test_outputs_cannot_be_timed(kiln, jax, scale):
    source = jax.numpy.ones(4)
    with pytest.raises(kiln.ArgumentError, match="cannot be timed"):
        scale.time((1, 4), like(jax, source), source, 2, 4)


def test_a_failed_launch_is_jaxs_error(jax, scale):
    too_wide = jax.jit(lambda x: scale[1, 4096](like(jax, x), x, 1, 4))
    with pytest.raises(jax.errors.JaxRuntimeError, match=r"kiln: .*4096"):
        too_wide(jax.numpy.ones(4)).block_until_ready()


def test_a_void_pointer_to_a_jax_array_is_warned_of(kiln, jax, parts):
    with pytest.warns(UserWarning, match=r"\(value\) lets the kernel write to a JAX array"):
        parts["echo_anything"][1, 1](kiln.zeros(8, "uint8"), jax.numpy.ones(4))
