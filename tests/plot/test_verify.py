import pytest

PLOT = (2**64 - 1, 2**64 - 5, 5)
START = PLOT[1]


@pytest.fixture
def written(plotter, expected):
    def written(*faults):
        content = bytearray(expected(PLOT))
        for index, scoop, byte in faults:
            content[64 * (scoop * 5 + index) + byte] ^= 1
        plotter.path(PLOT).write_bytes(content)
        return plotter.path(PLOT)

    return written


@pytest.mark.parametrize(
    ("words", "checked"), [("", 5), ("--samples 1", 1), ("--samples=3", 3), ("--all --batch 2", 5)]
)
def test_a_good_plot(plotter, written, words, checked):
    path = written()
    done = plotter.run("verify", path, *words.split())
    assert (done.stdout, done.stderr) == (f"{path}: ok, {checked} of 5 nonces checked\n", "")


@pytest.mark.parametrize("words", ["", "--all", "--all --batch=2 --device=cpu --device=cpu"])
def test_the_first_wrong_nonce_is_named(plotter, written, words):
    path = written((4, 0, 0), (3, 1, 0), (2, 4000, 63), (2, 4095, 0))
    done = plotter.run("verify", path, *words.split(), status=1)
    assert f"{path}: nonce {START + 2} is wrong, first in scoop 4000" in done.stderr
    assert done.stdout == ""


def test_all_finds_the_last_bit(plotter, written, device):
    done = plotter.run("verify", written((4, 4095, 63)), "--all", "--device", device, status=1)
    assert f"nonce {START + 4} is wrong" in done.stderr


@pytest.mark.parametrize("index", range(5))
def test_samples_run_from_the_first_nonce_to_the_last(plotter, written, index):
    plotter.run("verify", written((index, 7, 7)), "--samples=3", status=int(index % 2 == 0))


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("1_0_2", 262144, "has 262144 bytes, but its name calls for 524288"),
        ("1_0_1", 262144, "nonce 0 is wrong"),
        ("1_0_1_1", 262144, "PoC1"),
        ("kiln-1-0-1.unfinished", 262144, "not finished"),
        ("1_0_0", 0, "not named like a plot"),
        ("-1_0_1", 262144, "not named like a plot"),
        (f"1_{2**64 - 1}_2", 524288, "not named like a plot"),
        ("1_0_1", None, "No such file"),
        (".", None, "not a file"),
    ],
)
def test_a_bad_file_does_not_stop_the_others(plotter, written, name, size, cause):
    if size is not None:
        (plotter.folder / name).write_bytes(bytes(size))
    done = plotter.run("verify", "--samples=1", "--", name, written(), status=1, cwd=plotter.folder)
    assert name in done.stderr
    assert cause in done.stderr
    assert done.stdout.count(": ok") == 1


def test_overlaps_among_the_plots(plotter, written, expected):
    part = (PLOT[0], START + 4, 1)
    plotter.path(part).write_bytes(expected(part))
    message = plotter.run("verify", "--samples=1", written(), plotter.path(part)).stderr
    assert f"{plotter.path(PLOT)} overlaps {plotter.path(part)} in nonces {START + 4} to" in message


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "name a plot"),
        ("p --samples 0", "'0'"),
        ("p --samples 2 --all", "not both"),
        ("p --device cpu", "--all"),
        ("p --quick", "'--quick'"),
    ],
)
def test_wrong_usage(plotter, words, cause):
    assert cause in plotter.run("verify", *words.split(), status=2).stderr
