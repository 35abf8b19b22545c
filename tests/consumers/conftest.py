"""A compiler for consumers, which knows nothing of Kiln but the flags that it is given."""

import os
import shlex
import subprocess

import pytest


@pytest.fixture(scope="session")
def compile_c(tmp_path_factory):
    def compile_c(source, *flags, compiler=None):
        output = tmp_path_factory.mktemp("built") / source.stem
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        compiler = shlex.split(compiler or os.environ.get("CC", "cc"))
        subprocess.run([*compiler, *strict, source, *flags, "-o", output], check=True)
        return output

    return compile_c
