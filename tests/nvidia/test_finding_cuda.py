"""Which NVRTC and driver are chosen, with NVIDIA's real wheels and the system's toolkit hidden."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parent.parent / "image/sample/version-1.kiln"


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def nvrtc_of(site):
    return next(site.glob("nvidia/*/lib/libnvrtc.so.*"))


def as_toolkit(root, wheels, lib="lib64"):
    link(root / lib, wheels / "nvidia/cu13/lib")
    return root


def as_python(prefix, wheels):
    link(prefix / "lib/python3.12/site-packages", wheels)
    return prefix


def copy_nvrtc(wheels, folder, pattern="libnvrtc*.so.*"):
    folder.mkdir(parents=True, exist_ok=True)
    for library in nvrtc_of(wheels).parent.glob(pattern):
        shutil.copy(library, folder)
    return folder / nvrtc_of(wheels).name


@pytest.mark.parametrize(("driver", "version"), [(12080, "12"), (13000, "13")])
def test_without_nvrtc_the_error_says_where_and_what(bare, source_dir, driver, version):
    bare.write_kernel()
    message = bare.fails("NO_COMPILER", "build", "k.cu", STAND_IN_VERSION=driver, CUDA_HOME="/a")
    assert "/a/lib64" in message and "/usr/local/cuda/lib64" in message and "KILN_NVRTC" in message
    # The other tests run on what pip installs for these very words.
    packages = runpy.run_path(source_dir / "scripts/workspace.py")["CUDA_PACKAGES"][version]
    assert shlex.split(re.search("pip install (.*?) or set", message)[1]) == packages


def test_a_bundle_needs_only_the_driver(bare):
    for arch, chosen in ((75, "sm_75"), (90, "sm_90"), (120, "sm_90")):
        outcome = bare("run", SAMPLE, STAND_IN_ARCH=arch)
        assert (outcome["launched"], outcome["loaded"]) == (chosen, "")


PLACES = {
    "KILN_NVRTC": lambda root, wheels: nvrtc_of(wheels),
    "LD_PRELOAD": lambda root, wheels: nvrtc_of(wheels),
    "PYTHONPATH": lambda root, wheels: wheels,
    "VIRTUAL_ENV": as_python,
    "HOME": lambda root, wheels: as_python(root / ".local", wheels).parent,
    "CONDA_PREFIX": lambda root, wheels: as_toolkit(root, wheels, "lib"),
    "CUDA_HOME": as_toolkit,
    "CUDA_PATH": as_toolkit,
    "LD_LIBRARY_PATH": lambda root, wheels: nvrtc_of(wheels).parent,
}


@pytest.mark.parametrize("variable", PLACES)
def test_each_place_is_searched(bare, wheels, variable):
    setting = PLACES[variable](bare.folder / "a place", wheels("13"))
    found = bare("compiler", **{variable: setting})
    assert found["nvrtc"] == str(nvrtc_of(wheels("13")))
    assert all(found[part].startswith(str(wheels("13"))) for part in ("nvjitlink", "cccl"))


def test_places_are_searched_in_order(bare, wheels):
    # Libraries that are never loaded need not be real, and a build names the one that it tried.
    settings, files = {}, {}
    for variable in PLACES:
        site = bare.folder / "sites" / variable
        for name in ("libnvrtc.so.13", "libnvrtc-builtins.so.13.0"):
            files[variable] = bare.write(site / "nvidia/cu13/lib" / name, "").parent
        settings[variable] = PLACES[variable](bare.folder / variable, site)
    del settings["LD_PRELOAD"]
    for variable in list(settings):
        assert f"cannot load {files[variable]}/" in bare.fails(
            "NO_COMPILER", "compiler", **settings
        )
        del settings[variable]


def test_a_copy_in_the_process_comes_first(bare, wheels):
    found = bare("compiler", LD_PRELOAD=nvrtc_of(wheels("12.4")), PYTHONPATH=wheels("13"))
    assert found["version"] == "12040" and found["loaded"].count("libnvrtc.so") == 1


def test_what_the_pip_on_the_path_installed_is_found(bare, wheels):
    prefix = as_python(bare.folder / "python", wheels("13"))
    assert bare("compiler", PATH=f"/usr/bin:/bin:{prefix}/bin")["version"].startswith("13")
    as_python(bare.folder / "pyenv/versions/3.12.1", wheels("12.4"))
    shims = bare.folder / "pyenv/shims"
    assert bare("compiler", PATH=f"/usr/bin:/bin:{shims}")["version"] == "12040"


def test_a_virtual_environment_need_not_be_activated(bare, wheels):
    prefix = as_python(bare.folder / "venv", wheels("13"))
    link(prefix / "bin/python", bare.program)
    bare.write("venv/pyvenv.cfg", "")
    for bare.program in (prefix / "bin/python", "venv/bin/python"):
        assert bare("compiler")["nvrtc"] == str(nvrtc_of(wheels("13")))


def test_the_current_folder_is_never_searched(bare, wheels):
    link(bare.folder / "nvidia", wheels("13") / "nvidia")
    link(bare.folder / "libnvrtc.so.13", nvrtc_of(wheels("13")))
    as_toolkit(as_python(bare.folder, wheels("13")), wheels("13"))
    relative = dict.fromkeys(PLACES.keys() - {"KILN_NVRTC", "LD_PRELOAD"}, ".")
    relative.update(PYTHONPATH=":.", PATH="/usr/bin:/bin:bin:.:")
    assert "was not found" in bare.fails("NO_COMPILER", "compiler", **relative)


def test_a_set_that_the_driver_runs_is_preferred(bare, wheels):
    both = f"{wheels('13')}:{wheels('12')}"
    assert bare("compiler", PYTHONPATH=both)["version"].startswith("13")
    assert bare("compiler", PYTHONPATH=both, STAND_IN_VERSION=12020)["version"] == "12090"
    bare.write_kernel()
    assert bare("launch", "k.cu", PYTHONPATH=both, STAND_IN_ARCH=70)["launched"] == "sm_70"


def test_an_nvrtc_that_makes_faster_code_is_preferred(bare, wheels):
    assert bare("compiler", PYTHONPATH=f"{wheels('12')}:{wheels('13')}")["version"] >= "13010"


def test_a_complete_set_is_preferred_and_sets_are_not_mixed(bare, wheels):
    site = bare.folder / "site"
    copy_nvrtc(wheels("12.4"), site / "nvidia/cuda_nvrtc/lib")
    link(site / "nvidia/cuda_runtime/include", wheels("13") / "nvidia/cu13/include")
    assert bare("compiler", PYTHONPATH=f"{site}:{wheels('12')}")["version"] == "12090"
    bare.environment["PYTHONPATH"] = site
    found = bare("compiler")
    assert (found["version"], found["headers"], found["nvjitlink"]) == ("12040", "", "")
    bare.write_kernel()
    assert bare("launch", "k.cu")["launched"] == "sm_90"
    bare.write("f.cu", "__device__ int f() { return 1; }")
    bare.write_kernel("__device__ int f();\n#define V f()")
    message = bare.fails("NO_COMPILER", "build", "k.cu", "f.cu")
    assert "libnvJitLink.so.12" in message and "pip install" in message
    bare.write_kernel("#include <cuda_fp16.h>\n#define V 1")
    assert "nvidia-cuda-runtime-cu12" in bare.fails("COMPILE", "build", "k.cu")
    shutil.rmtree(site)


def test_builtins_are_taken_from_beside_nvrtc(bare, wheels):
    folder = bare.folder / "private"
    bare.write_kernel()
    bare.environment["KILN_NVRTC"] = copy_nvrtc(wheels("13"), folder, "libnvrtc.so.*")
    message = bare.fails("NO_COMPILER", "build", "k.cu")
    assert "libnvrtc-builtins.so.13." in message and str(folder) in message
    copy_nvrtc(wheels("13"), folder, "libnvrtc-builtins.so.*")
    assert f"{folder}/libnvrtc-builtins" in bare("build", "k.cu")["loaded"]
    shutil.rmtree(folder)


def test_a_linker_older_than_nvrtc_is_refused(bare, wheels):
    site = bare.folder / "site"
    copy_nvrtc(wheels("12"), site / "nvidia/cuda_nvrtc/lib")
    link(site / "nvidia/nvjitlink", wheels("12.4") / "nvidia/nvjitlink")
    bare.write_kernel()
    message = bare.fails("NO_COMPILER", "build", "k.cu", "-dlto", PYTHONPATH=site)
    assert "12.4" in message and "12.9" in message and "--upgrade" in message
    shutil.rmtree(site)


def test_a_named_nvrtc_must_be_one(probe, stand_in_driver):
    assert "KILN_NVRTC" in probe.fails("NO_COMPILER", "compiler", KILN_NVRTC=probe.folder)
    text = probe.write("text.so", "no library")
    assert f"cannot load {text}" in probe.fails("NO_COMPILER", "compiler", KILN_NVRTC=text)
    assert "lacks nvrtc" in probe.fails("NO_COMPILER", "compiler", KILN_NVRTC=stand_in_driver)


@pytest.fixture
def driver_folder(probe):
    folder = probe.folder / "driver"
    folder.mkdir()
    search = [str(folder), *filter(None, [probe.environment.get("LD_LIBRARY_PATH")])]
    probe.environment.update(KILN_DRIVER=None, LD_LIBRARY_PATH=":".join(search))
    probe.write_kernel()
    return folder


def test_the_driver_is_opened_by_its_versioned_name(probe, driver_folder, stand_in_driver):
    shutil.copy(stand_in_driver, driver_folder / "libcuda.so.1")
    (driver_folder / "libcuda.so").write_text("a stub, which nothing may open")
    assert probe("launch", "k.cu", STAND_IN_ARCH=86)["launched"] == "sm_86"


def test_without_a_driver_only_launches_fail(probe, driver_folder, gpu_count):
    if gpu_count:
        pytest.skip("this machine has a driver")
    assert probe("build", "k.cu")["cache"] == "miss"
    message = probe.fails("NO_DEVICE", "launch", "k.cu", KILN_DEVICE="cuda:0")
    assert "libcuda.so.1" in message and "Install driver" in message


def test_the_toolkits_stub_is_recognised(probe, driver_folder, gpu_count):
    stub = Path(probe("compiler")["nvrtc"]).parent / "stubs/libcuda.so"
    if not stub.exists():
        pytest.skip("this toolkit has no stub driver")
    link(driver_folder / "libcuda.so.1", stub)
    status = "DRIVER" if gpu_count else "NO_DEVICE"
    assert "stub" in probe.fails(status, "launch", "k.cu", KILN_DEVICE="cuda:0")
