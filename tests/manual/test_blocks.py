"""Follows each page from top to bottom in one folder, with Kiln installed.

A fence's language says what is done with the block, and one that is not listed here fails.

    sh        Runs.
    console   Runs each `$ command`, and compares its output with the lines below it.
    python    Runs. Its output must be what its `prints TEXT` comments say.
    c         Compiles. With a main() it also runs, like Python.
    cuda      Compiles.
    text      Nothing: it is a diagram, or output.

Marks may follow the language.

    file=NAME    Saves the block under that name, for later commands.
    from=PATH    The block must be a part of that file, which has tests of its own.
    usage        Each line must be in the command's --help.
    gpu          Where there is no GPU, runs on the stand-in driver and ignores the output.
    real-gpu     It needs its kernels to run. Without a GPU, only its syntax is checked.
    fails        The block's last command must fail.
    checkout     Runs in a copy of the source.
    built        Likewise, and build/ is the build under test.
    venv         Runs in a new virtual environment, whose pip has only the downloaded packages.
    needs=NAME   Skips without that program or Python module.
    slow[=WORD]  The block, or its lines with that word, takes minutes. It runs only if
                 KILN_TEST_SLOW=1; otherwise only its syntax, programs and options are checked.
"""

import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MARKS = {
    "file",
    "from",
    "usage",
    "gpu",
    "real-gpu",
    "fails",
    "checkout",
    "built",
    "venv",
    "needs",
    "slow",
}
NOT_SOURCE = shutil.ignore_patterns(".git", ".tools", ".*_cache", "__pycache__")


