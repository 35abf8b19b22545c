from pathlib import Path

import pytest


def test_doctor_lists_what_it_found(kiln, stand_in_gpu, cache_dir, monkeypatch):
    monkeypatch.setenv("STAND_IN_GPUS", "2")
    found = kiln.json("doctor")
    assert found["driver"]["path"] == stand_in_gpu
    gpus = [(gpu["name"], gpu["arch"]) for gpu in found["gpus"]]
    assert gpus == [("cuda:0", "sm_86"), ("cuda:1", "sm_86")]
    assert found["device"]["name"] == "cuda:0"
    assert Path(found["compiler"]["nvrtc"]).is_file()
    assert Path(found["compiler"]["headers"], "cuda_fp16.h").is_file()
    assert found["cache"]["folder"] == str(cache_dir)
    assert [found[part]["problem"] for part in ("driver", "device", "compiler", "cache")] == [
        None
    ] * 4
    text = kiln("doctor").stdout
    for fact in (stand_in_gpu, "cuda:1", found["compiler"]["nvrtc"], cache_dir):
        assert str(fact) in text


def test_doctor_on_a_real_gpu(kiln, gpu):
    found = kiln.json("doctor")
    assert Path(found["driver"]["path"]).is_file()
    assert found["gpus"][0]["memory_bytes"] > 2**30


def test_having_no_gpu_is_no_failure(kiln, no_gpu):
    found = kiln.json("doctor")
    assert (found["gpus"], found["device"]["name"]) == ([], "cpu")
    assert "GPU" in found["driver"]["problem"]


def test_naming_a_gpu_requires_it(kiln, no_gpu, monkeypatch):
    monkeypatch.setenv("KILN_DEVICE", "cuda:0")
    assert kiln("doctor", status=1).stderr == "kiln: the default device cannot be used\n"


def test_doctor_fails_without_a_compiler(kiln, no_gpu, monkeypatch):
    monkeypatch.setenv("KILN_NVRTC", str(kiln.folder / "missing.so"))
    assert kiln.json("doctor", status=1)["compiler"]["version"] is None
    report = kiln("doctor", status=1)
    assert "missing.so" in report.stdout
    assert report.stderr == "kiln: the compiler cannot be used\n"


def test_doctor_fails_with_an_old_driver(kiln, stand_in_gpu, monkeypatch):
    monkeypatch.setenv("STAND_IN_VERSION", "11040")
    assert "too old" in kiln.json("doctor", status=1)["driver"]["problem"]


def test_doctor_fails_with_a_gpu_that_nvrtc_cannot_build_for(kiln, stand_in_gpu, monkeypatch):
    monkeypatch.setenv("STAND_IN_ARCH", "30")
    assert "sm_30" in kiln.json("doctor", status=1)["compiler"]["problem"]


def test_doctor_says_why_the_cache_is_off(kiln, no_gpu, monkeypatch):
    monkeypatch.setenv("KILN_CACHE_DIR", kiln.write("a file", ""))
    assert "Not a directory" in kiln("doctor").stdout
    assert "Not a directory" in kiln.json("cache", "info")["problem"]


def test_clear_removes_only_what_kiln_stored(kiln, cache_dir):
    source = kiln.write("k.cu", "__global__ void k() {}")
    kiln("compile", source)
    (cache_dir / "notes.txt").write_text("mine")
    info = kiln.json("cache", "info")
    assert info["entries"] == 1
    assert 0 < info["bytes"] < info["byte_limit"]
    assert kiln("cache", "info").stdout.startswith(f"{cache_dir}: 1 entry,")
    assert kiln("cache", "clear").stdout == ""
    assert [path.name for path in cache_dir.iterdir()] == ["notes.txt"]
    assert kiln.json("compile", source)["cache"] == "miss"


@pytest.mark.parametrize(
    ("nvrtc", "machine", "is_advised"),
    [
        ("12", {}, True),
        ("13", {}, False),
        ("12", {"STAND_IN_VERSION": "12080"}, False),
        ("12", {"STAND_IN_ARCH": "70"}, False),
    ],
)
def test_doctor_says_when_a_newer_nvrtc_would_be_faster(
    kiln, stand_in_gpu, wheels, monkeypatch, nvrtc, machine, is_advised
):
    monkeypatch.setenv("KILN_NVRTC", str(next(wheels(nvrtc).glob("nvidia/*/lib/libnvrtc.so.*"))))
    for name, value in machine.items():
        monkeypatch.setenv(name, value)
    assert ("makes faster code" in kiln("doctor").stdout) == is_advised
