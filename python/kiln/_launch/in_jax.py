"""A launch as one of JAX's operations, which runs on XLA's stream, inside jax.jit or outside.

Only a launch with a traced array or a jax.ShapeDtypeStruct imports this file.
"""

from __future__ import annotations

import ctypes
import os
import re
import struct
import threading
from typing import Any, NamedTuple

import jax
import numpy

from .._arrays.memory import ALLOCATION_ALIGNMENT, HOST, Memory
from .._device import Device
from .._element import from_numpy
from .._errors import ArgumentError
from .._native import abi
from .._native.library import Owned, failure
from .._signature import KernelInfo
from . import xla
from .packer import Packer
from .shape import Shape
from .shortcut import ARGS_OFFSET, launch_flat

_TARGET = "kiln_launch"
_STREAM_OFFSET = abi.kiln_flat_launch.shape.offset + abi.kiln_shape.stream.offset
_put_address = struct.Struct("<Q").pack_into


class _Site(NamedTuple):
    """A kiln_flat_launch that lacks only its stream and the addresses of its arrays."""

    kernel: Owned
    flat: bytes
    inputs: tuple[int, ...]  # Where each address goes.
    outputs: tuple[int, ...]


# Compiled code holds only a site's number, so each stays, with its kernel, for good.
_sites: list[_Site] = []
_numbers: dict[_Site, int] = {}
_lock = threading.Lock()


def _run(frame: xla.XLA_FFI_CallFrame) -> None:
    site = _sites[frame.attrs.attrs[0][0].value[0]]
    flat = bytearray(site.flat)
    for buffers, offsets in (frame.args.args, site.inputs), (frame.rets.rets, site.outputs):
        for index, offset in enumerate(offsets):
            _put_address(flat, offset, buffers[index][0].data)
    _put_address(flat, _STREAM_OFFSET, xla.stream_of(frame))
    if status := launch_flat(bytes(flat)):
        raise failure(status)


def _interface_version() -> tuple[int, int]:
    """That of the installed JAX, since what a launch uses of it is in every version."""
    with open(os.path.join(jax.ffi.include_dir(), "xla/ffi/api/c_api.h"), "rb") as header:
        major, minor = re.findall(rb"define XLA_FFI_API_M(?:AJ|IN)OR (\d+)", header.read())
    return int(major), int(minor)


_handler = xla.handler(_run, _interface_version())
jax.ffi.register_ffi_target(_TARGET, jax.ffi.pycapsule(_handler), platform="CUDA")


def _stand_in(value: Any, _takes_strides: bool) -> Memory | None:
    """It counts as the host's, whose addresses are filled in later too."""
    is_output = isinstance(value, jax.ShapeDtypeStruct)
    if not is_output and not isinstance(value, jax.Array):
        raise ArgumentError("beside traced arrays and outputs, it needs a JAX array")
    shape, element = tuple(value.shape), from_numpy(numpy.dtype(value.dtype))
    return Memory(ALLOCATION_ALIGNMENT, shape, element, not is_output, HOST, None, value)


def call(
    kernel: Owned, info: KernelInfo, device: Device, shape: Shape, values: tuple[Any, ...]
) -> Any:
    """Gives an array for each jax.ShapeDtypeStruct among the values: one, or a tuple of them."""
    if shape.asked.stream is not None:
        raise ArgumentError(f"{info.name}: with JAX's outputs it runs on XLA's stream; name none")

    size = max(param.offset + param.type.size for param in info.params)
    start = abi.kiln_flat_launch(kernel.handle, ARGS_OFFSET, size, shape.on(0))
    flat = ctypes.create_string_buffer(bytes(start), ARGS_OFFSET + size)
    packer = Packer(info, device, find=_stand_in)
    for index, (param, value) in enumerate(zip(info.params, values)):
        packer.write((index,), param.type, value, flat, ARGS_OFFSET + param.offset)

    inputs: dict[int, Any] = {}
    outputs: dict[int, Any] = {}
    for operand in packer.operands:
        if operand.slot is None:
            raise ArgumentError(f"{info.name}: a tensor map does not go with JAX's outputs")
        offset = ctypes.addressof(operand.slot) - ctypes.addressof(flat)
        (inputs if operand.memory.is_read_only else outputs)[offset] = operand.memory.owner
    if not outputs:
        raise ArgumentError(
            f"{info.name}: JAX's arrays never change, so the kernel needs an output. Pass a "
            "jax.ShapeDtypeStruct for each array that it writes"
        )

    site = _Site(kernel, flat.raw, tuple(inputs), tuple(outputs))
    with _lock:
        number = _numbers.setdefault(site, len(_sites))
        if number == len(_sites):
            _sites.append(site)

    operation = jax.ffi.ffi_call(_TARGET, list(outputs.values()), vmap_method="sequential")
    results = operation(*inputs.values(), site=numpy.int64(number))
    return results[0] if len(results) == 1 else tuple(results)
