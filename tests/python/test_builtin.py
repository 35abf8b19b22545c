"""The ready-made kernels, on the CPU and on a GPU."""

import array
import hashlib
import itertools

import pytest


@pytest.fixture(params=["cpu", "cuda:0"])
def device(request, monkeypatch):
    if request.param != "cpu":
        request.getfixturevalue("gpu")
    monkeypatch.setenv("KILN_DEVICE", request.param)
    return request.param


def rows(source_dir, name):
    lines = (source_dir / "tests/data" / name).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def test_double_and_add(kiln, np, device):
    assert (kiln.double(5), kiln.double(np.int8(-4)), kiln.double(2**30)) == (10, -8, -(2**31))
    doubled = kiln.double(np.arange(6, dtype="i4").reshape(2, 3))
    assert isinstance(doubled, np.ndarray)
    assert doubled.tolist() == [[0, 2, 4], [6, 8, 10]]
    assert kiln.double(array.array("i", [7])).tolist() == [14]
    values = kiln.array([1.5, 2], "float32")
    assert kiln.add(values, values, out=values, stream=kiln.Stream()) is values
    total = kiln.add(values, np.ones(2, "f4"))
    assert (total.device.name, total.tolist()) == (device, [4, 5])


def test_shabal256(kiln, np, device, source_dir):
    vectors = rows(source_dir, "shabal256.tsv")
    messages = [bytes.fromhex(row[1].strip("-")) for row in vectors]
    digests = [bytes.fromhex(row[2]) for row in vectors]
    assert [kiln.shabal256(message) for message in messages] == digests
    assert kiln.shabal256_many(messages) == digests
    assert kiln.shabal256_many([]) == []
    offsets = kiln.array([0, *itertools.accumulate(map(len, messages))], "uint64")
    data = kiln.array(b"".join(messages))
    assert kiln.shabal256_many(data, offsets).tobytes() == b"".join(digests)
    repeated = np.tile(np.frombuffer(messages[-1], "u1"), (3, 1))
    assert kiln.shabal256_many(repeated).tolist() == [list(digests[-1])] * 3


def test_nonces(kiln, device, source_dir):
    for account, nonce, layout, digest, *_ in rows(source_dir, "nonces.tsv")[-2:]:
        made = kiln.nonces(int(account), int(nonce), 1, format=layout)
        assert hashlib.sha256(made).hexdigest() == digest
    out = kiln.empty(kiln.NONCE_BYTES // 4, "uint32")
    assert kiln.nonces(int(account), int(nonce), 1, format=layout, out=out).tobytes() == made


def test_mistakes(kiln, np, device):
    ints, floats = np.zeros(4, "i4"), np.zeros(4, "f4")
    for mistake, reason in [
        (lambda: kiln.double(2**31), "out of range"),
        (lambda: kiln.double(1.5), "needs an array"),
        (lambda: kiln.double(np.zeros(4, "i8")), "int32, not of int64"),
        (lambda: kiln.double(ints[::2]), "strided"),
        (lambda: kiln.double(ints, out=ints[:3]), "must hold 4 of int32"),
        (lambda: kiln.double(ints, out=floats), "must hold 4 of int32"),
        (lambda: kiln.add(floats, floats[:3]), "one shape"),
        (lambda: kiln.shabal256("abc"), "'str'"),
        (lambda: kiln.shabal256_many(b"abc"), "a row for each"),
        (lambda: kiln.shabal256_many(b"abc", np.array([0, 4])), "run past"),
        (lambda: kiln.nonces(-1, 0, 1), "account"),
        (lambda: kiln.nonces(1, 0, 1, format="poc3"), "poc2-plot"),
        (lambda: kiln.nonces(1, 0, 1, out=bytearray(8)), "must hold 262144"),
        (lambda: kiln.nonces(1, 0, 1, out=bytes(262144)), "read-only"),
    ]:
        with pytest.raises(kiln.ArgumentError, match=reason):
            mistake()


@pytest.mark.parametrize("place", [{}, {"pinned": True}, {"device": "cpu"}])
def test_offsets_past_host_data_are_refused_wherever_they_are(kiln, place):
    with pytest.raises(kiln.ArgumentError, match="past the 4 bytes"):
        kiln.shabal256_many(b"abcd", kiln.array([0, 2**33], "uint64", **place))


def test_offsets_past_pinned_data_are_refused_on_the_cpu(kiln):
    data, offsets = kiln.array(b"abcd", pinned=True), kiln.array([0, 64], "uint64", pinned=True)
    with pytest.raises(kiln.ArgumentError, match="past the 4 bytes"):
        kiln.shabal256_many(data, offsets, device="cpu")
