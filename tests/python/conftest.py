"""The package, on the GPU if there is one and otherwise on the stand-in driver."""

import ctypes
import importlib
import io
import os
import shutil
import struct
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
PACKAGE_FOLDER = HERE.parent.parent / "python"


class StandInLaunch(ctypes.Structure):
    _fields_ = (
        ("grid", ctypes.c_uint * 3),
        ("block", ctypes.c_uint * 3),
        ("cluster", ctypes.c_uint * 3),
        ("shared_bytes", ctypes.c_uint),
        ("is_cooperative", ctypes.c_bool),
        ("gpu", ctypes.c_int),
        ("stream", ctypes.c_size_t),
        ("arguments", ctypes.c_uint64 * 100),
        ("priority", ctypes.c_int),
        ("carveout", ctypes.c_int),
        ("is_dependent", ctypes.c_bool),
    )


Player = ctypes.CFUNCTYPE(ctypes.c_float, ctypes.POINTER(StandInLaunch))


class StandIn(ctypes.Structure):
    """The start of `struct stand_in`."""

    _fields_ = (
        *((name, ctypes.c_int) for name in ("version", "gpu_count", "arch")),
        *((name, ctypes.c_bool) for name in ("reaches_pageable", "lacks_pools", "is_capturing")),
        *((name, ctypes.c_int) for name in ("max_block_threads", "static_shared_bytes")),
        ("memory_bytes", ctypes.c_size_t),
        ("argument_bytes", ctypes.c_size_t * 100),
        ("verdict", ctypes.c_void_p),
        ("play", Player),
        *((name, ctypes.c_int) for name in ("fault", "calls", "starts", "live_objects")),
        *((name, ctypes.c_int) for name in ("cubin_loads", "ptx_loads", "launches", "waits")),
        ("launch", StandInLaunch),
    )

    def record(self, *sizes):
        self.argument_bytes[:] = [*sizes, *[0] * (100 - len(sizes))]


@pytest.fixture(scope="session")
def settings(build_dir, stand_in_driver, gpu_count, tmp_path_factory):
    """The libraries are private copies, so other tests in this process keep their own driver."""
    folder = tmp_path_factory.mktemp("libraries")
    found = {"KILN_LIBRARY": shutil.copy(build_dir / "lib/libkiln.so", folder)}
    if gpu_count == 0:
        driver = shutil.copy(stand_in_driver, folder)
        found.update(KILN_DRIVER=driver, STAND_IN_GPUS="2")
    return found


@pytest.fixture(scope="session")
def kiln(settings):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(PACKAGE_FOLDER)
        for name, value in settings.items():
            patch.setenv(name, value)
        package = importlib.import_module("kiln")
        assert package.gpu_count() > 0
    return package


@pytest.fixture
def stand_in(kiln, settings):
    if "KILN_DRIVER" not in settings:
        pytest.skip("this watches the stand-in driver, which runs only where there is no GPU")
    driver = StandIn.in_dll(ctypes.CDLL(settings["KILN_DRIVER"]), "stand_in")
    assert driver.memory_bytes == 1 << 30, "StandIn no longer matches stand_in_driver.h"
    yield driver
    driver.record()
    driver.fault, driver.play = 0, Player()
    driver.reaches_pageable = driver.is_capturing = False


@pytest.fixture
def play(request, settings):
    """play(kernel, act): with no GPU, act(*bytes of each argument) stands in for the kernel."""
    driver = request.getfixturevalue("stand_in") if "KILN_DRIVER" in settings else None

    def start(kernel, act):
        sizes = [param.type.size for param in kernel.info.params]

        def run(launch):
            recorded = io.BytesIO(launch[0].arguments)
            act(*(recorded.read(size + -size % 8)[:size] for size in sizes))
            return 0

        if driver:
            driver.record(*sizes)
            driver.play = Player(run)
        return kernel

    return start


@pytest.fixture(scope="session")
def floats():
    """For a played kernel: the floats at a pointer argument."""
    return lambda at, count: (ctypes.c_float * count).from_address(int.from_bytes(at, "little"))


@pytest.fixture
def scale(module, play, floats):
    def act(out, source, factor, count):
        (factor,), (count,) = struct.unpack("f", factor), struct.unpack("i", count)
        floats(out, count)[:] = [factor * each for each in floats(source, count)]

    return play(module["scale"], act)


@pytest.fixture(scope="session")
def np():
    return pytest.importorskip("numpy")


def compiled(kiln, name):
    arch = kiln.Device("cuda:0").info.arch
    return kiln.compile(HERE / name, options=["--no-cache", "--layouts"], archs=[arch])


@pytest.fixture(scope="session")
def image(kiln):
    return compiled(kiln, "kernels.cu")


@pytest.fixture
def module(kiln, image):
    return kiln.load(image)


@pytest.fixture(scope="session")
def parts_image(kiln):
    return compiled(kiln, "parts.cu")


@pytest.fixture
def parts(kiln, parts_image):
    return kiln.load(parts_image)


@pytest.fixture
def calls(kiln, monkeypatch):
    """calls("kiln_copy") is a list that gains the arguments of each later call."""

    def watch(name):
        seen, library = [], kiln._native.library.lib
        function = getattr(library, name)
        monkeypatch.setattr(library, name, lambda *args: (seen.append(args), function(*args))[1])
        return seen

    return watch


@pytest.fixture
def python(settings, image, tmp_path):
    """Runs a script in a new process, whose folder holds kernels.kiln."""
    image.save(tmp_path / "kernels.kiln")

    def run(code, status=0, **variables):
        script = tmp_path / "script.py"
        script.write_text(textwrap.dedent(code))
        path = os.pathsep.join(filter(None, [str(PACKAGE_FOLDER), os.environ.get("PYTHONPATH")]))
        environment = {**os.environ, **settings, "PYTHONPATH": path, **variables}
        done = subprocess.run(
            [sys.executable, script],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def torch(gpu):
    return pytest.importorskip("torch")


@pytest.fixture
def cupy(gpu):
    return pytest.importorskip("cupy")


@pytest.fixture
def jax(gpu):
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    try:
        jax.numpy.arange(4).block_until_ready()
    except jax.errors.JaxRuntimeError as error:
        pytest.skip(f"JAX cannot run its own kernels, as without a toolkit: {error!s:.80}")
    return jax


@pytest.fixture(params=["torch", "cupy"])
def side_stream(request):
    """A current stream that the default one does not wait for, and a maker of arrays."""
    framework = request.getfixturevalue(request.param)
    if request.param == "torch":
        stream = framework.cuda.Stream()
        with framework.cuda.stream(stream):
            yield stream, lambda: framework.zeros(1, device="cuda")
    else:
        with framework.cuda.Stream(non_blocking=True) as stream:
            yield stream, lambda: framework.zeros(1, "f4")
