"""Tells whether a cubin from Kiln means what nvcc's does: the same kernels, code and data.

Code is compared instruction by instruction. Where one holds an address, the thing at that address
is compared instead. Nothing else in an instruction is excused.
"""

from __future__ import annotations

import re
import shutil
import struct
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple


class Kind(Enum):
    MISSING_KERNEL = "missing kernel"
    EXTRA_KERNEL = "extra kernel"
    PARAMETERS = "parameters differ"
    LAUNCH_BOUNDS = "launch bounds differ"
    SHARED_MEMORY = "shared memory differs"
    CODE = "code differs"
    MISSING_VARIABLE = "missing variable"
    DATA = "data differs"
    # The code differs, but so would that of two faithful builds. It may be right or wrong.
    NOT_JUDGED = "code not judged"


@dataclass(frozen=True)
class Difference:
    kind: Kind
    # Of the kernel or variable; demangled where there is a c++filt.
    name: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.kind.value}: {self.name}" + (f": {self.detail}" if self.detail else "")


def differences(nvcc_cubin: bytes, kiln_cubin: bytes) -> list[Difference]:
    """Empty only if the two are shown to be the same. Both must be for one architecture."""
    nvcc, kiln = Cubin(nvcc_cubin), Cubin(kiln_cubin)
    found = [*kernel_differences(nvcc, kiln), *variable_differences(nvcc, kiln)]
    names = demangled([difference.name for difference in found])
    return [replace(difference, name=name) for difference, name in zip(found, names)]


def kernel_names(cubin: bytes) -> list[str]:
    """Those that `differences` expects of both compilers, sorted."""
    return sorted(demangled([name for name in Cubin(cubin).kernels if is_the_users(name)]))


# Names

# What the toolkit's headers define for themselves. Thrust and CUB launch kernels from host code.
LIBRARY = re.compile(
    r"_ZN(9_INTERNAL)?(3cub|6thrust|4cuda|18cooperative_groups)"
    r"|(precalc_xorwow_|mrg32k3aM|__cr_lgamma_table|__cudart_|__nv_)"
)
# The variables whose names tell Kiln of types, and the kernel that keeps them in the cubin.
KILNS_OWN = re.compile(r"(_ZN?\d+|_*)kiln_")
# Literals and tables that the compiler numbers as it meets them, or names in its own way.
UNNAMED = re.compile(r"\$str|__unnamed_|__const[._$]|__T\d|constinit|_ZT[VC]")


def is_the_users(name: str) -> bool:
    return not (LIBRARY.match(name) or KILNS_OWN.match(name))


def plain_name(symbol: str) -> str:
    """Drops the file's name and hash, which each compiler adds to what has internal linkage."""
    if static := re.match(r"__nv_static_(\d+)_", symbol):
        symbol = symbol[static.end() + int(static[1]) + 1 :]
    while tag := re.search(r"(\d\d\d??)(_GLOBAL__N_|_INTERNAL)_[0-9a-f]{8}_", symbol):
        short = "12_GLOBAL__N_1" if tag[2] == "_GLOBAL__N_" else "9_INTERNAL"
        # The digits may begin with the end of the name before them, as in 5vec3231_GLOBAL__N_.
        length = tag[1] if tag[1].startswith("1") else tag[1][-2:]
        symbol = symbol[: tag.start(2) - len(length)] + short + symbol[tag.start(2) + int(length) :]
    # With -rdc, a static variable is put in these namespaces. Without, its name is bare.
    wrapped = re.fullmatch(r"_ZN9_INTERNAL(?:12_GLOBAL__N_1)?(\d+)(\w+)E", symbol)
    return wrapped[2] if wrapped and len(wrapped[2]) == int(wrapped[1]) else symbol


def demangled(names: list[str]) -> list[str]:
    if not names or not shutil.which("c++filt"):
        return names
    text = subprocess.check_output(["c++filt"], input="\n".join(names), text=True)
    return text.replace("_INTERNAL::", "").replace(" >", ">").splitlines()


# ELF

SHT_SYMTAB, SHT_RELA, SHT_NOBITS, SHT_REL = 2, 4, 8, 9
STT_FUNC, STT_SECTION = 2, 3
STO_MANAGED, STO_KERNEL = 0x04, 0x10

# Attributes in a kernel's .nv.info section.
PARAMETER, LARGE_PARAMETER = 0x17, 0x45
BOUNDS = {0x05: "most threads", 0x10: "threads", 0x3D: "cluster", 0x3F: "most blocks in a cluster"}


