"""Gets the tools that the scripts need, under .tools/ where it can, and builds the project."""

from __future__ import annotations

import importlib.util
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".tools/venv"
WHEELS = ROOT / ".tools/cuda"

_CUDA_12 = [
    f"nvidia-{part}-cu12"
    for part in ("cuda-nvrtc", "nvjitlink", "cuda-runtime", "cuda-cccl", "cuda-nvcc")
]
# "12" and "13" are what the library's messages tell a user to install; a test holds them equal.
CUDA_PACKAGES = {
    "12.4": [f"{package}==12.4.*" for package in _CUDA_12],
    "12.8": [f"{package}==12.8.*" for package in _CUDA_12],
    "12": _CUDA_12,
    "13.0": ["cuda-toolkit[nvrtc,nvjitlink,cudart,cccl,crt]==13.0.*"],
    "13": ["cuda-toolkit[nvrtc,nvjitlink,cudart,cccl,crt]>=13.1,<14"],
}


def say(message: str) -> None:
    print(f"== {message}", file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    """Runs a command in the checkout. A quiet one shows its output only if it fails."""
    pipe = subprocess.PIPE if quiet else None
    done = subprocess.run(
        command, cwd=ROOT, stdout=pipe, stderr=subprocess.STDOUT if quiet else None
    )
    if done.returncode and quiet:
        sys.stderr.buffer.write(done.stdout)
    return done.returncode == 0


def run(*command: str | Path, quiet: bool = False) -> None:
    if not succeeds(*command, quiet=quiet):
        sys.exit(f"failed: {shlex.join(map(str, command))}")


class Workspace:
    """A build folder, and this process's environment set up for it."""

    def __init__(self, build: Path, offline: bool) -> None:
        self.build = build.resolve()
        self.kiln = self.build / "cli/kiln"
        self.offline = offline
        folders = [str(VENV / "bin"), os.environ["PATH"], sysconfig.get_path("scripts")]
        os.environ["PATH"] = os.pathsep.join(folders)

    def install_system(self, *packages: str) -> bool:
        """Debian's packages, for what cannot live in the checkout."""
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        if self.offline or not all(map(shutil.which, [*sudo, "apt-get"])):
            return False
        command = [*sudo, "apt-get", "-qq", "-o", "Acquire::Retries=0"]
        say(f"installing {' '.join(packages)} with apt-get")
        succeeds(*command, "update", quiet=True)
        return succeeds(*command, "install", "-y", "--no-install-recommends", *packages, quiet=True)

    def pip_install(self, packages: Sequence[str], *options: str | Path) -> bool:
        return self.pip("install", packages, *options)

    def pip(self, verb: str, packages: Sequence[str], *options: str | Path) -> bool:
        if self.offline:
            return False
        if not (VENV / "bin/pip").exists():
            if not importlib.util.find_spec("ensurepip"):
                self.install_system("python3-venv")
            if not succeeds(sys.executable, "-m", "venv", VENV, quiet=True):
                return False
        say(f"{verb}ing {' '.join(packages)} under .tools/")
        pip = [str(VENV / "bin/python"), "-m", "pip", verb, "--quiet", "--retries=1"]
        return succeeds(*pip, *options, *packages, quiet=True)

    def require_program(self, program: str, *packages: str) -> None:
        if not shutil.which(program) and not self.pip_install(packages or [program]):
            sys.exit(
                f"{program} is missing, and could not be installed. Run: pip install {program}"
            )

    def cuda_wheels(self, name: str, packages: Sequence[str] = (), *options: str) -> Path | None:
        """The folder with the packages, by default CUDA_PACKAGES[name], if it can be had."""
        folder, unfinished = WHEELS / name, WHEELS / f"{name}.unfinished"
        if not folder.exists():
            shutil.rmtree(unfinished, ignore_errors=True)
            if not self.pip_install(
                packages or CUDA_PACKAGES[name], "--target", unfinished, *options
            ):
                return None
            unfinished.rename(folder)
        return folder

    def unpack_debian(self, name: str, *packages: str) -> bool:
        """For headers whose libraries, with all that those depend on, are not needed."""
        folder, unfinished = WHEELS / name, WHEELS / f"{name}.unfinished"
        if folder.exists():
            return True
        if self.offline or not shutil.which("apt-get"):
            return False

        say(f"unpacking {' '.join(packages)} under .tools/")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        download = ["apt-get", "-qq", "-o", "Acquire::Retries=0", "download", *packages]
        if subprocess.run(download, cwd=unfinished, capture_output=True).returncode:
            return False
        for archive in unfinished.glob("*.deb"):
            run("dpkg-deb", "--extract", archive, unfinished)
        unfinished.rename(folder)
        return True

    def download_wheel_needs(self) -> bool:
        """What building Kiln's own wheel and installing its extras take, for use with no index."""
        folder, unfinished = WHEELS / "downloads", WHEELS / "downloads.unfinished"
        if not folder.exists():
            tools = ["meson-python", "ninja", "patchelf", "wheel"]
            curand = ["nvidia-curand-cu12", "cuda-toolkit[curand]"]
            packages = [*tools, *CUDA_PACKAGES["12"], *CUDA_PACKAGES["13"], *curand]
            if not self.pip("download", packages, "--dest", unfinished):
                return False
            unfinished.rename(folder)
        return True

    def require_meson(self) -> None:
        self.require_program("ninja")
        self.require_program("meson")
        if subprocess.check_output(["meson", "--version"]).startswith(b"0."):
            self.pip_install(["meson>=1.0"])

    def build_library(self, *options: str) -> None:
        """Builds the library and the command, and sees that they find an NVRTC."""
        self.require_meson()
        say(f"building in {self.build}")
        is_set_up = (self.build / "build.ninja").exists()
        if options or not is_set_up:
            run("meson", "configure" if is_set_up else "setup", self.build, *options, quiet=True)
        run("ninja", "-C", self.build, "cli/kiln", quiet=True)
        self.provide_nvrtc()

    def doctor(self) -> Any:
        """What `kiln doctor` finds, even if that is a problem."""
        done = subprocess.run([self.kiln, "doctor", "--json"], stdout=subprocess.PIPE)
        return json.loads(done.stdout)

    def provide_nvcc(self) -> None:
        """One of NVRTC's release, since another makes other code, and objects that do not link."""
        if shutil.which("nvcc"):
            return
        release = self.doctor()["compiler"]["version"]
        packages = [f"cuda-toolkit[nvcc,cudart,cccl,crt]=={release}.*"]
        # CUDA 12's wheels hold no nvcc.
        has_wheels = release and not release.startswith("12.")
        if has_wheels and (wheels := self.cuda_wheels(f"nvcc-{release}", packages)):
            # It looks for its headers beside the first file of its name on the PATH.
            folder = next(wheels.glob("nvidia/*/bin"))
            os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"
        else:
            say("no nvcc was found, and none could be fetched")

    def provide_nvrtc(self) -> None:
        found = self.doctor()
        compiler = found["compiler"]
        if "KILN_NVRTC" in os.environ or (
            compiler["nvjitlink"] and compiler["cccl"] and not compiler["problem"]
        ):
            return
        is_old = (found["driver"]["version"] or "").startswith("12.") or any(
            int(gpu["arch"][len("sm_") :]) < 75 for gpu in found["gpus"]
        )
        wheels = self.cuda_wheels("12" if is_old else "13")
        if wheels:
            os.environ["KILN_NVRTC"] = str(next(wheels.glob("nvidia/*/lib/libnvrtc.so.*")))
        else:
            say("no complete NVRTC was found, and none could be fetched; see `kiln doctor`")
