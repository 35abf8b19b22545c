"""The cache's locks and renames, between processes."""

import contextlib
import json
import subprocess

import pytest


def entry_of(cache_dir):
    """Also shows that no lock or temporary file is left."""
    (entry,) = cache_dir.iterdir()
    assert entry.suffix == ".kiln-cache"
    return entry


def assert_waits(process, seconds):
    with pytest.raises(subprocess.TimeoutExpired):
        process.wait(seconds)


@contextlib.contextmanager
def held(wine, scanner, path, sharing):
    holder = wine.start(scanner, path, sharing)
    try:
        assert holder.stdout.readline().strip() == b"holding"
        yield
    finally:
        wine.finish(holder)


def test_eight_processes_on_an_empty_cache_compile_once(wine, cache_dir):
    wine.write("k.cu")
    racers = [wine.start_kiln("compile", "k.cu", "--json") for _ in range(8)]
    results = [json.loads(wine.finish(racer)[0])["cache"] for racer in racers]
    assert sorted(results) == ["hit"] * 7 + ["miss"]
    entry_of(cache_dir)


def test_a_lock_holds_until_its_process_dies(wine, consumer, prefix, driver, cache_dir):
    library, source = prefix / "bin/kiln.dll", wine.write("k.cu")
    holder = wine.start(consumer, library, "stall", source)
    try:
        assert any(line.startswith(b"compiling ") for line in holder.stderr)
        waiters = [wine.start(consumer, library, "launch", source) for _ in range(3)]
        assert_waits(waiters[0], 4)
        assert not list(cache_dir.glob("*.kiln-cache"))
    finally:
        holder.kill()
        holder.communicate()
    assert sum(wine.finish(waiter)[1].count("compiling ") for waiter in waiters) == 1
    entry_of(cache_dir)


def test_processes_replace_a_stale_entry_and_one_output_together(wine, cache_dir):
    wine.write("k.cu", '#include "v.h"\n__global__ void k(V *) {}\n')
    for kind in ("int", "float", "short"):
        wine.write("v.h", f"typedef {kind} V;\n")
        racers = [wine.start_kiln("compile", "k.cu", "-o", "k.kiln") for _ in range(4)]
        assert {wine.finish(racer) for racer in racers} == {(f"k({kind} *)\n", "")}
    entry_of(cache_dir)
    assert not list(wine.folder.glob("*.tmp"))


def test_a_read_waits_for_a_scanner(wine, scanner):
    path = wine.write("file", "")
    with held(wine, scanner, path, "none"):
        process = wine.start_kiln("hash", "file")
        assert_waits(process, 1)
    assert wine.finish(process)[0].startswith("aec750d1")


def test_a_rename_waits_for_a_scanner(wine, scanner):
    wine.write("k.cu")
    bundle = wine.write("k.kiln", "old")
    with held(wine, scanner, bundle, "read"):
        process = wine.start_kiln("compile", "k.cu", "-o", "k.kiln")
        while not list(wine.folder.glob("*.tmp")):
            assert_waits(process, 0.02)
        assert_waits(process, 0.3)
    wine.finish(process)
    assert wine.kiln("compile", "k.kiln")[0].startswith("k(long, ")


def test_a_file_that_stays_held_is_an_error_for_an_output_but_not_for_the_cache(
    wine, scanner, cache_dir
):
    wine.write("k.cu")
    wine.kiln("compile", "k.cu", "-o", "k.kiln")
    with held(wine, scanner, wine.folder / "k.kiln", "read"):
        assert "cannot write k.kiln" in wine.kiln("compile", "k.cu", "-o", "k.kiln", status=1)[1]
    assert not list(wine.folder.glob("*.tmp"))
    entry_of(cache_dir).write_text("damaged")
    with held(wine, scanner, entry_of(cache_dir), "read"):
        assert wine.json("compile", "k.cu")["cache"] == "off"
    assert [wine.json("compile", "k.cu")["cache"] for _ in range(2)] == ["miss", "hit"]
    entry_of(cache_dir)


def test_an_entry_that_others_can_write_is_not_used(wine, cache_dir):
    """Wine maps access lists to modes and back."""
    wine.write("k.cu")
    wine.kiln("compile", "k.cu")
    assert [path.stat().st_mode & 0o007 for path in (cache_dir, entry_of(cache_dir))] == [0, 0]
    entry_of(cache_dir).chmod(0o666)
    assert [wine.json("compile", "k.cu")["cache"] for _ in range(2)] == ["miss", "hit"]


def test_the_default_folder_and_clearing_it(wine):
    wine.settings["KILN_CACHE_DIR"] = None
    wine.write("k.cu")
    wine.kiln("cache", "clear")
    wine.kiln("compile", "k.cu")
    info = wine.json("cache", "info")
    assert info["folder"].endswith("/AppData/Local/kiln")
    assert (info["entries"], info["problem"]) == (1, None)
    wine.kiln("cache", "clear")
    assert wine.json("cache", "info")["entries"] == 0
