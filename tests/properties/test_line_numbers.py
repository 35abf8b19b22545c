"""Removing host code keeps every line number, in random mixes of host and device code."""

import os
import random
import re
import subprocess

import pytest

SEED = int(os.environ.get("KILN_TEST_SEED", "1"))
# Each space may become any gap, N a new number, and @ a probe of its own line.
HOST = [
    "void hostN ( std::vector<int> & v ) { for ( int & x : v ) { x ++ ; } }",
    'std::string textN = R"x(a\n}\n//\\\nb)x" ;',
    'const char * wordsN ( ) { return "a\\\nb/*" ; }',
    "void launchN ( ) { first <<<1,1>>> ( nullptr ) ; }",
    "HOST_FUNCTION ( madeN , 1 + 2 )",
    "\n#if 0\ndon't {\n#else\nint liveN ( ) { return 1 ; }\n#endif\n",
    "\n#define LONGN(x) \\\n x \\\n + 1\n",
    '\n#include "host.h"\n',
    "\n#include <cstdint>\n",
]
DEVICE = [
    "__device__ int deviceN ( int x ) { return x + @ ; }",
    "__global__ void kernelN ( int * p ) { p [ 0 ] = @ ; p [ 1 ] = SAME ( 1 + 2 ) + @ ; }",
    "namespace spaceN { void host ( ) { puts ( 0 ) ; } __device__ int v = @ ; }",
    "struct boxN { void show ( ) { std::cout << 1 ; } __device__ int get ( ) { return @ ; } } ;"
    " __device__ int useN ( boxN b ) { return b . get ( ) ; }",
    '__device__ int quotedN ( ) { return sizeof "a\\\nb" + @ + sizeof R"(\n\n)" + @ ; }',
    "__device__ int loopN ( int x ) {\n#pragma unroll\nwhile ( x < 9 ) x += @ ; return x ; }",
    "BOTH ( mixedN ) __device__ int afterN ( ) { return @ ; }",
]
PREAMBLE = """#include <iostream>
#include <vector>
#define SAME(x) x
#define HOST_FUNCTION(name, value) int name() { return value; }
#define BOTH(name) HOST_FUNCTION(name##_host, 1) __device__ void name() {}
template <bool> struct holds;
template <> struct holds<true> { enum { value }; };
__global__ void first(int *) {}
"""
GAPS = [" ", "\t", "\n", "\n\n\n", " \\\n", "/* } \n */", " // {\n", " // a \\\n } b\n"]


def gap(chance, before, after):
    could_join = re.fullmatch(r"[\w@\"]{2}|[-+*/<>=&:.]{2}", before + after)
    return chance.choice(GAPS if could_join else [*GAPS, "", "\\\n", "\\\n\\\n"])


def random_source(chance):
    text = PREAMBLE
    for number in range(80):
        part = chance.choice(chance.choice([HOST, DEVICE]))
        part = re.sub(r"(?<=[a-z])N|(?<=LONG)N", str(number), part)
        for word in [part] if part.startswith("\n#") else part.split(" "):
            is_directive = text.rpartition("\n")[2].startswith("#")
            text += (" " if is_directive else gap(chance, text[-1], word[0])) + word
    return text + "\n" * chance.choice([1, 1500]) + "__device__ int last = @;"


def probed(text, probe):
    return "\n".join(
        line.replace("@", probe.format(number)) for number, line in enumerate(text.split("\n"), 1)
    )


@pytest.mark.parametrize("case", range(4))
def test_lines_keep_their_numbers(tmp_path, build_dir, case):
    chance = random.Random(f"{SEED} {case}")
    text = random_source(chance)
    (tmp_path / "host.h").write_text("#pragma once\n\ninline void from_header() {\n}\n")

    def compile_with(probe):
        source = probed(text, probe).replace("\n", ["\n", "\r\n"][case % 2])
        (tmp_path / "k.cu").write_bytes(source.encode())
        words = [build_dir / "cli/kiln", "compile", "k.cu"]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)

    seen_by_macro = compile_with("holds<__LINE__ == {}>::value")
    assert seen_by_macro.returncode == 0, seen_by_macro.stderr

    errors = compile_with("line_{}").stderr
    reported = set(re.findall(r'k\.cu\((\d+)\): error: identifier "line_(\d+)"', errors))
    lines = [str(number) for number, line in enumerate(text.split("\n"), 1) if "@" in line]
    assert reported == {(line, line) for line in lines}
