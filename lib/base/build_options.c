#include "base/build_options.h"

static const build_option options[] = {
    /* The preprocessor and the language. */
    {"-I --include-path", FOLDER_VALUE, .action = OPTION_INCLUDE_FOLDER},
    {"-isystem --system-include", FOLDER_VALUE, .action = OPTION_SYSTEM_FOLDER},
    {"-include --pre-include", FILE_VALUE, .action = OPTION_FIRST_INCLUDE},
    {"-D --define-macro", TEXT_VALUE, .action = OPTION_DEFINE},
    {"-U --undefine-macro", TEXT_VALUE, .action = OPTION_UNDEFINE},
    {"-std --std", TEXT_VALUE, .action = OPTION_STANDARD},
    {"-optf --options-file", TEXT_VALUE, OPTION_FILE_OF_OPTIONS, .is_outside_key = true},
    {"-Werror --Werror", TEXT_VALUE, .action = OPTION_WARNINGS_AS_ERRORS},
    {"-w --disable-warnings", NO_VALUE, .action = OPTION_NO_WARNINGS},
    {"-expt-relaxed-constexpr --expt-relaxed-constexpr", NO_VALUE, OPTION_ALWAYS_ON,
     .macro = "__CUDACC_RELAXED_CONSTEXPR__"},
    {"-extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda", NO_VALUE,
     OPTION_ALWAYS_ON, .macro = "__CUDACC_EXTENDED_LAMBDA__"},
    {"-m64", NO_VALUE, .action = OPTION_ALWAYS_ON},

    /* Architectures and linking. Each architecture has a cache entry of its own. */
    {"-arch --arch --gpu-architecture -code --gpu-code", TEXT_VALUE, OPTION_ARCH,
     .is_outside_key = true},
    {"-gencode --generate-code", TEXT_VALUE, OPTION_GENCODE, .is_outside_key = true},
    {"-rdc --relocatable-device-code", TEXT_VALUE, .action = OPTION_RELOCATABLE},
    {"-dc --device-c -dlink --device-link", NO_VALUE, .action = OPTION_RELOCATABLE},
    {"-dlto --dlink-time-opt -lto --lto", NO_VALUE, .action = OPTION_OPTIMISE_LINK},
    {"-l --library", TEXT_VALUE, .action = OPTION_LIBRARY},

    /* Kiln's own. */
    {"--no-cache", NO_VALUE, OPTION_NO_CACHE, .is_outside_key = true},
    {"--only-cached", NO_VALUE, OPTION_ONLY_CACHED, .is_outside_key = true, .is_internal = true},
    {"--keep-host-code", NO_VALUE, .action = OPTION_KEEP_HOST_CODE},
    {"--skip-header", TEXT_VALUE, .action = OPTION_SKIP_HEADER},
    {"--layouts", NO_VALUE, OPTION_LAYOUTS, .is_outside_key = true},
    {"--value-layouts", NO_VALUE, OPTION_VALUE_LAYOUTS, .is_outside_key = true,
     .is_internal = true},
    {"--all-headers", NO_VALUE, OPTION_ALL_HEADERS, .is_internal = true},
    {"--list-files", NO_VALUE, OPTION_LIST_FILES, .is_internal = true},
    {"--embedded-2", NO_VALUE, OPTION_EMBEDDED, .is_internal = true},
    {"--embedded", NO_VALUE, OPTION_EMBEDDED_BY_1_0, .is_internal = true},
    {"--device-half", NO_VALUE, OPTION_DEVICE_HALF, .is_internal = true},
    {"--read-libraries", NO_VALUE, OPTION_READ_LIBRARIES, .is_internal = true},
    {"--host-macros", TEXT_VALUE, OPTION_HOST_MACROS, .is_internal = true},
    {"--variable", TEXT_VALUE, OPTION_VARIABLE, .is_internal = true},
    {"--part", TEXT_VALUE, OPTION_PART, .is_internal = true},
    {"--source-path", TEXT_VALUE, OPTION_SOURCE_PATH, .is_internal = true},
    {"--keep-ptx", NO_VALUE, OPTION_KEEP_PTX, .is_internal = true},

    /* For NVRTC and nvJitLink. */
    {"-lineinfo --generate-line-info", NO_VALUE, OPTION_PASS_LINE_INFO, .for_compiler = "-lineinfo",
     .for_linker = "-lineinfo"},
    {"-G --device-debug", NO_VALUE, OPTION_PASS_LINE_INFO, .for_compiler = "-G", .for_linker = "-g",
     .macro = "__CUDACC_DEBUG__"},
    {"-use_fast_math --use_fast_math", NO_VALUE, OPTION_PASS, .for_compiler = "-use_fast_math"},
    {"-restrict --restrict", NO_VALUE, OPTION_PASS, .for_compiler = "-restrict"},
    {"-extra-device-vectorization --extra-device-vectorization", NO_VALUE, OPTION_PASS,
     .for_compiler = "-extra-device-vectorization"},
    {"-Xptxas --ptxas-options", TEXT_VALUE, OPTION_PASS_EACH,
     .for_compiler = "-Xptxas=", .for_linker = "-Xptxas="},
    {"-res-usage --resource-usage", NO_VALUE, OPTION_PASS, .for_compiler = "-Xptxas=-v",
     .for_linker = "-Xptxas=-v"},
    {"-diag-suppress --diag-suppress", TEXT_VALUE, OPTION_PASS, .for_compiler = "-diag-suppress="},
    {"-diag-error --diag-error", TEXT_VALUE, OPTION_PASS, .for_compiler = "-diag-error="},
    {"-diag-warn --diag-warn", TEXT_VALUE, OPTION_PASS, .for_compiler = "-diag-warn="},
    {"-dopt --dopt", TEXT_VALUE, OPTION_PASS, .for_compiler = "-dopt="},
    {"-Ofc --Ofast-compile", TEXT_VALUE, OPTION_PASS, .for_compiler = "-Ofc="},
    {"-jtd --jump-table-density", TEXT_VALUE, OPTION_PASS_NUMBER, .for_compiler = "-jtd="},
    {"-device-stack-protector --device-stack-protector", TEXT_VALUE, OPTION_PASS_SWITCH,
     .for_compiler = "-device-stack-protector="},
    {"-maxrregcount --maxrregcount", TEXT_VALUE, OPTION_PASS_LIMIT,
     .for_compiler = "-maxrregcount=", .for_linker = "-maxrregcount="},
    {"-ftz --ftz", TEXT_VALUE, OPTION_PASS_SWITCH, .for_compiler = "-ftz="},
    {"-fmad --fmad", TEXT_VALUE, OPTION_PASS_SWITCH, .for_compiler = "-fmad="},
    {"-prec-div --prec-div", TEXT_VALUE, OPTION_PASS_SWITCH, .for_compiler = "-prec-div="},
    {"-prec-sqrt --prec-sqrt", TEXT_VALUE, OPTION_PASS_SWITCH, .for_compiler = "-prec-sqrt="},

    /* For host code. But under nvcc the host compiler preprocesses device code too. */
    {"-O --optimize", TEXT_VALUE, .action = OPTION_LEVEL},
    {"-default-stream --default-stream", TEXT_VALUE, .action = OPTION_DEFAULT_STREAM},
    {"-Xcompiler --compiler-options", TEXT_VALUE, .action = OPTION_HOST_LIST},
    {"-fPIC -fpic -pthread -fopenmp -Wno-deprecated", NO_VALUE, .action = OPTION_HOST_FLAG},

    /* For host code alone. */
    {"-Xlinker --linker-options -ccbin --compiler-bindir -L --library-path -cudart --cudart -x --x "
     "-MF --dependency-output -MT --dependency-target-name",
     TEXT_VALUE, .action = OPTION_IGNORED},
    {"-g --debug -c --compile -shared --shared -pg -Wall -Wextra -Wno-* -MD -MMD -MP "
     "-forward-unknown-to-host-compiler -allow-unsupported-compiler --allow-unsupported-compiler",
     NO_VALUE, .action = OPTION_IGNORED},
    {"-dw --device-w --profile -noeh --no-exceptions -Wreorder --Wreorder -Wconversion "
     "--Wconversion --Wno-deprecated-declarations --generate-dependencies-with-compile "
     "--generate-nonsystem-dependencies-with-compile -v --verbose",
     NO_VALUE, .action = OPTION_IGNORED},
    {"-ftemplate-depth --ftemplate-depth -ftemplate-backtrace-limit --ftemplate-backtrace-limit "
     "-fmax-errors --fmax-errors -frandom-seed --frandom-seed -stdlib --stdlib",
     TEXT_VALUE, .action = OPTION_HOST_SETTING},

    /* They steer nvcc's own steps or its messages, and leave the code as it is. */
    {"-Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets -Wext-lambda-captures-this "
     "--Wext-lambda-captures-this -Wdefault-stream-launch --Wdefault-stream-launch "
     "-Wmissing-launch-bounds --Wmissing-launch-bounds -forward-unknown-* --forward-unknown-* "
     "-keep --keep -save-temps --save-temps -src-in-ptx --source-in-ptx -no-compress "
     "--no-compress -err-no --display-error-number -no-err-no --no-display-error-number -nodlink "
     "--no-device-link --m64 -link --link --generate-dependency-targets -t0 -t1* -t2* -t3* -t4* "
     "-t5* -t6* -t7* -t8* -t9* -objtemp --objdir-as-tempdir -nohdmoveforward "
     "--no-host-device-move-forward -nohdinitlist --no-host-device-initializer-list "
     "-keep-device-functions --keep-device-functions -use-local-env --use-local-env "
     "-force-cl-env-setup --force-cl-env-setup -noprof --dont-use-profile -v2 --verbose2 "
     "-jobserver --jobserver -concat --concat -prune --prune -utf-8 --utf-8 -simt-only "
     "--simt-only",
     NO_VALUE, OPTION_IDLE, .is_outside_key = true},
    {"-t --threads -time --time -brief-diag --brief-diagnostics -split-compile --split-compile "
     "-split-compile-extended --split-compile-extended -keep-dir --keep-dir -Xcudafe -Xnvlink "
     "--nvlink-options -Xfatbin -Xcicc -Xnvprune --nvprune-options -compress-mode "
     "--compress-mode -cudadevrt --cudadevrt -static-global-template-stub "
     "--static-global-template-stub -device-entity-has-hidden-visibility "
     "--device-entity-has-hidden-visibility -m --machine -opt-info --optimization-info "
     "-fdevice-time-trace --fdevice-time-trace -fdevice-time-trace-granularity "
     "--fdevice-time-trace-granularity -idp --input-drive-prefix -ddp --dependency-drive-prefix "
     "-dp --drive-prefix",
     TEXT_VALUE, OPTION_IDLE, .is_outside_key = true},

    /* Kiln cannot follow these. */
    {"-cuda --cuda -cubin --cubin -fatbin --fatbin -ptx --ptx -optix-ir --optix-ir -ltoir "
     "--ltoir -E --preprocess -M --generate-dependencies -MM --generate-nonsystem-dependencies "
     "-lib --lib -o --output-file -odir --output-directory -gen-opt-lto --gen-opt-lto -r "
     "--relocatable-link -reloc-ptx --relocatable-ptx -hls --host-linker-script -aug-hls "
     "--augment-host-linker-script",
     TEXT_VALUE, OPTION_REFUSED,
     .reason = "it chooses nvcc's output. Kiln writes PTX, cubins, fatbins and bundles with `kiln "
               "compile -o`, and objects with `kiln cc`"},
    {"-run --run -run-args --run-args -dryrun --dryrun -clean --clean-targets -code-ls "
     "--list-gpu-code -arch-ls --list-gpu-arch -fdevice-syntax-only --fdevice-syntax-only -h "
     "--help -V --version",
     TEXT_VALUE, OPTION_REFUSED, .reason = "it asks for something else than a build"},
    {"-arbin --archiver-binary -Xarchive --archive-options -ldir --libdevice-directory "
     "-target-dir --target-directory -qpp-config --qpp-config",
     TEXT_VALUE, OPTION_REFUSED, .reason = "it concerns a tool or a file that Kiln does not use"},
    {"-enable-tile --enable-tile -tile* --tile* -Xtileiras -e --entries -ewp "
     "--extensible-whole-program -apply-controls --apply-controls --no-align-double "
     "-astoolspatch --compile-as-tools-patch -fdevice-sanitize --fdevice-sanitize -sanitize "
     "--sanitize -skip-ptx-semantics-check --skip-ptx-semantics-check -safety-compat "
     "--safety-compatibility",
     TEXT_VALUE, OPTION_REFUSED, .reason = "it changes the code in a way that Kiln does not offer"},
};

