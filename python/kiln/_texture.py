"""Texture objects."""

from __future__ import annotations

import ctypes
from functools import partial

from ._array import Array, empty
from ._arrays.operand import memory_of
from ._arrays.place import device_for, require_on
from ._device import Device
from ._errors import ArgumentError
from ._native import abi
from ._native.convert import choice, whole
from ._native.library import Owned, lib, result_of
from ._stream import schedule

_ADDRESS_MODES = {
    "clamp": abi.ADDRESS_CLAMP,
    "wrap": abi.ADDRESS_WRAP,
    "mirror": abi.ADDRESS_MIRROR,
    "zero": abi.ADDRESS_ZERO,
}


def _destroy(device: Device, _viewed: object, handle: int) -> None:
    lib.kiln_texture_destroy(device._handle, handle)


class Texture:
    """A cudaTextureObject_t over an array of one to three axes, and one more for `channels` > 1."""

    def __init__(
        self,
        data: object,
        *,
        channels: int = 1,
        address_mode: str = "clamp",
        interpolate: bool = False,
        unit_coordinates: bool = False,
        unit_values: bool = False,
        in_place: bool = False,
        writable: bool = False,
        device: Device | str | None = None,
        stream: object = None,
    ) -> None:
        memory = memory_of(data, "kiln.Texture")
        self.device = device_for(device, memory)
        require_on(self.device, memory)
        axes = memory.shape if channels == 1 else memory.shape[:-1]
        if channels != 1 and memory.shape[-1:] != (channels,):
            raise ArgumentError(f"the last axis of {memory.shape} is not {channels} channels")
        if not 1 <= len(axes) <= 3 or 0 in axes:
            raise ArgumentError(f"a texture has one to three axes, none of them empty, not {axes}")
        plan = schedule(self.device, stream, [memory.stream])
        options = abi.kiln_texture_options(
            ctypes.sizeof(abi.kiln_texture_options),
            memory.address,
            *reversed(axes),
            kind=memory.element.kind,
            channels=whole(channels, "channels", 32),
            address_mode=choice(address_mode, "address_mode", _ADDRESS_MODES),
            flags=abi.TEXTURE_INTERPOLATE * bool(interpolate)
            | abi.TEXTURE_UNIT_COORDINATES * bool(unit_coordinates)
            | abi.TEXTURE_UNIT_VALUES * bool(unit_values)
            | abi.TEXTURE_IN_PLACE * bool(in_place)
            | abi.TEXTURE_WRITABLE * bool(writable),
            stream=plan.stream,
        )

        def create() -> Owned:
            device = self.device
            handle = result_of(
                lib.kiln_texture_create, device._handle, options, kind=ctypes.c_uint64
            )
            return Owned(handle, partial(_destroy, device, memory if in_place else None))

        # It is ready on return, since a launch on any stream may use it.
        self._owned = plan.run(create, waits=True)
        self.handle = self._owned.handle
        self._shape, self._element = memory.shape, memory.element

    @property
    def surface(self) -> int:
        """The cudaSurfaceObject_t of a writable texture. It lasts as long as the texture."""
        handles = self.device._handle, self.handle
        return int(result_of(lib.kiln_texture_surface, *handles, kind=ctypes.c_uint64))

    def read(self) -> Array:
        """A copy of the texels, once all work on the device is done."""
        texels = empty(self._shape, self._element, device=self.device)
        self.device.synchronize()
        lib.kiln_texture_read(self.device._handle, self.handle, texels.address, texels.nbytes, None)
        return texels
