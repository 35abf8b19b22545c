"""nvcc builds and runs each program in programs/. Kiln takes the same files, and must list the
same kernels, make the same code and data and, on a GPU, write the same bytes."""

import json
import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import cubins
import pytest

PROGRAMS = Path(__file__).parent / "programs"


@dataclass
class Program:
    sources: str
    # What main() launches, in its order, as the words of `kiln run` after --kernel.
    launches: list[str]
    flags: str = ""
    nvcc_flags: str = ""  # For nvcc alone.
    kiln_flags: str = ""
    first_as: str = ""  # Kiln gets the first source as nvcc compiled it: a .o, .a or .ptx.
    has_nvccs_code: bool = True


def device_library(**options):
    sources = "device_library/add.cu device_library/main.cu"
    return Program(sources, ["add_pair -- 5 5 zeros:1"], nvcc_flags="-rdc=true", **options)


def extern_variables(**options):
    sources = "extern_variables/tables.cu extern_variables/main.cu"
    return Program(sources, ["look_up --block 4 -- zeros:5"], nvcc_flags="-rdc=true", **options)


CASES = {
    "std headers": Program("std_headers.cu", ["integers -- zeros:12", "reals -- 0.3 zeros:8"]),
    "short floats": Program(
        "short_floats.cu",
        [
            "halves --block 4 -- 0.1 list:1.5,2049,1e-7,-0.3 zeros:4",
            "brain_floats --block 3 -- 3.3 list:1.5,259,-1e30 zeros:3",
        ],
    ),
    "cooperative groups": Program("cooperative_groups.cu", ["tile_sums --block 32,2 -- zeros:4"]),
    "tensor cores": Program("tensor_cores.cu", ["multiply --block 32 -- zeros:256"]),
    "CUB": Program("cub_blocks.cu", ["scan_and_sum<96> --block 96 -- zeros:96"]),
    "names": Program(
        "names.cu",
        [
            "outer::inner::twice -- 5 zeros:1",
            "'outer::scale<float, 3>' -- 1.5 zeros:1",
            "outer::scale<int,0> -- 7 zeros:1",
            "'outer::scale<short, 5>' -- -7 zeros:1",
            "hidden -- zeros:1",
            "internal -- zeros:1",
            "plain -- zeros:1",
            "'overloaded(int *)' -- zeros:1",
            "overloaded(float*) -- zeros:1",
        ],
    ),
    "layouts": Program(
        "layouts.cu", ["sizes -- zeros:7", "mixed -- 65 0.1 list:3,200 list:1,2,3,4 true zeros:7"]
    ),
    "overload choice": Program("overload_choice.cu", ["choices -- zeros:4"]),
    "platform macros": Program("platform_macros.cu", ["platform -- zeros:9"]),
    "tuning flags": Program(
        "flags.cu",
        ["tuned -- 0.7 zeros:3"],
        flags="-DSCALE=2.5 -D UNWANTED -UUNWANTED -std=c++20 -O3 -use_fast_math -maxrregcount=32",
    ),
    "debug flags": Program("flags.cu", ["tuned -- 0.7 zeros:3"], flags="-DSCALE=3 -G"),
    "large shared memory": Program(
        "large_shared.cu", ["sum_shared --grid 2 --block 128 --shared-bytes 60000 -- 15000 zeros:2"]
    ),
    "dynamic parallelism": Program(
        "dynamic_parallelism.cu", ["parent --block 3 -- zeros:12"], nvcc_flags="-rdc=true"
    ),
    "template across files": Program(
        "template_across_files/mix.cu template_across_files/main.cu",
        [
            "mix<128> --grid 2 --block 128 --shared-bytes 512 -- 12345 zeros:2",
            "mix<256> --grid 2 --block 256 --shared-bytes 1024 -- 12345 zeros:2",
        ],
        flags="-lineinfo -use_fast_math -rdc=true -lcudadevrt",
        nvcc_flags="-DINSTANTIATE_BY_HAND",
    ),
    "device library": device_library(),
    "device library with LTO": device_library(kiln_flags="-dlto", has_nvccs_code=False),
    "device library as an object": device_library(first_as=".o"),
    "device library as an archive": device_library(first_as=".a"),
    "device library as PTX": device_library(first_as=".ptx"),
    "extern variables": extern_variables(),
    "extern variables in an object": extern_variables(first_as=".o"),
    "separate units": Program(
        "separate_units/main.cu separate_units/other.cu",
        ["main.cu:identify -- zeros:1", "other.cu:identify -- zeros:1"],
        has_nvccs_code=False,  # There is no one cubin.
    ),
}


def own_kernels(names):
    """CUB brings an empty kernel. Kiln's own are not let through, since it must not list them."""
    return sorted(name for name in names if not cubins.LIBRARY.match(name))


