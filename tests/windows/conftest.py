"""Runs the Windows build under Wine. scripts/test-windows prepares both, and no other run collects
these tests."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

if "KILN_TEST_WINDOWS_PREFIX" not in os.environ:
    collect_ignore_glob = ["test_*.py"]

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
KERNEL = "__global__ void k(long n, size_t size, float *out) { *out = n + size; }\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """Starts programs in one folder. Paths among the arguments and settings become Windows's."""

    def __init__(self, prefix, folder, settings):
        self.prefix, self.folder, self.settings = prefix, folder, settings

    def write(self, name, text=KERNEL):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def start(self, *words, **settings):
        def spell(value):
            return windows_path(value) if isinstance(value, Path) else value

        kept = {name: value for name, value in os.environ.items() if name.startswith("WINE")}
        chosen = {name: spell(value) for name, value in {**self.settings, **settings}.items()}
        return subprocess.Popen(
            [shutil.which("wine"), *map(spell, words)],
            cwd=self.folder,
            env={"LC_ALL": "C.UTF-8", **kept, **{k: v for k, v in chosen.items() if v is not None}},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def finish(self, process, status=0, given=b""):
        """Gives the standard output and the standard error, with their line ends as they were."""
        try:
            output, errors = process.communicate(given, timeout=300)
        finally:
            process.kill()
        assert process.returncode == status, errors.decode(errors="replace")
        return output.decode(), errors.decode()

    def start_kiln(self, *words, **settings):
        return self.start(self.prefix / "bin/kiln.exe", *words, **settings)

    def kiln(self, *words, status=0, given=b"", **settings):
        return self.finish(self.start_kiln(*words, **settings), status, given)

    def json(self, *words, **options):
        return json.loads(self.kiln(*words, "--json", **options)[0])


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """The installation, moved."""
    moved = tmp_path_factory.mktemp("prefix") / "Kiln é 文"
    return shutil.copytree(os.environ["KILN_TEST_WINDOWS_PREFIX"], moved)


@pytest.fixture(scope="session")
def wheels():
    """Holds NVIDIA's wheels for Windows, in the folders 12 and 13."""
    return Path(os.environ["KILN_TEST_WINDOWS_WHEELS"])


@pytest.fixture
def wine(prefix, wheels, tmp_path, cache_dir):
    """With NVRTC 13, an empty cache and no driver."""
    return Wine(prefix, tmp_path, {"KILN_CACHE_DIR": cache_dir, "PYTHONPATH": wheels / "13"})


@pytest.fixture(scope="session")
def mingw(prefix, tmp_path_factory):
    def build(name, *words):
        output = tmp_path_factory.mktemp("built") / name
        flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{prefix}/include"]
        flags += [f"-I{ROOT}/lib", f"-I{ROOT}/tests/support"]
        subprocess.run(["x86_64-w64-mingw32-gcc", *flags, *words, "-o", output], check=True)
        return output

    return build


@pytest.fixture(scope="session")
def consumer(mingw):
    return mingw("consumer.exe", "-municode", HERE / "consumer.c")


@pytest.fixture(scope="session")
def scanner(mingw):
    return mingw("scanner.exe", "-municode", HERE / "scanner.c")


@pytest.fixture(scope="session")
def stand_in_driver(mingw):
    posix = [f"-I{HERE}/posix", "-Daligned_alloc(to,size)=_aligned_malloc(size,to)", "-pthread"]
    source = ROOT / "tests/support/stand_in_driver.c"
    return mingw("nvcuda.dll", "-shared", "-static", *posix, source)


@pytest.fixture
def on_drive_c():
    """Gives a free path on C:, which is emptied after the test."""
    claimed = []

    def claim(name):
        claimed.append(Path(os.environ["WINEPREFIX"], "drive_c", name))
        remove(claimed[-1])
        return claimed[-1]

    def remove(path):
        if path.is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)

    yield claim
    for path in claimed:
        remove(path)


@pytest.fixture
def driver(stand_in_driver, on_drive_c):
    """The stand-in, where NVIDIA's installer puts the real one."""
    return shutil.copy(stand_in_driver, on_drive_c("windows/system32/nvcuda.dll"))
