import ctypes
import functools
import os
import subprocess

import pytest

NONCE_BYTES = 262144
POC2 = 2


class Plotter:
    """Runs the command on one folder of plots. A plot is an (id, start, count)."""

    def __init__(self, command, folder):
        self.command = command
        self.folder = folder

    def words(self, plot, *options):
        numbers = zip(("--id", "--start", "--count"), map(str, plot))
        return [
            "plot",
            *(word for pair in numbers for word in pair),
            "--dir",
            self.folder,
            *options,
        ]

    def run(self, *words, status=0, **options):
        done = subprocess.run(
            [self.command, *words], capture_output=True, text=True, timeout=300, **options
        )
        assert done.returncode == status, done.stderr
        return done

    def plot(self, plot, *words, **options):
        return self.run(*self.words(plot, *words), **options)

    def path(self, plot):
        return self.folder / "{}_{}_{}".format(*plot)

    def data(self, plot):
        return self.folder / "kiln-{}-{}-{}.unfinished".format(*plot)

    def record(self, plot):
        return self.data(plot).with_suffix(".progress")

    def files(self):
        return set(self.folder.iterdir())


@pytest.fixture
def plotter(build_dir, tmp_path, monkeypatch):
    monkeypatch.setenv("KILN_DEVICE", "cpu")
    folder = tmp_path / "plots é"
    folder.mkdir()
    return Plotter(build_dir / "cli/kiln", folder)


@pytest.fixture(params=["cpu", "cuda:0"])
def device(request):
    if request.param != "cpu":
        request.getfixturevalue("gpu")
    return request.param


@pytest.fixture(scope="session")
def nonce(build_dir):
    """One PoC2 nonce from the library's CPU device, which tests/builtin holds to the vectors."""
    kiln = ctypes.CDLL(str(build_dir / "lib/libkiln.so"))
    cpu = ctypes.c_void_p()
    assert kiln.kiln_device_get(b"cpu", ctypes.byref(cpu)) == 0

    @functools.cache
    def nonce(account, number):
        out = ctypes.create_string_buffer(NONCE_BYTES)
        assert kiln.kiln_nonces(cpu, *map(ctypes.c_uint64, (account, number, 1)), POC2, out) == 0
        return out.raw

    return nonce


@pytest.fixture(scope="session")
def expected(nonce):
    def expected(plot):
        account, start, count = plot
        nonces = [nonce(account, start + i) for i in range(count)]
        return b"".join(one[at : at + 64] for at in range(0, NONCE_BYTES, 64) for one in nonces)

    return expected


@pytest.fixture
def faulty_disk(build_dir, tmp_path):
    """The environment for one run on faulty_disk.c. `trace` lists that run's steps."""

    def environment(step=-1, fault=0):
        environment.trace.write_text("")
        return {
            **os.environ,
            "LD_PRELOAD": str(build_dir / "tests/plot/libfaulty_disk.so"),
            "DISK_TRACE": str(environment.trace),
            "DISK_FAULT_STEP": str(step),
            "DISK_FAULT": str(int(fault)),
        }

    environment.trace = tmp_path / "trace"
    return environment
