import json
import os
import shutil
import subprocess

import pytest


class Project:
    """A scratch folder of sources, and `kiln compile` run inside it."""

    def __init__(self, folder, command):
        self.folder = folder
        self.command = command

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def run(self, *words, log="warning"):
        return subprocess.run(
            [self.command, "compile", "--json", "--arch", "sm_80", *words],
            cwd=self.folder,
            env={**os.environ, "KILN_LOG": log},
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
            timeout=300,
        )

    def build(self, *words):
        result = self.run(*words)
        assert result.returncode == 0, result.stderr
        return {**json.loads(result.stdout), "log": result.stderr}

    def signatures(self, *words):
        return sorted(kernel["signature"] for kernel in self.build(*words)["kernels"])

    def kernels_of(self, text, *words):
        return self.signatures(self.write("k.cu", text), *words)

    def error(self, *words):
        result = self.run(*words)
        assert result.returncode in (1, 2), result.stdout + result.stderr
        return result.stderr

    def error_of(self, text, *words):
        return self.error(self.write("k.cu", text), *words)

    def cubin(self, *words):
        self.build(*words, "-o", "out.cubin")
        return (self.folder / "out.cubin").read_bytes()

    def nvcc(self, *words):
        if not shutil.which("nvcc"):
            pytest.skip("nvcc is not installed")
        subprocess.run(["nvcc", "-arch=sm_80", *words], cwd=self.folder, check=True)


@pytest.fixture
def project(tmp_path, build_dir):
    return Project(tmp_path, build_dir / "cli/kiln")
