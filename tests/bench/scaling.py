#!/usr/bin/env python3
"""Kiln's own time and memory for a source of 1 MB and one of 10 MB. Needs no GPU."""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

# Host code for Kiln to remove, around device code for it to keep.
BLOCK = """#define SIZE_{n} {n}
#ifdef SIZE_{n}
struct point_{n} {{
    float x, y;
    __host__ __device__ float sum() const {{ return x + y; }}
    void show() const {{ std::cout << x << ' ' << y << std::endl; }}
}};
#endif
static std::vector<point_{n}> make_{n}(int count) {{
    std::vector<point_{n}> points(count + SIZE_{n});
    for (int i = 0; i < count; i++) {{ points[i].x = i * 0.5f; points[i].y = i + 2.0f; }}
    return points;
}}
"""
KERNEL = "__global__ void kernel_{n}(point_{n} *p, float *out) {{ *out = p->sum(); }}\n"
BLOCKS_FOR_EACH_KERNEL = 200
MOST_GROWTH = 13


def write_source(path: Path, size: int) -> int:
    """Returns the number of kernels."""
    blocks = size // len(BLOCK.format(n=10000))
    with path.open("w") as file:
        file.write("#include <iostream>\n#include <vector>\n")
        for n in range(blocks):
            file.write(BLOCK.format(n=n))
            if n % BLOCKS_FOR_EACH_KERNEL == 0:
                file.write(KERNEL.format(n=n))
    return len(range(0, blocks, BLOCKS_FOR_EACH_KERNEL))


def measure(command: Path, source: Path, size: int) -> tuple[float, float]:
    """Seconds outside NVRTC, and the largest peak of any process so far in MB."""
    kernels = write_source(source, size)
    before = os.times().elapsed
    result = subprocess.run(
        [command, "compile", "--json", "--no-cache", "--arch", "sm_90", source],
        env={**os.environ, "KILN_LOG": "debug"},
        capture_output=True,
        text=True,
        check=True,
    )
    seconds = os.times().elapsed - before
    if len(json.loads(result.stdout)["kernels"]) != kernels:
        sys.exit(f"the source of {size} bytes gave the wrong kernels")
    in_nvrtc = sum(map(float, re.findall(r"NVRTC took (\d+) ms", result.stderr))) / 1e3
    return seconds - in_nvrtc, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    command = parser.parse_args().build / "cli/kiln"
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "large.cu"
        base = measure(command, source, 1000)[1]
        results = []
        for megabytes in (1, 10):
            runs = [measure(command, source, megabytes * 10**6) for _ in range(3)]
            results.append((min(run[0] for run in runs), runs[-1][1] - base))
            print(
                f"{megabytes:2} MB: {results[-1][0]:.2f} s, "
                f"{results[-1][1]:.0f} MB more than a small file"
            )
    growth = [large / small for small, large in zip(*results, strict=True)]
    print(f"growth: {growth[0]:.1f} x in time, {growth[1]:.1f} x in memory; at most {MOST_GROWTH}")
    return 0 if max(growth) <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
