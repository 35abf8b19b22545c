#!/usr/bin/env python3
"""Measure Kiln on cuda:0, and print each figure beside its target for an H100.

Every measurement checks its results. The exit status is 1 if one fails or misses its target.
"""

from __future__ import annotations

import argparse
import importlib.util
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
KERNELS = HERE / "kernels"
PACKAGE = HERE.parent.parent / "python"
HAS_CUPY = importlib.util.find_spec("cupy") is not None
HAS_KERNEL_TUNER = importlib.util.find_spec("kernel_tuner") is not None


class MeasurementError(Exception):
    pass


@dataclass
class Row:
    what: str
    figure: float | None  # None if its peer is absent.
    target: float
    shown_as: str
    detail: str = ""
    is_upper_bound: bool = False

    @property
    def is_missed(self) -> bool:
        if self.figure is None:
            return False
        return self.figure > self.target if self.is_upper_bound else self.figure < self.target

    def __str__(self) -> str:
        target = ("<= " if self.is_upper_bound else ">= ") + self.shown_as.format(self.target)
        if self.figure is None:
            return f"{self.what:<52}{target:>15}{'':>13}  skipped  its peer is absent"
        verdict = "MISSED" if self.is_missed else "met"
        figure = self.shown_as.format(self.figure)
        return f"{self.what:<52}{target:>15}{figure:>13}  {verdict:<7}  {self.detail}".rstrip()


class Bench:
    def __init__(self, build: Path, caches: Path, options: argparse.Namespace) -> None:
        self.program = build / "tests/bench/measure"
        self.command = build / "cli/kiln"
        self.library = build / "lib/libkiln.so"
        self.baseline: Path | None = options.baseline
        self.starts: int = options.starts
        self.plot_dir: Path = options.plot_dir
        self.plot_gib: int = options.plot_gib
        self.caches = caches
        self.environment = {**os.environ, "CUPY_CACHE_DIR": str(caches / "cupy")}
        self.environment.pop("KILN_CACHE", None)
        self.model, version, self.nvrtc = self.run(self.program, "describe").splitlines()
        self.cuda = f"{int(version) // 1000}.{int(version) % 1000 // 10}"

    def run(self, *command: str | Path, cache: str = "kept", **variables: str) -> str:
        environment = {**self.environment, "KILN_CACHE_DIR": str(self.caches / cache), **variables}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        if done.returncode:
            raise MeasurementError(done.stderr.strip() or f"exit status {done.returncode}")
        return done.stdout

    def measure(self, *args: str | Path, cache: str = "kept") -> dict[str, float]:
        return figures(self.run(self.program, *args, cache=cache))

    def cupy(self, *args: str | Path) -> dict[str, float]:
        return figures(self.run(sys.executable, HERE / "cupy_peer.py", *args))

    def python(self, script: str, *args: str | Path, cache: str = "kept") -> dict[str, float]:
        folders = [str(PACKAGE), *filter(None, [os.getenv("PYTHONPATH")])]
        variables = {
            "PYTHONPATH": os.pathsep.join(folders),
            "KILN_LIBRARY": str(self.library),
            "CUDA_CACHE_PATH": str(self.caches / cache / "driver"),
        }
        return figures(self.run(sys.executable, HERE / script, *args, cache=cache, **variables))

    def bare_start(self, file: Path) -> float:
        # NVRTC from a wheel does not look beside itself for its other half.
        folders = [str(Path(self.nvrtc).parent), *filter(None, [os.getenv("LD_LIBRARY_PATH")])]
        output = self.run(
            self.program, "bare-start", file, self.nvrtc, LD_LIBRARY_PATH=os.pathsep.join(folders)
        )
        return figures(output)["seconds"]


def figures(output: str) -> dict[str, float]:
    return {name: float(figure) for name, figure in map(str.split, output.splitlines())}


def require(condition: bool, problem: str) -> None:
    if not condition:
        raise MeasurementError(problem)


def rates(ours: float, theirs: float) -> str:
    return f"{ours / 1e9:,.1f} against {theirs / 1e9:,.1f} GB/s"


def doubling(bench: Bench) -> Iterator[Row]:
    found = bench.measure("doubling")
    ours, copy = found["kiln"], found["copy"]
    yield Row(
        "doubling 1 GiB on the device / a copy", ours / copy, 0.98, "{:.1%}", rates(ours, copy)
    )


def host_doubling(bench: Bench) -> Iterator[Row]:
    found = bench.measure("host-doubling")
    ours, copy = found["pinned"], found["both-ways"]
    what = "doubling 1 GiB pinned / copying both ways"
    yield Row(what, ours / copy, 0.85, "{:.1%}", rates(ours, copy))
    row = Row("doubling 1 GiB pageable / CuPy", None, 2.5, "{:.2f} x")
    if HAS_CUPY:
        ours, peer = found["pageable"], bench.cupy("host-doubling")["pageable"]
        row.figure, row.detail = ours / peer, rates(ours, peer)
    yield row


