"""Links, anchors, and the names that the manual spells."""

import re

import pytest


def anchors(page):
    titles = re.findall(r"(?m)^#+ (.*)", page.prose)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    prose = re.sub(r"(`+).*?\1", "", page.prose, flags=re.DOTALL)
    for link in re.findall(r"\]\(([^)]*)\)", prose):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.path.parent / path).resolve() if path else page.path, anchor


def test_links_lead_somewhere(page, pages):
    for path, anchor in links(page):
        assert path.exists(), path
        assert not anchor or anchor in anchors(pages[path]), f"{path}#{anchor}"


def test_the_readme_lists_every_page(pages, source_dir):
    readme = source_dir / "README.md"
    assert pages.keys() - {path for path, _ in links(pages[readme])} == {readme}


@pytest.fixture(scope="session")
def known_names(source_dir):
    """Every word of the product that starts with kiln_ or KILN_."""
    folders = ["include", "lib", "cli", "cmake", "python", "scripts", "tests"]
    paths = [path for folder in folders for path in (source_dir / folder).rglob("*")]
    texts = [path.read_bytes() for path in paths if path.is_file() and path.suffix != ".pyc"]
    return {name.decode() for text in texts for name in re.findall(rb"(?i)kiln_\w+", text)}


def test_names_exist(page, known_names, source_dir):
    assert set(re.findall(r"`(?:kiln|KILN)_\w+", page.prose)) <= {f"`{n}" for n in known_names}
    released = (source_dir / "tests/python/released.txt").read_text().split("\n")
    for name in re.findall(r"`kiln\.(\w+)(?=\()|`kiln\.([A-Z]\w+)", page.prose):
        assert "".join(name) in released
