"""The stand-in library of kernels/names says what nvcc's own library says."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

NAMES = Path(__file__).parents[2] / "kernels/names"
SOURCES = sorted((Path(__file__).parent / "std").glob("*.cu"))

# Any -std option turns GNU extensions off, so None is not the same as c++17.
STANDARDS = [None, "c++14", "c++20"]
CASES = [
    pytest.param(source, standard, id=f"{source.stem}-{standard or 'default'}")
    for source in SOURCES
    for standard in STANDARDS
    if (source.stem, standard) != ("toolkit", "c++14")  # CCCL 3 needs C++17.
]


def options(standard):
    return ["--expt-relaxed-constexpr", *([f"-std={standard}"] if standard else [])]


@pytest.mark.parametrize(("source", "standard"), CASES)
def test_the_assertions_hold_under_nvcc(project, source, standard):
    project.nvcc("-cubin", *options(standard), project.write(source.name, source.read_text()))


@pytest.mark.parametrize(("source", "standard"), CASES)
def test_the_assertions_hold_under_kiln(project, source, standard):
    assert project.signatures(project.write(source.name, source.read_text()), *options(standard))


def test_a_kernel_cannot_call_a_host_function(project):
    assert "rand" in project.error_of("__global__ void k(int *o) { *o = rand(); }")


def sections():
    """Each section's `provides`, `needs` and `flags`, as lists of words."""
    for path in sorted(NAMES.glob("*.h")):
        for head in re.findall(
            r"(?:^// (?:provides|needs|flags|with):.*\n)+", path.read_text(), re.M
        ):
            yield {
                key: " ".join(re.findall(rf"// {key}:(.*)", head)).split()
                for key in ("provides", "needs", "flags")
            }


def test_sections_are_well_formed():
    for section in sections():
        assert section["provides"], section
        assert all(re.fullmatch(r"(std)?::\w+", name) for name in section["provides"]), section
        assert set(section["flags"]) <= {"everywhere", "opaque", "renamed"}, section


def test_what_a_section_needs_is_provided_and_can_come_first():
    needs = {}
    for section in sections():
        for name in section["provides"]:
            needs.setdefault(name, set()).update(section["needs"])

    assert set().union(*needs.values()) <= set(needs)
    TopologicalSorter(needs).prepare()


def test_every_file_is_built_in():
    listed = re.findall(r"'(.*)'", (NAMES / "meson.build").read_text())
    assert listed == sorted(path.name for path in NAMES.glob("*.h"))
