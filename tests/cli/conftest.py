import json
import os
import subprocess

import pytest


class Command:
    """Runs `kiln` in a folder of its own, and checks its exit status."""

    def __init__(self, path, folder):
        self.path = path
        self.folder = folder

    def __call__(self, *words, status=0, stdin=b""):
        result = subprocess.run(
            [self.path, *words], cwd=self.folder, input=stdin, capture_output=True, timeout=120
        )
        result.stdout, result.stderr = os.fsdecode(result.stdout), os.fsdecode(result.stderr)
        assert result.returncode == status, result.stderr
        return result

    def json(self, *words, status=0):
        return json.loads(self(*words, "--json", status=status).stdout.encode())

    def refusal(self, *words, status=1):
        result = self(*words, status=status)
        assert result.stdout == ""
        assert result.stderr.startswith("kiln: ")
        return result.stderr

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return name


@pytest.fixture
def kiln(build_dir, tmp_path):
    return Command(build_dir / "cli/kiln", tmp_path)


@pytest.fixture
def stand_in_gpu(stand_in_driver, monkeypatch):
    """An sm_86 GPU that runs no kernel, so that arrays come back as they went in."""
    monkeypatch.setenv("KILN_DRIVER", stand_in_driver)
    monkeypatch.setenv("STAND_IN_ARCH", "86")
    monkeypatch.setenv("STAND_IN_GPUS", "1")
    return stand_in_driver


@pytest.fixture
def no_gpu(stand_in_gpu, monkeypatch):
    monkeypatch.setenv("STAND_IN_GPUS", "0")