class Section(NamedTuple):
    name: str
    type: int
    size: int
    # For relocations, the section that they apply to.
    info: int
    data: bytes


class Symbol(NamedTuple):
    name: str
    type: int
    other: int
    section: int
    start: int
    size: int


class Relocation(NamedTuple):
    type: int
    symbol: Symbol
    addend: int


class Variable(NamedTuple):
    space: str
    data: bytes
    size: int
    # The offset of each pointer in the data, and what it points at.
    pointers: list[tuple[int, str]]


class Instruction(NamedTuple):
    # With any address cleared.
    bits: int
    # What was at that address.
    target: str = ""


def string_at(table: bytes, offset: int) -> str:
    return table[offset : table.index(b"\0", offset)].decode(errors="replace")


def read_sections(image: bytes) -> list[Section]:
    if not image.startswith(b"\x7fELF\x02"):
        raise ValueError("not a cubin")
    start, count, names_index = struct.unpack_from("<Q12xHH", image, 0x28)
    headers = list(struct.iter_unpack("<II16xQQ4xI16x", image[start : start + 64 * count]))
    _, _, offset, size, _ = headers[names_index]
    names = image[offset : offset + size]

    sections = []
    for name_offset, kind, offset, size, info in headers:
        name = string_at(names, name_offset)
        is_empty = kind == SHT_NOBITS or name == ".nv.global" or name.startswith(".nv.shared.")
        data = b"" if is_empty else image[offset : offset + size]
        sections.append(Section(name, kind, size, info, data))
    return sections


# Machine code, from sm_75 on: 128 bits an instruction, with the opcode in the lowest 12.

VARIABLE_BANK, ADDRESS_BANK = 3, 4
MOV_IMMEDIATE, LDC = 0x802, 0xB82
NO_REGISTER = 0xFF
# The operations LDS, STS, ATOMS (two), LDSM, STSM and LDGSTS.
SHARED_ACCESSES = {0x184, 0x188, 0x18C, 0x18D, 0x03B, 0x044, 0x1AE}


class Field(NamedTuple):
    lowest: int
    width: int

    def of(self, bits: int) -> int:
        return (bits >> self.lowest) & ((1 << self.width) - 1)

    def cleared(self, bits: int) -> int:
        return bits & ~(((1 << self.width) - 1) << self.lowest)


OPCODE, OPERATION, FORM = Field(0, 12), Field(0, 9), Field(9, 3)
DESTINATION, INDEX = Field(16, 8), Field(24, 8)
IMMEDIATE, BANK_OFFSET, BANK = Field(32, 32), Field(38, 16), Field(54, 5)


def bank_of(bits: int) -> int | None:
    """The 3 of an operand c[3][16]."""
    return BANK.of(bits) if FORM.of(bits) in (3, 5) else None


def is_indexed(bits: int) -> bool:
    """As in LDC R2, c[3][R0 + 16]."""
    return OPCODE.of(bits) == LDC and INDEX.of(bits) != NO_REGISTER


