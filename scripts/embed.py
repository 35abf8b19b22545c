"""Write the C file that builds the files of kernels/ into the library."""

import argparse
import hashlib
from pathlib import Path


def content(path: Path) -> bytes:
    """A CRLF checkout must give the same cache keys."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def sources_in(folders: list[Path]) -> list[Path]:
    """In the same order on every system."""
    found = [path for folder in folders for path in folder.rglob("[!.]*.[ch]")]
    return sorted(found, key=Path.as_posix)


def for_depfile(path: Path) -> str:
    return path.as_posix().replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--root", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--depfile", type=Path, required=True)
    parser.add_argument("--fingerprint", type=Path, nargs="*", default=[], metavar="FOLDER")
    options = parser.parse_args()

    sources = sources_in(options.fingerprint)
    rule = f"{for_depfile(options.output)}: {' '.join(map(for_depfile, sources))}\n"
    options.depfile.write_text(rule, encoding="utf-8")

    fingerprint = hashlib.sha256()
    for path in options.files + sources:
        fingerprint.update(hashlib.sha256(content(path)).digest())

    lines = ['#include "base/embedded.h"']
    entries = []
    for index, path in enumerate(options.files):
        numbers = ",".join(str(byte) for byte in content(path) + b"\0")
        lines.append(f"static const unsigned char file_{index}[] = {{{numbers}}};")
        name = path.resolve().relative_to(options.root.resolve()).as_posix()
        entries.append(f'{{"{name}", (const char *)file_{index}}}')
    lines.append(f"const embedded_file embedded_files[] = {{{', '.join(entries)}}};")
    lines.append(f"const size_t embedded_file_count = {len(entries)};")
    lines.append(f'const char embedded_fingerprint[] = "{fingerprint.hexdigest()}";')
    options.output.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
