"""From sources to an image or a module."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from ._device import Device
from ._errors import ArgumentError, Error
from ._image import Image, warn_of
from ._module import Kernel, Module, load_on
from ._native.convert import encode, encode_path
from ._native.interrupt import interruptibly
from ._native.library import Owned, lib, result_of


def _words(words: Iterable[object], what: str) -> list[bytes]:
    if isinstance(words, str):
        raise ArgumentError(f"{what} must be a list of strings, not one string")
    return [encode_path(word, f"each of {what}") for word in words]


def _program(
    files: Iterable[object],
    source: str | Mapping[str, str] | None,
    headers: Mapping[str, str] | None,
    options: list[bytes],
    kernels: list[bytes],
) -> Owned:
    program = Owned(result_of(lib.kiln_program_create), lib.kiln_program_destroy)
    for path in _words(files, "the files"):
        if b"\n" in path or b"__global__" in path:
            raise ArgumentError("a file's name holds CUDA source; pass text as source=")
        lib.kiln_program_add_file(program.handle, path)
    is_text = isinstance(source, str) or not isinstance(source, Mapping)  # The first is quicker.
    sources: Any = {"source.cu": source} if is_text else source
    for name, text in sources.items() if source is not None else ():
        lib.kiln_program_add_source(
            program.handle, encode_path(name, "a name"), encode(text, "source")
        )
    for name, text in (headers or {}).items():
        lib.kiln_program_add_header(
            program.handle, encode_path(name, "a name"), encode(text, "a header")
        )
    for word in (b"--value-layouts", *options):
        lib.kiln_program_add_option(program.handle, word)
    for kernel in kernels:
        lib.kiln_program_add_kernel(program.handle, kernel)
    return program


def program_of(
    files: Iterable[object],
    source: str | Mapping[str, str] | None,
    headers: Mapping[str, str] | None,
    options: Iterable[object],
    kernels: Iterable[str],
) -> Owned:
    words = _words(options, "the options"), _words(kernels, "the kernels")
    return _program(files, source, headers, *words)


def _arch_of(device: Device) -> bytes | None:
    return device.info.arch.encode() if device.info.arch else None


def _module_on(chosen: Device, named: Device | str | None, image: Image) -> Module:
    return Module(warn_of(image), named, load_on(chosen, image))


def compile(
    *files: str | os.PathLike[str],
    source: str | Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    options: Iterable[str | os.PathLike[str]] = (),
    kernels: Iterable[str] = (),
    archs: Iterable[str] = (),
) -> Image:
    """Like build(), but needs no GPU. `archs` are as in "sm_90", and the default is sm_75.

    The image keeps PTX for newer GPUs.
    """
    program = program_of(files, source, headers, options, kernels)
    for arch in _words(archs, "the archs"):
        lib.kiln_program_add_option(program.handle, b"-arch=" + arch)
    image = interruptibly(lambda: Image(result_of(lib.kiln_image_build, program.handle, None)))
    return warn_of(image)


def build(
    *files: str | os.PathLike[str],
    source: str | Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    options: Iterable[str | os.PathLike[str]] = (),
    kernels: Iterable[str] = (),
    device: Device | str | None = None,
) -> Module:
    """Compiles, links and loads, or takes the code from the cache.

    `source` is one text, or texts by file name, like `headers`. `options` are nvcc's words.
    `kernels` are templates to instantiate, such as "hash<128>".
    """
    words = _words(options, "the options"), _words(kernels, "the kernels")
    program, chosen = (
        _program(files, source, headers, [b"--only-cached", *words[0]], words[1]),
        Device(device),
    )

    def work() -> Image:
        return Image(result_of(lib.kiln_image_build, program.handle, _arch_of(chosen)))

    # Handing the work to a thread, for the sake of Ctrl-C, takes longer than a hit.
    try:
        image = work()
    except Error:
        image = None
    if not image:
        program = _program(files, source, headers, *words)
    return _module_on(chosen, device, image or interruptibly(work))


class Build:
    """A build in the background, from start_build(). Dropping it gives it up."""

    def __init__(self, build: Owned, device: Device | str | None, chosen: Device) -> None:
        self._build: Owned | None = build
        self._device, self._chosen = device, chosen
        self._modules: list[Module] = []

    def done(self) -> bool:
        build = self._build
        return build is None or bool(lib.kiln_build_is_done(build.handle))

    def result(self) -> Module:
        """Waits, and gives or raises what build() would have."""
        build = self._build
        if not self._modules:
            if build is None:
                raise ArgumentError("the build was cancelled")
            image = interruptibly(lambda: Image(result_of(lib.kiln_build_wait, build.handle)))
            self._modules.append(_module_on(self._chosen, self._device, image))
            del self._modules[1:]  # Of two threads that race, the first wins.
        return self._modules[0]

    def cancel(self) -> None:
        """Gives it up without waiting, once no thread is in result()."""
        self._build = None


def start_build(
    *files: str | os.PathLike[str],
    source: str | Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    options: Iterable[str | os.PathLike[str]] = (),
    kernels: Iterable[str] = (),
    device: Device | str | None = None,
) -> Build:
    """build() that returns at once. One runs on each core, and the others wait their turn."""
    program, chosen = program_of(files, source, headers, options, kernels), Device(device)
    handle = result_of(lib.kiln_build_start, program.handle, _arch_of(chosen))
    return Build(Owned(handle, lib.kiln_build_destroy), device, chosen)


def build_kernel(
    source: str,
    name: str,
    *,
    options: Iterable[str | os.PathLike[str]] = (),
    device: Device | str | None = None,
) -> Kernel:
    """From source text to one kernel, in a module of its own."""
    return build(source=source, kernels=[name], options=options, device=device)[name]
