"""pip install into fresh environments outside the checkout, from packages fetched beforehand."""

import json
import os
import re
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

CUB_AND_HALF = """
#include <cub/block/block_reduce.cuh>
#include <cuda_fp16.h>
#include <curand_kernel.h>
__device__ float draw(curandState *state) { return curand_uniform(state); }
__global__ void total(const __half *in, float *out) {
    float sum = cub::BlockReduce<float, 64>().Sum(__half2float(in[threadIdx.x]));
    if (threadIdx.x == 0) *out = sum;
}
"""


class Environment:
    def __init__(self, folder, downloads):
        self.folder = folder
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        self.variables = {
            "PATH": os.pathsep.join([str(folder / "bin"), os.defpath]),
            "HOME": str(folder),
            "KILN_DEVICE": "cpu",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(downloads),
        }

    def run(self, *words):
        done = subprocess.run(
            words, cwd=self.folder, env=self.variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def value(self, expression):
        return self.run("python", "-c", f"import kiln; print({expression})")


@pytest.fixture(scope="module")
def downloads():
    folder = Path(os.environ.get("KILN_TEST_WHEELS", "/absent"), "downloads")
    if not folder.is_dir():
        pytest.skip("no packages to install; scripts/test fetches them when it is online")
    return folder


@pytest.fixture(scope="module")
def git_url(source_dir, tmp_path_factory):
    """A repository of the tracked files as they are now."""
    if not (source_dir / ".git").exists():
        pytest.skip("this is not a git checkout")
    copy = tmp_path_factory.mktemp("repository")
    listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=source_dir, text=True)
    for name in listing.split("\0")[:-1]:
        if (source_dir / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source_dir / name, copy / name)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init", "-q"], ["add", "-f", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *words], check=True, env={"PATH": os.environ["PATH"]})
    return f"git+{copy.as_uri()}"


@pytest.fixture(scope="module")
def from_git(downloads, git_url, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("from-git"), downloads)
    environment.run("pip", "install", git_url)
    return environment


@pytest.fixture(scope="module")
def wheel(from_git, git_url):
    from_git.run("pip", "wheel", "--wheel-dir=dist", git_url)
    (built,) = (from_git.folder / "dist").iterdir()
    return built


def test_a_git_url_gives_the_module_the_command_and_the_headers(from_git):
    assert from_git.value("kiln.double(21)") == "42"
    (from_git.folder / "abc").write_text("abc")
    assert from_git.run("kiln", "hash", "abc")[:64] == from_git.value(
        "kiln.shabal256(b'abc').hex()"
    )
    version = from_git.value("__import__('importlib.metadata').metadata.version('kiln-cuda')")
    assert version == from_git.value("kiln.__version__")

    library = Path(from_git.value("kiln.library_path()"))
    assert from_git.folder in library.parents
    assert (library.parent / "py.typed").exists()
    program = "#include <kiln/builtin.h>\nint main(void) { return kiln_version() != KILN_VERSION; }"
    (from_git.folder / "main.c").write_text(program)
    flags = ["-I", from_git.value("kiln.include_dir()"), library, f"-Wl,-rpath,{library.parent}"]
    from_git.run(*shlex.split(os.environ.get("CC", "cc")), "main.c", *flags)
    from_git.run("./a.out")


def test_the_command_ends_quietly_when_its_reader_has_gone(from_git):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([from_git.folder / "bin/kiln", "--help"], stdout=writer)
    os.close(writer)
    assert done.returncode == -signal.SIGPIPE


def test_the_wheel_suits_every_python_of_its_platform(wheel):
    assert wheel.name.startswith("kiln_cuda-")
    assert re.search(rf"-py3-none-manylinux_2_\d+_{os.uname().machine}\.whl", wheel.name)


@pytest.mark.parametrize("major", [12, 13])
def test_an_extra_brings_all_that_compiling_needs(wheel, downloads, tmp_path, source_dir, major):
    fresh = Environment(tmp_path / "environment", downloads)
    fresh.run("pip", "install", f"{wheel}[cu{major}]")
    # With no driver, neither version of NVRTC is too new.
    fresh.variables["KILN_DRIVER"] = "absent.so"
    version, *paths = json.loads(fresh.value("__import__('json').dumps(kiln.compiler_info())"))
    assert version[0] == major
    assert all(fresh.folder in Path(path).parents for path in paths)
    (fresh.folder / "total.cu").write_text(CUB_AND_HALF)
    # Python asks for some layouts by itself, so only a build with all of them is the command's.
    image = "kiln.compile('total.cu', options=['--layouts'])"
    signature = fresh.value(f"{image}.targets[0].kernels[0].signature")
    assert signature == "total(const __half *, float *)"
    again = fresh.run("kiln", "compile", "total.cu", "--layouts", "--json")
    assert json.loads(again)["cache"] == "hit"

    # The library's messages name these packages too.
    packages = runpy.run_path(source_dir / "scripts/workspace.py")["CUDA_PACKAGES"][str(major)]
    project = (source_dir / "pyproject.toml").read_text()
    assert all(f'"{package}"' in project for package in packages)
