"""A library built with -Dprecompile runs the ready-made kernels with no NVRTC."""

import os
import subprocess
import sys

import pytest

# Prints each call's status, then the results.
CALLS = """
import ctypes, sys
from ctypes import byref, c_float, c_int32, c_size_t, c_uint64
kiln = ctypes.CDLL(sys.argv[1])
number, real, one = c_int32(), c_float(5), c_size_t(1)
digest, nonce = ctypes.create_string_buffer(32), ctypes.create_string_buffer(262144)
def nonces(block):
    options = (c_size_t * 4)(32, 0, 0, block)
    return kiln.kiln_nonces_with(None, c_uint64(1234), c_uint64(4321), one, 2, nonce, options)
print(
    kiln.kiln_double_value(None, 21, byref(number)),
    kiln.kiln_add_f32(None, byref(real), byref(real), byref(real), one),
    kiln.kiln_shabal256(None, None, c_size_t(0), one, digest),
    nonces(0),
    nonces(64),
)
print(number.value, real.value, digest.raw[:4].hex(), nonce.raw[:4].hex())
"""
NO_COMPILER = "4"


@pytest.fixture(scope="module")
def library(source_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("precompiled")
    setup = ["meson", "setup", folder, source_dir, "-Dprecompile=sm_80,sm_90", "-Doptimization=0"]
    for command in setup, ["meson", "compile", "-C", folder, "kiln:shared_library"]:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
    return folder / "lib/libkiln.so"


def call_all(library, **variables):
    environment = {**os.environ, "KILN_NVRTC": str(library.parent / "absent.so"), **variables}
    output = subprocess.check_output([sys.executable, "-c", CALLS, library], env=environment)
    return [line.split() for line in output.decode().splitlines()]


@pytest.mark.parametrize(
    ("arch", "statuses"),
    [
        ("86", ["0", "0", "0", "0", NO_COMPILER]),
        ("120", ["0", "0", "0", "0", NO_COMPILER]),
        ("75", [NO_COMPILER] * 5),
    ],
)
def test_only_what_is_not_in_the_library_needs_nvrtc(library, stand_in_driver, arch, statuses):
    assert call_all(library, KILN_DRIVER=stand_in_driver, STAND_IN_ARCH=arch)[0] == statuses


def test_results_on_a_gpu(gpu, library):
    assert call_all(library)[1] == ["42", "10.0", "aec750d1", "46c7a996"]
