#!/usr/bin/env python3
"""`kiln cc` beside nvcc: the cost of a launch, and of a start with a warm cache. Needs a GPU."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

SOURCE = Path(__file__).parent / "kernels/whole.cu"
MOST_LAUNCH_RATIO = 1.05
MOST_EXTRA_MILLISECONDS = 2
BATCHES = 40


def measure(program):
    """Gives the milliseconds of a start, and the nanoseconds of a launch."""
    words = [program, repr(time.monotonic()), str(BATCHES)]
    before_main, first, launch = map(float, subprocess.check_output(words).split())
    return (before_main + first) * 1e3, launch * 1e9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kiln", default="build/cli/kiln")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    builds = {
        "nvcc -arch=native": ["nvcc", "-arch=native"],
        "kiln cc": [options.kiln, "cc"],
        "kiln cc -arch=native": [options.kiln, "cc", "-arch=native"],
    }

    with tempfile.TemporaryDirectory() as folder:
        programs = {name: f"{folder}/{index}" for index, name in enumerate(builds)}
        for name, words in builds.items():
            subprocess.run([*words, "-O2", SOURCE, "-o", programs[name]], check=True)
            measure(programs[name])

        # In turns, so that a change in the machine falls on all alike.
        rounds = [[measure(each) for each in programs.values()] for _ in range(options.rounds)]

    is_met = True
    for index, name in enumerate(builds):
        start, launch = (median(each[index][part] for each in rounds) for part in (0, 1))
        extra = median(each[index][0] - each[0][0] for each in rounds)
        ratio = median(each[index][1] / each[0][1] for each in rounds)
        is_met &= extra <= MOST_EXTRA_MILLISECONDS and ratio <= MOST_LAUNCH_RATIO
        print(f"{name:22} start {start:5.2f} ms ({extra:+.2f})", end="")
        print(f"   launch {launch:5.0f} ns ({ratio:.2f})")
    sys.exit(0 if is_met else "a target is missed")


if __name__ == "__main__":
    main()
