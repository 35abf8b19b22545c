"""The C headers, as ctypes declarations. A test holds them against the headers."""

from __future__ import annotations

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    Union,
    c_char_p,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any

VERSION = 10100

KIND_UNKNOWN, KIND_BOOL, KIND_INT8, KIND_UINT8, KIND_INT16, KIND_UINT16 = range(6)
KIND_INT32, KIND_UINT32, KIND_INT64, KIND_UINT64 = range(6, 10)
KIND_FLOAT16, KIND_BFLOAT16, KIND_FLOAT32, KIND_FLOAT64 = range(10, 14)
KIND_POINTER, KIND_ARRAY, KIND_STRUCT = range(14, 17)
LOG_ERROR, LOG_WARNING, LOG_INFO, LOG_DEBUG = range(1, 5)
CACHE_OFF, CACHE_MISS, CACHE_HIT = range(3)
MEMORY_PAGEABLE, MEMORY_PINNED, MEMORY_DEVICE, MEMORY_MANAGED, MEMORY_OTHER_DEVICE = range(5)
ADDRESS_CLAMP, ADDRESS_WRAP, ADDRESS_MIRROR, ADDRESS_ZERO = range(4)
TEXTURE_INTERPOLATE, TEXTURE_UNIT_COORDINATES, TEXTURE_UNIT_VALUES, TEXTURE_IN_PLACE = 1, 2, 4, 8
TEXTURE_WRITABLE = 16
TENSOR_MAP_FILL_NAN = 1
LIMIT_STACK, LIMIT_PRINTF, LIMIT_HEAP = range(3)
SHAPE_COOPERATIVE, SHAPE_TRUST_POINTERS, SHAPE_DEPENDENT = 1, 2, 4
TIMING_COLD_L2 = 1
TUNE_COLD_L2, TUNE_AGAIN = 1, 2
OUTCOME_UNTRIED, OUTCOME_MEASURED, OUTCOME_NOT_BUILT, OUTCOME_NOT_LAUNCHED, OUTCOME_WRONG = range(5)
POC1, POC2, POC2_PLOT = range(1, 4)
DIGEST_BYTES, SCOOP_BYTES, NONCE_SCOOPS, NONCE_BYTES = 32, 64, 4096, 262144

kiln_log_fn = CFUNCTYPE(None, c_void_p, c_int32, c_char_p)


def _fields(**types: Any) -> list[tuple[str, Any]]:
    return list(types.items())


class kiln_compiler_info(Structure):
    _fields_ = _fields(
        size=c_size_t,
        version=c_uint32,
        nvrtc=c_char_p,
        nvjitlink=c_char_p,
        headers=c_char_p,
        cccl=c_char_p,
    )


class kiln_cache_info(Structure):
    _fields_ = _fields(
        size=c_size_t,
        folder=c_char_p,
        problem=c_char_p,
        entries=c_uint64,
        bytes=c_uint64,
        byte_limit=c_uint64,
    )


class kiln_type(Structure):
    pass


class kiln_field(Structure):
    _fields_ = _fields(name=c_char_p, type=POINTER(kiln_type), offset=c_size_t)


kiln_type._fields_ = _fields(
    name=c_char_p,
    kind=c_int32,
    is_const=c_int32,
    size=c_size_t,
    alignment=c_size_t,
    element=POINTER(kiln_type),
    field_count=c_size_t,
    fields=POINTER(POINTER(kiln_field)),
)


class kiln_kernel_info(Structure):
    _fields_ = _fields(
        name=c_char_p,
        signature=c_char_p,
        symbol=c_char_p,
        file=c_char_p,
        code=c_size_t,
        param_count=c_size_t,
        params=POINTER(POINTER(kiln_field)),
        packed_size=c_size_t,
        alias_count=c_size_t,
        aliases=POINTER(c_char_p),
        fingerprint=c_uint64,
    )


class kiln_variable_info(Structure):
    _fields_ = _fields(
        name=c_char_p,
        symbol=c_char_p,
        file=c_char_p,
        code=c_size_t,
        type=POINTER(kiln_type),
        fingerprint=c_uint64,
    )


class kiln_code(Structure):
    _fields_ = _fields(cubin=c_void_p, cubin_size=c_size_t, ptx=c_char_p)


