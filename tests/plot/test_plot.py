"""What a plot holds, and what is refused before any hashing."""

import hashlib
import os
import pty
import re
import shutil
import subprocess
from pathlib import Path

import pytest

LAST = 2**64 - 1


def check_table(plotter, table, device):
    rows = [line.split("\t") for line in table.read_text().splitlines() if line[0] != "#"]
    assert rows
    for *plot, name, size, sha256, _, _ in rows:
        done = plotter.plot(plot, "--device", device)
        assert (done.stdout, done.stderr) == (f"{plotter.folder / name}\n", "")
        content = (plotter.folder / name).read_bytes()
        assert (len(content), hashlib.sha256(content).hexdigest()) == (int(size), sha256)
    assert {path.name for path in plotter.files()} == {row[3] for row in rows}


def test_the_published_plot(plotter, source_dir, device):
    check_table(plotter, source_dir / "tests/data/plots.tsv", device)


def test_every_plot_of_the_full_vectors(plotter, shared_dir, device):
    check_table(plotter, shared_dir / "poc/plots.tsv", device)


@pytest.mark.parametrize(("batch", "devices"), [(1, 1), (3, 1), (LAST, 1), (1, 3), (4, 2), (2, 7)])
def test_batches_and_devices_do_not_change_the_bytes(plotter, expected, batch, devices):
    plot = (LAST, LAST - 4, 5)
    plotter.plot(plot, f"--batch={batch}", *["--device=cpu"] * devices)
    assert plotter.path(plot).read_bytes() == expected(plot)


def test_gpus_and_the_cpu_share_one_plot(gpu, plotter, expected, monkeypatch):
    monkeypatch.setenv("KILN_LOG", "debug")
    plot = (7, 2**32 - 20, 41)
    done = plotter.plot(plot, "--batch=7", "--device=all", "--device=cpu", "--device=cuda:0")
    assert {"cpu", "cuda:0"} <= set(re.findall(r"hashing .* on (\S+)", done.stderr))
    assert plotter.path(plot).read_bytes() == expected(plot)


@pytest.fixture
def stand_in_gpus(stand_in_driver, monkeypatch):
    monkeypatch.setenv("KILN_DRIVER", stand_in_driver)
    return lambda count: monkeypatch.setenv("STAND_IN_GPUS", str(count))


def test_every_gpu_takes_its_turn(plotter, stand_in_gpus, monkeypatch):
    """The stand-in runs no kernel, but aborts if a GPU is given another's stream or module."""
    stand_in_gpus(3)
    monkeypatch.setenv("KILN_LOG", "debug")
    messages = plotter.plot((1, 100, 9), "--device=all", "--batch=2").stderr
    turns = re.findall(r"hashing (\d) nonces from (\d+) on cuda:(\d)", messages)
    assert [" ".join(turn) for turn in turns] == [
        "2 100 0",
        "2 102 1",
        "2 104 2",
        "2 106 0",
        "1 108 1",
    ]
    assert messages.count("kiln: compiling ") == 1


@pytest.mark.parametrize(("count", "place"), [(8, "its own"), (1025, "host")])
def test_large_batches_wait_on_the_host(plotter, stand_in_gpus, monkeypatch, count, place):
    """Two batches of 1024 nonces are half of the stand-in's memory."""
    stand_in_gpus(1)
    monkeypatch.setenv("KILN_LOG", "debug")
    messages = plotter.plot((1, 0, count), "--device=cuda:0", f"--batch={count}").stderr
    assert f"cuda:0 wait in {place} memory" in messages
    plotter.path((1, 0, count)).unlink()


@pytest.mark.parametrize(("name", "cause"), [("all", "no GPU"), ("cuda:0", "GPU")])
def test_a_missing_gpu_leaves_nothing(plotter, stand_in_gpus, name, cause):
    stand_in_gpus(0)
    assert cause in plotter.plot((1, 0, 1), "--device", name, status=1).stderr
    assert not plotter.files()


def test_a_gpu_that_cannot_hash_leaves_nothing(plotter, stand_in_gpus, monkeypatch):
    stand_in_gpus(1)
    monkeypatch.setenv("KILN_NVRTC", str(plotter.folder / "missing.so"))
    message = plotter.plot((1, 0, 1), "--device=cuda:0", status=1).stderr
    assert "cuda:0" in message
    assert "missing.so" in message
    assert not plotter.files()


def test_a_batch_and_a_file_past_4_gib(gpu, plotter, nonce):
    batch = 2**14 + 101
    account, start, count = plot = (LAST - 1, 2**32 - 9000, batch + 32)
    plotter.plot(plot, "--device=cuda:0", f"--batch={batch}")
    path = plotter.path(plot)
    assert path.stat().st_size == count * 262144
    with path.open("rb") as file:
        for i in (0, 8999, 9000, 2**14, batch - 1, batch, count - 1):
            scoops = [os.pread(file.fileno(), 64, 64 * (s * count + i)) for s in range(4096)]
            assert b"".join(scoops) == nonce(account, start + i)
    checked = plotter.run("verify", path, "--all", "--device=cuda:0", "--batch=6000").stdout
    assert f"ok, {count} of {count} " in checked
    path.unlink()


