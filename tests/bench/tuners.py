"""The search of examples/tuning, by Kiln and by Kernel Tuner, for bench.py.

Prints lines of "name figure". Both tuners check every candidate against the same reference.
"""

import contextlib
import importlib
import statistics
import sys
import time
from pathlib import Path

import kiln
import numpy

SOURCE = (Path(__file__).resolve().parents[2] / "examples/tuning/product.cu").read_text()
SIDE, ROUNDS = 2048, 9
# Kernel Tuner defines each name as a macro, so none may be one of the source's.
KNOBS = {
    "knob_width": [8, 16, 32],
    "knob_height": [4, 8, 16],
    "knob_rows": [1, 2, 4, 8],
    "knob_columns": [1, 2, 4, 8],
    "knob_depth": [8, 16],
}
KERNEL = f"product<{', '.join(KNOBS)}>"

A, B = numpy.random.default_rng(1).random((2, SIDE, SIDE), numpy.float32)
REFERENCE = A @ B
TOLERANCE = 0.05


def shape_of(width, height, rows, columns, _depth):
    if 64 <= width * height <= 256:
        return (SIDE // (width * columns), SIDE // (height * rows)), (width, height)
    return None


def by_kiln():
    tuning = kiln.tune(
        KERNEL,
        source=SOURCE,
        knobs=KNOBS,
        rule=lambda trial: shape_of(*vars(trial).values()),
        args=[A, B, numpy.zeros_like(A), SIDE],
        reference={2: REFERENCE},
        absolute_tolerance=TOLERANCE,
    )
    return sum(trial.outcome == "measured" for trial in tuning.trials), tuning.best.values


def by_kernel_tuner():
    results, _ = sys.modules["kernel_tuner"].tune_kernel(
        KERNEL,
        SOURCE,
        (SIDE, SIDE),
        [A, B, numpy.zeros_like(A), numpy.int32(SIDE)],
        KNOBS,
        lang="NVCUDA",
        compiler_options=["--std=c++17"],
        block_size_names=["knob_width", "knob_height"],
        grid_div_x=["knob_width", "knob_columns"],
        grid_div_y=["knob_height", "knob_rows"],
        restrictions=["knob_width * knob_height >= 64", "knob_width * knob_height <= 256"],
        answer=[None, None, REFERENCE, None],
        atol=TOLERANCE,
        quiet=True,
    )
    measured = [result for result in results if isinstance(result.get("time"), float)]
    return len(measured), min(measured, key=lambda result: result["time"])


def search(tune):
    kiln.zeros(1, "int32").tolist()  # The context is ready for both.
    begun = time.perf_counter()
    with contextlib.redirect_stdout(sys.stderr):
        count, winner = tune()
    print("seconds", time.perf_counter() - begun)
    print("measured", count)
    for name in KNOBS:
        print(name, winner[name])


def race(*winners):
    """Times the winners in turns, by one clock."""
    module = kiln.build(source=SOURCE)
    a, b = kiln.array(A), kiln.array(B)
    seconds = [[] for _ in winners]
    for _ in range(ROUNDS):
        for values, times in zip(winners, seconds):
            c = kiln.array(numpy.zeros_like(A))
            times.append(module[("product", *values)].time(shape_of(*values), a, b, c, SIDE).median)
            found = numpy.empty_like(A)
            kiln.copy(found, c)
            assert numpy.allclose(found, REFERENCE, rtol=0, atol=TOLERANCE)
    for place, times in enumerate(seconds):
        print(place, statistics.median(times))


if __name__ == "__main__":
    if sys.argv[1] == "kiln":
        search(by_kiln)
    elif sys.argv[1] == "kernel-tuner":
        importlib.import_module("kernel_tuner")
        search(by_kernel_tuner)
    else:
        race(*([*map(int, word.split(","))] for word in sys.argv[2:]))
