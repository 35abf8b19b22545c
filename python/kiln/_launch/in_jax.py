"""A launch as one of JAX's operations, which runs on XLA's stream, inside jax.jit or outside.

Only a launch with a traced array or a jax.ShapeDtypeStruct imports this file.
"""

from __future__ import annotations

import ctypes
import hashlib
import itertools
import os
import re
import struct
import threading
from typing import Any, NamedTuple, cast

import jax
import numpy

from .._arrays.memory import ALLOCATION_ALIGNMENT, HOST, Memory
from .._device import Device
from .._element import from_numpy
from .._errors import ArgumentError
from .._image import Image
from .._native import abi
from .._native.library import Owned, lib
from .._signature import KernelInfo
from .packer import Packer
from .shape import Shape
from .shortcut import ARGS_OFFSET

_TARGET = "kiln_launch"
_XLAS_STREAM = 0


class _Site(NamedTuple):
    """A kiln_flat_launch that lacks only its stream and the addresses of its arrays."""

    kernel: Owned
    flat: bytes
    offsets: bytes  # Where in the arguments each address goes: the inputs', then the outputs'.


# Compiled code holds only a site's id, so each stays, with its kernel, for good.
_ids: dict[_Site, int] = {}
_lock = threading.Lock()


def _new_id(symbol: str, site: _Site) -> int:
    """JAX may load its code into another process, where this must mean the same launch or none."""
    digest = hashlib.sha256(bytes(Image(lib.kiln_kernel_image(site.kernel.handle), site.kernel)))
    without_handle = site.flat[abi.kiln_flat_launch.args_offset.offset :]
    digest.update(repr((symbol, without_handle, site.offsets)).encode())

    # Each module that was loaded from one image has its own variables.
    first = int.from_bytes(digest.digest()[:7], "little")
    return next(each for each in itertools.count(first) if each not in _ids.values())


def _id_of(kernel: Owned, symbol: str, flat: bytes, offsets: list[int]) -> int:
    site = _Site(kernel, flat, struct.pack(f"{len(offsets)}N", *offsets))
    with _lock:
        if site not in _ids:
            start = ctypes.cast(cast(Any, site.flat), ctypes.POINTER(abi.kiln_flat_launch))
            places = ctypes.cast(cast(Any, site.offsets), ctypes.POINTER(ctypes.c_size_t))
            new_id = _new_id(symbol, site)
            lib.kiln_xla_add(new_id, start, places, len(offsets))
            _ids[site] = new_id
        return _ids[site]


def _interface_version() -> tuple[int, int]:
    """That of the installed JAX, since what a launch uses of it is in every version."""
    with open(os.path.join(jax.ffi.include_dir(), "xla/ffi/api/c_api.h"), "rb") as header:
        major, minor = re.findall(rb"define XLA_FFI_API_M(?:AJ|IN)OR (\d+)", header.read())
    return int(major), int(minor)


_handler = ctypes.CFUNCTYPE(None)(lib.kiln_xla_handler(*_interface_version()))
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
    start = abi.kiln_flat_launch(kernel.handle, ARGS_OFFSET, size, shape.on(_XLAS_STREAM))
    flat = ctypes.create_string_buffer(bytes(start), ARGS_OFFSET + size)
    packer = Packer(info, device, find=_stand_in)
    for index, (param, value) in enumerate(zip(info.params, values)):
        packer.write((index,), param.type, value, flat, ARGS_OFFSET + param.offset)

    inputs: dict[int, Any] = {}
    outputs: dict[int, Any] = {}
    for operand in packer.operands:
        if operand.slot is None:
            raise ArgumentError(f"{info.name}: a tensor map does not go with JAX's outputs")
        offset = ctypes.addressof(operand.slot) - ctypes.addressof(flat) - ARGS_OFFSET
        (inputs if operand.memory.is_read_only else outputs)[offset] = operand.memory.owner
    if not outputs:
        raise ArgumentError(
            f"{info.name}: JAX's arrays never change, so the kernel needs an output. Pass a "
            "jax.ShapeDtypeStruct for each array that it writes"
        )

    site = _id_of(kernel, info.symbol, flat.raw, [*inputs, *outputs])
    operation = jax.ffi.ffi_call(_TARGET, list(outputs.values()), vmap_method="sequential")
    results = operation(*inputs.values(), site=numpy.int64(site))
    return results[0] if len(results) == 1 else tuple(results)
