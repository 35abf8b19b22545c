"""Writes the module-definition file of kiln.dll: the functions that the headers declare."""

import argparse
import re
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("headers", type=Path, nargs="+")
    options = parser.parse_args()
    text = "".join(header.read_text(encoding="utf-8") for header in options.headers)
    names = sorted(re.findall(r"^KILN_API [^;(]*?(kiln_\w+)\(", text, re.MULTILINE))
    options.output.write_text("\n".join(["LIBRARY kiln.dll", "EXPORTS", *names, ""]))


if __name__ == "__main__":
    main()
