"""Destruction in any order, threads, Ctrl-C, fork and exit."""

import gc
import itertools
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest


def test_any_order_of_destruction_frees_everything_at_once(kiln, image, stand_in):
    gc.collect()
    gc.disable()
    try:
        before = stand_in.live_objects
        for order in itertools.permutations(["module", "kernel", "stream", "variable", "launch"]):
            held = {"module": kiln.load(image), "stream": kiln.Stream()}
            held["kernel"], held["variable"] = (
                held["module"]["count"],
                held["module"].variable("counter"),
            )
            held["kernel"][1, 1](None)
            held["launch"] = held["kernel"].with_shape(1, 1, stream=held["stream"])
            for name in order:
                if "launch" in held:
                    held["launch"](kiln.empty(1, "int32"))
                if "variable" in held:
                    kiln.copy(held["variable"], 1)
                del held[name]
            assert stand_in.live_objects == before, order
    finally:
        gc.enable()


def test_descriptions_outlive_their_image(kiln, image):
    param = kiln.Image.from_bytes(bytes(image)).targets[0].kernel("scale").params[1]
    gc.collect()
    assert (param.type.element.name, param.type.element.is_const) == ("const float", True)


def test_a_fault_is_raised_and_then_nothing_complains(kiln, module, stand_in):
    out, launch = kiln.empty(1, "int32"), module["count"][1, 1]
    launch(out)
    stand_in.fault = 700
    for call in (lambda: launch(out), kiln.synchronize):
        with pytest.raises(kiln.FaultError):
            call()


def test_threads_share_one_launch(kiln, gpu, module):
    launch = module["echo_int32"][1, 1]

    def echo_many(first):
        out = kiln.empty(200, "int32")
        for i in range(200):
            launch(out[i : i + 1], first + i)
        return out.tolist()

    with ThreadPoolExecutor(4) as pool:
        assert [*itertools.chain(*pool.map(echo_many, range(0, 1600, 200)))] == list(range(1600))


def test_ctrl_c_ends_the_wait_for_a_build(python):
    """The build cannot end until its listener returns, which it does only after the interrupt."""
    python("""
        import os, signal, threading, kiln
        interrupted = threading.Event()

        def listener(level, text):
            if text.startswith("compiling "):
                os.kill(os.getpid(), signal.SIGINT)
                interrupted.wait()

        signal.signal(signal.SIGINT, signal.default_int_handler)
        kiln.set_log(listener, "info")
        try:
            kiln.compile(source="__global__ void k() {}")
        except KeyboardInterrupt:
            assert kiln.double(4, device="cpu") == 8
            interrupted.set()
        assert interrupted.is_set()
    """)


def test_ctrl_c_ends_a_process_whose_kernel_runs_on(python, gpu):
    done = python(
        """
        import os, signal, threading, time, kiln
        signal.signal(signal.SIGINT, signal.default_int_handler)
        module, out = kiln.load("kernels.kiln"), kiln.zeros(1, "float32")
        module["set_late"][1, 1](out, 1, 10**10)
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        start = time.monotonic()
        try:
            kiln.synchronize()
        finally:
            print(time.monotonic() - start, flush=True)
        """,
        status=-signal.SIGINT,
    )
    assert float(done.stdout) < 3, "the kernel takes five seconds or more"


def test_ctrl_c_ends_the_wait_for_a_small_copy(python, gpu):
    python("""
        import os, signal, threading, time, kiln
        signal.signal(signal.SIGINT, signal.default_int_handler)
        module, out = kiln.load("kernels.kiln"), kiln.zeros(1, "float32")
        module["set_late"][1, 1, 0, kiln.Stream()](out, 1, 10**10)
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        start = time.monotonic()
        try:
            out.tolist()
        except KeyboardInterrupt:
            os._exit(int(time.monotonic() - start > 3))
        os._exit(2)
    """)


def test_fork(python):
    python("""
        import os, kiln

        def in_child(work):
            if (child := os.fork()) == 0:
                try:
                    work()
                except kiln.ForkedError as error:
                    os._exit(7 if "fork" in str(error) else 1)
                os._exit(0)
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])

        def launch():
            kiln.load("kernels.kiln")["nothing"][1, 1]()
            kiln.synchronize()

        assert kiln.double(1, device="cpu") == 2
        assert kiln.array([1], "int32", device="cpu").tolist() == [1]
        assert in_child(launch) == 0
        bound = kiln.load("kernels.kiln")["nothing"][1, 1]
        launch()
        assert [in_child(work) for work in (launch, bound, kiln.synchronize)] == [7, 7, 7]
    """)


def test_exit_is_quiet(python, np):
    done = python("""
        import atexit, numpy, kiln
        atexit.register(lambda: (module["nothing"][1, 1](), kiln.synchronize(), print("late")))
        kiln.set_log(lambda level, text: None, "debug")
        module, stream, data = kiln.load("kernels.kiln"), kiln.Stream(), kiln.empty(1, "int32")
        numpy.kept = numpy.from_dlpack(kiln.zeros(1, "int32", pinned=True))
    """)
    assert (done.stdout, done.stderr) == ("late\n", "")


def test_a_child_forked_during_a_build_does_not_hang(python):
    done = python("""
        import os, signal, threading, time
        import kiln

        def build():
            kiln.compile(source="__global__ void k() {}", options=["--no-cache"], archs=["sm_90"])

        def keep_building():
            while True:
                build()

        build()
        threading.Thread(target=keep_building, daemon=True).start()
        for _ in range(10):
            time.sleep(0.053)
            if not os.fork():
                signal.alarm(60)
                try:
                    build()
                except kiln.ForkedError:
                    os._exit(7)
                os._exit(0)
        print(*{os.waitstatus_to_exitcode(os.wait()[1]) for _ in range(10)}, flush=True)
        os._exit(0)
    """)
    assert set(done.stdout.split()) - {"0"} == {"7"}
