"""PyTorch's and CuPy's arrays, read directly: the protocols are slow, and hide PyTorch's stream."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Optional

from .._element import element_of, from_numpy
from .._errors import ArgumentError
from .._stream import LEGACY_STREAM, cupy_stream_getter, plain_handle
from .memory import HOST, Memory, strides_unless_contiguous

# Gives an array's address, its form and its stream. Arrays of one form differ in nothing that a
# launch checks but their address. The form is None if the array needs a closer look.
Glance = Callable[[Any], tuple[int, Hashable, Optional[int]]]
UNKNOWN_FORM = 0, None, None

GLANCES: dict[type, Glance] = {}
# These also take an array that is not contiguous.
STRIDED_GLANCES: dict[type, Glance] = {}
# The strides of an array that has passed one of those, in elements.
STRIDES: dict[type, Callable[[Any], Sequence[int]]] = {}

# Once a tensor's storage is freed, its address is its offset into that. No offset is this large.
_PAST_ANY_OFFSET = 1 << 40


def _has_lost_storage(tensor: Any) -> bool:
    return bool(tensor.numel()) and tensor.data_ptr() == tensor.storage_offset() * tensor.itemsize


def _torch_glance(torch: Any, takes_strides: bool) -> Glance:
    current_stream = torch._C._cuda_getCurrentRawStream

    def glance(tensor: Any) -> tuple[int, Hashable, int | None]:
        try:
            address = tensor.data_ptr()
        except RuntimeError:  # A sparse tensor has no address.
            return UNKNOWN_FORM

        if (
            tensor.is_cuda
            and not (tensor.is_conj() or tensor.is_neg() or tensor.is_nested)
            and (takes_strides or tensor.is_contiguous())
            and (address > _PAST_ANY_OFFSET or not _has_lost_storage(tensor))
        ):
            index = tensor.get_device()
            return address, (tensor.dtype, index), current_stream(index)
        return UNKNOWN_FORM

    return glance


def glances_in_graph(torch: Any) -> dict[type, Glance]:
    """PyTorch gives an operator in a graph only dense tensors, with no conjugation pending."""
    current_stream: Any = getattr(torch._C, "_cuda_getCurrentRawStream", None)  # Not on the CPU.

    def glance(tensor: Any) -> tuple[int, Hashable, int | None]:
        if (
            tensor.is_cuda
            and tensor.is_contiguous()
            and ((address := tensor.data_ptr()) > _PAST_ANY_OFFSET or not _has_lost_storage(tensor))
        ):
            index = tensor.get_device()
            return address, (tensor.dtype, index), current_stream(index)
        return UNKNOWN_FORM

    return {**GLANCES, torch.Tensor: glance, torch.nn.Parameter: glance}


def _cupy_glance(cupy: Any, takes_strides: bool) -> Glance:
    current_stream = cupy_stream_getter(cupy)

    def glance(array: Any) -> tuple[int, Hashable, int | None]:
        data = array.data
        if (address := data.ptr) and (takes_strides or array._c_contiguous):
            index = data.device_id
            stream = current_stream(index).ptr
            return address, (array.dtype, index), stream if stream != LEGACY_STREAM else 0
        return UNKNOWN_FORM

    return glance


def _torch_memory(torch: Any, tensor: Any) -> Memory:
    if tensor.device.type not in ("cpu", "cuda"):
        raise ArgumentError(f"it is on {tensor.device}; move it to the GPU")
    if tensor.layout is not torch.strided or tensor.is_nested:
        raise ArgumentError("it is not dense; pass a dense copy")
    if tensor.is_conj() or tensor.is_neg():
        raise ArgumentError(
            "its memory does not hold its values; call resolve_conj().resolve_neg()"
        )
    if _has_lost_storage(tensor):
        raise ArgumentError("it has no memory of its own, or that was freed; pass a plain tensor")

    place, stream, kind = HOST, None, type(tensor)
    if tensor.is_cuda:
        place = tensor.get_device()
        stream = plain_handle(torch.cuda.current_stream(place).cuda_stream)
        if kind not in GLANCES and kind in (torch.Tensor, torch.nn.Parameter):
            STRIDES[kind], STRIDED_GLANCES[kind] = torch.Tensor.stride, _torch_glance(torch, True)
            GLANCES[kind] = _torch_glance(torch, False)

    element, shape = element_of(tensor.dtype), tuple(tensor.shape)
    in_bytes = [stride * element.size for stride in tensor.stride()]
    strides = strides_unless_contiguous(shape, in_bytes, element.size)
    return Memory(tensor.data_ptr(), shape, element, False, place, stream, tensor, strides=strides)


def _cupy_strides(array: Any) -> Sequence[int]:
    return _in_elements(array.strides, array.itemsize)


def _in_elements(strides: Sequence[int], size: int) -> list[int]:
    counts = [stride // size for stride in strides if not stride % size]
    if len(counts) != len(strides):
        raise ArgumentError("its strides are no whole numbers of elements; pass a contiguous copy")
    return counts


def element_strides(memory: Memory) -> list[int]:
    return _in_elements(memory.byte_strides, memory.element.size)


def _cupy_memory(cupy: Any, array: Any) -> Memory:
    if array.size and not array.data.ptr:
        raise ArgumentError("it has no memory")
    if cupy.ndarray not in GLANCES:
        STRIDES[cupy.ndarray] = _cupy_strides
        STRIDED_GLANCES[cupy.ndarray] = _cupy_glance(cupy, True)
        GLANCES[cupy.ndarray] = _cupy_glance(cupy, False)

    place, element = array.data.device_id, from_numpy(array.dtype)
    stream = plain_handle(cupy_stream_getter(cupy)(place).ptr)
    strides = strides_unless_contiguous(array.shape, array.strides, element.size)
    return Memory(
        array.data.ptr, array.shape, element, False, place, stream, array, strides=strides
    )


def is_instance(value: object, module: str, name: str) -> bool:
    """Imports nothing: a module that is not loaded has made no arrays."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def framework_memory(value: object) -> Memory | None:
    if is_instance(value, "torch", "Tensor"):
        return _torch_memory(sys.modules["torch"], value)
    if is_instance(value, "cupy", "ndarray"):
        return _cupy_memory(sys.modules["cupy"], value)
    return None
