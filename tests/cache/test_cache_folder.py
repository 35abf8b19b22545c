"""The cache's files: damage, races, limits, and folders that cannot be used."""

import os
import stat
import subprocess

import pytest


def entries(folder):
    return sorted(folder.glob("*.kiln-cache"))


def test_it_is_on_by_default_in_the_usual_place_and_private(probe):
    probe.write_kernel()
    home, caches = probe.folder / "home", probe.folder / "caches"
    probe.environment.update(KILN_CACHE_DIR=None, HOME=home)
    for setting, folder in ((None, home / ".cache/kiln"), (caches, caches / "kiln")):
        assert probe("build", "k.cu", XDG_CACHE_HOME=setting)["cache"] == "miss"
        (entry,) = folder.iterdir()
        assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, entry)] == [0o700, 0o600]
        info = probe("cache", XDG_CACHE_HOME=setting)
        assert (info["folder"], info["problem"], info["entries"]) == (str(folder), "", "1")
        assert (int(info["bytes"]), int(info["limit"])) == (entry.stat().st_size, 512 << 20)
    assert probe("cache", XDG_CACHE_HOME="relative")["folder"] == str(home / ".cache/kiln")


def test_it_can_be_switched_off(probe, cache_dir):
    probe.write_kernel()
    assert probe("build", "k.cu", KILN_CACHE="off")["cache"] == "off"
    assert probe("build", "k.cu", "--no-cache")["cache"] == "off"
    assert "KILN_CACHE" in probe("cache", KILN_CACHE="off")["problem"]
    assert not cache_dir.exists()


def test_a_switch_that_is_neither_on_nor_off_is_ignored_with_a_warning(probe):
    assert "KILN_CACHE" not in probe("cache", KILN_CACHE="on").log
    outcome = probe("cache", KILN_CACHE="/some/folder")
    assert not outcome["problem"] and "KILN_CACHE=/some/folder" in outcome.log


def flip(data, index):
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


