"""No two files depend on each other, directly or through others."""

import re
from collections import defaultdict, deque

import pytest


def part_of(path):
    """A header and the files that implement it are one part: file.h, file.c and file_posix.c."""
    return re.sub(r"(_posix|_win32)?\.\w+$", "", path.as_posix())


def shortest_cycle(start, edges):
    """The uses that lead from a part back to it, or None."""
    waiting, seen = deque([(start, [])]), set()
    while waiting:
        part, way = waiting.popleft()
        for following, use in edges[part].items():
            if following == start:
                return [*way, use]
            if following not in seen:
                seen.add(following)
                waiting.append((following, [*way, use]))
    return None


def cycles(uses):
    """A line for each part's shortest cycle."""
    edges = defaultdict(dict)
    for use in uses:
        if use.used and part_of(use.user) != part_of(use.used):
            edges[part_of(use.user)].setdefault(part_of(use.used), use)

    found = filter(None, (shortest_cycle(part, edges) for part in list(edges)))
    return sorted({"; ".join(sorted(map(str, cycle))) for cycle in found})


def test_no_c_files_depend_on_each_other(includes, links):
    found = cycles([*includes, *links])
    assert not found, "\n".join(found)


def test_no_python_files_depend_on_each_other(imports):
    found = cycles(imports)
    assert not found, "\n".join(found)


def test_a_cycle_of_calls_through_a_third_file_is_seen(links_in):
    texts = {
        "a.c": "void b(void); void a(void) { b(); }",
        "b.c": "extern int c; void b(void) { c++; }",
        "c.c": "void a(void); int c; void start(void) { a(); }",
        "d.c": "void a(void); void d(void) { a(); }",
    }
    assert cycles(links_in(texts)) == ["a.c uses b; b.c uses c; c.c uses a"]


def test_a_cycle_of_an_include_and_a_call_is_seen(uses_in, links_in):
    include = uses_in("lib/os/new.c", '#include "os/file.h"')
    call = links_in(
        {"lib/os/file.c": "void f(void); void g(void) { f(); }", "lib/os/new.c": "void f(void) {}"}
    )
    assert cycles(include) == cycles(call) == []
    assert cycles(include + call) == ['lib/os/file.c uses f; lib/os/new.c includes "os/file.h"']


@pytest.mark.parametrize(
    "text",
    [
        "from ._build import build",
        "from . import _build",
        "import kiln._build",
        "from kiln._build import build",
        "def later():\n    from ._build import build",
        "if TYPE_CHECKING:\n    from ._build import build",
    ],
)
def test_a_cycle_of_imports_is_seen(uses_in, text):
    there = uses_in("python/kiln/_build.py", "from ._image import Image")
    back = uses_in("python/kiln/_image.py", text)
    assert len(cycles(there + back)) == 1
