"""Make with pkg-config."""


def test_make(project, check_scale, installed, monkeypatch):
    scale = project("build-systems")
    scale.require("make", "pkg-config")
    monkeypatch.setenv("PKG_CONFIG_PATH", str(installed.pkg_config_file.parent))
    make = ["make", "-j4", "CFLAGS=-std=c99 -Wall -Wextra -Wpedantic -Werror"]
    program = scale.source / "scale"
    check_scale(scale, lambda: scale.run(*make), program, LD_LIBRARY_PATH=installed.library_path())
