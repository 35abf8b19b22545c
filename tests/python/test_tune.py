"""The tuner and timing. tests/tune has the rules of the search; here real kernels run."""

from threading import get_ident

import pytest

# STRIDE 3 is quick because it leaves values out. The others waste time in proportion to WASTE.
SOURCE = """
__constant__ float factor;
template <class T, int STRIDE> __global__ void scale(T *y, const T *x, int n) {
    static_assert(STRIDE != 2, "no twos");
    for (long long start = clock64(); STRIDE == 1 && clock64() - start < 100000 * WASTE;) {}
    int i = (blockIdx.x * blockDim.x + threadIdx.x) * STRIDE;
    if (i < n) y[i] += factor * x[i];
}
"""
COUNT = 4096


@pytest.fixture
def problem(np):
    x, y = np.arange(COUNT, dtype=np.float32), np.ones(COUNT, np.float32)
    return {
        "source": SOURCE,
        "knobs": {"T": [np.float32, np.float64], "STRIDE": [1, 2, 3], "BLOCK": [128, 2048]},
        "macros": {"WASTE": [4, 1, 16]},
        "rule": lambda t: (COUNT // t.BLOCK, t.BLOCK) if t.STRIDE == 1 or t.WASTE == 1 else None,
        "args": [y, x, COUNT],
        "reference": {0: y + 3 * x},
        "variables": {"factor": np.full(1, 3, np.float32)},
    }


@pytest.mark.parametrize("place", ["host", "device"])
def test_the_fastest_right_kernel_wins_and_is_remembered(kiln, gpu, np, problem, place):
    if place == "device":
        problem["args"][:2] = map(kiln.array, problem["args"][:2])
    y = problem["args"][0]
    tuning = kiln.tune("scale<T, STRIDE>", **problem)
    assert tuning.best.values == {"T": np.float32, "STRIDE": 1, "BLOCK": 128, "WASTE": 1}
    assert y.tolist() == [1] * COUNT

    outcomes = [trial.outcome for trial in tuning.trials]
    expected = {"measured": 3, "not built": 4, "wrong": 1, "not launched": 12}
    assert {outcome: outcomes.count(outcome) for outcome in outcomes} == expected
    seconds = {t.values["WASTE"]: t.seconds for t in tuning.trials if t.seconds}
    assert seconds[1] < seconds[4] < seconds[16]

    again = kiln.tune("scale<T, STRIDE>", **problem)
    assert (again.is_remembered, again.best.values) == (True, tuning.best.values)
    again.launch(*problem["args"])
    assert y.tolist() == problem["reference"][0].tolist()


def test_a_tuning_on_a_stream_with_a_cold_cache(kiln, gpu, problem):
    tuning = kiln.tune("scale<T, STRIDE>", **problem, stream=kiln.Stream(), cold_l2=True)
    assert tuning.best.values["WASTE"] == 1


def test_the_per_thread_stream_is_the_callers(kiln, problem, monkeypatch):
    threads = []
    monkeypatch.setattr("kiln._tune.with_copies", lambda *_: threads.append(get_ident()) or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        kiln.tune("scale<T, STRIDE>", **problem, stream=2)
    assert threads == [get_ident()]


@pytest.mark.parametrize("dtype", ["float16", "float64", "int8"])
def test_other_types_are_checked(kiln, gpu, np, dtype):
    source = """#include <cuda_fp16.h>
    template <class T, int V> __global__ void put(T *p) { p[threadIdx.x] = T(-V); }"""
    tuning = kiln.tune(
        "put<T, V>",
        source=source,
        knobs={"T": [dtype], "V": [6, 7]},
        rule=lambda _: (1, 4),
        args=[np.zeros(4, dtype)],
        reference={0: np.full(4, -7, dtype)},
    )
    assert [trial.outcome for trial in tuning.trials] == ["wrong", "measured"]
    assert "-6 at index 0, where the reference has -7" in tuning.trials[0].problem


def test_a_kernel_that_does_nothing_cannot_win(kiln, np, problem):
    problem["source"] = SOURCE.replace("i < n", "false")
    with pytest.raises(kiln.ArgumentError, match=r"none of the 20 trials.* 1 at index 1"):
        kiln.tune("scale<T, STRIDE>", **problem)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"knobs": {"T": "float"}}, "a list of values"),
        ({"rule": lambda _: True}, "a rule gives"),
        ({"rule": lambda _: None}, "no combination"),
        ({"reference": {}}, "no output has a reference"),
        ({"reference": {2: 1}}, r"args\[2\], which is no output"),
        ({"reference": [1]}, "a dict"),
        ({"args": ["y"]}, r"args\[0\] is"),
        ({"budget_seconds": -1}, "budget"),
    ],
)
def test_bad_requests(kiln, problem, change, message):
    with pytest.raises(kiln.ArgumentError, match=message):
        kiln.tune("scale<T, STRIDE>", **{**problem, **change})


def test_a_misspelt_knob_is_told_the_others(kiln, problem):
    with pytest.raises(AttributeError, match="'TILE'; the knobs are T, STRIDE, BLOCK, WASTE"):
        kiln.tune("scale<T, STRIDE>", **{**problem, "rule": lambda trial: trial.TILE})


def test_a_reference_of_another_size_is_refused(kiln, problem):
    problem["reference"][0] = problem["reference"][0][1:]
    with pytest.raises(kiln.ArgumentError, match="4095 of float32"):
        kiln.tune("scale<T, STRIDE>", **problem)


def test_a_rules_exception_is_the_callers(kiln, problem):
    with pytest.raises(AttributeError, match="ABSENT"):
        kiln.tune("scale<T, STRIDE>", **{**problem, "rule": lambda t: t.ABSENT})


def test_progress_shows_on_a_terminal_and_ctrl_c_stops(python):
    done = python("""
        import os, pty, signal, sys, threading, kiln
        signal.signal(signal.SIGINT, signal.default_int_handler)
        terminal, ours = pty.openpty()
        sys.stderr = open(ours, "w")
        def interrupt():
            print(os.read(terminal, 1000).decode().strip())
            os.kill(os.getpid(), signal.SIGINT)
            while True: os.read(terminal, 1000)
        threading.Thread(target=interrupt, daemon=True).start()
        out = kiln.zeros(1, "int32")
        try:
            kiln.tune("k<N>", source="template <int N> __global__ void k(int *p) { *p = N; }",
                      knobs={"N": range(1, 50001)}, rule=lambda _: (1, 1), args=[out],
                      reference={0: kiln.array([1], "int32")})
        except KeyboardInterrupt:
            print(out.tolist())
    """)
    assert done.stdout.startswith("tuning: 1 of 50000") and done.stdout.endswith("\n[0]\n")


def test_timing(kiln, gpu):
    source = """__global__ void wait(int *launches, unsigned long long nanoseconds) {
        auto now = [] {
            unsigned long long time;
            asm volatile("mov.u64 %0, %globaltimer;" : "=l"(time));
            return time;
        };
        for (auto start = now(); now() - start < nanoseconds;) {}
        ++*launches;
    }"""
    launches = kiln.zeros(1, "int32")
    timing = kiln.build_kernel(source, "wait").time((1, 1), launches, 2_000_000, launches=5)
    assert 1.9e-3 < timing.fastest <= timing.median <= timing.slowest
    assert launches.tolist() == [6]
