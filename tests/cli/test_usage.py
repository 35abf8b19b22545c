import re
import subprocess

import pytest

COMMANDS = ["doctor", "compile", "bind", "run", "hash", "plot", "verify", "cache"]


def test_the_version_is_the_projects(kiln, source_dir):
    version = re.search(r" version: '(.*?)'", (source_dir / "meson.build").read_text())[1]
    assert kiln("--version").stdout == f"kiln {version}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help(kiln, command):
    assert f"\n  {command} " in kiln("--help").stdout
    text = kiln(command, "--help").stdout
    assert text.startswith(f"usage: kiln {command}")
    assert kiln("help", command).stdout == kiln(command, "-h").stdout == text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "name a command"),
        ("bake", "'bake'"),
        ("--version now", "'now'"),
        ("doctor --verbose", "'--verbose'"),
        ("hash --check", "'--check'"),
        ("cache", "cache info"),
        ("cache clear all", "'all'"),
        ("compile", "name a file"),
        ("compile -DN=1", "file"),
        ("compile k.cu --frobnicate", "'--frobnicate'"),
        ("compile k.cu -I", "-I"),
        ("compile k.cu --arch hopper", "'hopper'"),
        ("compile k.cu --kernel", "--kernel needs a value"),
        ("compile k.cu -o k.exe", ".kiln, .cubin, .fatbin or .ptx"),
        ("compile k.cu -o a.kiln -o b.kiln", "twice"),
        ("compile app.kiln k.cu", "built already"),
        ("compile k.cu --embedded", "unknown option '--embedded'"),
        ("compile k.cu --list-files", "unknown option '--list-files'"),
        ("bind k.cu --all-headers -o k", "unknown option '--all-headers'"),
        ("run --kernel k", "name a file"),
        ("run k.cu --kernel a --kernel b", "one kernel"),
        ("run k.cu --kernel k --grid 0", "'0'"),
        ("run k.cu --kernel k --grid 1,2,3,4", "'1,2,3,4'"),
        ("run k.cu --kernel k --block 4,", "'4,'"),
        ("run k.cu --kernel k --block 4294967296", "'4294967296'"),
        ("run k.cu --kernel k --shared-bytes -1", "'-1'"),
        ("run k.cu --shared 1024", "--shared-bytes"),
        ("run k.cu --kernel k --grid 1 --threads 1", "not both"),
        ("run k.cu --kernel k --save out", "PARAM=PATH"),
        ("run k.cu --kernel k 5 zeros:1", "go after --"),
    ],
)
def test_wrong_usage(kiln, words, cause):
    kiln.write("k.cu", "__global__ void k() {}")
    message = kiln.refusal(*words.split(), status=2)
    assert cause in message
    assert message.endswith("--help`.\n")


def test_output_that_cannot_be_written_is_a_failure(kiln):
    with open("/dev/full", "w") as full:
        result = subprocess.run([kiln.path, "--help"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1
    assert b"No space left" in result.stderr


def test_the_log_level(kiln, monkeypatch):
    source = kiln.write("k.cu", "__global__ void k() { int unused; }")

    def messages(level):
        monkeypatch.setenv("KILN_LOG", level)
        return kiln("compile", source, "--no-cache").stderr

    assert messages("error") == ""
    assert messages("").count("never referenced") == 1
    assert "compiling " not in messages("warning")
    assert "kiln: compiling " in messages("info")
    assert "KILN_LOG=loud" in messages("loud")
