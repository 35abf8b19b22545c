"""A user's machine: Kiln in a moved prefix, no nvcc, and projects in folders with spaces."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

CUDA_TOOLS = {"nvcc", "nvlink", "ptxas", "fatbinary"}


def without_cuda_tools(folder, tmp_path_factory):
    """Debian's nvcc is in /usr/bin, so its folder cannot just be left out."""
    if not any((folder / tool).exists() for tool in CUDA_TOOLS):
        return folder
    rest = tmp_path_factory.mktemp("bin")
    for program in folder.iterdir():
        if program.name not in CUDA_TOOLS:
            (rest / program.name).symlink_to(program)
    return rest


@pytest.fixture(scope="session")
def user_settings(installed, tmp_path_factory):
    folders = [without_cuda_tools(Path(name), tmp_path_factory) for name in os.get_exec_path()]
    path = os.pathsep.join(map(str, folders))
    assert not shutil.which("nvcc", path=path)
    # Kiln may have found NVRTC by way of nvcc's folder.
    doctor = installed.run(installed.command, "doctor", "--json")
    return {"PATH": path, "KILN_NVRTC": json.loads(doctor.stdout)["compiler"]["nvrtc"]}


class Project:
    """A copy of an example, and the commands that a user would run on it."""

    def __init__(self, source, installed, stand_in_driver):
        self.source, self.build = source, source.parent / "my build"
        self.installed, self.stand_in_driver = installed, stand_in_driver

    def attempt(self, *words, cwd=None, **variables):
        return subprocess.run(
            words,
            cwd=cwd or self.source,
            env={**os.environ, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *words, **options):
        result = self.attempt(*words, **options)
        assert result.returncode == 0, result.stdout
        return result.stdout

    def require(self, *programs):
        for program in programs:
            if not shutil.which(program):
                pytest.skip(f"no {program}")

    def cmake_setup(self, generator="Ninja", folder="."):
        self.require("cmake", "c++", "ninja" if "Ninja" in generator else "make")
        strict = "-Wall -Wextra -Wpedantic -Werror"
        return [
            *("cmake", "-S", self.source / folder, "-B", self.build, "-G", generator),
            *("-Werror=dev", f"-DCMAKE_C_FLAGS={strict}", f"-DCMAKE_CXX_FLAGS={strict}"),
            f"-DCMAKE_PREFIX_PATH={self.installed.prefix}",
            # GNU ld's depfile splits a library's path at spaces, and then every build links again.
            *("-DCMAKE_LINK_DEPENDS_USE_LINKER=OFF", "--no-warn-unused-cli"),
        ]

    def cmake_build(self, *options):
        return self.run("cmake", "--build", self.build, "--parallel", "4", *options)

    def write(self, name, text):
        """Late enough for a build tool to see that the file is newer than what it built."""
        time.sleep(0.05)
        (self.source / name).parent.mkdir(parents=True, exist_ok=True)
        (self.source / name).write_text(text)

    def replace(self, name, old, new):
        text = (self.source / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def rehearse(self, *words, **variables):
        """Runs a program on the stand-in driver, which loads kernels and does not run them."""
        return self.attempt(*words, cwd="/", KILN_DRIVER=self.stand_in_driver, **variables)


@pytest.fixture
def project(installed, user_settings, source_dir, stand_in_driver, tmp_path, monkeypatch):
    for name, value in user_settings.items():
        monkeypatch.setenv(name, value)

    def copy(example):
        source = shutil.copytree(source_dir / "examples" / example, tmp_path / "my project")
        return Project(source, installed, stand_in_driver)

    return copy


@pytest.fixture(params=["built", "run"])
def on_gpu(request):
    """Makes two tests of one, so that the half that needs a GPU is seen to skip without it."""
    if request.param == "run":
        request.getfixturevalue("gpu")
    return request.param == "run"


@pytest.fixture
def check_scale(on_gpu):
    """Builds examples/build-systems, then again unchanged, then after each edit of a header."""

    def check(project, build, program, **variables):
        def expect(definition, output):
            build()
            assert definition.encode() in program.read_bytes()
            if on_gpu:
                assert project.run(program, cwd="/", **variables) == output
            else:
                result = project.rehearse(program, **variables)
                assert (result.returncode, result.stdout) == (0, "1 2 3\n")
            built = program.stat().st_mtime_ns
            build()
            assert program.stat().st_mtime_ns == built

        expect("#define FACTOR 3", "3 6 9\n")
        (generated,) = project.source.parent.glob("my */**/kernels.c")
        assert str(project.source) not in generated.read_text()
        project.write("include/new header.h", "#define FACTOR 5\n")
        project.write("include/factor.h", '#include "new header.h"\n')
        expect("#define FACTOR 5", "5 10 15\n")
        project.write("include/new header.h", "#define FACTOR 7\n")
        expect("#define FACTOR 7", "7 14 21\n")
        project.write("include/factor.h", "#define FACTOR 9\n")
        (project.source / "include/new header.h").unlink()
        expect("#define FACTOR 9", "9 18 27\n")

    return check