class kiln_target(Structure):
    _fields_ = _fields(
        arch=c_char_p,
        compiler_version=c_uint32,
        code_count=c_size_t,
        codes=POINTER(POINTER(kiln_code)),
        kernel_count=c_size_t,
        kernels=POINTER(POINTER(kiln_kernel_info)),
        variable_count=c_size_t,
        variables=POINTER(POINTER(kiln_variable_info)),
    )


class kiln_image_info(Structure):
    _fields_ = _fields(
        log=c_char_p,
        cache=c_int32,
        target_count=c_size_t,
        targets=POINTER(POINTER(kiln_target)),
        file_count=c_size_t,
        files=POINTER(c_char_p),
        file_names=POINTER(c_char_p),
        bundle=c_void_p,
        bundle_size=c_size_t,
    )


class kiln_device_info(Structure):
    _fields_ = _fields(
        size=c_size_t,
        name=c_char_p,
        model=c_char_p,
        arch=c_char_p,
        ordinal=c_int32,
        multiprocessors=c_uint32,
        max_block_threads=c_uint32,
        multiprocessor_threads=c_uint32,
        max_block_shared_bytes=c_size_t,
        multiprocessor_shared_bytes=c_size_t,
        l2_bytes=c_size_t,
        memory_bytes=c_size_t,
    )


class kiln_texture_options(Structure):
    _fields_ = _fields(
        size=c_size_t,
        data=c_void_p,
        width=c_size_t,
        height=c_size_t,
        depth=c_size_t,
        row_bytes=c_size_t,
        kind=c_int32,
        channels=c_uint32,
        address_mode=c_int32,
        flags=c_uint32,
        stream=c_void_p,
    )


class kiln_tensor_map(Structure):
    _fields_ = _fields(opaque=c_uint64 * 16)


class kiln_tensor_map_options(Structure):
    _fields_ = _fields(
        size=c_size_t,
        data=c_void_p,
        kind=c_int32,
        rank=c_uint32,
        extents=c_uint64 * 5,
        strides=c_uint64 * 5,
        box=c_uint32 * 5,
        swizzle_bytes=c_uint32,
        l2_fetch_bytes=c_uint32,
        flags=c_uint32,
    )


class kiln_kernel_usage(Structure):
    _fields_ = _fields(
        size=c_size_t,
        registers=c_uint32,
        max_block_threads=c_uint32,
        block_threads=c_uint32,
        blocks_per_multiprocessor=c_uint32,
        static_shared_bytes=c_size_t,
        local_bytes=c_size_t,
    )


class kiln_dim3(Structure):
    _fields_ = _fields(x=c_uint32, y=c_uint32, z=c_uint32)


class kiln_shape(Structure):
    _fields_ = _fields(
        size=c_size_t,
        threads=c_uint64,
        grid=kiln_dim3,
        block=kiln_dim3,
        cluster=kiln_dim3,
        flags=c_uint32,
        shared_bytes=c_size_t,
        stream=c_void_p,
        device=c_void_p,
        priority=c_int32,
        carveout=c_uint32,
    )


class kiln_flat_launch(Structure):
    _fields_ = _fields(kernel=c_void_p, args_offset=c_size_t, args_bytes=c_size_t, shape=kiln_shape)


class ArgValue(Union):
    _fields_ = _fields(i=c_int64, u=c_uint64, f=c_double, p=c_void_p)


class kiln_arg(Structure):
    _fields_ = _fields(
        kind=c_int32, pointee=c_int32, is_const=c_int32, size=c_uint32, value=ArgValue
    )


class kiln_builtin_options(Structure):
    _fields_ = _fields(
        size=c_size_t, stream=c_void_p, memory_limit=c_size_t, block_threads=c_size_t
    )


class kiln_timing(Structure):
    _fields_ = _fields(
        size=c_size_t,
        launches=c_uint32,
        flags=c_uint32,
        median=c_double,
        fastest=c_double,
        slowest=c_double,
    )


class kiln_knob(Structure):
    _fields_ = _fields(name=c_char_p, values=POINTER(c_char_p), is_macro=c_int32)


class kiln_output(Structure):
    _fields_ = _fields(pointer=c_void_p, count=c_size_t, kind=c_int32, reference=c_void_p)


class kiln_trial(Structure):
    _fields_ = _fields(
        label=c_char_p,
        values=POINTER(c_char_p),
        numbers=POINTER(c_int64),
        shape=POINTER(kiln_shape),
        outcome=c_int32,
        seconds=c_double,
        problem=c_char_p,
    )


