#!/usr/bin/env python3
"""Measure the launches of PyTorch and JAX operators, against their targets for an H100.

Every launch adds to a total that is checked. The exit status is 1 if a target is missed.
"""

import itertools
import os
import statistics
import sys
import time

import jax
import kiln
import numpy
import torch
import triton
import triton.language as tl
from python_launches import (
    BATCHES,
    LAUNCHES,
    baseline_folder,
    import_baseline,
    launch_microseconds,
    timer,
)

USUAL_SOURCE = """
template <class T> __device__ void add_once(int &total, T limit, int amount) {
    if (blockIdx.x == 0 && (float)limit < 2) total += amount;
}
__global__ void add(int *total, const int *unused, float limit, int amount) {
    add_once(*total, limit, amount);
}
"""
OTHER_SOURCE = """
#include <cuda_fp16.h>
#include <kiln/view.h>

__global__ void add_half(int *total, const int *unused, __half limit, int amount) {
    add_once(*total, limit, amount);
}
__global__ void add_view(kiln::view<int, 1> total, const int *unused, float limit, int amount) {
    add_once(total(0), limit, amount);
}
struct job { int *total; const int *unused; float limit; int amount; };
__global__ void add_job(job each) { add_once(*each.total, each.limit, each.amount); }
__global__ void sum(int *out, const int *in, int amount) { *out = *in + amount; }
"""
USUAL_IN_RELEASE_1_0 = 6.3  # On a quick host. With --baseline it is measured on this one.
CHAINED = 20
GRIDS = 300  # More than a kernel remembers.


@triton.jit
def triton_add(total, unused, limit, amount):
    if limit < 2:
        tl.store(total, tl.load(total) + amount)


def on_side_stream(batch):
    stream = torch.cuda.Stream()

    def run():
        with torch.cuda.stream(stream):
            return batch()

    return run


def contenders(module, baseline):
    """For each name, a timer and the tensor that holds its total."""
    found = {}

    def enter(name, statement, wrap=lambda batch: batch, **names):
        total = torch.zeros(2, 2, dtype=torch.int32, device="cuda")
        names.update(total=total, column=total[:, 0], other=total.clone())
        found[name] = wrap(timer(statement, **names)), total[0, :1]

    add, usual = module["add"], "launch(total, other, 1.0, 6)"
    limited = "launch(total, other, limit, 6)"
    enter("usual", usual, launch=add[1, 1])
    if baseline:
        earlier = import_baseline(baseline).build_kernel(USUAL_SOURCE, "add")
        enter("baseline", usual, launch=earlier[1, 1])
    enter("-inf", limited, launch=add[1, 1], limit=-float("inf"))
    enter("NumPy scalar", limited, launch=add[1, 1], limit=numpy.float32(1))
    enter("__half scalar", usual, launch=module["add_half"][1, 1])
    enter("None on a side stream", "launch(total, None, 1.0, 6)", on_side_stream, launch=add[1, 1])

    grids = itertools.cycle(range(1, GRIDS + 1))
    enter("new grid", "add[next(grids), 1](total, other, 1.0, 6)", add=add, grids=grids)
    enter("by name", 'module["add"][1, 1](total, other, 1.0, 6)', module=module)
    enter("strided view", "launch(column, other, 1.0, 6)", launch=module["add_view"][1, 1])
    fields = '{"total": total, "unused": other, "limit": 1.0, "amount": 6}'
    enter("struct of arrays", f"launch({fields})", launch=module["add_job"][1, 1])

    def ours(total, other):
        add[1, 1](total, other, 1.0, 6)

    def tritons(total, other):
        triton_add[(1,)](total, other, 1.0, 6)

    for name, function in ("torch.compile", ours), ("Triton in torch.compile", tritons):
        enter(name, "compiled(total, other)", compiled=torch.compile(function, fullgraph=True))
    return found


def jax_microseconds(add_six, chained=1):
    """Each call takes the one before's result, and a batch ends when its last result is there."""

    @jax.jit
    def step(total):
        for _ in range(chained):
            total = add_six(total)
        return total

    total, times = jax.numpy.zeros(1, "int32"), []
    for _ in range(BATCHES + 1):
        start = time.perf_counter()
        for _ in range(LAUNCHES):
            total = step(total)
        total.block_until_ready()
        times.append((time.perf_counter() - start) / LAUNCHES * 1e6)
    if total.tolist() != [6 * chained * LAUNCHES * (BATCHES + 1)]:
        sys.exit(f"jax.jit left a wrong total: {total.tolist()}")
    return statistics.median(times[1:])


def main():
    baseline = baseline_folder(__doc__)
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    print(f"{kiln.Device().info.model}, PyTorch {torch.__version__}, JAX {jax.__version__}")
    module = kiln.build(source=USUAL_SOURCE + OTHER_SOURCE)
    figures = launch_microseconds(contenders(module, baseline))
    earlier = figures.pop("baseline", USUAL_IN_RELEASE_1_0)

    def add_six(total):
        return module["sum"][1, 1](jax.ShapeDtypeStruct((1,), "int32"), total, 6)

    figures["jax.jit"] = jax_microseconds(add_six)

    targets = dict.fromkeys(figures, 1.3 * figures["usual"])
    targets |= dict.fromkeys(["strided view", "struct of arrays"], 2 * figures["usual"])
    targets |= {"usual": earlier, "jax.jit": 30}
    targets["torch.compile"] = figures["Triton in torch.compile"]
    del targets["Triton in torch.compile"]
    for name, target in targets.items():
        verdict = "MISSED" if figures[name] > target else "met"
        print(f"{name:<24}{figures[name]:8.2f} us a launch  <= {target:6.2f}  {verdict}")

    further = (jax_microseconds(add_six, CHAINED) - figures["jax.jit"]) / (CHAINED - 1)
    print(f"{'further, in one jax.jit':<24}{further:8.2f} us a launch")
    print(f"{'JAX by itself':<24}{jax_microseconds(lambda total: total + 6):8.2f} us an addition")
    return int(any(figures[name] > target for name, target in targets.items()))


if __name__ == "__main__":
    sys.exit(main())
