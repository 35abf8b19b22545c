"""Arrays whose offsets do not fit 32 bits."""

import ctypes
import os
from contextlib import ExitStack

import pytest

NONCE_BYTES = 262144
SIZE = 2**32 + 2**20
PLACES = [0, 2**31 - 2048, 2**32 - 2048, SIZE - 4096]


@pytest.fixture(scope="module", params=["cpu", "pageable", "device"])
def setting(request, cpu):
    """The device that works, the one that owns the memory, and SIZE bytes of that."""
    worker = cpu if request.param == "cpu" else request.getfixturevalue("cuda")
    owner = worker if request.param == "device" else cpu
    host_bytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    if min(owner.free_bytes(), host_bytes) < 3 * SIZE:
        pytest.skip("too little memory")
    with ExitStack() as stack:
        yield worker, owner, owner.allocate(stack, SIZE)


def scatter(owner, memory):
    owner.call("fill", memory, 1, SIZE, None)
    pieces = [os.urandom(4096) for _ in PLACES]
    for place, piece in zip(PLACES, pieces):
        owner.call("copy", memory + place, piece, len(piece), None)
    return pieces


def test_doubling(setting):
    worker, owner, memory = setting
    pieces = scatter(owner, memory)
    worker.call("double_i32", memory, memory, SIZE // 4)
    for place, piece in zip(PLACES, pieces):
        wanted = [2 * value % 2**32 for value in memoryview(piece).cast("I")]
        assert memoryview(owner.read(memory + place, 4096)).cast("I").tolist() == wanted
    for place in range(4096, SIZE - 8192, 2**20 + 4):
        if all(abs(place - other) > 4096 for other in PLACES):
            assert owner.read(memory + place, 4) == b"\2\2\2\2"


@pytest.mark.parametrize("varying", [False, True])
def test_hashing(setting, cpu, varying):
    worker, owner, memory = setting
    scatter(owner, memory)
    length, count = 2**16, SIZE // 2**16
    digests = ctypes.create_string_buffer(32 * count)
    if varying:
        offsets = (ctypes.c_uint64 * (count + 1))(*range(0, SIZE + 1, length))
        worker.call("shabal256_varying", memory, offsets, count, digests)
    else:
        worker.call("shabal256", memory, length, count, digests)
    for i in {(place + step) // length for place in PLACES for step in (0, 4095)}:
        assert digests[32 * i : 32 * i + 32] == cpu.shabal256(
            owner.read(memory + i * length, length)
        )


def test_a_plot(cpu, cuda, stack):
    count = SIZE // NONCE_BYTES
    if cuda.free_bytes() < 2 * SIZE:
        pytest.skip("too little memory")
    plot = cuda.allocate(stack, SIZE)
    cuda.write_nonces(plot, 9, 0, count, "plot")
    for i in (0, count - 1):
        scoops = [cuda.read(plot + 64 * (scoop * count + i), 64) for scoop in range(4096)]
        assert b"".join(scoops) == cpu.nonces(9, i, 1, "poc2")
