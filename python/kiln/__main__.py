"""Starts the `kiln` command that the wheel holds."""

import os
import signal
import sys

from ._native.library import FOLDER


def main() -> None:
    command = os.path.join(FOLDER, "kiln-command")
    if not os.path.exists(command):
        sys.exit("kiln: only the kiln-cuda wheel holds the command; run the one that Meson built")
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(command, [command, *sys.argv[1:]])


if __name__ == "__main__":
    main()
