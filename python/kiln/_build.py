"""From sources to an image or a module."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from ._device import Device
from ._errors import ArgumentError
from ._image import Image
from ._module import Kernel, Loaded, Module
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
    options: Iterable[object],
    kernels: Iterable[str],
) -> Owned:
    program = Owned(result_of(lib.kiln_program_create), lib.kiln_program_destroy)
    for path in _words(files, "the files"):
        if b"\n" in path or b"__global__" in path:
            raise ArgumentError("a file's name holds CUDA source; pass text as source=")
        lib.kiln_program_add_file(program.handle, path)
    sources = source if isinstance(source, Mapping) else {"source.cu": source}
    for name, text in sources.items() if source is not None else ():
        lib.kiln_program_add_source(
            program.handle, encode_path(name, "a name"), encode(text, "source")
        )
    for name, text in (headers or {}).items():
        lib.kiln_program_add_header(
            program.handle, encode_path(name, "a name"), encode(text, "a header")
        )
    for word in _words(options, "the options"):
        lib.kiln_program_add_option(program.handle, word)
    for kernel in _words(kernels, "the kernels"):
        lib.kiln_program_add_kernel(program.handle, kernel)
    return program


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
    program = _program(files, source, headers, options, kernels)
    for arch in _words(archs, "the archs"):
        lib.kiln_program_add_option(program.handle, b"-arch=" + arch)
    return interruptibly(lambda: Image(result_of(lib.kiln_image_build, program.handle, None)))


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
    program, chosen = _program(files, source, headers, options, kernels), Device(device)

    def work() -> Owned:
        handle = result_of(lib.kiln_module_build, chosen._handle, program.handle)
        return Owned(handle, lib.kiln_module_destroy)

    module = interruptibly(work)
    image = Image(lib.kiln_module_image(module.handle), module)
    return Module(image, device, Loaded(module, chosen, {}))


def build_kernel(
    source: str,
    name: str,
    *,
    options: Iterable[str | os.PathLike[str]] = (),
    device: Device | str | None = None,
) -> Kernel:
    """From source text to one kernel, in a module of its own."""
    return build(source=source, kernels=[name], options=options, device=device)[name]
