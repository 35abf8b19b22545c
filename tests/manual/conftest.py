"""Reads the manual: a test that takes `page`, `block` or `message` runs for each of them."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^( *)(```|~~~)([^\n]*)\n(.*?)^ *\2$", re.MULTILINE | re.DOTALL)


@dataclass
class Block:
    page: "Page"
    line: int
    language: str
    marks: dict
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


class Page:
    def __init__(self, path):
        self.path, text = path, path.read_text()
        self.blocks = []
        for found in FENCED.finditer(text):
            language, *words = found[3].split() or [""]
            marks = {name: value for name, _, value in (word.partition("=") for word in words)}
            body = re.sub(f"(?m)^{found[1]}", "", found[4])
            line = text.count("\n", 0, found.start()) + 1
            self.blocks.append(Block(self, line, language, marks, body))
        self.prose = FENCED.sub(lambda found: "\n" * found[0].count("\n"), text)

    def __str__(self):
        return str(self.path.relative_to(ROOT))


PATHS = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("examples/*.md")]
PAGES = [Page(path) for path in PATHS]


def messages():
    """The first column of the troubleshooting page's tables of messages."""
    prose = Page(ROOT / "docs/troubleshooting.md").prose
    rows = "".join(re.findall(r"(?m)^\| Message \|.*\n.*\n((?:\|.*\n)+)", prose))
    cells = [row.split("|")[1] for row in rows.splitlines()]
    assert len(cells) > 20
    return [re.fullmatch(r" (`+) ?(.*?) ?\1 ", cell)[2] for cell in cells]


def pytest_generate_tests(metafunc):
    cases = {
        "page": lambda: PAGES,
        "block": lambda: [block for page in PAGES for block in page.blocks],
        "message": messages,
    }
    for name in cases.keys() & set(metafunc.fixturenames):
        metafunc.parametrize(name, cases[name](), ids=str)


@pytest.fixture(scope="session")
def pages():
    return {page.path: page for page in PAGES}


@pytest.fixture(scope="session")
def shown_as():
    """The regular expression for what the manual shows, in which `...` stands for anything."""
    return lambda text: "(?s:.*)".join(map(re.escape, text.split("...")))