class Cubin:
    def __init__(self, image: bytes) -> None:
        self.sections = read_sections(image)
        self.numbers = {section.name: number for number, section in enumerate(self.sections)}
        names = self.data(".strtab")
        self.symbols = [
            Symbol(string_at(names, name), info & 0xF, *rest)
            for name, info, *rest in struct.iter_unpack("<IBBHQQ", self.data(".symtab"))
        ]
        self.kernels = {
            plain_name(symbol.name): symbol
            for symbol in self.symbols
            if symbol.type == STT_FUNC and symbol.other & STO_KERNEL and symbol.section
        }

    def data(self, section: str) -> bytes:
        return self.sections[self.numbers[section]].data if section in self.numbers else b""

    @cached_property
    def release(self) -> tuple[int, ...]:
        """Of the compiler. Empty for those that leave no note of it."""
        found = re.search(rb"release (\d+)\.(\d+)", self.data(".note.nv.tkinfo"))
        return tuple(map(int, found.groups())) if found else ()

    @cached_property
    def is_linked(self) -> bool:
        """Whether ptxas was given -c, as it is for -rdc."""
        return b" -c " in self.data(".note.nv.tkinfo")

    @cached_property
    def relocations(self) -> dict[int, dict[int, Relocation]]:
        """By section, then by offset."""
        found: dict[int, dict[int, Relocation]] = {}
        for section in self.sections:
            if layout := {SHT_REL: "<QII", SHT_RELA: "<QIIq"}.get(section.type):
                for offset, kind, symbol, *addend in struct.iter_unpack(layout, section.data):
                    relocation = Relocation(kind, self.symbols[symbol], sum(addend))
                    found.setdefault(section.info, {})[offset] = relocation
        return found

    @cached_property
    def variables(self) -> dict[str, Symbol]:
        spaces = (".nv.global", ".nv.global.init", f".nv.constant{VARIABLE_BANK}")
        numbers = [self.numbers.get(space) for space in spaces]
        found = [each for each in self.symbols if each.section in numbers]
        return {plain_name(each.name): each for each in found if each.type != STT_SECTION}

    @cached_property
    def constants(self) -> dict[str, Symbol]:
        bank = self.numbers.get(f".nv.constant{VARIABLE_BANK}")
        return {name: each for name, each in self.variables.items() if each.section == bank}

    def variable(self, symbol: Symbol) -> Variable:
        section, end = self.sections[symbol.section], symbol.start + symbol.size
        space = "__constant__" if section.name.startswith(".nv.constant") else "__device__"
        pointers = [
            (offset - symbol.start, self.target(relocation))
            for offset, relocation in self.relocations.get(symbol.section, {}).items()
            if symbol.start <= offset < end
        ]
        # Zeros need not be stored.
        data = section.data[symbol.start : end].rstrip(b"\0")
        space = "__managed__" if symbol.other & STO_MANAGED else space
        return Variable(space, data, symbol.size, sorted(pointers))

    def identity(self, symbol: Symbol) -> str:
        """A name, or the contents of what has no name of the user's."""
        name = plain_name(symbol.name)
        if UNNAMED.match(name) and symbol.section:
            _, data, size, pointers = self.variable(symbol)
            return f"{data!r}[{size}]{pointers or ''}"
        return name

    def target(self, relocation: Relocation) -> str:
        return f"{self.identity(relocation.symbol)}+{relocation.addend}/{relocation.type}"

    def in_bank(self, bank: int | None, offset: int) -> str:
        """What is at c[bank][offset], if the unit's kernels share the bank."""
        if bank == ADDRESS_BANK:
            slots = self.relocations.get(self.numbers.get(f".nv.constant{bank}", -1), {})
            slot = slots.get(offset - offset % 8)
            return f"half {offset % 8 // 4} of &{self.target(slot)}" if slot else ""
        if bank == VARIABLE_BANK:
            for symbol in self.constants.values():
                if 0 <= offset - symbol.start < symbol.size:
                    return f"{self.identity(symbol)}+{offset - symbol.start}"
        return ""

    def words(self, function: Symbol) -> list[int]:
        text = self.sections[function.section].data
        return [int.from_bytes(text[at : at + 16], "little") for at in range(0, len(text), 16)]

    def instructions(self, function: Symbol, banks: tuple[int, ...]) -> list[Instruction]:
        """Offsets into these banks are replaced by what is there."""
        words = self.words(function)
        relocations = self.relocations.get(function.section, {})
        # printf, malloc and assert are called through MOV R0, 16 and LDC R2, c[4][R0].
        slot_registers = {
            INDEX.of(bits) for bits in words if is_indexed(bits) and bank_of(bits) == ADDRESS_BANK
        }

        code = []
        for number, bits in enumerate(words):
            bank, field, target = bank_of(bits), BANK_OFFSET, ""
            if 16 * number in relocations:
                code.append(Instruction(bits, self.target(relocations[16 * number])))
                continue
            if OPCODE.of(bits) == MOV_IMMEDIATE and DESTINATION.of(bits) in slot_registers:
                if picks_a_slot(words, number):
                    field, target = IMMEDIATE, self.in_bank(ADDRESS_BANK, IMMEDIATE.of(bits))
            elif bank in banks and not (bank == ADDRESS_BANK and is_indexed(bits)):
                target = self.in_bank(bank, BANK_OFFSET.of(bits))
            code.append(Instruction(field.cleared(bits) if target else bits, target))
        return code

    def reached(self, kernel: Symbol) -> dict[str, Symbol]:
        """A kernel, as "", and its callees. Only linked code has those in sections of their own."""
        found, waiting = {}, [kernel]
        while waiting:
            function = waiting.pop()
            if function.section not in found:
                found[function.section] = function
                used = [each.symbol for each in self.relocations.get(function.section, {}).values()]
                waiting += [each for each in used if each.type == STT_FUNC and each.section]
        return {"" if each is kernel else plain_name(each.name): each for each in found.values()}

    def all_words(self, kernel: Symbol) -> list[int]:
        return [bits for function in self.reached(kernel).values() for bits in self.words(function)]

    def attributes(self, kernel: Symbol) -> Iterator[tuple[int, bytes]]:
        data, at = self.data(f".nv.info.{kernel.name}"), 0
        while at < len(data):
            form, attribute, size = struct.unpack_from("<BBH", data, at)
            size = size if form == 4 else 0
            yield attribute, data[at + 4 : at + 4 + size]
            at += 4 + size

    def parameters(self, kernel: Symbol) -> str:
        found = []
        for attribute, value in self.attributes(kernel):
            if attribute in (PARAMETER, LARGE_PARAMETER):
                offset, packed = struct.unpack_from("<HI", value, 6)
                found.append((offset, packed >> 18 if attribute == PARAMETER else packed & 0xFFFF))
        return "(" + ", ".join(f"{size} bytes at {offset}" for offset, size in sorted(found)) + ")"

    def bounds(self, kernel: Symbol) -> dict[str, tuple[int, ...]]:
        return {
            BOUNDS[attribute]: struct.unpack(f"<{len(value) // 4}I", value)
            for attribute, value in self.attributes(kernel)
            if attribute in BOUNDS
        }

    def shared_bytes(self, kernel: Symbol) -> int:
        number = self.numbers.get(f".nv.shared.{kernel.name}")
        size = self.sections[number].size if number else 0
        # From sm_90 on, 1 KB is the system's. Whether it is counted depends on the other kernels.
        has_reserve = b".nv.reservedSmem" in self.data(".strtab")
        return max(size - 1024, 0) if has_reserve else size


