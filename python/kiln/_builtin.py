"""The ready-made kernels. They take any array, on the host or a GPU, and also run on the CPU."""

from __future__ import annotations

import ctypes
import itertools
from collections.abc import Callable, Sequence
from typing import Any

from ._array import empty
from ._arrays.frameworks import is_instance
from ._arrays.memory import ANY_GPU, HOST, Memory
from ._arrays.operand import memory_of
from ._arrays.place import device_for, require_on
from ._copy import copy_memory
from ._device import Device
from ._element import BY_NAME
from ._errors import ArgumentError
from ._native import abi
from ._native.convert import choice, whole
from ._native.interrupt import interruptibly
from ._native.library import lib, result_of
from ._stream import Stream, schedule

_NONCE_FORMATS = {"poc1": abi.POC1, "poc2": abi.POC2, "poc2-plot": abi.POC2_PLOT}


def _input(value: object, what: str, *dtypes: str) -> Memory:
    memory = memory_of(value, what)
    if memory.element.name not in dtypes:
        raise ArgumentError(f"{what} needs an array of {dtypes[0]}, not of {memory.element.name}")
    return memory


def _device(named: Device | str | None, stream: object, *arrays: Memory) -> Device:
    return device_for(
        stream.device if named is None and isinstance(stream, Stream) else named, *arrays
    )


def _new_result(like: object, source: Memory, shape: tuple[int, ...], dtype: str) -> Any:
    """A NumPy array for a NumPy array, and otherwise an Array in the same place as the input."""
    if is_instance(like, "numpy", "ndarray"):
        return __import__("numpy").empty(shape, dtype)
    device = "cpu" if source.place == HOST else device_for(None, source)
    return empty(shape, dtype, device=device, pinned=source.place == ANY_GPU)


def _output(out: object, what: str, dtype: str, size: int) -> Memory:
    memory = memory_of(out, f"{what}: `out`", writes=True)
    # Bytes may be held as any type.
    fits = memory.nbytes == size if dtype == "uint8" else memory.element.name == dtype
    if not fits or memory.nbytes != size * BY_NAME[dtype].size:
        raise ArgumentError(
            f"{what}: `out` must hold {size} of {dtype}, not {memory.size} of {memory.element.name}"
        )
    return memory


def _run(
    function: Callable[..., None],
    args: Sequence[Memory | int],
    device: Device | str | None,
    stream: object,
    memory_limit: int,
    block_threads: int = 0,
) -> None:
    arrays = [arg for arg in args if isinstance(arg, Memory)]
    chosen = _device(device, stream, *arrays)
    for array in arrays:
        require_on(chosen, array)
    plan = schedule(chosen, stream, [array.stream for array in arrays if array.place != HOST])
    options = abi.kiln_builtin_options(
        ctypes.sizeof(abi.kiln_builtin_options),
        plan.stream,
        whole(memory_limit, "memory_limit"),
        whole(block_threads, "block_threads"),
    )

    def work() -> None:
        plain = [arg.address if isinstance(arg, Memory) else arg for arg in args]
        function(chosen._handle, *plain, options)

    plan.run(work, waits=chosen.is_cpu or any(array.needs_wait for array in arrays))


def double(
    values: Any,
    *,
    out: Any = None,
    device: Device | str | None = None,
    stream: object = None,
    memory_limit: int = 0,
) -> Any:
    """Twice an integer, or twice each of an array of int32. It wraps on overflow."""
    if isinstance(values, int) or is_instance(values, "numpy", "integer"):
        if out is not None:
            raise ArgumentError("kiln.double takes `out` only with an array")
        if not -(2**31) <= values < 2**31:
            raise ArgumentError(f"kiln.double takes an int32, and {values} is out of range")
        args = _device(device, stream)._handle, int(values)
        return interruptibly(lambda: result_of(lib.kiln_double_value, *args, kind=ctypes.c_int32))
    source = _input(values, "kiln.double", "int32")
    out = _new_result(values, source, source.shape, "int32") if out is None else out
    result = _output(out, "kiln.double", "int32", source.size)
    _run(lib.kiln_double_i32_with, [source, result, source.size], device, stream, memory_limit)
    return out