DAMAGE = {
    "emptied": lambda data: b"",
    "halved": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "longer": lambda data: data + bytes(8),
    "key": lambda data: flip(data, 40),
    "code": lambda data: flip(data, data.index(b"\x7fELF")),
    "checksum": lambda data: flip(data, len(data) - 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_a_miss_and_is_replaced(probe, cache_dir, damage):
    probe.write_kernel()
    probe("launch", "k.cu")
    (entry,) = entries(cache_dir)
    entry.write_bytes(DAMAGE[damage](entry.read_bytes()))
    assert [probe("launch", "k.cu")["cache"] for _ in range(2)] == ["miss", "hit"]


def test_an_entry_under_another_name_is_a_miss(probe, cache_dir):
    probe.write_kernel("")
    probe("build", "k.cu", "-DV=1111")
    probe("build", "k.cu", "-DV=2222")
    first, second = entries(cache_dir)
    contents = first.read_bytes(), second.read_bytes()
    second.write_bytes(contents[0])
    first.write_bytes(contents[1])
    assert probe("build", "k.cu", "-DV=1111")["cache"] == "miss"


def test_an_entry_that_others_could_write_is_a_miss(probe, cache_dir):
    probe.write_kernel()
    probe("build", "k.cu")
    entries(cache_dir)[0].chmod(0o666)
    assert [probe("build", "k.cu")["cache"] for _ in range(2)] == ["miss", "hit"]


def test_sixteen_cold_processes_compile_once(probe, cache_dir):
    probe.write_kernel("#include <cuda/std/type_traits>\n#define V 1111")
    processes = [probe.start("launch", "k.cu") for _ in range(16)]
    outcomes = [probe.finish(process) for process in processes]
    assert sum(outcome.compiles for outcome in outcomes) == 1
    assert sorted(outcome["cache"] for outcome in outcomes) == ["hit"] * 15 + ["miss"]
    assert len(list(cache_dir.iterdir())) == 1


def test_a_killed_builder_blocks_nobody(probe, cache_dir):
    probe.write_kernel()
    with probe.start("stall", "k.cu") as holder:
        try:
            assert any(line.startswith("compiling ") for line in holder.stderr)
            waiters = [probe.start("build", "k.cu") for _ in range(4)]
            assert probe("build", "k.cu", "-DOTHER")["cache"] == "miss"
            assert all(waiter.poll() is None for waiter in waiters)
        finally:
            holder.kill()
    assert sum(probe.finish(waiter).compiles for waiter in waiters) == 1
    assert len(list(cache_dir.iterdir())) == 2


def test_the_least_recently_used_entry_goes_first(probe):
    # Each entry holds this table once: a little under a third of the limit.
    probe.write_kernel("__device__ char table[300000] = {1};\n#define V table[N]")

    def build(number):
        return probe("launch", "k.cu", f"-DN={number}", KILN_CACHE_LIMIT_MIB=1)["cache"]

    assert [build(n) for n in (1, 2, 3, 1, 4)] == ["miss", "miss", "miss", "hit", "miss"]
    info = probe("cache", KILN_CACHE_LIMIT_MIB=1)
    assert info["entries"] == "3" and int(info["bytes"]) <= int(info["limit"]) == 1 << 20
    assert [build(n) for n in (1, 3, 4, 2)] == ["hit", "hit", "hit", "miss"]


def test_a_limit_that_is_no_number_is_ignored_with_a_warning(probe):
    outcome = probe("cache", KILN_CACHE_LIMIT_MIB="1G")
    assert int(outcome["limit"]) == 512 << 20 and "KILN_CACHE_LIMIT_MIB=1G" in outcome.log


def test_trimming_and_clearing_touch_only_kilns_files(probe, cache_dir):
    probe.write_kernel()
    probe("build", "k.cu")
    (entry,) = entries(cache_dir)
    names = ["notes.txt", "a.kiln-cache", f"{entry.name}.backup", "0" * 64, "app.kiln"]
    foreign = {cache_dir / name for name in names}
    abandoned, recent = (cache_dir / f"{entry.name}.{pid}-0-1.tmp" for pid in (1, 2))
    for path in (*foreign, abandoned):
        path.write_bytes(bytes(1 << 20))
        os.utime(path, (1, 1))
    recent.touch()
    probe("build", "k.cu", "-DA", KILN_CACHE_LIMIT_MIB=1)
    assert len(entries(cache_dir)) == 3 and recent.exists() and not abandoned.exists()
    assert probe("cache")["entries"] == "2"
    probe("clear")
    assert set(cache_dir.iterdir()) == foreign


def expect_off(probe, reason):
    assert probe("build", "k.cu", "-DNEW")["cache"] == "off"
    problem = probe("cache")["problem"]
    assert reason in problem and "KILN_CACHE_DIR" in problem


def test_no_home_or_a_file_as_home(probe):
    kernel = probe.write_kernel()
    probe.environment.update(KILN_CACHE_DIR=None, XDG_CACHE_HOME=None, HOME=None)
    expect_off(probe, "no home folder")
    probe("clear")
    probe.environment.update(HOME=kernel)
    expect_off(probe, "Not a directory")


def test_a_folder_without_write_permission_is_still_read(probe, cache_dir):
    probe.write_kernel()
    probe("build", "k.cu")
    cache_dir.chmod(0o555)
    if os.geteuid() == 0:
        probe.in_namespace("--user")  # Where root is as bound by permissions as anyone.
    expect_off(probe, "Permission denied")
    assert probe("build", "k.cu")["cache"] == "hit"
    assert "cannot remove" in probe.fails("FILE", "clear")
    cache_dir.chmod(0o700)


def test_a_read_only_file_system_is_still_read(probe, cache_dir):
    probe.write_kernel()
    probe("build", "k.cu")
    probe.after_mounting(["mount", "-o", "bind,ro", str(cache_dir), str(cache_dir)])
    expect_off(probe, "Read-only")
    assert probe("build", "k.cu")["cache"] == "hit"


def test_a_full_disk(probe, cache_dir):
    probe.write_kernel()
    cache_dir.mkdir()
    probe.after_mounting(
        ["mount", "-t", "tmpfs", "-o", "size=4k", "none", str(cache_dir)],
        ["fallocate", "--length", "4096", str(cache_dir / "filler")],
    )
    expect_off(probe, "No space")


def test_a_limit_on_file_sizes_leaves_the_build_uncached(probe, cache_dir):
    probe.write_kernel()
    probe.wrapper = ["sh", "-c", 'ulimit -f 1 && exec "$@"', "sh"]
    assert probe("build", "k.cu")["cache"] == "off"
    assert "too large" in probe("cache")["problem"]
    assert list(cache_dir.iterdir()) == []


def test_a_folder_whose_files_are_open_to_all_is_reported(probe):
    """As on WSL's /mnt/c, which the preloaded library plays."""
    opening = "#include <sys/stat.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n"
    opening += "int close(int file) { struct stat facts; fstat(file, &facts);\n"
    opening += (
        "if (facts.st_mode == 0100600) fchmod(file, 0777); return syscall(SYS_close, file); }"
    )
    library = probe.folder / "open_to_all.so"
    source = probe.write("open_to_all.c", opening)
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library], check=True)
    assert "open to all" in probe("cache", LD_PRELOAD=library)["problem"]
