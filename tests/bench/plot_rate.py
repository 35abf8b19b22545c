"""Time `kiln plot` on cuda:0, and then the same writes alone. A part of bench.py.

Arguments: the command, a folder on the disk to measure, and the plot's size in GiB.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NONCE_BYTES, SCOOPS, SCOOP_BYTES = 262144, 4096, 64


def plot(kiln: str, folder: Path, count: int) -> tuple[float, list[tuple[int, float]]]:
    """The seconds of the whole command, and each count of nonces that it recorded, with when."""
    words = [kiln, "plot", "--id=1234", "--start=4321", f"--count={count}", f"--dir={folder}"]
    environment = {**os.environ, "KILN_DEVICE": "cuda:0", "KILN_LOG": "info"}
    started = time.monotonic()
    with subprocess.Popen(
        words, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        lines = [(line, time.monotonic() - started) for line in process.stderr or ()]
    seconds = time.monotonic() - started
    if process.returncode:
        sys.exit("".join(line for line, _ in lines))
    (path,) = folder.iterdir()
    subprocess.run([kiln, "verify", path], stdout=subprocess.DEVNULL, check=True)
    path.unlink()
    found = [(re.match(r"kiln: ([1-9]\d*) of ", line), when) for line, when in lines]
    return seconds, [(int(match[1]), when) for match, when in found if match]


def writes_alone(folder: Path, count: int, batch: int) -> float:
    """The seconds to reserve a plot, and write and sync it in the same pieces from one buffer."""
    source = memoryview(os.urandom(NONCE_BYTES) * batch)
    started = time.monotonic()
    with (folder / "writes").open("xb") as file:
        os.posix_fallocate(file.fileno(), 0, count * NONCE_BYTES)
        for done in range(0, count, batch):
            run = min(batch, count - done) * SCOOP_BYTES
            for scoop in range(SCOOPS):
                piece = source[scoop * run : (scoop + 1) * run]
                if os.pwrite(file.fileno(), piece, (scoop * count + done) * SCOOP_BYTES) != run:
                    sys.exit("a write fell short")
            os.fsync(file.fileno())
    return time.monotonic() - started


def main() -> None:
    kiln, disk, gib = sys.argv[1:]
    count = (int(gib) << 30) // NONCE_BYTES
    with tempfile.TemporaryDirectory(dir=disk) as name:
        seconds, recorded = plot(kiln, Path(name), count)
        if len(recorded) < 2:
            sys.exit("the plot is a single batch; raise --plot-gib")
        (batch, first), (_, last) = recorded[0], recorded[-1]
        print("command", count / seconds)
        print("after-first-batch", (count - batch) / (last - first))
        print("first-batch-seconds", first)
        print("writes", count / writes_alone(Path(name), count, batch))


if __name__ == "__main__":
    main()
