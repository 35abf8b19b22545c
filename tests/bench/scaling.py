#!/usr/bin/env python3
"""Kiln's own time and memory on large sources, and on sources past a limit. Needs no GPU."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

MOST_GROWTH = 13
MOST_RUNS = 3
MOST_MEGABYTES = 500
BLOCKS_FOR_EACH_KERNEL = 200
KERNEL = "__global__ void kernel_{n}(float *out) {{ *out = {value}; }}\n"

# Host code for Kiln to remove, around device code for it to keep.
MIXED = """#define SIZE_{n} {n}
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


@dataclass
class Shape:
    start: str
    block: str
    count: int
    value: str = "1"

    def source(self, scale):
        parts = [self.start]
        for n in range(self.count * scale):
            parts.append(self.block.format(n=n, next=n + 1))
            if n % BLOCKS_FOR_EACH_KERNEL == 0:
                parts.append(KERNEL.format(n=n, value=self.value.format(n=n)))
        return "".join(parts)


SHAPES = {
    "mostly host code": Shape(
        "#include <iostream>\n#include <vector>\n", MIXED, 2500, "point_{n}().sum()"
    ),
    "classes that hold each other": Shape(
        "#include <string>\nstruct s0 { std::string name; };\n",
        "struct s{next} {{ s{n} inner; }}; bool operator==(s{next}, s{next});\n",
        10000,
    ),
    "stream operators": Shape(
        "#include <iostream>\nusing namespace std;\n",
        "struct s{n} {{ int a; }}; "
        "ostream &operator<<(ostream &o, s{n} s) {{ return o << s.a; }}\n",
        10000,
    ),
    "host overloads of device members": Shape(
        "",
        "struct s{n} {{ __device__ int f() {{ return 1; }} int f(int); }};\n"
        "int s{n}::f(int) {{ return 2; }}\n",
        10000,
    ),
    "conditions on the toolkit's macros": Shape(
        "#include <cuda.h>\n", "#if CUDA_VERSION >= {n}\nvoid f{n}();\n#endif\n", 20000
    ),
}


def doubling(text):
    return f"#define M0 {text}\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40))


PAST_A_LIMIT = {
    "a macro that doubles": doubling("x") + "M40\n",
    "the same as an argument": doubling("x") + "#define SAME(a) a\nSAME(M40)\n",
    "the same in #if": doubling("+1") + "#if M40\n#endif\n",
    "a file that includes itself twice": (
        '#if __INCLUDE_LEVEL__ < 60\n#include "large.cu"\n#include "large.cu"\n#endif\n'
    ),
    "40 million tokens": ";" * 40_000_000,
}


@dataclass
class Run:
    output: str
    log: str
    seconds: float  # Outside NVRTC.
    megabytes: float


def compile_text(command, text):
    with tempfile.TemporaryDirectory() as name:
        source, output, log = (Path(name) / file for file in ("large.cu", "output", "log"))
        source.write_text(text)
        # The peak of a child starts at its parent's, so a small program starts it.
        words = [sys.executable, "-S", "-c", MEASURE, command, "compile", "--json", "--no-cache"]
        with output.open("w") as out, log.open("w") as err:
            environment = {**os.environ, "KILN_LOG": "debug"}
            subprocess.run([*words, source], env=environment, stdout=out, stderr=err, check=True)

        *printed, figures = output.read_text().splitlines()
        seconds, kilobytes = map(float, figures.split())
        in_nvrtc = sum(map(float, re.findall(r"NVRTC took (\d+) ms", log.read_text()))) / 1e3
        return Run("".join(printed), log.read_text(), seconds - in_nvrtc, kilobytes / 1e3)


MEASURE = """
import os, sys, time
start = time.monotonic()
usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
print(time.monotonic() - start, usage.ru_maxrss)
"""


def best_of_three(command, text):
    runs = [compile_text(command, text) for _ in range(3)]
    if len(json.loads(runs[0].output)["kernels"]) != text.count("__global__"):
        sys.exit(f"a source gave the wrong kernels:\n{runs[0].log}")
    return min(runs, key=lambda run: run.seconds)


def shapes_are_linear(command):
    base = best_of_three(command, KERNEL.format(n=0, value=1)).megabytes
    is_met = True
    for name, shape in SHAPES.items():
        small, large = (best_of_three(command, shape.source(scale)) for scale in (1, 10))
        memory = [run.megabytes - base for run in (small, large)]
        growth = (large.seconds / small.seconds, memory[1] / memory[0])
        runs = large.log.count("NVRTC took")
        print(
            f"{name}, {len(shape.source(10)) / 1e6:.0f} MB: {large.seconds:.2f} s, "
            f"{memory[1]:.0f} MB, {runs} NVRTC runs; over a tenth of it, "
            f"{growth[0]:.1f} x in time and {growth[1]:.1f} x in memory"
        )
        is_met &= max(growth) <= MOST_GROWTH and runs <= MOST_RUNS
    return is_met


def refusals_are_cheap(command):
    is_met = True
    for name, text in PAST_A_LIMIT.items():
        run = compile_text(command, text)
        if "past the limit" not in run.log:
            sys.exit(f"{name} was not refused:\n{run.log}")
        print(f"{name}: refused in {run.seconds:.1f} s and {run.megabytes:.0f} MB")
        is_met &= run.megabytes <= MOST_MEGABYTES
    return is_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    command = parser.parse_args().build / "cli/kiln"

    results = [shapes_are_linear(command), refusals_are_cheap(command)]
    print(f"targets: {MOST_GROWTH} x, {MOST_RUNS} runs, and {MOST_MEGABYTES} MB for a refusal")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
