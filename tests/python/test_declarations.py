"""Holds the ctypes declarations against the C headers, with the C compiler as the judge."""

import ctypes
import os
import re
import shlex
import subprocess

import pytest

# Python reaches what these do through other functions.
UNDECLARED = {
    "kiln_status_name",
    "kiln_module_device",
    "kiln_module_read",
    "kiln_kernel_build",
    "kiln_launch_packed",
    "kiln_launch_unchecked",
    "kiln_double_i32",
    "kiln_add_f32",
    "kiln_shabal256",
    "kiln_shabal256_varying",
    "kiln_nonces",
    "kiln_binding_module",
    "kiln_binding_launch",
    "kiln_cc_add",
    "kiln_cc_remove",
    "kiln_cc_load",
}
NUMBERS = {
    ctypes.c_int32: "int32_t",
    ctypes.c_uint32: "uint32_t",
    ctypes.c_int64: "int64_t",
    ctypes.c_uint64: "uint64_t",
    ctypes.c_uint8: "uint8_t",
    ctypes.c_double: "double",
    None: "void",
}
CALLBACKS = {
    "kiln_log_fn": ("void", "void *", "int32_t", "const char *"),
    "kiln_rule_fn": ("int32_t", "void *", "const kiln_trial *", "kiln_shape *"),
    "kiln_prepare_fn": ("int32_t", "void *", "kiln_module *"),
    "kiln_progress_fn": ("int32_t", "void *", "const kiln_tuning *"),
}
PRELUDE = """
#include <kiln/builtin.h>
#include <kiln/tune.h>
#define IS(a, b) __builtin_types_compatible_p(__typeof__(a), b)
#define VALUE(type) (*(__typeof__(type) *)0)
#define IS_POINTER(type) (__builtin_classify_type(VALUE(type)) == 5)
#define TARGET(type) __typeof__(*VALUE(type))
"""


@pytest.fixture
def headers(source_dir):
    names = ("kiln.h", "builtin.h", "tune.h")
    text = "".join((source_dir / "include/kiln" / name).read_text() for name in names)
    return re.sub(r"/\*.*?\*/|^#[^\n]*", "", text, flags=re.DOTALL | re.MULTILINE)


@pytest.fixture
def disagreements(source_dir):
    def ask(claims):
        lines = [f'_Static_assert({claim}, "{label}");' for label, claim in claims]
        compiler = shlex.split(os.environ.get("CC", "cc"))
        done = subprocess.run(
            [*compiler, "-fsyntax-only", "-I", source_dir / "include", "-xc", "-"],
            input=PRELUDE + "\n".join(lines),
            capture_output=True,
            text=True,
        )
        return done.stderr if done.returncode else ""

    return ask


def matches(abi, kind, c_type):
    """A C expression that is true if `kind` describes `c_type`."""
    if kind is abi.STATUS:
        return f"IS({c_type}, kiln_status)"
    if kind in NUMBERS:
        return f"IS({c_type}, {NUMBERS[kind]})"
    if kind is ctypes.c_char_p:
        return f"IS({c_type}, const char *)"
    if kind is ctypes.c_void_p:
        return f"IS_POINTER({c_type})"
    if issubclass(kind, ctypes._CFuncPtr):
        (name,) = [name for name in CALLBACKS if getattr(abi, name) is kind]
        result, *params = CALLBACKS[name]
        parts = zip((kind._restype_, *kind._argtypes_), CALLBACKS[name])
        whole = f"IS({c_type}, {result} (*)({', '.join(params)}))"
        return " && ".join([whole, *(matches(abi, *part) for part in parts)])
    if issubclass(kind, ctypes._Pointer):
        return matches(abi, kind._type_, f"TARGET({c_type})")
    if issubclass(kind, ctypes.Array):
        return f"IS({c_type}, {NUMBERS[kind._type_]}[{kind._length_}])"
    if kind is abi.ArgValue:
        members = [matches(abi, each, f"VALUE({c_type}).{name}") for name, each in kind._fields_]
        return " && ".join(members)
    return f"IS({c_type}, {kind.__name__})"


def prototypes(headers):
    found = re.findall(r"KILN_API\s+([^;(]*?)(kiln_\w+)\(([^)]*)\);", headers)
    return {
        name: [result, *(re.sub(r"\w+$", "", p) for p in params.split(",") if p != "void")]
        for result, name, params in found
    }


def test_functions(kiln, headers, disagreements):
    abi, declared = kiln._native.abi, prototypes(headers)
    assert declared.keys() == abi.FUNCTIONS.keys() | UNDECLARED
    claims = []
    for name, kinds in abi.FUNCTIONS.items():
        assert len(kinds) == len(declared[name]), name
        assert (kinds[0] is abi.STATUS) == (declared[name][0].strip() == "kiln_status"), name
        for kind, c_type in zip(kinds, declared[name]):
            claims.append((name, matches(abi, kind, " ".join(c_type.split()))))
    assert disagreements(claims) == ""


def test_structs(kiln, disagreements):
    claims = []
    for name, kind in vars(kiln._native.abi).items():
        if name.startswith("kiln_") and hasattr(kind, "_fields_"):
            claims.append((name, f"sizeof({name}) == {ctypes.sizeof(kind)}"))
            for field, field_kind in kind._fields_:
                offset = f"offsetof({name}, {field}) == {getattr(kind, field).offset}"
                same = matches(kiln._native.abi, field_kind, f"VALUE({name}).{field}")
                claims.append((f"{name}.{field}", f"{offset} && {same}"))
    assert len(claims) > 100
    assert disagreements(claims) == ""


def test_constants(kiln, headers, disagreements):
    ours = {n: v for n, v in vars(kiln._native.abi).items() if n.isupper() and isinstance(v, int)}
    for kind in kiln.Error.__subclasses__():
        words = re.findall("[A-Z][a-z]+", kind.__name__.removeprefix("Unknown"))
        ours["_".join(["error", *words[:-1]]).upper()] = kind.status
    assert set(re.findall(r"KILN_(\w+) =", headers)) - {"OK"} <= ours.keys()
    assert disagreements((name, f"KILN_{name} == {value}") for name, value in ours.items()) == ""
    number = kiln._native.abi.VERSION
    assert kiln.__version__ == f"{number // 10000}.{number // 100 % 100}.{number % 100}"


@pytest.mark.parametrize(
    ("kind", "c_type"),
    [
        (ctypes.c_int32, "size_t"),
        (ctypes.c_void_p, "kiln_texture"),
        (ctypes.POINTER(ctypes.c_int32), "uint32_t *"),
        (ctypes.POINTER(ctypes.c_void_p), "size_t *"),
    ],
)
def test_a_wrong_declaration_is_noticed(kiln, disagreements, kind, c_type):
    assert "planted" in disagreements([("planted", matches(kiln._native.abi, kind, c_type))])
