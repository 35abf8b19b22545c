"""Fixtures for every pytest file. scripts/test sets the variables that they read."""

import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PROBE_KERNEL = 'extern "C" __global__ void k(int *p) { *p = V; }\n'


@pytest.fixture(scope="session")
def source_dir():
    return ROOT


@pytest.fixture(scope="session")
def build_dir():
    folder = Path(os.environ.get("KILN_BUILD_DIR", ROOT / "build")).resolve()
    assert (folder / "build.ninja").exists(), "run scripts/test, or set KILN_BUILD_DIR"
    return folder


@pytest.fixture(scope="session")
def stand_in_driver(build_dir):
    return str(build_dir / "tests/libstand_in_driver.so")


@pytest.fixture(scope="session")
def shared_dir():
    """The full test vectors, which are not part of the repository."""
    if not os.environ.get("KILN_TEST_SHARED"):
        pytest.skip("KILN_TEST_SHARED is not set")
    return Path(os.environ["KILN_TEST_SHARED"])


@pytest.fixture(scope="session")
def gpu_count(build_dir):
    """Asked in another process, so that this one can still fork."""
    report = subprocess.check_output([build_dir / "tests/probe", "gpus"], text=True)
    return int(re.search(r"^gpus=(\d+)$", report, re.MULTILINE)[1])


@pytest.fixture(scope="session")
def gpu(gpu_count):
    """Skips a test where there is no GPU, or fails it when KILN_TEST_GPU=1."""
    if gpu_count == 0:
        assert os.environ.get("KILN_TEST_GPU") != "1", "this test needs a GPU"
        pytest.skip("no GPU")


@pytest.fixture(scope="session")
def nvcc():
    """The command. Skips a test where there is none, or fails it when CI=true."""
    found = shutil.which("nvcc")
    if not (found and shutil.which("g++")):
        assert os.environ.get("CI") != "true", "this test needs nvcc and g++"
        pytest.skip("no nvcc, or no g++")
    return found


@pytest.fixture(autouse=True)
def cache_dir(tmp_path_factory, monkeypatch):
    """Each test starts with an empty cache of its own, and Kiln's default settings."""
    folder = tmp_path_factory.mktemp("cache") / "kiln"
    monkeypatch.setenv("KILN_CACHE_DIR", str(folder))
    for name in ("KILN_CACHE", "KILN_CACHE_LIMIT_MIB", "KILN_DEVICE", "KILN_LOG"):
        monkeypatch.delenv(name, raising=False)
    return folder


@dataclass
class Installation:
    prefix: Path
    library: Path
    command: Path
    pkg_config_file: Path

    def flags(self, *questions):
        if not shutil.which("pkg-config"):
            pytest.skip("no pkg-config")
        environment = {**os.environ, "PKG_CONFIG_PATH": str(self.pkg_config_file.parent)}
        words = ["pkg-config", *questions, "kiln"]
        return shlex.split(subprocess.check_output(words, env=environment, text=True))

    def run(self, *words, **options):
        environment = {**os.environ, "LD_LIBRARY_PATH": self.library_path()}
        return subprocess.run(words, env=environment, capture_output=True, text=True, **options)

    def library_path(self):
        folders = [str(self.library.parent), os.environ.get("LD_LIBRARY_PATH")]
        return os.pathsep.join(filter(None, folders))


@pytest.fixture(scope="session")
def installed(build_dir, tmp_path_factory):
    """Kiln, installed and then moved to a folder with a space in its name."""
    root = tmp_path_factory.mktemp("installed")
    install = ["meson", "install", "-C", build_dir, "--no-rebuild", "--quiet", "--destdir", root]
    subprocess.run(install, check=True)
    (command,) = root.rglob("bin/kiln")
    prefix = command.parent.parent.rename(tmp_path_factory.mktemp("moved") / "kiln prefix")
    (library,) = prefix.rglob("libkiln.so.1")
    (pkg_config_file,) = prefix.rglob("kiln.pc")
    return Installation(prefix, library, prefix / "bin/kiln", pkg_config_file)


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
    """Runs support/probe.c in new processes, in an environment that each test states in full."""

    def __init__(self, program, folder, environment):
        self.program, self.folder, self.environment = program, folder, environment
        self.wrapper = []

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def write_kernel(self, head="#define V 1111", name="k.cu"):
        return self.write(name, f"{head}\n{PROBE_KERNEL}")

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
    return Probe(build_dir / "tests/probe", tmp_path, environment)


@pytest.fixture
def wheels():
    """Gives the folder that pip filled with NVIDIA's wheels of a version, such as "12.8"."""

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