def picks_a_slot(words: list[int], start: int) -> bool:
    """Whether the register that words[start] sets next serves as an index into the addresses."""
    register = DESTINATION.of(words[start])
    for bits in words[start + 1 :]:
        if is_indexed(bits) and bank_of(bits) == ADDRESS_BANK and INDEX.of(bits) == register:
            return True
        if DESTINATION.of(bits) == register and OPCODE.of(bits) == MOV_IMMEDIATE:
            break
    return False


# The comparison


def kernels_by_signature(cubin: Cubin) -> dict[str, Symbol]:
    """Kiln's std::pair is cuda::std::pair. Its layout shows in the parameters and the code."""
    names = list(cubin.kernels)
    found: dict[str, Symbol] = {}
    for name, signature in zip(names, demangled(names)):
        signature = re.sub(r"\bcuda::std::__\d+::", "std::", signature)
        found[name if signature in found else signature] = cubin.kernels[name]
    return found


def kernel_differences(nvcc: Cubin, kiln: Cubin) -> Iterator[Difference]:
    theirs, ours = kernels_by_signature(nvcc), kernels_by_signature(kiln)
    for name, kernel in sorted({**theirs, **ours}.items()):
        if name in theirs and name in ours:
            for kind, detail in compare_kernels(nvcc, theirs[name], kiln, ours[name]):
                yield Difference(kind, name, detail)
        elif is_the_users(plain_name(kernel.name)):
            yield Difference(Kind.MISSING_KERNEL if name in theirs else Kind.EXTRA_KERNEL, name)


def compare_kernels(
    nvcc: Cubin, theirs: Symbol, kiln: Cubin, ours: Symbol
) -> Iterator[tuple[Kind, str]]:
    for kind, read in (
        (Kind.PARAMETERS, Cubin.parameters),
        (Kind.LAUNCH_BOUNDS, Cubin.bounds),
        (Kind.SHARED_MEMORY, Cubin.shared_bytes),
    ):
        wanted, got = read(nvcc, theirs), read(kiln, ours)
        if wanted != got:
            yield kind, f"nvcc has {wanted}, Kiln {got}"

    if indexes_a_moved_array(nvcc, theirs, kiln):
        yield Kind.NOT_JUDGED, "__constant__ arrays lie elsewhere, and any number may be an address"
    elif detail := code_difference(nvcc, nvcc.reached(theirs), kiln, kiln.reached(ours)):
        if nvcc.is_linked != kiln.is_linked:
            detail = f"only {'nvcc' if nvcc.is_linked else 'Kiln'} used -rdc; {detail}"
        doubt = reason_not_to_judge(nvcc, theirs, kiln)
        yield (Kind.NOT_JUDGED, doubt) if doubt else (Kind.CODE, detail)