def test_memory_does_not_grow_with_the_plot(plotter, stand_in_gpus):
    def peak_kib(count):
        words = plotter.words((count, 0, count), "--device=cuda:0", "--batch=64")
        child = os.spawnv(os.P_NOWAIT, plotter.command, [plotter.command, *words])
        _, status, usage = os.wait4(child, 0)
        assert status == 0
        plotter.path((count, 0, count)).unlink()
        return usage.ru_maxrss

    stand_in_gpus(1)
    peak_kib(1)  # Fills the cache, so that neither run below holds a compiler.
    assert peak_kib(1536) < peak_kib(192) + 64 * 1024


@pytest.mark.parametrize("position", range(3))
@pytest.mark.parametrize(
    "text", ["-1", "+1", "1x", " 1", "0x1", "1e3", "1.0", str(2**64), "9" * 30]
)
def test_a_bad_number(plotter, position, text):
    plot = [1, 1, 1]
    plot[position] = text
    message = plotter.plot(plot, status=2).stderr
    assert ("--id", "--start", "--count")[position] in message
    assert f"'{text}'" in message
    assert not plotter.files()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--start 0 --count 1 --dir d", "--id"),
        ("--id 1 --count 1 --dir d", "--start"),
        ("--id 1 --start 0 --dir d", "--count"),
        ("--id 1 --start 0 --count 1", "--dir"),
        ("--id= --start 0 --count 1 --dir d", "--id needs a value"),
        ("--id 1 --id 2 --start 0 --count 1 --dir d", "--id is given twice"),
        ("--id 1 --start 0 --count 0 --dir d", "'0'"),
        (f"--id 1 --start {LAST} --count 2 --dir d", "past the last nonce"),
        (f"--id 1 --start 0 --count {2**46} --dir d", "at most"),
        ("--id 1 --start 0 --count 1 --dir d --batch 0", "--batch"),
        ("--id 1 --start 0 --count 1 --dir d --device gpu", "'gpu'"),
        ("--id 1 --start 0 --count 1 --dir d now", "'now'"),
    ],
)
def test_wrong_usage(plotter, words, cause):
    assert cause in plotter.run("plot", *words.split(), status=2, cwd=plotter.folder).stderr
    assert not plotter.files()


def test_the_folder_is_created_and_the_name_is_the_usual_one(plotter):
    plotter.folder /= "new/folder"
    plotter.plot(("007", "00", "01"))
    assert plotter.files() == {plotter.path((7, 0, 1))}


def test_too_little_space(plotter):
    count = 2 * shutil.disk_usage(plotter.folder).total // 262144
    message = plotter.plot((1, 0, count), status=1).stderr
    assert str(plotter.path((1, 0, count))) in message
    assert re.search(rf"needs {count * 262144} bytes .*, and \d+ bytes .* are free", message)
    assert not plotter.files()


def test_an_existing_plot_is_left_alone(plotter):
    path = plotter.path((1, 0, 1))
    path.write_text("precious")
    assert f"{path} exists already" in plotter.plot((1, 0, 1), status=1).stderr
    assert (plotter.files(), path.read_text()) == ({path}, "precious")


@pytest.mark.parametrize("make", [Path.mkdir, lambda path: path.symlink_to("gone")])
def test_anything_else_of_the_plots_name_is_noticed_first(plotter, make):
    path = plotter.path((1, 0, 1))
    make(path)
    assert f"{path} exists already" in plotter.plot((1, 0, 1), status=1).stderr
    assert plotter.files() == {path}


def test_overlaps(plotter):
    overlapping = {
        "5_0_11": "10 to 10",
        "5_11_9": "11 to 11",
        "5_9_8_8": "10 to 11",
        "kiln-5-10-3.unfinished": "10 to 11",
    }
    for name in [*overlapping, "5_0_10", "5_12_4", "6_10_2", "5_10_0", "5_10_3.txt", "notes"]:
        (plotter.folder / name).touch()
    messages = plotter.plot((5, 10, 2)).stderr.splitlines()
    assert {line.split(";")[0] for line in messages} == {
        f"kiln: {plotter.path((5, 10, 2))} overlaps {plotter.folder / name} in nonces {shared}"
        for name, shared in overlapping.items()
    }


def test_a_terminal_gets_a_bar(plotter):
    screen, terminal = pty.openpty()
    words = [plotter.command, *plotter.words((1, 0, 2), "--batch=1")]
    subprocess.run(words, stderr=terminal, check=True)
    shown = b""
    while not shown.endswith(b"\n"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    start, half, end = shown.decode().strip("\r\n").split("\r")
    assert re.fullmatch(r"\[ {20}\]   0% +", start)
    assert re.fullmatch(r"\[#{10} {10}\]  50%, \d+ nonces/s, 0:00:\d\d left +", half)
    assert re.fullmatch(r"\[#{20}\] 100%, \d+ nonces/s, 0:00:00 left +", end)
