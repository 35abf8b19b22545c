#!/usr/bin/env python3
"""Measure the Python package beside cuda.core, CuPy and PyTorch, against its targets for an H100.

Every launch adds to a total that is checked. The exit status is 1 if a target is missed.
"""

import compileall
import statistics
import subprocess
import sys
import time

import cupy
import kiln
import numpy
import torch
from cuda import core

SOURCE = 'extern "C" __global__ void add(int *total, int a, int b) { *total += a * b; }'
BATCHES, LAUNCHES, IMPORTS = 41, 500, 5


def timer(statement, **names):
    """Times the statement itself, with no wrapper around each launch."""
    code = f"""
def batch({", ".join(f"{name}={name}" for name in names)}):
    start = clock()
    for _ in range({LAUNCHES}):
        {statement}
    return clock() - start
"""
    names["clock"] = time.perf_counter
    exec(code, names)
    return names["batch"]


def contenders():
    """For each name, a timer and the array that holds its total."""
    found = {}

    def enter(name, total, statement, **names):
        found[name] = timer(statement, total=total, **names), total

    def zeros():
        return cupy.zeros(1, "int32")

    def tensor():
        return torch.zeros(1, dtype=torch.int32, device="cuda")

    ours = kiln.build_kernel(SOURCE, "add")
    enter("Kiln", kiln.zeros(1, "int32"), "launch(total, 2, 3)", launch=ours[1, 1])
    enter("Kiln, shape each time", kiln.zeros(1, "int32"), "add[1, 1](total, 2, 3)", add=ours)
    enter("Kiln, CuPy array", zeros(), "launch(total, 2, 3)", launch=ours[1, 1])
    enter("Kiln, PyTorch tensor", tensor(), "launch(total, 2, 3)", launch=ours[1, 1])

    device = core.Device(0)
    device.set_current()
    program = core.Program(SOURCE, "c++", core.ProgramOptions(arch=kiln.Device().info.arch))
    total = zeros()
    enter(
        "cuda.core",
        total,
        "launch(stream, config, add, address, 2, 3)",
        launch=core.launch,
        stream=device.default_stream,
        config=core.LaunchConfig(grid=1, block=1),
        add=program.compile("cubin").get_kernel("add"),
        address=total.data.ptr,
    )
    sized = {"a": numpy.int32(2), "b": numpy.int32(3)}
    raw = cupy.RawKernel(SOURCE, "add")
    enter("CuPy", zeros(), "add((1,), (1,), (total, a, b))", add=raw, **sized)
    compiled = torch.cuda._compile_kernel(SOURCE, "add")
    enter("PyTorch", tensor(), "add((1, 1, 1), (1, 1, 1), [total, 2, 3])", add=compiled)
    return found


def launch_microseconds(found):
    times = {name: [] for name in found}
    for _ in range(BATCHES + 1):
        for name, (batch, _) in found.items():
            kiln.synchronize()
            times[name].append(batch() / LAUNCHES * 1e6)
    for name, (_, total) in found.items():
        if total.tolist() != [6 * LAUNCHES * (BATCHES + 1)]:
            sys.exit(f"{name} left a wrong total: {total.tolist()}")
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def import_milliseconds(name):
    code = f"import time; t = time.perf_counter(); import {name}; print(time.perf_counter() - t)"
    runs = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(IMPORTS)]
    return statistics.median(runs) * 1e3


def main():
    print(f"{kiln.Device().info.model}, CuPy {cupy.__version__}, PyTorch {torch.__version__}")
    figures = launch_microseconds(contenders())
    for name, figure in figures.items():
        print(f"{name:<24}{figure:8.2f} us a launch")
    compileall.compile_dir(kiln.__path__[0], quiet=1)  # As an installation does.
    for name in ("kiln", "cupy"):
        figures[f"import {name}"] = figure = import_milliseconds(name)
        print(f"{'import ' + name:<24}{figure:8.1f} ms")
    missed = False
    for ours, theirs, target in [
        ("Kiln", "cuda.core", 1.05),
        ("Kiln", "CuPy", 1 / 1.2),
        ("Kiln, CuPy array", "CuPy", 1),
        ("Kiln, PyTorch tensor", "PyTorch", 1 / 4),
        ("import kiln", "import cupy", 1 / 10),
    ]:
        ratio = figures[ours] / figures[theirs]
        missed |= ratio > target
        verdict = "MISSED" if ratio > target else "met"
        print(f"{ours + ' / ' + theirs:<34} <= {target:.3f} {ratio:8.3f}  {verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
