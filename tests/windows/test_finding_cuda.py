"""The search for the driver and NVRTC, in trees laid out as each installer does it."""

import getpass
import os
import shutil

import pytest

USES_HEADERS = """
#include <cuda_fp16.h>
#include <cuda/std/array>
__global__ void k(__half *out) { *out = cuda::std::array<float, 1>{2}[0]; }
"""


def link_or_copy(source, target):
    """Not a symbolic link, which Kiln would follow back to the wheels."""
    try:
        os.link(source, target)
    except FileExistsError:
        pass
    except OSError:
        shutil.copy(source, target)


def fill(folder, *originals):
    for original in originals:
        shutil.copytree(original, folder, copy_function=link_or_copy, dirs_exist_ok=True)


def toolkit_13(root, wheels):
    fill(root / "bin/x64", wheels / "13/nvidia/cu13/bin/x86_64")
    fill(root / "include", wheels / "13/nvidia/cu13/include")
    return root / "bin/x64"


def toolkit_12(root, wheels):
    parts = wheels / "12/nvidia"
    fill(root / "bin", parts / "cuda_nvrtc/bin", parts / "nvjitlink/bin")
    fill(
        root / "include", *(parts / f"cuda_{part}/include" for part in ("runtime", "cccl", "nvcc"))
    )
    return root / "bin"


def conda_13(root, wheels):
    folder = toolkit_13(root / "Library", wheels)
    (root / "Library/include/targets/x64").mkdir(parents=True)
    (root / "Library/include/cccl").rename(root / "Library/include/targets/x64/cccl")
    return folder


def conda_12(root, wheels):
    folder = toolkit_12(root / "Library", wheels)
    fill(root / "Library/include/targets/x64", wheels / "12/nvidia/cuda_cccl/include")
    shutil.rmtree(root / "Library/include/cub")
    return folder


def site_13(root, wheels):
    fill(root, wheels / "13")
    return root / "nvidia/cu13/bin/x86_64"


def venv_13(root, wheels):
    return site_13(root / "Lib/site-packages", wheels)


def venv_12(root, wheels):
    fill(root / "Lib/site-packages", wheels / "12")
    return root / "Lib/site-packages/nvidia/cuda_nvrtc/bin"


@pytest.fixture
def bare(wine):
    del wine.settings["PYTHONPATH"]
    return wine


def assert_compiles_with(wine, folder, **settings):
    compiler = wine.json("doctor", **settings)["compiler"]
    assert compiler["nvrtc"].rpartition("/")[0] == folder
    assert compiler["nvjitlink"]
    wine.write("k.cu", USES_HEADERS)
    assert wine.kiln("compile", "k.cu", **settings) == ("k(__half *)\n", "")


@pytest.mark.parametrize(
    ("variable", "lay_out"),
    [
        ("CUDA_PATH", toolkit_13),
        ("CUDA_PATH", toolkit_12),
        ("CONDA_PREFIX", conda_13),
        ("CONDA_PREFIX", conda_12),
        ("VIRTUAL_ENV", venv_13),
        ("VIRTUAL_ENV", venv_12),
    ],
)
def test_an_installation_off_the_path(bare, wheels, variable, lay_out):
    root = bare.folder / "José 文"
    assert_compiles_with(bare, f"Z:{lay_out(root, wheels)}", **{variable: root})


def test_the_newest_toolkit_under_program_files(bare, wheels, on_drive_c):
    parent = on_drive_c("Program Files/NVIDIA GPU Computing Toolkit")
    toolkit_12(parent / "CUDA/v12.9", wheels)
    toolkit_13(parent / "CUDA/v13.0", wheels)
    assert_compiles_with(bare, f"C:/Program Files/{parent.name}/CUDA/v13.0/bin/x64")


def test_pips_user_folder(bare, wheels, on_drive_c):
    python = f"users/{getpass.getuser()}/AppData/Roaming/Python"
    site_13(on_drive_c(python) / "Python312/site-packages", wheels)
    assert_compiles_with(bare, f"C:/{python}/Python312/site-packages/nvidia/cu13/bin/x86_64")


def test_the_path_and_kiln_nvrtc(bare, wheels):
    folder = toolkit_12(bare.folder / "cuda", wheels)
    assert_compiles_with(bare, f"Z:{folder}", WINEPATH=folder)
    assert_compiles_with(bare, f"Z:{folder}", KILN_NVRTC="cuda\\bin\\nvrtc64_120_0.dll")


def test_a_failure_lists_the_places_and_the_current_folder_is_not_one(bare, wheels):
    fill(bare.folder, wheels / "13/nvidia/cu13/bin/x86_64")
    bare.write("k.cu")
    _, errors = bare.kiln("compile", "k.cu", status=1, CUDA_PATH="C:\\文", PYTHONPATH=".")
    assert "pip install" in errors
    assert "C:\\文/bin/x64\n" in errors


def test_an_nvrtc_that_is_not_a_dll(bare):
    path = bare.write("nvrtc64_130_0.dll", "text")
    bare.write("k.cu")
    assert "cannot load" in bare.kiln("compile", "k.cu", status=1, KILN_NVRTC=path)[1]


def test_the_driver_comes_from_system32(wine, driver):
    found = wine.json("doctor")
    assert found["driver"]["path"].lower() == "c:/windows/system32/nvcuda.dll"
    assert found["device"]["name"] == "cuda:0"


def test_a_driver_elsewhere_needs_its_path(wine, stand_in_driver, prefix):
    copy = wine.folder / "nvcuda.dll"
    shutil.copy(stand_in_driver, copy)
    shutil.copytree(prefix / "bin", wine.folder, dirs_exist_ok=True)
    beside = wine.start(wine.folder / "kiln.exe", "doctor", "--json", WINEPATH=wine.folder)
    assert '"cpu"' in wine.finish(beside)[0]
    assert wine.json("doctor", KILN_DRIVER=copy)["device"]["name"] == "cuda:0"


def test_a_broken_driver_is_not_a_quiet_fall_back(wine, driver):
    driver.write_text("damaged")
    found = wine.json("doctor", status=1)
    assert found["device"]["name"] is None
    assert "nvcuda.dll" in found["driver"]["problem"]
