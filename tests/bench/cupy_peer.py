"""The same work through CuPy, for bench.py. Prints lines of "name figure"."""

import importlib
import statistics
import sys
import time
from pathlib import Path

cupy = importlib.import_module("cupy")
numpy = importlib.import_module("numpy")


def start(path: str) -> None:
    source = Path(path).read_text()
    total = cupy.asarray(numpy.zeros(1, numpy.int32))
    total.get()
    begun = time.perf_counter()
    cupy.RawKernel(source, "block_total")((1,), (64,), (total, numpy.int32(7)))
    found = total.get()
    print("seconds", time.perf_counter() - begun)
    assert found[0] == 64 * 7


def host_doubling() -> None:
    values = numpy.random.default_rng(1).integers(-(2**31), 2**31, 2**28, numpy.int32)
    results = numpy.ones_like(values)
    seconds = []
    for _ in range(5):
        begun = time.perf_counter()
        (cupy.asarray(values) * 2).get(out=results)
        seconds.append(time.perf_counter() - begun)
    assert numpy.array_equal(results, values * 2)
    print("pageable", values.nbytes / statistics.median(seconds))


if __name__ == "__main__":
    if sys.argv[1] == "start":
        start(sys.argv[2])
    else:
        host_doubling()
