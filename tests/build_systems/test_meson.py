"""dependency('kiln') and find_program('kiln'), from one meson.build."""

import os

import pytest


@pytest.mark.parametrize(
    ("finder", "variable"), [("pkg-config", "PKG_CONFIG_PATH"), ("cmake", "CMAKE_PREFIX_PATH")]
)
def test_installed(project, check_scale, installed, monkeypatch, finder, variable):
    scale = project("build-systems")
    scale.require(finder)
    folder = installed.prefix if finder == "cmake" else installed.pkg_config_file.parent
    monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("PATH", str(installed.command.parent), prepend=os.pathsep)
    scale.run("meson", "setup", scale.build, "--werror", "--warnlevel=3", "--buildtype=release")
    check_scale(scale, lambda: scale.run("ninja", "-C", scale.build), scale.build / "scale")


def test_subproject(project, check_scale, source_dir):
    scale = project("build-systems")
    (scale.source / "subprojects").mkdir()
    (scale.source / "subprojects/kiln").symlink_to(source_dir)
    options = ["--force-fallback-for=kiln", "--fatal-meson-warnings", "--buildtype=plain"]
    scale.run("meson", "setup", scale.build, *options)
    check_scale(scale, lambda: scale.run("ninja", "-C", scale.build), scale.build / "scale")