def indexes_a_moved_array(nvcc: Cubin, kernel: Symbol, kiln: Cubin) -> bool:
    has_moved = any(
        symbol.size > 8 and symbol.start != kiln.constants.get(name, symbol).start
        for name, symbol in nvcc.constants.items()
    )
    return has_moved and any(
        is_indexed(bits) and bank_of(bits) == VARIABLE_BANK for bits in nvcc.all_words(kernel)
    )


def constants_moved(nvcc: Cubin, kiln: Cubin) -> bool:
    places = [
        {(cubin.identity(symbol), symbol.start) for symbol in cubin.constants.values()}
        for cubin in (nvcc, kiln)
    ]
    return not (places[0] <= places[1] or places[1] <= places[0])


def code_difference(
    nvcc: Cubin, theirs: dict[str, Symbol], kiln: Cubin, ours: dict[str, Symbol]
) -> str:
    """The first one in a kernel and its callees, in words."""
    banks = (ADDRESS_BANK, VARIABLE_BANK) if constants_moved(nvcc, kiln) else (ADDRESS_BANK,)
    if unmatched := theirs.keys() ^ ours.keys():
        return f"only one calls {min(unmatched)}"

    for name in theirs:
        where = f"in {name}, " if name else ""
        wanted, got = nvcc.instructions(theirs[name], banks), kiln.instructions(ours[name], banks)
        if len(wanted) != len(got):
            return f"{where}nvcc has {len(wanted)} instructions, Kiln {len(got)}"
        if unequal := [number for number, each in enumerate(wanted) if each != got[number]]:
            first = wanted[unequal[0]], got[unequal[0]]
            shown = [
                each.target if first[0].bits == first[1].bits else hex(each.bits) for each in first
            ]
            count = f"{len(unequal)} of {len(got)} instructions"
            return f"{where}{count}; at {16 * unequal[0]:#x} nvcc has {shown[0]}, Kiln {shown[1]}"

        # Wide literals and jump tables.
        if nvcc.data(f".nv.constant2.{theirs[name].name}") != kiln.data(
            f".nv.constant2.{ours[name].name}"
        ):
            return f"{where}its literals differ"
    return ""


def reason_not_to_judge(nvcc: Cubin, kernel: Symbol, kiln: Cubin) -> str:
    if nvcc.release != kiln.release:
        return "nvcc and NVRTC are of different releases"
    if ".debug_info" in kiln.numbers and ".debug_info" in nvcc.numbers:
        return "with -G, the two compilers choose different registers"

    words = nvcc.all_words(kernel)
    if kiln.release < (13, 1) and any(OPERATION.of(bits) in SHARED_ACCESSES for bits in words):
        return "NVRTC before 13.1 addresses shared memory with 64 bits"
    return ""


def variable_differences(nvcc: Cubin, kiln: Cubin) -> Iterator[Difference]:
    """Extra variables pass, as NVRTC makes them of constexprs. Code that uses one differs."""
    for name, symbol in sorted(nvcc.variables.items()):
        if UNNAMED.match(name):
            continue
        if name in kiln.variables:
            wanted, got = nvcc.variable(symbol), kiln.variable(kiln.variables[name])
            if wanted != got:
                yield Difference(Kind.DATA, name, data_difference(wanted, got))
        # A function's statics, whose names start with _ZZ, come and go with it.
        elif is_the_users(name) and not name.startswith("_ZZ"):
            yield Difference(Kind.MISSING_VARIABLE, name)


def data_difference(wanted: Variable, got: Variable) -> str:
    if (wanted.space, wanted.size) != (got.space, got.size):
        return f"nvcc has {wanted.size} bytes of {wanted.space}, Kiln {got.size} of {got.space}"
    if wanted.data == got.data:
        return f"nvcc points at {wanted.pointers}, Kiln at {got.pointers}"
    theirs, ours = wanted.data.ljust(got.size, b"\0"), got.data.ljust(got.size, b"\0")
    at = next(at for at in range(got.size) if theirs[at] != ours[at]) // 4 * 4
    return f"from byte {at} nvcc has {theirs[at : at + 8].hex()}, Kiln {ours[at : at + 8].hex()}"
