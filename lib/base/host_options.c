#include "base/host_options.h"

#define OPTIMISING "-D__OPTIMIZE__ -U__NO_INLINE__"
#define NOT_IEC_559 " -D__GCC_IEC_559=0 -D__GCC_IEC_559_COMPLEX=0 -U__STDC_IEC_559__"
#define UNSAFE_MATH \
    "-D__ASSOCIATIVE_MATH__ -D__RECIPROCAL_MATH__ -D__NO_SIGNED_ZEROS__ " \
    "-D__NO_TRAPPING_MATH__" NOT_IEC_559
#define FAST_MATH "-D__FAST_MATH__ -D__FINITE_MATH_ONLY__ -D__NO_MATH_ERRNO__ " UNSAFE_MATH
#define NOT_FAST_MATH \
    "-U__FAST_MATH__ -D__FINITE_MATH_ONLY__=0 -U__NO_MATH_ERRNO__ -U__ASSOCIATIVE_MATH__ " \
    "-U__RECIPROCAL_MATH__ -U__NO_SIGNED_ZEROS__ -U__NO_TRAPPING_MATH__ -D__GCC_IEC_559=2 " \
    "-D__GCC_IEC_559_COMPLEX=2 -D__STDC_IEC_559__"
#define STAYS(macros) "leaves " macros " defined in device code, unlike under nvcc"
#define NO_PROTECTOR "-U__SSP__ -U__SSP_ALL__ -U__SSP_STRONG__"

/* The macros are those that GCC 12 changes, as `g++ -dM -E` shows. The first row that fits counts.
 * No option here changes a type in nvcc's device code: not -funsigned-char, nor -fshort-enums. */
