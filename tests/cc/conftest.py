"""A folder to run `kiln cc` in, and two ways to run what it builds."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


class Folder:
    def __init__(self, path, build_dir, request):
        self.path, self.request = path, request
        self.kiln = build_dir / "cli/kiln"
        self.library = build_dir / "lib/libkiln.so"

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def attempt(self, *words, **variables):
        return subprocess.run(
            words,
            cwd=self.path,
            env={**os.environ, "LC_ALL": "C", **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=300,
        )

    def run(self, *words, **variables):
        done = self.attempt(*words, **variables)
        assert done.returncode == 0, done.stdout
        return done.stdout

    def cc(self, *words, **variables):
        return self.run(self.kiln, "cc", *words, **variables)

    def error(self, *words):
        done = self.attempt(self.kiln, "cc", *words)
        assert done.returncode in (1, 2), done.stdout
        return done.stdout

    def error_of(self, text, *words):
        self.write({"k.cu": text})
        message = self.error("-c", "k.cu", *words)
        assert not (self.path / "k.o").exists()
        return message

    def remove_sources(self):
        for source in [*self.path.rglob("*.cu"), *self.path.rglob("*.h")]:
            source.unlink()

    def link_stand_in(self, *words, output="stand-in"):
        """Links with a CUDA runtime that only says what it is given."""
        runtime = self.request.getfixturevalue("stand_in_runtime")
        self.cc(*words, runtime, "-cudart", "none", "-o", output)

    def rehearse(self, *words, **variables):
        """Gives the lines that the stand-in runtime and Kiln print."""
        driver = self.request.getfixturevalue("stand_in_driver")
        return self.run(*words or ["./stand-in"], KILN_DRIVER=driver, **variables).splitlines()


@pytest.fixture(scope="session")
def stand_in_runtime(tmp_path_factory):
    library = tmp_path_factory.mktemp("runtime") / "libstand_in_runtime.so"
    source = HERE / "stand_in_runtime.c"
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library], check=True)
    return library


@pytest.fixture
def folder(tmp_path, build_dir, request):
    if not shutil.which("c++"):
        pytest.skip("no C++ compiler")
    path = tmp_path / "my project"
    path.mkdir()
    shutil.copy(HERE / "programs/check.h", path)
    return Folder(path, build_dir, request)


@pytest.fixture
def require():
    def program(name):
        if not shutil.which(name):
            pytest.skip(f"no {name}")
        return name

    return program
