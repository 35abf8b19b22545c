"""Every flag and JSON key of a release keeps working. These lists only ever grow."""

import re

import pytest

SOURCE = "__device__ int v; __global__ void k(int *out) { *out = v; }"
PLOT = "plot --id 1 --start 2 --count 1 --dir plots"


COMMAND_LINES = [
    "--version",
    "--help",
    "-h",
    "help run",
    "doctor --json",
    "compile k.cu --json -o k.cubin",
    "compile k.cu --kernel=k --arch=sm_86 -o=k.kiln",
    "bind k.cu --kernel k --arch sm_86 -o gen/k",
    "cc -c k.cu -odir . -MD -MF k.d -MT k && cc -lib k.o -o k.a && cc -dlink k.o",
    "cc -M k.cu && cc -MM k.cu && cc --cflags -v && cc --libs && cc --launcher true",
    "cc -ptx k.cu && cc -cubin k.cu && cc -fatbin k.cu && compile k.cu -o k.fatbin",
    "cc --help",
    "run k.cu --kernel k --grid 1,1,1 --block 1,1,1 --shared-bytes 4 --save out=x -- zeros:1",
    "run k.cu --threads 1 --save 1=x -- list:1",
    "run k.cu -- file:four-bytes",
    "run k.cu -- null",
    "hash - -- k.cu",
    f"{PLOT} --device cpu --batch 1 && verify --samples 1 -- plots/1_2_1",
    f"{PLOT} --device cpu && verify plots/1_2_1 --all --device cpu --batch 1",
    "cache info --json",
    "cache clear",
]

# One option to a line, in all its spellings, then a value if it takes one.
BUILD_OPTIONS = """
    --kernel = k
    --skip-header = host.h
    --keep-host-code
    --layouts
    --no-cache
    -I --include-path -isystem --system-include = .
    -include --pre-include = empty.h
    -D --define-macro -U --undefine-macro = NAME
    -std --std = c++17
    -arch --arch --gpu-architecture -code --gpu-code = sm_86
    -gencode --generate-code = arch=compute_86,code=sm_86
    -rdc --relocatable-device-code = true
    -dc --device-c -dlink --device-link
    -dlto --dlink-time-opt -lto --lto
    -l --library = cudadevrt
    -lcudadevrt
    -w --disable-warnings
    -diag-suppress --diag-suppress = 177
    -lineinfo --generate-line-info -res-usage --resource-usage
    -G --device-debug
    -use_fast_math --use_fast_math
    -restrict --restrict
    -extra-device-vectorization --extra-device-vectorization
    -Xptxas --ptxas-options = -O2
    -optf --options-file = empty.h
    -dopt --dopt = on
    -Ofc --Ofast-compile = min
    -maxrregcount --maxrregcount = 32
    -ftz --ftz -fmad --fmad -prec-div --prec-div -prec-sqrt --prec-sqrt = true
    -O0 -O1 -O2 -O3 -m64
    -expt-relaxed-constexpr --expt-relaxed-constexpr
    -extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda
    -Xcompiler --compiler-options -Xlinker --linker-options -ccbin --compiler-bindir = host
    -L --library-path -cudart --cudart -default-stream --default-stream = host
    -x --x -t --threads -MF -MT -Werror --Werror -O --optimize = 2
    -g --debug -c --compile -shared --shared -pg -fPIC -fpic -pthread -fopenmp -Wall -Wextra
    -Wno-unused -MD -MMD -MP -forward-unknown-to-host-compiler
    -allow-unsupported-compiler --allow-unsupported-compiler
"""

CACHE_KEYS = "folder:str entries:int bytes:int byte_limit:int problem:NoneType"
JSON_KEYS = {
    "cache info": CACHE_KEYS,
    "doctor": " ".join(f"cache.{key}" for key in CACHE_KEYS.split())
    + """
        driver.version:str driver.path:str driver.problem:NoneType
        gpus[].name:str gpus[].model:str gpus[].arch:str gpus[].memory_bytes:int
        device.name:str device.problem:NoneType
        compiler.version:str compiler.nvrtc:str compiler.nvjitlink:str compiler.headers:str
        compiler.cccl:str compiler.cudart:str compiler.problem:NoneType""",
    "compile k.cu": """
        cache:str archs[]:str files[]:str
        kernels[].name:str kernels[].signature:str kernels[].symbol:str kernels[].file:str
        kernels[].params[].name:str kernels[].params[].type:str kernels[].params[].size:int
        kernels[].params[].offset:int
        variables[].name:str variables[].symbol:str variables[].file:str variables[].type:str
        variables[].size:int""",
}


@pytest.fixture(autouse=True)
def files(kiln, stand_in_gpu):
    kiln.write("k.cu", SOURCE)
    kiln.write("empty.h", "")
    kiln.write("four-bytes", "1234")


@pytest.mark.parametrize("line", COMMAND_LINES)
def test_a_command_line(kiln, line):
    for command in line.split("&&"):
        assert kiln(*command.split()).stderr == ""


@pytest.mark.parametrize("line", [line.strip() for line in BUILD_OPTIONS.strip().splitlines()])
def test_a_build_option(kiln, line):
    """The missing file is looked for only once every word is understood, and nothing compiles."""
    spellings, _, value = line.partition(" = ")
    for spelling in spellings.split():
        message = kiln.refusal("compile", spelling, *value.split(), "absent.cu")
        assert re.search(r"cannot read \S*absent\.cu", message), spelling


def test_every_flag_in_the_help_is_listed_here(kiln):
    commands = re.findall(r"^  (\w+) ", kiln("--help").stdout, re.MULTILINE)
    assert set(commands) <= {word for line in COMMAND_LINES for word in line.split()}
    for command in commands:
        lines = [line for line in COMMAND_LINES if command in line.split()]
        listed = re.split(r"[\s=]+", " ".join([*lines, BUILD_OPTIONS]))
        flags = re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", kiln(command, "--help").stdout)
        assert set(flags) <= set(listed), command


def keys_of(value, path=""):
    if isinstance(value, dict):
        return {key for name, part in value.items() for key in keys_of(part, f"{path}.{name}")}
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item, f"{path}[]")}
    return {f"{path[1:]}:{type(value).__name__}"}


@pytest.mark.parametrize("command", JSON_KEYS)
def test_json_keys(kiln, command):
    assert keys_of(kiln.json(*command.split())) == set(JSON_KEYS[command].split())
