"""First inputs and a dictionary for each fuzz target, made from the project's own files."""

from __future__ import annotations

import argparse
import ast
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILED = [
    "tests/image/sample/sample.cu",
    "tests/bind/shapes.cu",
    "tests/gpu/kernels/arguments.cu",
    "tests/gpu/programs/names.cu",
]
# The parsers whose keywords each target must guess.
PARSERS = {
    "source": "preprocess/* syntax/* rewrite/* reflect/queries reflect/struct_fields",
    "host": "syntax/shape ../../cli/cc/host_* ../../cli/cc/launches ../../cli/cc/assembly "
    "../../cli/cc/shadows ../../cli/cc/entries",
    "names": "object/itanium nvrtc/messages program/* ../base/*_options reflect/queries "
    "reflect/types",
    "binary": "object/archive object/cubin link/symbols nvrtc/strip_ptx",
    "image": "../image/arch",
}
UNUSED_CONSTANT = b".global .align 1 .b8 _ZN4cuda3std6ignoreE[1];\n"


ASSEMBLY = b"""\t.section .text._Z1kIiEvPT_,"axG",@progbits,_Z1kIiEvPT_,comdat
\t.weak _Z1kIiEvPT_\n_Z1kIiEvPT_:\n\t.weak _ZZ1kIiEvPT_E11kiln_slot_1
\t.type _ZZ1kIiEvPT_E11kiln_slot_1, @gnu_unique_object\n_ZZ1kIiEvPT_E11kiln_slot_1:
\t.comm _ZZ1kE11kiln_slot_2,8,8\n\t.globl counter\ncounter:\nkiln_shadow_value:\n_Z5limitIiE:
"""


def as_preprocessed(source: bytes) -> bytes:
    marks = rb"__(host|device|global|shared|constant|managed)__"
    return b'# 1 "k.cu"\n' + re.sub(marks, rb"kiln_annotation_(\1)", source) + b"\0" + ASSEMBLY


def texts_of_tests() -> list[bytes]:
    return [
        node.value.encode(errors="replace")
        for path in sorted(
            [*ROOT.glob("tests/compile/test_*.py"), *ROOT.glob("tests/cc/test_*.py")]
        )
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


def keywords(target: str) -> list[bytes]:
    paths = [
        path for stem in PARSERS[target].split() for path in ROOT.glob(f"lib/compile/{stem}.[ch]")
    ]
    literals = re.findall(rb'"([^"\\\n]*)"', b"".join(path.read_bytes() for path in paths))
    return sorted({word for literal in literals for word in literal.split() if len(word) < 64})


def compile_all(kiln: Path, output: Path) -> list[bytes]:
    products = []
    for name in COMPILED:
        subprocess.run(
            [kiln, "compile", "--layouts", "-w", name, "-o", output],
            cwd=ROOT,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        products.append(output.read_bytes())
    return products


def archive(scratch: Path) -> bytes:
    members = {"short.o": b"__nv_relfatbin", "a name past sixteen letters.o": b".nv_fatbin."}
    for name, content in members.items():
        (scratch / name).write_bytes(content)
    subprocess.run(["ar", "rcD", "all.a", *members], cwd=scratch, check=True)
    return (scratch / "all.a").read_bytes()


def without_code(bundle: bytes) -> bytes:
    """Most of a bundle is code, which its reader does not look into."""
    while found := re.search(rb"(.{8})(\x7fELF|//\n// Generated)", bundle, re.DOTALL):
        size = int.from_bytes(found[1], "little")
        bundle = bundle[: found.start()] + bytes(16) + bundle[found.end(1) + size // 8 * 8 + 8 :]
    return bundle


def seeds(kiln: Path, scratch: Path) -> dict[str, Iterable[bytes]]:
    bundles = compile_all(kiln, scratch / "k.kiln")
    cubins = compile_all(kiln, scratch / "k.cubin")
    texts = texts_of_tests()
    units = [
        path.read_bytes()
        for folder in ("examples", "kernels", "tests")
        for path in ROOT.glob(f"{folder}/**/*.cu")
    ]
    mangled = b" ".join([*cubins, (ROOT / "tests/compile/demangle.c").read_bytes()])
    ptx = re.findall(rb"\.address_size 64[^\0]{0,2000}", b"".join(bundles))
    return {
        "source": [
            *units,
            *(text for text in texts if re.search(rb"__device__|__global__|#", text)),
            b'#include "a.h"\n#include <c.h>\n\0#pragma once\n#include "b/c.h"\n\0int x;',
        ],
        "host": [
            as_preprocessed(text[:3000])
            for text in [*units, *texts]
            if re.search(rb"__device__|__global__", text)
        ],
        "names": [
            *(symbol + b"\0k.cu:k" for symbol in re.findall(rb"_Z\w+", mangled)),
            *(text for text in texts if re.fullmatch(rb"[\w:.<>(*, )=-]+", text)),
            *(word + b"\0sm_90" for word in keywords("names") if word.startswith(b"-")),
        ],
        "binary": [*cubins, archive(scratch), *(UNUSED_CONSTANT + text for text in ptx)],
        "image": [bundles[0], *map(without_code, bundles)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kiln", type=Path, help="the command")
    parser.add_argument("output", type=Path, help="gets TARGET/ and TARGET.dict")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        made = seeds(options.kiln, Path(scratch))
    for target, inputs in made.items():
        (options.output / target).mkdir(parents=True)
        for index, content in enumerate(sorted(set(inputs))):
            (options.output / target / str(index)).write_bytes(content)
        entries = b"".join(b'"%s"\n' % word for word in keywords(target))
        (options.output / f"{target}.dict").write_bytes(entries)


if __name__ == "__main__":
    main()
