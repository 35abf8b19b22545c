"""The C tests here skip without a GPU, so this keeps their kernels compiling everywhere."""

import re
import subprocess
from pathlib import Path

import pytest

SOURCES = sorted((Path(__file__).parent / "kernels").glob("*.cu"))


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_every_kernel_is_listed(source, build_dir):
    command = [build_dir / "cli/kiln", "compile", "--arch", "sm_90", source]
    listed = subprocess.check_output(command, text=True).splitlines()
    pattern = r'^(?:extern "C" )?__global__ void (?:__\w+__\S+ )?(\w+)'
    written = re.findall(pattern, source.read_text(), re.MULTILINE)
    assert sorted(signature.split("(")[0] for signature in listed) == sorted(written)
