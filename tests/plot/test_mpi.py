"""examples/mpi, with several ranks on this machine."""

import os
import shutil
import subprocess

import pytest

# Open MPI's settings for more ranks than cores, in a container, with no network.
ONE_MACHINE = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_plm": "isolated",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_btl_vader_single_copy_mechanism": "none",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}


@pytest.fixture(scope="module")
def program(source_dir, build_dir, tmp_path_factory):
    if not (shutil.which("mpicc") and shutil.which("mpirun")):
        pytest.skip("no MPI")
    output, library = tmp_path_factory.mktemp("mpi") / "spread", build_dir / "lib"
    flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{source_dir}/include"]
    link = [f"-L{library}", f"-Wl,-rpath,{library}", "-lkiln", "-o", output]
    subprocess.run(["mpicc", *flags, source_dir / "examples/mpi/spread.c", *link], check=True)
    return output


@pytest.fixture
def spread(program, tmp_path):
    def spread(ranks, plot, succeeds=True, **variables):
        done = subprocess.run(
            [
                "mpirun",
                "--bind-to",
                "none",
                "-n",
                str(ranks),
                program,
                *map(str, plot),
                spread.file,
            ],
            env={**os.environ, **ONE_MACHINE, **variables},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert (done.returncode == 0) == succeeds, done.stderr
        return sorted(done.stdout.splitlines()), done.stderr

    spread.file = tmp_path / "plot"
    return spread


@pytest.mark.parametrize("shares", [(3, 2, 2), (1, 1, 0)])
def test_ranks_on_the_cpu(spread, expected, shares):
    plot = (2**64 - 1, 2**64 - sum(shares), sum(shares))
    lines, _ = spread(3, plot, KILN_DEVICE="cpu")
    assert lines == [f"rank {rank}: {share} nonces on cpu" for rank, share in enumerate(shares)]
    assert spread.file.read_bytes() == expected(plot)


def test_ranks_on_the_gpus(gpu, gpu_count, spread, expected):
    plot = (123456, 654321, 33)
    lines, messages = spread(3, plot)
    assert lines == [f"rank {rank}: 11 nonces on cuda:{rank % gpu_count}" for rank in range(3)]
    assert messages.count(": compiling ") == 1
    assert spread.file.read_bytes() == expected(plot)


def test_each_rank_takes_its_own_gpu_and_one_compiles(spread, stand_in_driver):
    lines, messages = spread(3, (1, 0, 3), KILN_DRIVER=stand_in_driver, STAND_IN_GPUS="3")
    assert lines == [f"rank {rank}: 1 nonces on cuda:{rank}" for rank in range(3)]
    assert messages.count(": compiling ") == 1


def test_refusals(spread):
    assert "-1: not a number" in spread(2, (1, -1, 2), succeeds=False)[1]
    assert not spread.file.exists()
    spread.file.write_text("precious")
    assert str(spread.file) in spread(2, (1, 0, 2), succeeds=False, KILN_DEVICE="cpu")[1]
    assert spread.file.read_text() == "precious"