def add(
    a: object,
    b: object,
    *,
    out: Any = None,
    device: Device | str | None = None,
    stream: object = None,
    memory_limit: int = 0,
) -> Any:
    """The sums of two arrays of float32."""
    left, right = _input(a, "kiln.add", "float32"), _input(b, "kiln.add", "float32")
    if left.shape != right.shape:
        raise ArgumentError(f"kiln.add needs one shape, not {left.shape} and {right.shape}")
    out = _new_result(a, left, left.shape, "float32") if out is None else out
    result = _output(out, "kiln.add", "float32", left.size)
    _run(lib.kiln_add_f32_with, [left, right, result, left.size], device, stream, memory_limit)
    return out


def shabal256(
    message: object, *, device: Device | str | None = None, stream: object = None
) -> bytes:
    """The digest of the bytes of one array."""
    source, digest = memory_of(message, "kiln.shabal256"), bytearray(abi.DIGEST_BYTES)
    args = source, source.nbytes, 1, memory_of(digest, "the digest")
    _run(lib.kiln_shabal256_with, args, device, stream, 0)
    return bytes(digest)


def shabal256_many(
    messages: Any,
    offsets: object = None,
    *,
    out: Any = None,
    device: Device | str | None = None,
    stream: object = None,
    memory_limit: int = 0,
) -> Any:
    """The digest of each row of an array, or of each piece of it between byte `offsets`.

    Those give 32 bytes a row. A list of bytes gives a list of bytes.
    """
    what = "kiln.shabal256_many"
    is_list = isinstance(messages, (list, tuple))
    if is_list:
        if offsets is not None:
            raise ArgumentError(f"{what} takes `offsets` only with an array")
        ends = list(itertools.accumulate(memory_of(each, what).nbytes for each in messages))
        offsets = (ctypes.c_uint64 * (len(ends) + 1))(0, *ends)
        messages = b"".join(messages)
    source = memory_of(messages, what)
    args: list[Memory | int]
    if offsets is None:
        if len(source.shape) < 2:
            raise ArgumentError(f"{what} needs an array with a row for each message, or `offsets`")
        count, function = source.shape[0], lib.kiln_shabal256_with
        args = [source, source.nbytes // max(count, 1), count]
    else:
        bounds = _input(offsets, f"{what}: `offsets`", "uint64", "int64")
        count, function = bounds.size - 1, lib.kiln_shabal256_varying_with
        if count < 0:
            raise ArgumentError(f"{what} needs one offset more than there are messages")
        # Where the call only enqueues, reading them would make it wait.
        waits = HOST in (source.place, bounds.place) or _device(device, stream, source).is_cpu
        if waits and _last_offset(bounds, stream) > source.nbytes:
            raise ArgumentError(f"{what}: the offsets run past the {source.nbytes} bytes of data")
        args = [source, bounds, count]
    shape = count, abi.DIGEST_BYTES
    digests = _new_result(messages, source, shape, "uint8") if out is None else out
    args.append(_output(digests, what, "uint8", count * abi.DIGEST_BYTES))
    _run(function, args, device, stream, memory_limit)
    if is_list and out is None:
        data = digests.tobytes()
        return [data[at : at + shape[1]] for at in range(0, len(data), shape[1])]
    return digests


def _last_offset(offsets: Memory, stream: object) -> int:
    last = ctypes.c_uint64()
    tail = offsets._replace(address=offsets.address + offsets.nbytes - 8, shape=())
    copy_memory(memory_of(last, "the last offset"), tail, stream)
    return last.value


def nonces(
    account: int,
    start: int,
    count: int,
    *,
    format: str = "poc2",
    out: Any = None,
    device: Device | str | None = None,
    stream: object = None,
    memory_limit: int = 0,
    block_threads: int = 0,
) -> Any:
    """Proof-of-capacity nonces of NONCE_BYTES each, in `out` or else in a new bytearray."""
    numbers = [whole(account, "account"), whole(start, "start"), whole(count, "count", 44)]
    numbers.append(choice(format, "format", _NONCE_FORMATS))
    size = numbers[2] * abi.NONCE_BYTES
    out = bytearray(size) if out is None else out
    args: list[Memory | int] = [*numbers, _output(out, "kiln.nonces", "uint8", size)]
    _run(lib.kiln_nonces_with, args, device, stream, memory_limit, block_threads)
    return out
