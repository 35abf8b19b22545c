"""Each example, built and run as its reader would."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

HERE = Path(__file__).parent
EXAMPLES = HERE.parent.parent / "examples"


@pytest.fixture(scope="session")
def linked(installed, compile_c):
    return lambda name: compile_c(EXAMPLES / name, *installed.flags("--cflags", "--libs"))


@pytest.fixture(scope="session")
def deadlines(installed, linked):
    program = linked("deadlines/deadlines.c")
    return lambda *words: installed.run(program, *map(str, words), cwd=EXAMPLES / "deadlines")


def output_of(result):
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_pkg_config(installed, linked):
    assert output_of(installed.run(linked("pkg-config/double.c"))) == "10\n"


def test_dlopen(installed, compile_c):
    program = compile_c(EXAMPLES / "dlopen/double.c", *installed.flags("--cflags"), "-ldl")
    assert "libkiln" not in subprocess.check_output(["readelf", "-d", program], text=True)
    assert output_of(installed.run(program)) == "10\n"
    assert subprocess.check_output([program, installed.library], text=True) == "10\n"


def test_ctypes(installed):
    script = EXAMPLES / "ctypes/double.py"
    assert len(script.read_text().splitlines()) <= 10
    assert output_of(installed.run(sys.executable, script)) == "2 4 6 42\n"


@pytest.mark.parametrize("device", ["", "cpu"])
def test_demo(installed, linked, gpu_count, monkeypatch, device):
    monkeypatch.setenv("KILN_DEVICE", device)
    where, *results = output_of(installed.run(linked("demo/demo.c"))).splitlines()
    assert ("cuda:0" if gpu_count and not device else "the CPU") in where
    # A nonce starts with its last chained digest, xor the digest of the whole chain.
    last = 0x297B52C8F928DF99E1A7A6F30D8B6EF340DFD9E2F23BEA55F7869E05F80DB950
    whole = 0x6FBCFB5EE2FF2F928B5D2976CCF69C2301B7EFCDCDEC7C1F60648F03BEF00061
    assert [line.split(": ")[1] for line in results] == [
        "2 4 6 42",
        "da8f08c02a67ba9a56bdd0798e48ae0714215e093b5b850649a37718993f54a2",
        f"{last ^ whole:064x}",
        "10",
    ]


def test_own_kernel(installed, linked, gpu):
    assert output_of(installed.run(linked("own-kernel/saxpy.c"))) == "12 24 36\n"


def test_own_kernel_says_that_it_needs_a_gpu(installed, linked, monkeypatch):
    monkeypatch.setenv("KILN_DEVICE", "cpu")
    result = installed.run(linked("own-kernel/saxpy.c"))
    assert (result.returncode, result.stdout) == (1, "")
    assert "GPU" in result.stderr


@pytest.fixture(scope="session")
def product(installed, linked):
    program = linked("matrix-product/product.c")
    return lambda: installed.run(program, cwd=EXAMPLES / "matrix-product")


@pytest.fixture(scope="session")
def cub_sum(installed, compile_c, tmp_path_factory):
    folder, example = tmp_path_factory.mktemp("cub-sum"), EXAMPLES / "cub-sum"
    bind = ["bind", "sum.cu", "--no-cache", "-o", folder / "gpu"]
    assert output_of(installed.run(installed.command, *bind, cwd=example)) == ""
    flags = [folder / "gpu.c", "-I", folder, *installed.flags("--cflags", "--libs")]
    program = compile_c(example / "sum.c", *flags)
    return lambda: installed.run(program)


def test_matrix_product(gpu, product):
    assert output_of(product()) == "5000 of 5000 entries equal the CPU's\n"


def test_tuning(gpu, installed, linked):
    program = linked("tuning/tune.c")
    first, second = (
        output_of(installed.run(program, cwd=EXAMPLES / "tuning")).splitlines() for _ in range(2)
    )
    assert len(first) == 225 and all(" ms " in line for line in first[:-1])
    assert len(second) == 2 and second[-1] == first[-1].replace("new", "remembered")


def test_cub_sum(gpu, cub_sum):
    assert output_of(cub_sum()) == "1 + 2 + ... + 1000000 = 500000500000\n"


def test_both_notice_a_kernel_that_did_not_run(product, cub_sum, stand_in_driver, monkeypatch):
    monkeypatch.setenv("KILN_DRIVER", stand_in_driver)
    results = [(done.returncode, done.stdout, done.stderr) for done in (product(), cub_sum())]
    assert results == [
        (1, "0 of 5000 entries equal the CPU's\n", ""),
        (1, "1 + 2 + ... + 1000000 = 0\n", ""),
    ]


def test_the_command_finds_its_library_in_a_moved_prefix(installed, tmp_path):
    moved = tmp_path / "moved here"
    shutil.copytree(installed.command.parent.parent, moved, symlinks=True)
    command = moved / "bin/kiln"
    listing = {**os.environ, "LD_TRACE_LOADED_OBJECTS": "1"}
    assert f"libkiln.so.1 => {moved}" in subprocess.check_output([command], env=listing, text=True)
    version = subprocess.check_output([command, "--version"], text=True)
    assert version.split() == ["kiln", *installed.flags("--modversion")]


def test_the_deadline_kernel_links_the_device_library_with_no_flags(installed):
    result = installed.run(installed.command, "compile", "--json", EXAMPLES / "deadlines/hits.cu")
    (kernel,) = json.loads(output_of(result))["kernels"]
    assert kernel["name"] == "find_hits"
    assert [param["size"] for param in kernel["params"]] == [8, 8, 32, 4, 8]


def read_rows(path):
    rows = [line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#")]
    assert rows
    return rows


def check_deadlines(deadlines, path):
    def check(row):
        account, nonce, form, signature, height, target, scoop, hit, deadline, _ = row
        found = output_of(deadlines(account, nonce, 1, form, signature, height, target))
        assert found == f"scoop {scoop} nonce {nonce} hit {hit} deadline {deadline}\n"

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(check, read_rows(path)))


def test_published_deadlines(gpu, deadlines):
    check_deadlines(deadlines, HERE / "deadlines.tsv")


def test_all_deadlines(gpu, shared_dir, deadlines):
    check_deadlines(deadlines, shared_dir / "poc/deadlines.tsv")


def test_the_best_deadline_of_a_range_is_the_least_of_its_nonces(gpu, deadlines):
    account, _, *challenge = read_rows(HERE / "deadlines.tsv")[0][:6]
    singly = [output_of(deadlines(account, nonce, 1, *challenge)) for nonce in range(1, 5)]
    best = min(singly, key=lambda line: int(line.split()[5]))
    assert output_of(deadlines(account, 1, 4, *challenge)) == best


@pytest.mark.parametrize(
    ("place", "word"), [(0, "-1"), (1, 2**64), (2, 0), (3, "poc3"), (4, "6e"), (6, 0)]
)
def test_deadlines_refuses_bad_arguments(deadlines, place, word):
    words = [1, 0, 1, "poc2", "00" * 32, 0, 1]
    words[place] = word
    result = deadlines(*words)
    assert result.returncode == 2
    assert "usage" in result.stderr