class Comparison:
    """One program, compiled by nvcc. Where a method gives two answers, Kiln's is the first."""

    def __init__(self, program, kiln, arch, folder, environment):
        self.program, self.kiln, self.arch, self.folder = program, kiln, arch, folder
        self.environment = {**environment, "KILN_CACHE_DIR": str(folder / "cache")}
        self.nvcc = ["nvcc", f"-arch={arch}", *program.flags.split(), *program.nvcc_flags.split()]
        sources = [PROGRAMS / name for name in program.sources.split()]
        self.objects = [folder / f"{source.stem}.o" for source in sources]
        for source, compiled in zip(sources, self.objects):
            # Among the files that it keeps is the cubin that went into the object.
            self.output_of(*self.nvcc, "-c", source, "-o", compiled, "--keep", "--keep-dir", folder)
        self.cubins = [next(folder.glob(f"{source.stem}.*cubin")) for source in sources]
        if program.first_as:
            first = self.objects[0].with_suffix(program.first_as)
            if program.first_as == ".a":
                self.output_of("ar", "rcs", first, self.objects[0])
            if program.first_as == ".ptx":
                self.output_of(*self.nvcc, "-ptx", sources[0], "-o", first)
            sources[0] = first
        self.kiln_words = [*sources, *program.flags.split(), *program.kiln_flags.split()]

    def output_of(self, *words):
        result = subprocess.run(words, env=self.environment, capture_output=True, text=True)
        assert result.returncode == 0, f"{shlex.join(map(str, words))}\n{result.stderr}"
        return result.stdout

    def kernels(self):
        listing = self.output_of(
            self.kiln, "compile", "--json", "--arch", self.arch, *self.kiln_words
        )
        listed = [cubins.plain_name(kernel["symbol"]) for kernel in json.loads(listing)["kernels"]]
        emitted = [name for path in self.cubins for name in cubins.Cubin(path.read_bytes()).kernels]
        return own_kernels(listed), own_kernels(emitted)

    def differences(self):
        from_nvcc, from_kiln = self.cubins[0], self.folder / "by-kiln.cubin"
        if "-rdc=true" in self.nvcc:
            from_nvcc = self.folder / "by-nvcc.cubin"
            self.output_of(*self.nvcc, "-dlink", "-cubin", *self.objects, "-o", from_nvcc)
        words = ["--arch", self.arch, *self.kiln_words, "-o", from_kiln]
        self.output_of(self.kiln, "compile", *words)
        return cubins.differences(from_nvcc.read_bytes(), from_kiln.read_bytes())

    def results(self):
        lines, output = [], self.folder / "output"
        for launch in self.program.launches:
            words = shlex.split(launch)
            last_parameter = len(words) - words.index("--") - 1
            options = ["--save", f"{last_parameter}={output}", "--kernel", *words]
            lines += self.output_of(self.kiln, "run", *self.kiln_words, *options).splitlines()
            assert any(output.read_bytes()), f"{launch} wrote only zeros"
            lines.append(output.read_bytes().hex())
        self.output_of(*self.nvcc, *self.objects, "-o", self.folder / "program")
        return lines, self.output_of(self.folder / "program").splitlines()


@pytest.fixture(scope="module")
def answers(request, build_dir, gpu_count, nvcc, tmp_path_factory):
    """nvcc is slow, so the work of all selected tests starts at once. Maps each to a future."""
    kiln = build_dir / "cli/kiln"
    gpus = json.loads(subprocess.run([kiln, "doctor", "--json"], capture_output=True).stdout)[
        "gpus"
    ]
    arch = gpus[0]["arch"] if gpus else "sm_90"
    environment = {**os.environ, "KILN_DEVICE": ""}
    selected = [item for item in request.session.items if item.module is request.module]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = {
            case: pool.submit(
                Comparison, CASES[case], kiln, arch, tmp_path_factory.mktemp("nvcc"), environment
            )
            for case in dict.fromkeys(item.callspec.params["case"] for item in selected)
        }

        def ask(case, question):
            return question(compiled[case].result())

        questions = [Comparison.kernels, Comparison.differences]
        questions += [Comparison.results] if gpu_count else []
        yield {
            (case, question): pool.submit(ask, case, question)
            for question in questions
            for case in compiled
        }


@pytest.mark.parametrize("case", CASES)
def test_the_same_kernels(answers, case):
    from_kiln, from_nvcc = answers[case, Comparison.kernels].result()
    assert from_nvcc
    assert from_kiln == from_nvcc


@pytest.mark.parametrize("case", [case for case in CASES if CASES[case].has_nvccs_code])
def test_the_same_code_and_data(answers, case):
    found = answers[case, Comparison.differences].result()
    assert [str(each) for each in found if each.kind is not cubins.Kind.NOT_JUDGED] == []
    if found:
        pytest.skip(f"all else is the same, but {found[0]}")


@pytest.mark.parametrize("case", CASES)
def test_the_same_results(gpu, answers, case):
    from_kiln, from_nvcc = answers[case, Comparison.results].result()
    assert from_kiln == from_nvcc