class kiln_tuning(Structure):
    _fields_ = _fields(
        trial_count=c_size_t,
        trials=POINTER(POINTER(kiln_trial)),
        tried_count=c_size_t,
        best=POINTER(kiln_trial),
        kernel=c_void_p,
        is_remembered=c_int32,
        is_done=c_int32,
    )


kiln_rule_fn = CFUNCTYPE(c_int32, c_void_p, POINTER(kiln_trial), POINTER(kiln_shape))
kiln_prepare_fn = CFUNCTYPE(c_int32, c_void_p, c_void_p)
kiln_progress_fn = CFUNCTYPE(c_int32, c_void_p, POINTER(kiln_tuning))


class kiln_tune_options(Structure):
    _fields_ = _fields(
        size=c_size_t,
        kernel=c_char_p,
        knobs=POINTER(kiln_knob),
        knob_count=c_size_t,
        rule=kiln_rule_fn,
        args=POINTER(kiln_arg),
        arg_count=c_size_t,
        outputs=POINTER(kiln_output),
        output_count=c_size_t,
        relative_tolerance=c_double,
        absolute_tolerance=c_double,
        budget_seconds=c_double,
        key=c_char_p,
        flags=c_uint32,
        stream=c_void_p,
        prepare=kiln_prepare_fn,
        progress=kiln_progress_fn,
        user=c_void_p,
    )


# Stands for a kiln_status, which the caller turns into an exception.
STATUS = object()
_handle = _memory = c_void_p
_result = POINTER(c_void_p)
_options = POINTER(kiln_builtin_options)
_shape = POINTER(kiln_shape)

