"""The README's two programs, as they stand there."""

import os
import re
import subprocess
import sys


def snippet(source_dir, language):
    text = (source_dir / "README.md").read_text()
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def build_c(source_dir, build_dir, folder):
    (folder / "add.c").write_text(snippet(source_dir, "c"))
    library = build_dir / "lib"
    flags = [f"-I{source_dir}/include", f"-L{library}", "-lkiln", f"-Wl,-rpath,{library}"]
    subprocess.run(["cc", "-Wall", "-Werror", "add.c", *flags, "-o", "add"], cwd=folder, check=True)
    return folder / "add"


def test_c_program_says_that_it_needs_a_gpu(source_dir, build_dir, tmp_path, monkeypatch):
    monkeypatch.setenv("KILN_DEVICE", "cpu")
    program = build_c(source_dir, build_dir, tmp_path)
    result = subprocess.run([program], capture_output=True, text=True)
    assert result.returncode == 1
    assert "GPU" in result.stderr


def test_c_program(source_dir, build_dir, tmp_path, gpu):
    assert subprocess.check_output([build_c(source_dir, build_dir, tmp_path)]) == b"10\n"


def test_python_program(source_dir, build_dir, gpu):
    environment = {
        **os.environ,
        "PYTHONPATH": str(source_dir / "python"),
        "KILN_LIBRARY": str(build_dir / "lib/libkiln.so"),
    }
    command = [sys.executable, "-c", snippet(source_dir, "python")]
    assert subprocess.check_output(command, env=environment) == b"[10.0]\n"
