"""meson-python, with the tag that Kiln's wheel deserves.

meson-python ties a wheel with native files to one Python. Kiln's are no extension modules, so its
wheel suits every Python 3, the free-threaded ones too.
"""

from __future__ import annotations

import platform
import subprocess
import sys
from typing import Any

import mesonpy
from mesonpy import (  # noqa: F401 - pip calls them
    build_editable,
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
)


def build_wheel(folder: str, *settings: Any, **named_settings: Any) -> str:
    name = mesonpy.build_wheel(folder, *settings, **named_settings)
    tags = ["--python-tag=py3", "--abi-tag=none"]

    # The library links only libc, so that is all that manylinux has to promise.
    libc, version = platform.libc_ver()
    if libc == "glibc":
        tags.append(f"--platform-tag=manylinux_{version.replace('.', '_')}_{platform.machine()}")

    retag = [sys.executable, "-m", "wheel", "tags", "--remove", *tags, name]
    return subprocess.check_output(retag, cwd=folder, text=True).strip()