def hashing(bench: Bench) -> Iterator[Row]:
    found = bench.measure("hashing")
    yield Row("Shabal-256 of 4 KiB messages", found["long"] / 1e9, 1500, "{:,.0f} GB/s")
    yield Row("Shabal-256 of 64-byte messages", found["short"] / 64e9, 6, "{:.1f} G/s")


def nonces(bench: Bench) -> Iterator[Row]:
    found = bench.measure("nonces")
    yield Row("nonces in device memory, within 16 GiB", found["16-gib"], 66_000, "{:,.0f} /s")
    yield Row("nonces in device memory, within 24 GiB", found["24-gib"], 80_000, "{:,.0f} /s")


def pinned_nonces(bench: Bench) -> Iterator[Row]:
    found = bench.measure("pinned-nonces")
    ours, kernel = found["pinned"], found["device"]
    detail = f"{ours:,.0f} against {kernel:,.0f} /s"
    yield Row("nonces in pinned memory / in device memory", ours / kernel, 0.9, "{:.1%}", detail)


def plot(bench: Bench) -> Iterator[Row]:
    kernel = bench.measure("nonces")["16-gib"]
    words = (HERE / "plot_rate.py", bench.command, bench.plot_dir, str(bench.plot_gib))
    found = figures(bench.run(sys.executable, *words))
    ours, bound = found["command"], min(kernel, found["writes"])
    detail = (
        f"{ours:,.0f} against writes {found['writes']:,.0f} and kernel {kernel:,.0f} /s; "
        f"{found['after-first-batch']:,.0f} /s after the first {found['first-batch-seconds']:.1f} s"
    )
    what = f"a {bench.plot_gib} GiB plot / the slower of kernel and writes"
    yield Row(what, ours / bound, 0.85, "{:.1%}", detail)


def launch(bench: Bench) -> Iterator[Row]:
    found = bench.measure("launch")
    for way, target in (("unchecked", 1.05), ("checked", 1.08), ("bound", 1.05)):
        ours, bare = found[way], found["bare"]
        detail = f"{ours * 1e6:.2f} against {bare * 1e6:.2f} us"
        yield Row(f"{way} launch / cuLaunchKernel", ours / bare, target, "{:.3f} x", detail, True)


def warm_milliseconds(bench: Bench, file: Path) -> float:
    bench.measure("start-by-name", file)
    runs = [bench.measure("start-by-name", file) for _ in range(bench.starts)]
    require(all(run["hit"] for run in runs), "a warm start missed the cache")
    return 1e3 * statistics.median(run["seconds"] for run in runs)


def warm_start(bench: Bench) -> Iterator[Row]:
    small = warm_milliseconds(bench, KERNELS / "small.cu")
    yield Row("warm start, a small kernel", small, 1, "{:.2f} ms", is_upper_bound=True)
    cub = warm_milliseconds(bench, KERNELS / "cub.cu")
    yield Row("warm start, a kernel that includes CUB", cub, 3, "{:.2f} ms", is_upper_bound=True)


def python_start(bench: Bench) -> Iterator[Row]:
    turns, file = range(bench.starts + 1), KERNELS / "small.cu"
    runs = [bench.python("from_python.py", "start", file) for _ in turns][1:]
    require(all(run["hit"] for run in runs), "a warm start missed the cache")
    ours = 1e3 * statistics.median(run["seconds"] for run in runs)
    yield Row("warm start from Python", ours, 1.5, "{:.2f} ms", is_upper_bound=True)

    row = Row("warm start from Python / CuPy", None, 1 / 16, "{:.3f} x", is_upper_bound=True)
    if HAS_CUPY:
        peer = 1e3 * statistics.median([bench.cupy("start", file)["seconds"] for _ in turns][1:])
        row.figure, row.detail = ours / peer, f"{ours:.2f} against {peer:.1f} ms"
    yield row


def cold_start(bench: Bench) -> Iterator[Row]:
    for what, way, name, target in (
        ("a kernel by name", "start-by-name", "small.cu", 1.15),
        ("every kernel of a file", "start-of-file", "several.cu", 2),
    ):
        kiln_runs, bare_runs = [], []
        for run in range(bench.starts):
            found = bench.measure(way, KERNELS / name, cache=f"{way}-{run}")
            require(not found["hit"], "a cold start hit the cache")
            if way == "start-of-file":
                require(found["typed-parameters"] == 9, "a parameter's type is missing")
            kiln_runs.append(found["seconds"])
            bare_runs.append(bench.bare_start(KERNELS / name))
        ours, bare = statistics.median(kiln_runs), statistics.median(bare_runs)
        detail = f"{ours * 1e3:.1f} against {bare * 1e3:.1f} ms"
        yield Row(f"cold start, {what} / bare NVRTC", ours / bare, target, "{:.2f} x", detail, True)


