import ctypes
import os
import random

import pytest

EMPTY = "aec750d11feee9f16271922fbaf5a9be142f62019ef8d720f858940070889014"
ZERO_BLOCK = "da8f08c02a67ba9a56bdd0798e48ae0714215e093b5b850649a37718993f54a2"


def test_files_and_standard_input(kiln):
    assert kiln("hash").stdout == f"{EMPTY}  -\n"
    words = ["hash", kiln.write("empty", ""), "-", "--", kiln.write("--help", "")]
    expected = f"{EMPTY}  empty\n{ZERO_BLOCK}  -\n{EMPTY}  --help\n"
    assert kiln(*words, stdin=bytes(64)).stdout == expected


def test_names_are_escaped_as_sha256sum_does(kiln):
    latin_1 = os.fsdecode(b"caf\xe9")
    listing = kiln("hash", kiln.write("a\\b\nc", ""), kiln.write(latin_1, "")).stdout
    assert listing == f"\\{EMPTY}  a\\\\b\\nc\n{EMPTY}  {latin_1}\n"


def test_an_unreadable_file_does_not_stop_the_rest(kiln):
    result = kiln("hash", "missing", ".", kiln.write("empty", ""), status=1)
    assert result.stdout == f"{EMPTY}  empty\n"
    assert result.stderr.splitlines() == [
        "kiln: cannot read missing: No such file or directory",
        "kiln: cannot read .: Is a directory",
    ]


@pytest.mark.parametrize("size", [2**17 - 1, 2**17, 2**17 + 1, 3_000_001])
def test_a_stream_hashes_like_one_message(kiln, build_dir, size):
    message = random.Random(size).randbytes(size)
    library = ctypes.CDLL(str(build_dir / "lib/libkiln.so"))
    cpu, digest = ctypes.c_void_p(), ctypes.create_string_buffer(32)
    assert library.kiln_device_get(b"cpu", ctypes.byref(cpu)) == 0
    assert library.kiln_shabal256(cpu, message, *map(ctypes.c_size_t, (size, 1)), digest) == 0
    assert kiln("hash", stdin=message).stdout == f"{digest.raw.hex()}  -\n"


def test_every_vector(kiln, shared_dir):
    lines = (shared_dir / "poc/shabal256.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    for index, row in enumerate(rows):
        (kiln.folder / str(index)).write_bytes(bytes.fromhex(row[1].strip("-")))
    listing = kiln("hash", *map(str, range(len(rows)))).stdout
    assert listing.split()[::2] == [row[2] for row in rows]
