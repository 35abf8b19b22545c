"""Runs probe.c in new processes, in an environment that each test states in full."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

KERNEL = 'extern "C" __global__ void k(int *p) { *p = V; }\n'


class Outcome(dict):
    """The probe's `name=value` lines."""

    def __init__(self, process):
        stdout, self.log = process.communicate(timeout=300)
        assert process.returncode in (0, 1) and "status=" in stdout, (process.returncode, self.log)
        super().__init__(line.split("=", 1) for line in stdout.splitlines())
        self.compiles = sum(line.startswith("compiling ") for line in self.log.splitlines())

    def succeeded(self):
        assert self["status"] == "KILN_OK", self["error"]
        return self


class Probe:
    def __init__(self, program, folder, environment):
        self.program, self.folder, self.environment = program, folder, environment
        self.wrapper = []

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def write_kernel(self, head="#define V 1111", name="k.cu"):
        return self.write(name, f"{head}\n{KERNEL}")

    def after_mounting(self, *commands):
        """From here on, the probe sees the file system as these commands leave it."""
        script = " && ".join([*map(shlex.join, commands), 'exec "$@"'])
        self.in_namespace("--map-root-user", "--mount", "sh", "-c", script, "sh")

    def in_namespace(self, *words):
        unshare = shutil.which("unshare")
        if not unshare or subprocess.run([unshare, "-rm", "true"]).returncode:
            pytest.skip("this system allows no user namespaces")
        self.wrapper = [unshare, *words]

    def start(self, *words, **settings):
        environment = {**self.environment, **settings}
        return subprocess.Popen(
            [*self.wrapper, self.program, *words],
            cwd=self.folder,
            env={name: str(value) for name, value in environment.items() if value is not None},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def finish(self, process):
        return Outcome(process).succeeded()

    def __call__(self, *words, **settings):
        return self.finish(self.start(*words, **settings))

    def fails(self, status, *words, **settings):
        """Gives the message."""
        outcome = Outcome(self.start(*words, **settings))
        assert outcome["status"] == f"KILN_ERROR_{status}", outcome.get("error")
        return outcome["error"]


@pytest.fixture
def probe(build_dir, tmp_path, cache_dir, stand_in_driver):
    """With the stand-in driver, and the NVRTC that the other tests use."""
    environment = {**os.environ, "KILN_DRIVER": stand_in_driver, "LC_ALL": "C"}
    return Probe(build_dir / "tests/unit/probe", tmp_path, environment)


@pytest.fixture
def wheels():
    """Gives the folder that pip filled with NVIDIA's wheels of "12.4", "12" or "13"."""

    def folder_of(version):
        folder = Path(os.environ.get("KILN_TEST_WHEELS", "/absent"), version)
        if not folder.is_dir():
            pytest.skip(f"no CUDA {version} wheels; scripts/test fetches them when it is online")
        return folder.resolve()

    return folder_of


@pytest.fixture
def bare(probe, cache_dir, stand_in_driver):
    """The probe on a machine that has no CUDA but the stand-in driver."""
    probe.environment = {
        "PATH": os.pathsep.join(["/usr/bin", "/bin"]),
        "HOME": probe.folder / "home",
        "KILN_CACHE_DIR": cache_dir,
        "KILN_DRIVER": stand_in_driver,
    }
    if any(any(Path("/usr").glob(f"{lib}/libnvrtc.so.*")) for lib in ("lib64", "lib/*-gnu")):
        pytest.skip("NVRTC is among the system's own libraries, where it cannot be hidden")
    patterns = ["usr/local/cuda*", "opt/cuda", "usr/local/lib/python3*/*-packages/nvidia"]
    installed = {path.resolve() for pattern in patterns for path in Path("/").glob(pattern)}
    probe.after_mounting(
        ["mount", "--bind", "/dev/null", "/etc/ld.so.cache"],
        *(["mount", "-t", "tmpfs", "none", str(path)] for path in installed if path.is_dir()),
    )
    return probe
