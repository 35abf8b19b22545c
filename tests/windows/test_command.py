"""kiln.exe: its arguments, its streams, and the paths that it takes."""

import csv
import hashlib

import pytest

EMPTY_DIGEST = "aec750d11feee9f16271922fbaf5a9be142f62019ef8d720f858940070889014"


def vectors(source_dir, name):
    lines = (source_dir / "tests/data" / name).read_text().splitlines()
    rows = list(csv.reader((line for line in lines if not line.startswith("#")), delimiter="\t"))
    assert rows
    return rows


def test_published_digests_through_standard_input(wine, source_dir):
    for _, message, digest, _ in vectors(source_dir, "shabal256.tsv"):
        assert wine.kiln("hash", given=bytes.fromhex(message.strip("-")))[0] == f"{digest}  -\n"


def test_standard_input_is_not_text(wine):
    text = "a\r\nb\x1a\n" * 100000
    wine.write("file", text)
    piped, stored = wine.kiln("hash", "-", "file", given=text.encode())[0].splitlines()
    assert piped.split()[0] == stored.split()[0]


@pytest.mark.parametrize("name", ["café 文 dir/🔥.bin", "/".join(["long name" * 9] * 5)])
def test_file_names(wine, name):
    wine.write(name, "")
    assert wine.kiln("hash", name)[0] == f"{EMPTY_DIGEST}  {name}\n"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("文.cu", "No such file"), ("src", "directory"), ("NUL", "regular"), ("a" * 5000, "too long")],
)
def test_a_file_that_cannot_be_read(wine, name, cause):
    wine.write("src/k.cu")
    _, errors = wine.kiln("compile", name, status=1)
    assert name[:50] in errors
    assert cause in errors


@pytest.mark.parametrize("folder", ["café 文 dir", "/".join(["long name" * 9] * 4)])
def test_sources_headers_cache_and_output_in_any_folder(wine, folder):
    wine.write(f"{folder}/src/k.cu", '#include "sub\\v.h"\r\n__global__ void k(V *) {}\r\n')
    header = wine.write(f"{folder}/inc/sub/v.h", "typedef short V;\n")
    place = wine.folder / folder

    def build():
        words = ["compile", place / "src/k.cu", "-I", place / "inc", "-o", place / "k.kiln"]
        built = wine.json(*words, KILN_CACHE_DIR=place / "new/cache")
        return built["cache"], built["kernels"][0]["signature"]

    assert [build(), build()] == [("miss", "k(short *)"), ("hit", "k(short *)")]
    header.write_text("typedef float V;\n")
    assert build() == ("miss", "k(float *)")
    assert wine.kiln("compile", place / "k.kiln")[0] == "k(float *)\n"


def test_pragma_once_knows_a_header_by_any_spelling(wine):
    wine.write("Pair.h", "#pragma once\nstruct pair { int a, b; };\n")
    wine.write("k.cu", '#include "Pair.h"\n#include ".\\PAIR.H"\n__global__ void k(pair) {}\n')
    assert wine.kiln("compile", "k.cu")[0] == "k(pair)\n"


def test_an_error_names_its_file_and_line(wine):
    wine.write("文/k.cu", "\n__global__ void k() { missing(); }\n")
    _, errors = wine.kiln("compile", "文\\k.cu", status=1)
    assert "k.cu(2): error" in errors
    assert "文" in errors.split("k.cu(2)")[0].splitlines()[-1]


def test_run_copies_to_the_driver_and_back(wine, driver):
    wine.write("k.cu", "__global__ void k(float *a, long long *b) {}\n")
    lists = ["list:0.5,1e-7", f"list:{-(1 << 62)}"]
    output, _ = wine.kiln("run", "k.cu", "--kernel", "k", "--", *lists)
    reals, integers = output.splitlines()
    assert [float(word) for word in reals.split()] == pytest.approx([0.5, 1e-7])
    assert integers == str(-(1 << 62))


def test_the_published_plot(wine, source_dir):
    account, start, count, name, _, digest, *_ = vectors(source_dir, "plots.tsv")[0]
    wine.kiln("plot", "--id", account, "--start", start, "--count", count, "--dir", "plots 文")
    (plot,) = (wine.folder / "plots 文").iterdir()
    assert (plot.name, hashlib.sha256(plot.read_bytes()).hexdigest()) == (name, digest)
    wine.kiln("verify", plot, "--samples", "2")


def test_cc_points_to_bind(wine):
    assert "kiln bind" in wine.kiln("cc", "-c", "k.cu", status=1)[1]
