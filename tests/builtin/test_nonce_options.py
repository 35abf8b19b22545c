"""No block size, memory limit or kind of memory changes a GPU's nonces from the CPU's."""

import functools
from hashlib import sha256

import pytest

NONCE_BYTES = 262144
ACCOUNT, FIRST, COUNT = 2**64 - 5, 2**32 - 20, 70
MIB = 2**20


@functools.cache
def wanted(cpu, layout):
    return sha256(cpu.nonces(ACCOUNT, FIRST, COUNT, layout)).digest()


def check_samples(cpu, cuda, out, count, samples):
    for i in samples:
        assert i < count
        found = cuda.read(out + i * NONCE_BYTES, NONCE_BYTES)
        assert sha256(found).digest() == sha256(cpu.nonces(ACCOUNT, i, 1, "poc2")).digest(), i


@pytest.mark.parametrize(
    ("block", "count"), [(1, 301), (33, 40_001), (128, 70_001), (256, 5_001), (1024, 70_001)]
)
def test_block_sizes(cpu, cuda, stack, block, count):
    """The larger counts reach a block's last warp, or need a second launch."""
    count = min(count, cuda.free_bytes() // 3 // NONCE_BYTES)
    out = cuda.allocate(stack, count * NONCE_BYTES)
    cuda.call("fill", out, 0, count * NONCE_BYTES, None)
    cuda.write_nonces(out, ACCOUNT, 0, count, "poc2", block=block)
    check_samples(cpu, cuda, out, count, [*range(0, count, count // 7 + 1), count - 1])
    starts = {cuda.read(out + i * NONCE_BYTES, 16) for i in range(count)}
    assert len(starts - {bytes(16)}) == count


@pytest.mark.parametrize("layout", ["poc1", "plot"])
def test_batches_into_pageable_memory(cpu, cuda, layout):
    found = cuda.nonces(ACCOUNT, FIRST, COUNT, layout, memory_limit=11 * MIB)
    assert sha256(found).digest() == wanted(cpu, layout)


@pytest.mark.parametrize(
    ("layout", "pinned", "skew", "options"),
    [
        ("plot", False, 0, {"memory_limit": MIB // 2}),
        ("poc2", False, 1, {}),
        ("plot", True, 3, {"memory_limit": 11 * MIB}),
        ("poc2", True, 0, {"block": 1, "memory_limit": 11 * MIB}),
    ],
)
def test_other_memory(cpu, cuda, stack, layout, pinned, skew, options):
    out = cuda.allocate(stack, COUNT * NONCE_BYTES + skew, pinned) + skew
    cuda.write_nonces(out, ACCOUNT, FIRST, COUNT, layout, **options)
    assert sha256(cuda.read(out, COUNT * NONCE_BYTES)).digest() == wanted(cpu, layout)


def test_batches_that_overlap_their_copies(cpu, cuda, stack):
    """Blocks of one thread fill a GPU with few nonces, so these take turns in two buffers."""
    count = 6001
    out = cpu.allocate(stack, count * NONCE_BYTES)
    cuda.write_nonces(out, ACCOUNT, 0, count, "poc2", block=1)
    check_samples(cpu, cpu, out, count, range(0, count, 500))