static const struct {
    const char *spellings;
    host_effect effect;
    const char *macros, *caveat;
} flags[] = {
    {"-O0", HOST_SETS_LEVEL, .macros = ""},
    {"-Os -Oz", HOST_SETS_LEVEL, .macros = OPTIMISING " -D__OPTIMIZE_SIZE__"},
    {"-Ofast", HOST_SETS_LEVEL, .macros = OPTIMISING " " FAST_MATH},
    {"-O*", HOST_SETS_LEVEL, .macros = OPTIMISING},
    {"-fno-inline", HOST_SETS_MACROS, .macros = "-D__NO_INLINE__"},

    {"-fopenmp -fopenmp=*", HOST_SETS_MACROS, .macros = "-D_OPENMP=201511 -D_REENTRANT"},
    {"-fno-openmp", HOST_SETS_MACROS, .macros = "-U_OPENMP"},
    {"-fopenacc", HOST_SETS_MACROS, .macros = "-D_OPENACC=201711 -D_REENTRANT"},
    {"-pthread", HOST_SETS_MACROS, .macros = "-D_REENTRANT"},

    {"-fPIC", HOST_SETS_MACROS, .macros = "-D__PIC__=2 -D__pic__=2 -U__PIE__ -U__pie__"},
    {"-fpic", HOST_SETS_MACROS, .macros = "-D__PIC__ -D__pic__ -U__PIE__ -U__pie__"},
    {"-fPIE", HOST_SETS_MACROS, .macros = "-D__PIC__=2 -D__pic__=2 -D__PIE__=2 -D__pie__=2"},
    {"-fpie", HOST_SETS_MACROS, .macros = "-D__PIC__ -D__pic__ -D__PIE__ -D__pie__"},
    {"-fno-pic -fno-PIC -fno-pie -fno-PIE", HOST_SETS_MACROS,
     .macros = "-U__PIC__ -U__pic__ -U__PIE__ -U__pie__"},

    {"-ffast-math", HOST_SETS_MACROS, .macros = FAST_MATH},
    {"-fno-fast-math", HOST_SETS_MACROS, .macros = NOT_FAST_MATH},
    {"-funsafe-math-optimizations", HOST_SETS_MACROS, .macros = UNSAFE_MATH},
    {"-ffinite-math-only", HOST_SETS_MACROS, .macros = "-D__FINITE_MATH_ONLY__" NOT_IEC_559},
    {"-fno-finite-math-only", HOST_SETS_MACROS,
     .macros = "-D__FINITE_MATH_ONLY__=0 -U__FAST_MATH__"},
    {"-fno-math-errno", HOST_SETS_MACROS, .macros = "-D__NO_MATH_ERRNO__"},
    {"-fmath-errno", HOST_SETS_MACROS, .macros = "-U__NO_MATH_ERRNO__ -U__FAST_MATH__"},
    {"-fno-signed-zeros", HOST_SETS_MACROS, .macros = "-D__NO_SIGNED_ZEROS__" NOT_IEC_559},
    {"-freciprocal-math", HOST_SETS_MACROS, .macros = "-D__RECIPROCAL_MATH__" NOT_IEC_559},
    {"-fno-trapping-math", HOST_SETS_MACROS, .macros = "-D__NO_TRAPPING_MATH__"},
    {"-frounding-math", HOST_SETS_MACROS, .macros = "-D__ROUNDING_MATH__"},
    {"-fsignaling-nans", HOST_SETS_MACROS, .macros = "-D__SUPPORT_SNAN__"},

    /* NVRTC defines the macros of language features itself, and refuses to #undef them. */
    {"-fno-exceptions", HOST_UNSUPPORTED, .caveat = STAYS("__EXCEPTIONS and __cpp_exceptions")},
    {"-fno-rtti", HOST_SETS_MACROS, "-U__GXX_RTTI", STAYS("__cpp_rtti")},
    {"-frtti", HOST_SETS_MACROS, .macros = "-D__GXX_RTTI"},
    {"-fno-threadsafe-statics", HOST_UNSUPPORTED, .caveat = STAYS("__cpp_threadsafe_static_init")},
    {"-fno-sized-deallocation", HOST_UNSUPPORTED, .caveat = STAYS("__cpp_sized_deallocation")},

    {"-Wno-deprecated", HOST_SETS_MACROS, .macros = "-U__DEPRECATED"},

    {"-fstack-protector", HOST_SETS_MACROS, .macros = NO_PROTECTOR " -D__SSP__"},
    {"-fstack-protector-all", HOST_SETS_MACROS, .macros = NO_PROTECTOR " -D__SSP_ALL__=2"},
    {"-fstack-protector-strong", HOST_SETS_MACROS, .macros = NO_PROTECTOR " -D__SSP_STRONG__=3"},
    {"-fno-stack-protector", HOST_SETS_MACROS, .macros = NO_PROTECTOR},
    {"-fcf-protection -fcf-protection=full", HOST_SETS_MACROS, .macros = "-D__CET__=3"},
    {"-fsanitize=address*", HOST_SETS_MACROS, .macros = "-D__SANITIZE_ADDRESS__"},
    {"-fsanitize=thread*", HOST_SETS_MACROS, .macros = "-D__SANITIZE_THREAD__"},

    {"-fsigned-char -fno-unsigned-char", HOST_SETS_MACROS, .macros = "-U__CHAR_UNSIGNED__"},
    {"-funsigned-char -fno-signed-char", HOST_SETS_MACROS, "-D__CHAR_UNSIGNED__",
     "leaves char as it is in device code, as under nvcc. There it changes CHAR_MIN and CHAR_MAX, "
     "and here it does not"},
    {"-fshort-wchar", HOST_SETS_MACROS, "-D__WCHAR_UNSIGNED__ -D__SIZEOF_WCHAR_T__=2",
     "leaves wchar_t as it is in device code, as under nvcc. There it changes WCHAR_MIN and "
     "WCHAR_MAX, and here it does not"},

    {"-m64", .effect = HOST_NO_EFFECT},
    {"-m*", .effect = HOST_SETS_PROCESSOR},
    {"-std=* -ansi -undef -imacros* -iquote* -idirafter* -nostdinc* --sysroot* -isysroot* -Wp,* "
     "-ffreestanding -fchar8_t -fcoroutines -fconcepts @* /D* /U* /I* /FI*",
     HOST_UNSUPPORTED,
     .caveat = "is ignored, but under nvcc it changes the macros or headers that device code sees"},
};

