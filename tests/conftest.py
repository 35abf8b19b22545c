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
    report = subprocess.check_output([build_dir / "tests/unit/probe", "gpus"], text=True)
    return int(re.search(r"^gpus=(\d+)$", report, re.MULTILINE)[1])


@pytest.fixture(scope="session")
def gpu(gpu_count):
    """Skips a test where there is no GPU, or fails it when KILN_TEST_GPU=1."""
    if gpu_count == 0:
        assert os.environ.get("KILN_TEST_GPU") != "1", "this test needs a GPU"
        pytest.skip("no GPU")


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