# The result, then the parameters.
FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "kiln_version": (c_uint32,),
    "kiln_last_error": (c_char_p,),
    "kiln_set_log": (None, kiln_log_fn, c_void_p, c_int32),
    "kiln_compiler_get_info": (STATUS, POINTER(kiln_compiler_info)),
    "kiln_driver_version": (STATUS, POINTER(c_uint32)),
    "kiln_cache_get_info": (STATUS, POINTER(kiln_cache_info)),
    "kiln_cache_clear": (STATUS,),
    "kiln_program_create": (STATUS, _result),
    "kiln_program_destroy": (None, _handle),
    "kiln_program_add_file": (STATUS, _handle, c_char_p),
    "kiln_program_add_source": (STATUS, _handle, c_char_p, c_char_p),
    "kiln_program_add_header": (STATUS, _handle, c_char_p, c_char_p),
    "kiln_program_add_option": (STATUS, _handle, c_char_p),
    "kiln_program_add_kernel": (STATUS, _handle, c_char_p),
    "kiln_image_build": (STATUS, _handle, c_char_p, _result),
    "kiln_image_open": (STATUS, c_char_p, _result),
    "kiln_image_from_memory": (STATUS, _memory, c_size_t, _result),
    "kiln_image_save": (STATUS, _handle, c_char_p),
    "kiln_image_get_info": (POINTER(kiln_image_info), _handle),
    "kiln_target_kernel": (
        STATUS,
        POINTER(kiln_target),
        c_char_p,
        POINTER(POINTER(kiln_kernel_info)),
    ),
    "kiln_image_destroy": (None, _handle),
    "kiln_build_start": (STATUS, _handle, c_char_p, _result),
    "kiln_build_is_done": (c_int32, _handle),
    "kiln_build_wait": (STATUS, _handle, _result),
    "kiln_build_destroy": (None, _handle),
    "kiln_gpu_count": (STATUS, POINTER(c_int32)),
    "kiln_device_get": (STATUS, c_char_p, _result),
    "kiln_device_get_info": (STATUS, _handle, POINTER(kiln_device_info)),
    "kiln_device_available_bytes": (STATUS, _handle, POINTER(c_size_t)),
    "kiln_device_get_limit": (STATUS, _handle, c_int32, POINTER(c_size_t)),
    "kiln_device_set_limit": (STATUS, _handle, c_int32, c_size_t),
    "kiln_device_synchronize": (STATUS, _handle),
    "kiln_device_cuda_context": (STATUS, _handle, _result),
    "kiln_stream_create": (STATUS, _handle, _result),
    "kiln_stream_is_done": (c_int32, _handle, _handle),
    "kiln_stream_synchronize": (STATUS, _handle, _handle),
    "kiln_stream_wait": (STATUS, _handle, _handle, _handle),
    "kiln_stream_destroy": (None, _handle),
    "kiln_event_create": (STATUS, _handle, _result),
    "kiln_event_record": (STATUS, _handle, _handle, _handle),
    "kiln_event_synchronize": (STATUS, _handle, _handle),
    "kiln_event_elapsed": (STATUS, _handle, _handle, _handle, POINTER(c_double)),
    "kiln_event_destroy": (None, _handle),
    "kiln_alloc": (STATUS, _handle, c_size_t, _result),
    "kiln_alloc_pinned": (STATUS, _handle, c_size_t, _result),
    "kiln_alloc_managed": (STATUS, _handle, c_size_t, _result),
    "kiln_free": (STATUS, _memory),
    "kiln_stream_alloc": (STATUS, _handle, _handle, c_size_t, _result),
    "kiln_stream_free": (STATUS, _handle, _handle, _memory),
    "kiln_memory_get_kind": (STATUS, _handle, _memory, POINTER(c_int32)),
    "kiln_copy": (STATUS, _handle, _memory, _memory, c_size_t, _handle),
    "kiln_fill": (STATUS, _handle, _memory, c_uint8, c_size_t, _handle),
    "kiln_texture_create": (STATUS, _handle, POINTER(kiln_texture_options), POINTER(c_uint64)),
    "kiln_texture_surface": (STATUS, _handle, c_uint64, POINTER(c_uint64)),
    "kiln_texture_read": (STATUS, _handle, c_uint64, _memory, c_size_t, _handle),
    "kiln_texture_destroy": (None, _handle, c_uint64),
    "kiln_tensor_map_init": (STATUS, _handle, POINTER(kiln_tensor_map_options), _memory),
    "kiln_module_load": (STATUS, _handle, _handle, _result),
    "kiln_module_build": (STATUS, _handle, _handle, _result),
    "kiln_module_destroy": (None, _handle),
    "kiln_module_image": (_handle, _handle),
    "kiln_module_target": (POINTER(kiln_target), _handle),
    "kiln_module_kernel": (STATUS, _handle, c_char_p, _result),
    "kiln_module_variable": (STATUS, _handle, c_char_p, _result, POINTER(c_size_t)),
    "kiln_module_write": (STATUS, _handle, c_char_p, _memory, c_size_t, _handle),
    "kiln_kernel_destroy": (None, _handle),
    "kiln_kernel_get_info": (POINTER(kiln_kernel_info), _handle),
    "kiln_kernel_module": (_handle, _handle),
    "kiln_kernel_image": (_handle, _handle),
    "kiln_kernel_cuda_handles": (STATUS, _handle, _result, _result),
    "kiln_kernel_get_usage": (STATUS, _handle, c_uint32, c_size_t, POINTER(kiln_kernel_usage)),
    "kiln_launch": (STATUS, _handle, _shape, POINTER(kiln_arg), c_size_t),
    "kiln_arg_convert": (STATUS, _handle, POINTER(kiln_type), POINTER(kiln_arg), _handle, _memory),
    "kiln_xla_add": (STATUS, c_int64, POINTER(kiln_flat_launch), POINTER(c_size_t), c_size_t),
    "kiln_xla_handler": (c_void_p, c_int32, c_int32),
    "kiln_launch_flat": (STATUS, POINTER(kiln_flat_launch)),
    "kiln_launch_timed": (
        STATUS,
        _handle,
        _shape,
        POINTER(kiln_arg),
        c_size_t,
        POINTER(kiln_timing),
    ),
    "kiln_tune": (
        STATUS,
        _handle,
        _handle,
        POINTER(kiln_tune_options),
        POINTER(POINTER(kiln_tuning)),
    ),
    "kiln_tuning_destroy": (None, POINTER(kiln_tuning)),
    "kiln_double_value": (STATUS, _handle, c_int32, POINTER(c_int32)),
    "kiln_double_i32_with": (STATUS, _handle, _memory, _memory, c_size_t, _options),
    "kiln_add_f32_with": (STATUS, _handle, _memory, _memory, _memory, c_size_t, _options),
    "kiln_shabal256_with": (STATUS, _handle, _memory, c_size_t, c_size_t, _memory, _options),
    "kiln_shabal256_varying_with": (STATUS, _handle, _memory, _memory, c_size_t, _memory, _options),
    "kiln_nonces_with": (STATUS, _handle, c_uint64, c_uint64, c_size_t, c_int32, _memory, _options),
}
