"""Just enough of libkiln, through ctypes, for the tests in this folder."""

import contextlib
import ctypes
from ctypes import byref, c_int32, c_size_t, c_uint8, c_uint64, c_void_p

import pytest

LAYOUTS = {"poc1": 1, "poc2": 2, "plot": 3}
NONCE_BYTES = 262144

# The parameters that follow the device.
SIGNATURES: dict[str, list[type]] = {
    "alloc": [c_size_t, c_void_p],
    "alloc_pinned": [c_size_t, c_void_p],
    "copy": [c_void_p, c_void_p, c_size_t, c_void_p],
    "fill": [c_void_p, c_uint8, c_size_t, c_void_p],
    "device_available_bytes": [c_void_p],
    "device_synchronize": [],
    "double_i32": [c_void_p, c_void_p, c_size_t],
    "shabal256": [c_void_p, c_size_t, c_size_t, c_void_p],
    "shabal256_varying": [c_void_p, c_void_p, c_size_t, c_void_p],
    "nonces_with": [c_uint64, c_uint64, c_size_t, c_int32, c_void_p, c_void_p],
}


class Device:
    def __init__(self, library: object, name: str) -> None:
        self.kiln = ctypes.CDLL(str(library))
        self.kiln.kiln_last_error.restype = ctypes.c_char_p
        self.handle = c_void_p()
        self.check(self.kiln.kiln_device_get(name.encode(), byref(self.handle)))

    def check(self, status: int) -> None:
        assert status == 0, self.kiln.kiln_last_error().decode()

    def call(self, name: str, *args: object) -> None:
        function = self.kiln[f"kiln_{name}"]
        function.argtypes = [c_void_p, *SIGNATURES[name]]
        self.check(function(self.handle, *args))

    def allocate(self, stack: contextlib.ExitStack, size: int, pinned: bool = False) -> int:
        pointer = c_void_p()
        self.call("alloc_pinned" if pinned else "alloc", size, byref(pointer))
        stack.callback(self.kiln.kiln_free, pointer)
        return pointer.value or 0

    def free_bytes(self) -> int:
        size = c_size_t()
        self.call("device_synchronize")
        self.call("device_available_bytes", byref(size))
        return size.value

    def read(self, address: int, size: int) -> bytes:
        found = ctypes.create_string_buffer(size)
        self.call("device_synchronize")
        self.call("copy", found, address, size, None)
        return found.raw

    def shabal256(self, message: bytes) -> bytes:
        digest = ctypes.create_string_buffer(32)
        self.call("shabal256", message, len(message), 1, digest)
        return digest.raw

    def write_nonces(
        self, out: object, account: int, first: int, count: int, layout: str, **options: int
    ) -> None:
        fields = (c_size_t * 4)(32, 0, options.get("memory_limit", 0), options.get("block", 0))
        self.call("nonces_with", account, first, count, LAYOUTS[layout], out, fields)

    def nonces(self, account: int, first: int, count: int, layout: str, **options: int) -> bytes:
        out = ctypes.create_string_buffer(count * NONCE_BYTES)
        self.write_nonces(out, account, first, count, layout, **options)
        return out.raw


@pytest.fixture(scope="session")
def cpu(build_dir):
    return Device(build_dir / "lib/libkiln.so", "cpu")


@pytest.fixture(scope="session")
def cuda(build_dir, gpu):
    return Device(build_dir / "lib/libkiln.so", "cuda:0")


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def stack():
    with contextlib.ExitStack() as cleanups:
        yield cleanups
