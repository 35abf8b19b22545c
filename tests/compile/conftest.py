import json
import os
import subprocess

import cubins
import pytest


def with_arch(words):
    return words if "-arch=sm_90" in words else ["-arch=sm_80", *words]


class Project:
    """A scratch folder of sources, and `kiln compile` run inside it."""

    def __init__(self, folder, command, request):
        self.folder = folder
        self.command = command
        self.request = request

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def run(self, *words, log="warning"):
        return subprocess.run(
            [self.command, "compile", "--json", *with_arch(words)],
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

    def nvrtc_runs(self, *words):
        result = self.run(*words, "--no-cache", log="debug")
        assert result.returncode == 0, result.stderr
        return result.stderr.count("NVRTC took")

    def nvcc(self, *words):
        command = self.request.getfixturevalue("nvcc")
        subprocess.run([command, *with_arch(words)], cwd=self.folder, check=True)

    def differences_from_nvcc(self, text, *words):
        """How the kernels and variables differ from nvcc's, and what Kiln said."""
        words = [self.write("k.cu", text), "--expt-relaxed-constexpr", *words]
        self.nvcc("-cubin", "-w", *words, "-o", "nvcc.cubin")
        expected = (self.folder / "nvcc.cubin").read_bytes()
        assert cubins.kernel_names(expected)

        log = self.build(*words, "-o", "out.cubin")["log"]
        found = cubins.differences(expected, (self.folder / "out.cubin").read_bytes())
        return [str(each) for each in found], log

    def assert_means_what_nvcc_means(self, text, *words):
        differences, log = self.differences_from_nvcc(text, *words)
        assert not differences
        assert "warning:" not in log


@pytest.fixture
def project(tmp_path, build_dir, request):
    return Project(tmp_path, build_dir / "cli/kiln", request)