host_option host_option_of(arena *a, const char *word) {
    host_option option = {.effect = HOST_NO_EFFECT, .text = text_copy(a, word)};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (!text_among(word, flags[i].spellings)) continue;
        option.effect = flags[i].effect;
        option.macros = flags[i].macros;
        option.caveat = flags[i].caveat;
        break;
    }
    return option;
}

/* ---- Lists ---- */

/* nvcc turns each comma into a space, unless it is in double quotes or follows a backslash. */
static const char *without_commas(arena *a, const char *list) {
    buffer line = {0};
    bool is_quoted = false;
    for (const char *c = list; *c; c++) {
        if (*c == '\\' && c[1] && strchr(",\"\\", c[1])) {
            c++;
            buffer_add(a, &line, c, 1);
            continue;
        }
        if (*c == '"') is_quoted = !is_quoted;
        buffer_add(a, &line, *c == ',' && !is_quoted ? " " : c, 1);
    }
    return buffer_string(&line);
}

#define SHELL_SPECIALS " \t\"'\\"

/* Then it hands them to a shell: "-DA='1 + 2' -DB" is two words. A backslash before a letter stays,
 * for the paths of Windows. */
string_list shell_words(arena *a, const char *line) {
    string_list words = {0};
    buffer word = {0};
    char open_quote = '\0';
    for (const char *c = line; *c; c++) {
        if (*c == '\\' && open_quote != '\'' && c[1] && strchr(SHELL_SPECIALS, c[1])) {
            c++;
            buffer_add(a, &word, c, 1);
        } else if (*c == open_quote) {
            open_quote = '\0';
        } else if (!open_quote && strchr("\"'", *c)) {
            open_quote = *c;
        } else if (!open_quote && strchr(" \t\r\n", *c)) {
            if (word.count) PUSH(a, words, word.items);
            word = (buffer){0};
        } else {
            buffer_add(a, &word, c, 1);
        }
    }

    if (word.count) PUSH(a, words, word.items);
    return words;
}

static const char *escaped(arena *a, const char *text, const char *specials) {
    buffer result = {0};
    for (const char *c = text; *c; c++) {
        if (strchr(specials, *c)) buffer_text(a, &result, "\\");
        buffer_add(a, &result, c, 1);
    }
    return buffer_string(&result);
}

/* A backslash does not protect one. */
static const char *with_line_ends_quoted(arena *a, const char *text) {
    buffer result = {0};
    for (const char *c = text; *c; c++)
        buffer_format(a, &result, strchr("\r\n", *c) ? "'%c'" : "%c", *c);
    return buffer_string(&result);
}

const char *host_word_quote(arena *a, const char *word) {
    const char *for_shell = with_line_ends_quoted(a, escaped(a, word, SHELL_SPECIALS));
    return escaped(a, for_shell, ",\"\\");
}

/* The "-D" of "-DN=4"; NULL if the word is no option that takes a value. */
static const char *preprocessor_option_in(const char *word) {
    static const char *const names[] = {"-D", "-U", "-I", "-isystem", "-include"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_starts(word, names[i])) return names[i];
    return NULL;
}

host_option_list host_options_read(arena *a, const char *list, const char **unfinished) {
    host_option_list options = {0};
    string_list words = shell_words(a, without_commas(a, list));
    EACH (word, words) {
        const char *name = *unfinished ? *unfinished : preprocessor_option_in(*word);
        if (!name) {
            PUSH(a, options, host_option_of(a, *word));
            continue;
        }

        /* "-DN", or "-D" and then "N". */
        const char *value = *unfinished ? *word : *word + strlen(name);
        *unfinished = *value ? NULL : name;
        if (*unfinished) continue;

        host_option option = {.effect = HOST_PREPROCESSES, .given = option_split(a, name)};
        option.given.value = value;
        option.text = text_format(a, "%s%s", name, value);
        PUSH(a, options, option);
    }
    return options;
}
