#!/usr/bin/env python3
"""The speed of kernels from `kiln cc`, beside nvcc's build of them. Needs a GPU."""

import argparse
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

PROGRAMS = ["algorithms", "shared_memory"]
MOST_TIME_RATIO = 1.05


def build(compiler, name, program):
    source = Path(__file__).parent / f"kernels/{name}.cu"
    subprocess.run([*compiler, "-O2", "-arch=native", source, "-o", program], check=True)
    return program


def seconds_by_name(program):
    lines = subprocess.check_output([program], text=True).splitlines()
    return {name: float(seconds) for seconds, name in (line.split(" ", 1) for line in lines)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kiln", default="build/cli/kiln")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    is_met = True
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        builds = [
            (
                pool.submit(build, ["nvcc"], name, f"{folder}/{name}-nvcc"),
                pool.submit(build, [options.kiln, "cc"], name, f"{folder}/{name}-kiln"),
            )
            for name in PROGRAMS
        ]
        for pair in [[each.result() for each in pair] for pair in builds]:
            # In turns, so that a change in the machine falls on both alike.
            rounds = [[seconds_by_name(each) for each in pair] for _ in range(options.rounds)]
            for name in rounds[0][0]:
                theirs = median(nvcc[name] for nvcc, _ in rounds)
                ratio = median(kiln[name] / nvcc[name] for nvcc, kiln in rounds)
                is_met &= ratio <= MOST_TIME_RATIO
                print(f"{name:24} nvcc {theirs * 1e3:7.3f} ms   Kiln {ratio:.3f} times that")
    sys.exit(0 if is_met else "a target is missed")


if __name__ == "__main__":
    main()
