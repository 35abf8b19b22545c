"""CUDA kernels from Python, compiled at run time and checked at every launch.

module = kiln.build("kernel.cu", "device_lib.cu")
out = kiln.empty(1, "float32")
module["add_pair"][1, 1](5, 5, out)
"""

from typing import TYPE_CHECKING

from ._array import Array, array, empty, view, zeros
from ._arrays.operand import Strided
from ._build import Build, build, build_kernel, compile, start_build
from ._copy import copy
from ._device import Device, DeviceInfo, gpu_count, synchronize
from ._errors import (
    ArgumentError,
    CompileError,
    CompileWarning,
    DriverError,
    Error,
    FaultError,
    FileError,
    ForkedError,
    FormatError,
    LimitError,
    LinkError,
    NoCompilerError,
    NoDeviceError,
    NoMemoryError,
    UnknownNameError,
    UnsupportedError,
)
from ._image import Image, Target
from ._module import Kernel, KernelUsage, Module, Timing, load
from ._native.abi import DIGEST_BYTES, NONCE_BYTES, NONCE_SCOOPS, SCOOP_BYTES
from ._signature import Code, Field, KernelInfo, Type, VariableInfo
from ._stream import Event, Stream
from ._tensor_map import TensorMap
from ._texture import Texture

if TYPE_CHECKING:
    from ._builtin import add, double, nonces, shabal256, shabal256_many
    from ._log import set_log
    from ._system import (
        CacheInfo,
        CompilerInfo,
        cache_clear,
        cache_info,
        compiler_info,
        driver_version,
        include_dir,
        library_path,
    )
    from ._tune import Trial, Tuning, tune

__version__ = "1.1.0"

__all__ = [
    "DIGEST_BYTES",
    "NONCE_BYTES",
    "NONCE_SCOOPS",
    "SCOOP_BYTES",
    "ArgumentError",
    "Array",
    "Build",
    "CacheInfo",
    "Code",
    "CompileError",
    "CompileWarning",
    "CompilerInfo",
    "Device",
    "DeviceInfo",
    "DriverError",
    "Error",
    "Event",
    "FaultError",
    "Field",
    "FileError",
    "ForkedError",
    "FormatError",
    "Image",
    "Kernel",
    "KernelInfo",
    "KernelUsage",
    "LimitError",
    "LinkError",
    "Module",
    "NoCompilerError",
    "NoDeviceError",
    "NoMemoryError",
    "Stream",
    "Strided",
    "Target",
    "TensorMap",
    "Texture",
    "Timing",
    "Trial",
    "Tuning",
    "Type",
    "UnknownNameError",
    "UnsupportedError",
    "VariableInfo",
    "add",
    "array",
    "build",
    "build_kernel",
    "cache_clear",
    "cache_info",
    "compile",
    "compiler_info",
    "copy",
    "double",
    "driver_version",
    "empty",
    "gpu_count",
    "include_dir",
    "library_path",
    "load",
    "nonces",
    "set_log",
    "shabal256",
    "shabal256_many",
    "start_build",
    "synchronize",
    "tune",
    "view",
    "zeros",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """What building and launching do not need is imported at its first use."""
        if name in __all__:
            from . import _builtin, _log, _system, _tune

            for part in (_builtin, _log, _system, _tune):
                if hasattr(part, name):
                    return globals().setdefault(name, getattr(part, name))
        raise AttributeError(f"module 'kiln' has no attribute {name!r}")
