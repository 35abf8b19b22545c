"""Starts and recompiles through the Python package, for bench.py. Prints lines of "name figure"."""

import statistics
import sys
import time
from pathlib import Path

import kiln

CUB_KERNEL = """
#include <cub/block/block_reduce.cuh>

template <int THREADS> __global__ void block_total(int *total, int value) {
    using reduce = cub::BlockReduce<int, THREADS>;
    __shared__ typename reduce::TempStorage storage;
    int sum = reduce(storage).Sum(value);
    if (threadIdx.x == 0) *total = sum + EDIT;
}
"""
BUILDS = 7


def start(path: str) -> None:
    """Step for step what cupy_peer.py does."""
    source = Path(path).read_text()
    total = kiln.zeros(1, "int32")
    total.tolist()
    begun = time.perf_counter()
    kernel = kiln.build_kernel(source, "block_total")
    kernel[1, 64](total, 7)
    found = total.tolist()
    print("seconds", time.perf_counter() - begun)
    print("hit", int(kernel.module.image.cache == "hit"))
    assert found == [64 * 7]


def recompiles(way: str) -> None:
    total, module, seconds = kiln.zeros(1, "int32"), None, []
    for build in range(BUILDS):
        threads, edit = (32 * (build + 2), 0) if way == "instances" else (64, build)
        begun = time.perf_counter()
        if module is None or way == "edits":
            source = CUB_KERNEL.replace("EDIT", str(edit))
            module = kiln.build(source=source, kernels=[f"block_total<{threads}>"])
        kernel = module["block_total", threads]
        seconds.append(time.perf_counter() - begun)

        kernel[1, threads](total, 7)
        assert total.tolist() == [threads * 7 + edit]
    print("first", seconds[0])
    print("second", seconds[1])
    print("later", statistics.median(seconds[2:]))


if __name__ == "__main__":
    {"start": start, "recompiles": recompiles}[sys.argv[1]](sys.argv[2])
