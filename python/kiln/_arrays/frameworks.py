"""PyTorch's and CuPy's arrays, read directly: the protocols are slow, and hide PyTorch's stream."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable
from typing import Any

from .._element import element_of, from_numpy
from .._errors import ArgumentError
from .._stream import DEFAULT_STREAM, LEGACY_STREAM, plain_handle
from .memory import HOST, Memory, strided_view

# Gives an array's address, its form and its stream. Arrays of one form differ in nothing that a
# launch checks but their alignment. The form is None if the array needs a closer look.
Glance = Callable[[Any], tuple[int, Hashable, int]]

UNKNOWN_FORM = 0, None, DEFAULT_STREAM
GLANCES: dict[type, Glance] = {}


def _torch_glance(torch: Any) -> Glance:
    current_stream = torch._C._cuda_getCurrentRawStream
    strided = torch.strided

    def glance(tensor: Any) -> tuple[int, Hashable, int]:
        if (
            tensor.is_cuda
            and tensor.layout is strided
            and tensor.is_contiguous()
            and not (tensor.is_conj() or tensor.is_neg() or tensor.is_nested)
        ):
            index = tensor.get_device()
            return tensor.data_ptr(), (tensor.dtype, index), current_stream(index)
        return UNKNOWN_FORM

    return glance


def _cupy_glance(cupy: Any) -> Glance:
    current_stream = cupy.cuda.get_current_stream

    def glance(array: Any) -> tuple[int, Hashable, int]:
        if array._c_contiguous:
            data = array.data
            index = data.device_id
            stream = current_stream(index).ptr
            return data.ptr, (array.dtype, index), stream if stream != LEGACY_STREAM else 0
        return UNKNOWN_FORM

    return glance


def _torch_memory(torch: Any, tensor: Any) -> Memory:
    if tensor.device.type not in ("cpu", "cuda"):
        raise ArgumentError(f"it is on {tensor.device}; move it to the GPU")
    if tensor.layout is not torch.strided or tensor.is_nested:
        raise ArgumentError("it is not dense; pass a dense copy")
    if not tensor.is_contiguous():
        raise strided_view()
    if tensor.is_conj() or tensor.is_neg():
        raise ArgumentError(
            "its memory does not hold its values; call resolve_conj().resolve_neg()"
        )
    if tensor.numel() and not tensor.data_ptr():
        raise ArgumentError("it has no memory of its own; pass a plain tensor")
    place, stream = HOST, None
    if tensor.is_cuda:
        place = tensor.get_device()
        stream = plain_handle(torch.cuda.current_stream(place).cuda_stream)
        if type(tensor) not in GLANCES and type(tensor) in (torch.Tensor, torch.nn.Parameter):
            GLANCES[type(tensor)] = _torch_glance(torch)
    element = element_of(tensor.dtype)
    return Memory(tensor.data_ptr(), tuple(tensor.shape), element, False, place, stream, tensor)


def _cupy_memory(cupy: Any, array: Any) -> Memory:
    if not array.flags.c_contiguous:
        raise strided_view()
    if cupy.ndarray not in GLANCES:
        GLANCES[cupy.ndarray] = _cupy_glance(cupy)
    place = array.data.device_id
    stream = plain_handle(cupy.cuda.get_current_stream(place).ptr)
    return Memory(array.data.ptr, array.shape, from_numpy(array.dtype), False, place, stream, array)


def is_instance(value: object, module: str, name: str) -> bool:
    """Imports nothing: a module that is not loaded has made no arrays."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def framework_memory(value: object) -> Memory | None:
    if is_instance(value, "torch", "Tensor"):
        return _torch_memory(sys.modules["torch"], value)
    if is_instance(value, "cupy", "ndarray"):
        return _cupy_memory(sys.modules["cupy"], value)
    return None