class Reader:
    """Someone who follows one page."""

    def __init__(self, folder, request):
        self.folder, self.fixture = folder, request.getfixturevalue
        self.source, self.build = self.fixture("source_dir"), self.fixture("build_dir")
        self.installed = self.fixture("installed")
        self.followed = 0
        (folder / "work").mkdir()
        # The shell splits $(pkg-config ...) at the space in the real prefix's name.
        (folder / "prefix").symlink_to(self.installed.prefix)
        pc_folder = self.installed.pkg_config_file.parent.relative_to(self.installed.prefix)
        self.pkg_config_path = folder / "prefix" / pc_folder

    def place(self, block):
        name = next((mark for mark in ("checkout", "built") if mark in block.marks), "work")
        folder = self.folder / name
        if not folder.exists():
            shutil.copytree(self.source, folder, ignore=self.not_copied)
            if name == "built":
                (folder / "build").symlink_to(self.build)
            if (self.source / ".tools").exists():
                (folder / ".tools").symlink_to(self.source / ".tools")
        return folder

    def not_copied(self, folder, names):
        builds = {name for name in names if Path(folder, name, "build.ninja").exists()}
        return builds | NOT_SOURCE(folder, names)

    def environment(self, block):
        programs = [self.installed.command.parent, Path(sys.executable).parent]
        variables = {
            **os.environ,
            "DESTDIR": self.folder / "root",
            "KILN_CACHE_DIR": self.folder / "cache",
            "LD_LIBRARY_PATH": self.installed.library_path(),
            "PKG_CONFIG_PATH": self.pkg_config_path,
            "CMAKE_PREFIX_PATH": self.installed.prefix,
            "PIP_NO_INDEX": 1,
            "PIP_REQUIRE_VIRTUALENV": 1,
            "OMPI_ALLOW_RUN_AS_ROOT": 1,
            "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": 1,
        }
        variables.pop("KILN_TEST_SLOW", None)  # Or scripts/test would start itself without end.
        if "venv" in block.marks:
            downloads = Path(os.environ.get("KILN_TEST_WHEELS", "/absent"), "downloads").absolute()
            if not downloads.is_dir():
                pytest.skip("no packages to install; scripts/test fetches them when it is online")
            venv = self.folder / f"venv-{block.line}"
            subprocess.run([sys.executable, "-m", "venv", venv], check=True)
            programs.insert(0, venv / "bin")
            variables["PIP_FIND_LINKS"] = downloads
        else:
            paths = [self.source / "python", os.environ.get("PYTHONPATH")]
            variables["PYTHONPATH"] = os.pathsep.join(map(str, filter(None, paths)))
            variables["KILN_LIBRARY"] = self.installed.library
        if self.rehearses(block):
            variables["KILN_DRIVER"] = self.fixture("stand_in_driver")
        variables["PATH"] = os.pathsep.join(map(str, [*programs, os.environ["PATH"]]))
        return {name: str(value) for name, value in variables.items()}

    def rehearses(self, block):
        return "gpu" in block.marks and not self.fixture("gpu_count")

    def lacks_its_gpu(self, block):
        return "real-gpu" in block.marks and not self.fixture("gpu_count")

    def run(self, block, script, shown=None, fails=False):
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script],
            cwd=self.place(block),
            env=self.environment(block),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert bool(done.returncode) == fails, f"{block}: {script}\n{done.stdout}"
        if shown is not None and not self.rehearses(block):
            assert re.fullmatch(self.fixture("shown_as")(shown), done.stdout), done.stdout
        return done.stdout

    def save(self, block, default_name):
        name = block.marks.get("file", default_name)
        (self.place(block) / name).write_text(block.text)
        return name

    def follow_sh(self, block):
        lines = block.text.replace("\\\n", " ").splitlines()
        if "slow" in block.marks and os.environ.get("KILN_TEST_SLOW") != "1":
            for line in filter(lambda line: block.marks["slow"] in line, lines.copy()):
                self.proofread(block, line)
                lines.remove(line)
        self.run(block, "\n".join(lines), fails="fails" in block.marks)

    def proofread(self, block, line):
        self.run(block, f"bash -n -c {shlex.quote(line)}")
        words = [word for word in shlex.split(line, comments=True) if not re.match(r"\w+=", word)]
        if words:
            self.run(block, f"command -v {words[0]}")
        for option in filter(lambda word: word.startswith("--"), words):
            command = " ".join(words[: 1 if "/" in words[0] else 2])
            assert option.partition("=")[0] in self.run(block, f"{command} --help"), option

    def follow_console(self, block):
        before, *steps = re.split(r"(?m)^\$ ", block.text)
        assert steps and not before
        for index, step in enumerate(steps, 1):
            command, _, shown = step.partition("\n")
            if self.lacks_its_gpu(block):
                self.proofread(block, command)
                continue
            self.run(block, command, shown, fails="fails" in block.marks and index == len(steps))

    def follow_python(self, block):
        if self.lacks_its_gpu(block):
            compile(block.text, str(block), "exec")
            return
        script = f"{shlex.quote(sys.executable)} -W ignore {self.save(block, 'snippet.py')}"
        self.run(block, script, printed_by(block))

    def follow_c(self, block):
        name = self.save(block, "snippet.c")
        compiler = f"{os.environ.get('CC', 'cc')} -std=c11 -Wall -Wextra -Werror {name}"
        if "main(" in block.text and "file" not in block.marks:
            flags = shlex.join(self.installed.flags("--cflags", "--libs"))
            self.run(block, f"{compiler} {flags} -o snippet && ./snippet", printed_by(block))
        else:
            self.run(block, f"{compiler} -c {shlex.join(self.installed.flags('--cflags'))}")

    def follow_cuda(self, block):
        self.run(block, f"kiln compile {self.save(block, 'snippet.cu')}")

    def follow_text(self, block):
        if "usage" in block.marks:
            help_text = self.run(block, f"kiln {block.text.split()[1]} --help")
            assert all(line in help_text for line in block.text.splitlines()), help_text

    def follow(self, block):
        assert block.marks.keys() <= MARKS
        needed = block.marks.get("needs")
        if needed and not shutil.which(needed) and not importlib.util.find_spec(needed):
            pytest.skip(f"no {needed}")
        if "from" in block.marks:
            lines = [re.escape(line.strip()) for line in block.text.splitlines()]
            assert re.search(
                r"\n[#\s]*".join(lines), (self.source / block.marks["from"]).read_text()
            )
        else:
            assert hasattr(self, f"follow_{block.language}"), "no test takes this language"
            getattr(self, f"follow_{block.language}")(block)

    def follow_up_to(self, block):
        """Earlier blocks make the files that later ones use, even if only one test is chosen."""
        place = block.page.blocks.index(block)
        earlier, self.followed = block.page.blocks[self.followed : place], place + 1
        for each in earlier:
            self.follow(each)
        self.follow(block)


def printed_by(block):
    return "".join(f"{line}\n" for line in re.findall(r"(?m)(?:#|//) prints (.*)$", block.text))


@pytest.fixture(scope="session")
def reader_of(request, tmp_path_factory, pages):
    return {
        page: Reader(tmp_path_factory.mktemp(page.path.stem), request) for page in pages.values()
    }


def test_block(block, reader_of, request):
    reader_of[block.page].follow_up_to(block)
    if "gpu" in block.marks:
        request.getfixturevalue("gpu")


def test_no_block_escapes(page):
    """Markdown also takes an indented paragraph, or <pre>, as code."""
    assert re.findall(r"(?m)(?:^\n(?: {4}|\t)|<pre|^[ >]*(?:```|~~~)).*", page.prose) == []
