"""Known answers, on each device: the rows in tests/data, and the full tables where they are."""

import ctypes
from hashlib import sha256
from itertools import accumulate

import pytest


@pytest.fixture(params=["kept", "full"])
def table(request, source_dir):
    is_kept = request.param == "kept"
    folder = source_dir / "tests/data" if is_kept else request.getfixturevalue("shared_dir") / "poc"

    def read(name):
        lines = (folder / name).read_text().splitlines()
        rows = [line.split("\t") for line in lines if not line.startswith("#")]
        assert rows
        return rows

    return read


def message_of(row):
    return bytes.fromhex(row[1].strip("-"))


def test_single_messages(device, table):
    for row in table("shabal256.tsv"):
        assert device.shabal256(message_of(row)).hex() == row[2], f"length {row[0]}"


def test_all_messages_in_one_call(device, table):
    rows = table("shabal256.tsv")
    messages = [message_of(row) for row in rows]
    offsets = (ctypes.c_uint64 * (len(rows) + 1))(0, *accumulate(map(len, messages)))
    digests = ctypes.create_string_buffer(32 * len(rows))
    device.call("shabal256_varying", b"".join(messages), offsets, len(rows), digests)
    assert digests.raw.hex() == "".join(row[2] for row in rows)


def test_nonces(device, table):
    for account, number, layout, digest, start, _ in table("nonces.tsv"):
        nonce = device.nonces(int(account), int(number), 1, layout)
        assert (nonce[:64].hex(), sha256(nonce).hexdigest()) == (start, digest), (account, number)


def test_plots(device, table):
    for account, first, count, name, _, digest, _, _ in table("plots.tsv"):
        plot = device.nonces(int(account), int(first), int(count), "plot")
        assert sha256(plot).hexdigest() == digest, name
