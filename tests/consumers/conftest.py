"""An installed Kiln, and a compiler that knows nothing of it but what pkg-config says."""

import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest


@dataclass
class Installation:
    library: Path
    command: Path
    pkg_config_file: Path

    def flags(self, *questions):
        if not shutil.which("pkg-config"):
            pytest.skip("no pkg-config")
        # The prefix in the file is where it was meant to go, not where it is.
        lines = self.pkg_config_file.read_text().splitlines()
        meant = next(line.removeprefix("prefix=") for line in lines if line.startswith("prefix="))
        here = self.command.parent.parent
        assert here.as_posix().endswith(meant.rstrip("/"))
        words = ["pkg-config", f"--define-variable=prefix={here}", *questions, self.pkg_config_file]
        return shlex.split(subprocess.check_output(words, text=True))

    def run(self, *words, **options):
        environment = {**os.environ, "LD_LIBRARY_PATH": self.library_path()}
        return subprocess.run(words, env=environment, capture_output=True, text=True, **options)

    def library_path(self):
        folders = [str(self.library.parent), os.environ.get("LD_LIBRARY_PATH")]
        return os.pathsep.join(filter(None, folders))


@pytest.fixture(scope="session")
def installed(build_dir, tmp_path_factory):
    root = tmp_path_factory.mktemp("installed")
    install = ["meson", "install", "-C", build_dir, "--no-rebuild", "--quiet", "--destdir", root]
    subprocess.run(install, check=True)
    (library,) = root.rglob("libkiln.so.1")
    (command,) = root.rglob("bin/kiln")
    (pkg_config_file,) = root.rglob("kiln.pc")
    return Installation(library, command, pkg_config_file)


@pytest.fixture(scope="session")
def compile_c(tmp_path_factory):
    def compile_c(source, *flags, compiler=None):
        output = tmp_path_factory.mktemp("built") / source.stem
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        compiler = shlex.split(compiler or os.environ.get("CC", "cc"))
        subprocess.run([*compiler, *strict, source, *flags, "-o", output], check=True)
        return output

    return compile_c
