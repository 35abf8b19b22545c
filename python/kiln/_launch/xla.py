"""The part of XLA's foreign function interface that a launch needs, as in xla/ffi/api/c_api.h."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_int, c_int64, c_size_t, c_void_p
from typing import Any

_METADATA_EXTENSION, _INVALID_ARGUMENT = 1, 3
_START: list[Any] = [("struct_size", c_size_t), ("extension_start", c_void_p)]


class XLA_FFI_Api_Version(Structure):
    _fields_ = (*_START, ("major_version", c_int), ("minor_version", c_int))


class XLA_FFI_Metadata(Structure):
    _fields_ = (("struct_size", c_size_t), ("api_version", XLA_FFI_Api_Version))


class XLA_FFI_Extension_Base(Structure):
    _fields_ = (("struct_size", c_size_t), ("type", c_int), ("next", c_void_p))


class XLA_FFI_Metadata_Extension(Structure):
    _fields_ = (("extension_base", XLA_FFI_Extension_Base), ("metadata", POINTER(XLA_FFI_Metadata)))


class XLA_FFI_Error_Create_Args(Structure):
    _fields_ = (*_START, ("message", c_char_p), ("errc", c_int))


class XLA_FFI_Stream_Get_Args(Structure):
    _fields_ = (*_START, ("ctx", c_void_p), ("stream", c_void_p))


class XLA_FFI_Api(Structure):
    _fields_ = (
        *_START,
        ("api_version", XLA_FFI_Api_Version),
        ("internal_api", c_void_p),
        ("XLA_FFI_Error_Create", CFUNCTYPE(c_void_p, POINTER(XLA_FFI_Error_Create_Args))),
        ("XLA_FFI_Error_GetMessage", c_void_p),
        ("XLA_FFI_Error_Destroy", c_void_p),
        ("XLA_FFI_Handler_Register", c_void_p),
        ("XLA_FFI_Stream_Get", CFUNCTYPE(c_void_p, POINTER(XLA_FFI_Stream_Get_Args))),
    )


class XLA_FFI_Buffer(Structure):
    _fields_ = (*_START, ("dtype", c_int), ("data", c_size_t))


class XLA_FFI_Scalar(Structure):
    _fields_ = (("dtype", c_int), ("value", POINTER(c_int64)))


_LIST: list[Any] = [*_START, ("size", c_int64), ("types", c_void_p)]


class XLA_FFI_Args(Structure):
    _fields_ = (*_LIST, ("args", POINTER(POINTER(XLA_FFI_Buffer))))


class XLA_FFI_Rets(Structure):
    _fields_ = (*_LIST, ("rets", POINTER(POINTER(XLA_FFI_Buffer))))


class XLA_FFI_Attrs(Structure):
    _fields_ = (*_LIST, ("names", c_void_p), ("attrs", POINTER(POINTER(XLA_FFI_Scalar))))


class XLA_FFI_CallFrame(Structure):
    _fields_ = (
        *_START,
        ("api", POINTER(XLA_FFI_Api)),
        ("ctx", c_void_p),
        ("stage", c_int),
        ("args", XLA_FFI_Args),
        ("rets", XLA_FFI_Rets),
        ("attrs", XLA_FFI_Attrs),
    )


_STREAM_REQUEST_BYTES = ctypes.sizeof(XLA_FFI_Stream_Get_Args)


def stream_of(frame: XLA_FFI_CallFrame) -> int:
    request = XLA_FFI_Stream_Get_Args(_STREAM_REQUEST_BYTES, None, frame.ctx)
    if frame.api[0].XLA_FFI_Stream_Get(request):
        raise RuntimeError("XLA runs this call with no CUDA stream")
    return int(request.stream or 0)


def handler(run: Callable[[XLA_FFI_CallFrame], None], version: tuple[int, int]) -> Any:
    """A C function for XLA to call. What `run` raises becomes the call's error."""

    def handle(address: int) -> Any:
        frame = XLA_FFI_CallFrame.from_address(address)
        if frame.extension_start:
            extension = XLA_FFI_Metadata_Extension.from_address(frame.extension_start)
            if extension.extension_base.type == _METADATA_EXTENSION:
                answer = extension.metadata[0].api_version
                answer.major_version, answer.minor_version = version
                return None

        try:
            return run(frame)
        except Exception as error:
            size, message = ctypes.sizeof(XLA_FFI_Error_Create_Args), f"kiln: {error}".encode()
            request = XLA_FFI_Error_Create_Args(size, None, message, _INVALID_ARGUMENT)
            return frame.api[0].XLA_FFI_Error_Create(request)

    return CFUNCTYPE(c_void_p, c_void_p)(handle)
