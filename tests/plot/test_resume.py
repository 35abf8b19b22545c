"""Stopping at every step, and carrying on."""

import os
import resource
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

PLOT = (1234, 4321, 2)
SAMPLE = Path(__file__).with_name("version-1.progress").read_bytes()  # Of PLOT, with 1 done.

START = ["sync record", "reserve data", "write record", "sync record", "sync folder"]
BATCH = ["write data", "write data", "sync data", "write record", "sync record"]
STEPS = [*START, *BATCH, *BATCH, "rename data", "sync folder"]
FIRST_RECORDED = len(START) + len(BATCH)


def steps_taken(faulty_disk):
    return faulty_disk.trace.read_text().splitlines()


def assert_whole(plotter, expected):
    assert plotter.files() == {plotter.path(PLOT)}
    assert plotter.path(PLOT).read_bytes() == expected(PLOT)


def test_space_comes_first_and_data_is_synced_before_it_is_recorded(plotter, faulty_disk):
    plotter.plot(PLOT, "--batch=1", env=faulty_disk())
    assert steps_taken(faulty_disk) == STEPS


@pytest.mark.parametrize("step", range(len(STEPS)))
@pytest.mark.parametrize("fault", [0, signal.SIGKILL], ids=["full", "killed"])
def test_a_fault_at_any_step(plotter, faulty_disk, expected, step, fault):
    stopped = plotter.plot(PLOT, "--batch=1", env=faulty_disk(step, fault), status=-fault or 1)
    assert stopped.stdout == ""
    assert plotter.path(PLOT).exists() == ("rename data" in STEPS[:step])
    if not fault:
        assert "No space left" in stopped.stderr
        assert str(plotter.folder) in stopped.stderr
        assert bool(plotter.files()) == (step >= FIRST_RECORDED)

    plotter.plot(PLOT, "--batch=1", env=faulty_disk())
    assert_whole(plotter, expected)
    batches_recorded = STEPS[len(START) : step].count("sync record")
    assert steps_taken(faulty_disk).count("sync data") <= 2 - batches_recorded


@pytest.mark.parametrize("request_to_end", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_the_batch_in_hand(plotter, faulty_disk, expected, request_to_end):
    disk = faulty_disk(len(START) + 1, request_to_end)
    stopped = plotter.plot(PLOT, "--batch=1", env=disk, status=-request_to_end)
    assert "stopped after 1 of 2 nonces" in stopped.stderr
    assert plotter.files() == {plotter.data(PLOT), plotter.record(PLOT)}
    assert plotter.record(PLOT).read_bytes() == SAMPLE
    assert "after 1 of 2 nonces" in plotter.plot(PLOT).stderr
    assert_whole(plotter, expected)


def test_a_limit_on_file_sizes(plotter):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    assert "File too large" in plotter.plot(PLOT, status=1, preexec_fn=limit).stderr
    assert not plotter.files()


def test_the_stored_record_resumes_without_writing_what_is_done(plotter, nonce):
    plotter.record(PLOT).write_bytes(SAMPLE)
    plotter.data(PLOT).write_bytes(b"x" * 2 * 262144)
    plotter.plot(PLOT)
    second = nonce(1234, 4322)
    wanted = b"".join(b"x" * 64 + second[at : at + 64] for at in range(0, 262144, 64))
    assert plotter.path(PLOT).read_bytes() == wanted


@pytest.mark.parametrize(
    ("record", "data_bytes", "cause"),
    [
        (SAMPLE.replace(b"1\ncheck", b"2\ncheck"), 524288, "is damaged"),
        (SAMPLE[:-9], 524288, "is damaged"),
        (b"\xff" * 2000, 524288, "is damaged"),
        (SAMPLE, 262144, "has the wrong size"),
        (SAMPLE, 600000, "has the wrong size"),
        (SAMPLE, None, "is gone"),
        (None, 524288, "cannot be trusted"),
    ],
    ids=["changed", "cut", "junk", "short data", "long data", "no data", "no record"],
)
def test_what_cannot_be_trusted_is_done_again(plotter, expected, record, data_bytes, cause):
    if record:
        plotter.record(PLOT).write_bytes(record)
    if data_bytes:
        plotter.data(PLOT).write_bytes(b"x" * data_bytes)
    assert f"{cause}; starting again" in plotter.plot(PLOT).stderr
    assert_whole(plotter, expected)


def test_another_plots_record_is_not_trusted(plotter, expected):
    other = (1234, 4322, 2)
    plotter.record(other).write_bytes(SAMPLE)
    plotter.data(other).write_bytes(b"x" * 524288)
    plotter.plot(other)
    assert plotter.path(other).read_bytes() == expected(other)


def test_a_later_version_is_left_alone(plotter):
    files = {plotter.record(PLOT): b"kiln plot progress 2\nnew\n", plotter.data(PLOT): b"data"}
    for path, content in files.items():
        path.write_bytes(content)
    assert "another version" in plotter.plot(PLOT, status=1).stderr
    assert {path: path.read_bytes() for path in plotter.files()} == files


@contextmanager
def paused(plotter, environment):
    words = [plotter.command, *plotter.words(PLOT, "--batch=1")]
    with subprocess.Popen(words, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
        try:
            yield process
        finally:
            process.send_signal(signal.SIGCONT)
            process.messages = process.stderr.read()


def test_a_second_request_of_either_kind_ends_it_at_once(plotter, faulty_disk):
    with paused(plotter, faulty_disk(len(START) + 1, signal.SIGSTOP)) as process:
        process.send_signal(signal.SIGINT)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == -signal.SIGTERM
    assert "stopped after" not in process.messages


@pytest.mark.parametrize("step", [1, FIRST_RECORDED, len(STEPS) - 2])
def test_two_processes_cannot_write_one_plot(plotter, faulty_disk, expected, step):
    with paused(plotter, faulty_disk(step, signal.SIGSTOP)) as first:
        message = plotter.plot(PLOT, status=1).stderr
    assert f"another process is writing {plotter.path(PLOT)}" in message
    assert first.returncode == 0
    assert_whole(plotter, expected)


@pytest.mark.parametrize("disk", [{}, {"DISK_LIKE_NFS": "1"}], ids=["local", "nfs"])
def test_a_plot_that_appears_meanwhile_is_not_replaced(plotter, faulty_disk, expected, disk):
    with paused(plotter, faulty_disk(STEPS.index("rename data"), signal.SIGSTOP) | disk) as process:
        plotter.path(PLOT).write_text("precious")
    assert process.returncode == 1
    assert "exists already" in process.messages
    assert "exists already" in plotter.plot(PLOT, status=1).stderr
    assert plotter.path(PLOT).read_text() == "precious"

    plotter.path(PLOT).unlink()
    plotter.plot(PLOT, env=faulty_disk() | disk)
    assert steps_taken(faulty_disk) == STEPS[-2:]
    assert_whole(plotter, expected)


def test_a_disk_with_no_locks_and_no_reserving_is_warned_of(plotter, faulty_disk, expected):
    said = plotter.plot(PLOT, env=faulty_disk() | {"DISK_PLAIN": "1"}).stderr
    assert "has no locks" in said and "of zeros come first" in said
    assert_whole(plotter, expected)