def one_build(bench: Bench) -> Iterator[Row]:
    def seconds(file: str, library: Path, cache: str) -> float:
        words = bench.program, "start-by-name", KERNELS / file
        found = figures(bench.run(*words, cache=cache, LD_PRELOAD=str(library.resolve())))
        require(not found["hit"], "a cold start hit the cache")
        return found["seconds"]

    # The small build is so short that noise would hide a few percent.
    for file, starts in ("small.cu", 8 * bench.starts), ("cub.cu", bench.starts):
        row = Row(f"one build of {file} / --baseline", None, 1.05, "{:.3f} x", is_upper_bound=True)
        if bench.baseline:
            turns = [
                (
                    seconds(file, bench.library, f"ours-{turn}"),
                    seconds(file, bench.baseline, f"theirs-{turn}"),
                )
                for turn in range(starts)
            ]
            ours, theirs = map(statistics.median, zip(*turns))
            row.figure, row.detail = (
                ours / theirs,
                f"{ours * 1e3:.1f} against {theirs * 1e3:.1f} ms",
            )
        yield row


def recompiles(bench: Bench) -> Iterator[Row]:
    for way in ("instances", "edits"):
        found = bench.python("from_python.py", "recompiles", way, cache=way)
        detail = "{first:.2f} s, then {second:.2f}, then {later:.2f}".format(**found)
        what = f"CUB's third and later {way} / the first"
        yield Row(what, found["later"] / found["first"], 0.25, "{:.2f} x", detail, True)


def tuning(bench: Bench) -> Iterator[Row]:
    ours = bench.python("tuners.py", "kiln", cache="tuning")
    require(ours["measured"] >= 200, "too few candidates were measured")
    search = Row("tuning / Kernel Tuner", None, 1 / 3, "{:.3f} x", is_upper_bound=True)
    winner = Row("the winner's time / Kernel Tuner's", None, 1.02, "{:.3f} x", is_upper_bound=True)
    if HAS_KERNEL_TUNER:
        theirs = bench.python("tuners.py", "kernel-tuner", cache="peer")
        require(theirs["measured"] == ours["measured"], "the tuners measured different spaces")
        search.figure = ours["seconds"] / theirs["seconds"]
        search.detail = f"{ours['seconds']:.1f} against {theirs['seconds']:.1f} s"

        winners = [
            ",".join(f"{value:.0f}" for name, value in found.items() if name.startswith("knob_"))
            for found in (ours, theirs)
        ]
        first, second = bench.python("tuners.py", "race", *winners).values()
        winner.figure = first / second
        winner.detail = f"{first * 1e3:.3f} against {second * 1e3:.3f} ms, {' and '.join(winners)}"
    yield from (search, winner)


GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "doubling": doubling,
    "host-doubling": host_doubling,
    "hashing": hashing,
    "nonces": nonces,
    "pinned-nonces": pinned_nonces,
    "plot": plot,
    "launch": launch,
    "warm-start": warm_start,
    "python-start": python_start,
    "cold-start": cold_start,
    "one-build": one_build,
    "recompiles": recompiles,
    "tuning": tuning,
}


def run_group(bench: Bench, name: str) -> bool:
    passed = True
    try:
        for row in GROUPS[name](bench):
            print(row, flush=True)
            passed &= not row.is_missed
    except MeasurementError as error:
        print(f"{name} FAILED: {error}", flush=True)
        return False
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(GROUPS)}")
    parser.add_argument(
        "--build", type=Path, default=HERE.parent.parent / "build", help="Meson's build folder"
    )
    parser.add_argument("--starts", type=int, default=5, help="processes for each start's median")
    parser.add_argument("--baseline", type=Path, help="an earlier libkiln.so, for one-build")
    parser.add_argument(
        "--plot-dir", type=Path, default=tempfile.gettempdir(), help="a folder on the plot's disk"
    )
    parser.add_argument("--plot-gib", type=int, default=32, help="the plot's size")
    options = parser.parse_args()
    for name in options.groups:
        if name not in GROUPS:
            parser.error(f"{name!r} is not one of {', '.join(GROUPS)}")
    if options.starts < 1:
        parser.error("--starts must be at least 1")
    if not (options.build / "tests/bench/measure").exists():
        parser.error(
            f"the tests are not built in {options.build}: run scripts/test, or give --build"
        )

    with tempfile.TemporaryDirectory() as caches:
        try:
            bench = Bench(options.build.resolve(), Path(caches), options)
        except MeasurementError as error:
            print(f"The benchmark needs a GPU and NVRTC. {error}", file=sys.stderr)
            return 1
        print(f"{bench.model}, NVRTC {bench.cuda}\n{'':<52}{'target':>15}{'measured':>13}")
        passed = [run_group(bench, name) for name in options.groups or GROUPS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
