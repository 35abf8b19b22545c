#!/usr/bin/env python3
"""Measure the Python package beside cuda.core, CuPy and PyTorch, against its targets for an H100.

Every launch adds to a total that is checked. The exit status is 1 if a target is missed.
"""

import argparse
import compileall
import importlib.util
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import cupy
import kiln
import numpy
import torch
from cuda import core

SOURCE = 'extern "C" __global__ void add(int *total, int a, int b) { *total += a * b; }'
BATCHES, LAUNCHES, IMPORTS = 41, 500, 5


def baseline_folder(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--baseline", type=Path, help="an earlier release's checkout, with build/")
    folder = parser.parse_args().baseline
    return folder and folder.resolve()


def settings_of(checkout):
    library = checkout / "build/lib/libkiln.so"
    return {"PYTHONPATH": str(checkout / "python"), "KILN_LIBRARY": str(library)}


def import_baseline(checkout):
    """Under another name, so that its launches can take turns with this release's."""
    start = checkout / "python/kiln/__init__.py"
    spec = importlib.util.spec_from_file_location("earlier_kiln", start)
    sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
    with mock.patch.dict(os.environ, settings_of(checkout)):
        spec.loader.exec_module(package)
    return package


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


def contenders(releases):
    """For each name, a timer and the array that holds its total."""
    found = {}

    def enter(name, total, statement, **names):
        found[name] = timer(statement, total=total, **names), total

    def zeros():
        return cupy.zeros(1, "int32")

    def tensor():
        return torch.zeros(1, dtype=torch.int32, device="cuda")

    for name, release in releases.items():
        ours, usual = release.build_kernel(SOURCE, "add"), "launch(total, 2, 3)"
        enter(name, release.zeros(1, "int32"), usual, launch=ours[1, 1])
        shaped = "add[1, 1](total, 2, 3)"
        enter(f"{name}, shape each time", release.zeros(1, "int32"), shaped, add=ours)
        enter(f"{name}, CuPy array", zeros(), usual, launch=ours[1, 1])
        enter(f"{name}, PyTorch tensor", tensor(), usual, launch=ours[1, 1])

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


def import_milliseconds(name, **settings):
    code = f"import time; t = time.perf_counter(); import {name}; print(time.perf_counter() - t)"
    command, environment = [sys.executable, "-c", code], {**os.environ, **settings}
    runs = [float(subprocess.check_output(command, env=environment)) for _ in range(IMPORTS)]
    return statistics.median(runs) * 1e3


def main():
    baseline, releases = baseline_folder(__doc__), {"Kiln": kiln}
    if baseline:
        releases["Baseline"] = import_baseline(baseline)

    print(f"{kiln.Device().info.model}, CuPy {cupy.__version__}, PyTorch {torch.__version__}")
    figures = launch_microseconds(contenders(releases))
    for name, figure in figures.items():
        print(f"{name:<28}{figure:8.2f} us a launch")

    for release in releases.values():
        compileall.compile_dir(release.__path__[0], quiet=1)  # As an installation does.
    imports = {f"import {name}": import_milliseconds(name) for name in ("kiln", "cupy")}
    if baseline:
        imports["import of the baseline"] = import_milliseconds("kiln", **settings_of(baseline))
    for name, figure in imports.items():
        print(f"{name:<28}{figure:8.1f} ms")

    figures |= imports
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