static const build_option *option_named(const char *name) {
    for (const build_option *o = options; o < options + COUNT_OF(options); o++)
        if (text_among(name, o->spellings)) return o;
    return NULL;
}

/* The name is the first `length` letters of the word. */
static given_option with_value(arena *a, const char *word, size_t length, const char *value) {
    const char *name = arena_copy(a, word, length);
    const build_option *option = option_named(name);
    return (given_option){option && option->value != NO_VALUE ? option : NULL, name, value};
}

given_option option_split(arena *a, const char *word) {
    /* A bare -rdc means true. */
    if (text_equal(word, "-rdc")) return (given_option){option_named(word), word, "true"};

    /* "-G", or "-I" with its value to come. */
    const build_option *whole = option_named(word);
    if (whole) return (given_option){whole, word, whole->value == NO_VALUE ? "" : NULL};

    /* "-std=c++17" */
    const char *equals = strchr(word, '=');
    given_option given = {0};
    if (equals) given = with_value(a, word, (size_t)(equals - word), equals + 1);
    if (given.option) return given;

    /* "-DN=4" and "-O3" */
    bool is_level = word[1] == 'O' && is_digit(word[2]);
    if (is_level || (word[1] && strchr("IDUlL", word[1]))) return with_value(a, word, 2, word + 2);
    return given;
}

const char *option_usual_name(arena *a, const build_option *option) {
    return arena_copy(a, option->spellings, strcspn(option->spellings, " "));
}

const char *option_refusal(arena *a, given_option given) {
    return text_format(a, "cannot take %s: %s", given.name, given.option->reason);
}

string_list option_folders(arena *a, const char *value) {
    string_list folders = strchr(value, ',') ? text_split(a, value, ',') : (string_list){0};
    PUSH(a, folders, value);
    return folders;
}

bool log_has_warning(const char *log) {
    return strstr(log, "warning:") || strstr(log, "warning #") || strstr(log, "warning :");
}

const char *option_ignored_note(arena *a, const char *name, const char *value) {
    return text_format(a, "note: ignoring %s%s%s, which concerns only host code", name,
                       *value ? " " : "", value);
}
