"""Kernels in other processes, which have neither the sources nor NVRTC."""

import pickle

import pytest

# The stand-in driver runs no kernel, so there the array keeps its zeros.
TASK = """
        import os, kiln

        def task(kernel, value):
            try:
                kiln.compiler_info()
            except kiln.NoCompilerError:
                out = kiln.zeros(1, "int32")
                kernel[1, 1](out, value)
                return out.tolist()[0], os.getpid()

        def check(results):
            expected = [0] * 4 if "KILN_DRIVER" in os.environ else [0, 1, 2, 3]
            assert [value for value, _ in results] == expected
            assert os.getpid() not in [process for _, process in results]
"""
NO_NVRTC = {"KILN_NVRTC": "absent.so"}


def test_a_copy_is_a_module_of_its_own(kiln, module):
    one, two = pickle.loads(pickle.dumps([module["scale"], module["count"]]))
    assert one.module is two.module
    assert one.info.signature == module["scale"].info.signature
    assert one.cuda_handles()[1] == two.cuda_handles()[1] != module["scale"].cuda_handles()[1]


def test_a_named_device_is_kept(kiln, image, stand_in):
    module = kiln.load(image, device="cuda:1")
    pickle.loads(pickle.dumps(module))["nothing"][1, 1]()
    assert stand_in.launch.gpu == 1


def test_a_kernel_passes_through_a_process_with_no_gpu(python, module, tmp_path):
    (tmp_path / "kernel").write_bytes(pickle.dumps(module["scale"]))
    code = (
        "import pickle; k = pickle.load(open('kernel', 'rb')); pickle.dump(k, open('back', 'wb'))"
    )
    python(code, KILN_DRIVER="absent.so", **NO_NVRTC)
    assert pickle.loads((tmp_path / "back").read_bytes()).info.name == "scale"


def test_multiprocessing(python):
    main = """
        if __name__ == "__main__":
            import multiprocessing
            kernel = kiln.load("kernels.kiln")["echo_int32"]
            os.remove("kernels.kiln")
            with multiprocessing.get_context("spawn").Pool(2) as pool:
                check(pool.starmap(task, [(kernel, value) for value in range(4)]))
    """
    python(TASK + main, **NO_NVRTC)


def test_dask(python):
    pytest.importorskip("distributed")
    main = """
        if __name__ == "__main__":
            from distributed import Client, LocalCluster
            kernel = kiln.load("kernels.kiln")["echo_int32"]
            os.remove("kernels.kiln")
            local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
            with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
                check(client.gather([client.submit(task, kernel, value) for value in range(4)]))
    """
    python(TASK + main, **NO_NVRTC)
