#include "compile/nvrtc/memory_headers.h"

#include "base/embedded.h"
#include "compile/preprocess/header_search.h"
#include "os/file.h"

#define INTEGER_TYPES \
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t " \
    "intmax_t uintmax_t int_fast* uint_fast* int_least* uint_least*"

#define INTEGER_MACROS "INT8_* INT16_* INT32_* INT64_* UINT8_* UINT16_* UINT32_* UINT64_* SIZE_MAX"

static void add_header(arena *a, memory_headers *headers, const char *name, const char *text) {
    PUSH(a, headers->names, name);
    PUSH(a, headers->texts, text);
}

/* ---- The C library ---- */

static void add_stand_ins(arena *a, memory_headers *headers, const toolkit *kit) {
    /* CCCL 2 spells some of its own headers like the C++ ones. */
    static const struct {
        const char *file, *names, *names_since_13;
    } stand_ins[] = {
        {"stdint.h", "stdint.h inttypes.h", "cstdint"},
        {"stddef.h", "stddef.h", "cstddef"},
        {"stdlib.h", "stdlib.h", "cstdlib"},
        {"stdio.h", "stdio.h cstdio", ""},
        {"float.h", "float.h cfloat", ""},
        {"limits.h", "limits.h", ""},
        {"builtin.h", "math.h string.h assert.h stdalign.h stdbool.h", ""},
    };

    for (size_t i = 0; i < embedded_file_count; i++)
        if (text_starts(embedded_files[i].name, "std/"))
            add_header(a, headers,
                       text_format(a, STAND_IN_FOLDER "%s", path_name(embedded_files[i].name)),
                       embedded_files[i].text);

    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        const char *text = text_format(a, "#include <" STAND_IN_FOLDER "%s>\n", stand_ins[i].file);
        const char *later = kit->major > 12 ? stand_ins[i].names_since_13 : "";
        string_list names = text_split(a, text_format(a, "%s %s", stand_ins[i].names, later), ' ');
        EACH (name, names)
            add_header(a, headers, *name, text);
    }
}

/* ---- Toolkit headers, less some of their lines ---- */

/* Under NVRTC a few toolkit headers declare int64_t as long long. nvcc has the host's type, which
 * decides overloads and symbol names, so those lines give way to Kiln's <stdint.h>. */
static bool declares_integer_type(arena *a, const char *line) {
    if (!strstr(line, "int") && !strstr(line, "INT") && !strstr(line, "SIZE_MAX")) return false;

    string_list words = text_split(a, line, ' ');
    if (words.count == 1) return text_starts(words.items[0], "_LIBCUDACXX_ADDITIONAL_INTS(");
    if (words.count > 3 && text_equal(words.items[0], "#") && text_equal(words.items[1], "define"))
        return text_among(words.items[2], INTEGER_MACROS);
    if (words.count < 3 || !text_among(words.items[0], "typedef using") || strstr(line, "::"))
        return false;

    const char *name = words.items[text_equal(words.items[0], "using") ? 1 : words.count - 1];
    return text_among(arena_copy(a, name, strcspn(name, ";")), INTEGER_TYPES);
}

/* CCCL 2 includes these where it needs none of them, and NVRTC has none. */
static bool includes_host_header(const char *line) {
    static const char directive[] = "#include ";
    return text_starts(line, directive) &&
           text_among(line + strlen(directive), "<iterator>* <limits>* <type_traits>*");
}

static void add_amended(arena *a, memory_headers *headers, const char *folder, const char *file,
                        const char *spelling) {
    enum { LARGEST = 1 << 20 };
    span content;
    const char *path = folder ? path_join(a, folder, file) : NULL;
    if (!path || !file_found(a, file_load(a, path, LARGEST, &content), path)) return;

    buffer text = {0};
    buffer_text(a, &text, "#include <" STAND_IN_FOLDER "stdint.h>\n#line 1 \"");
    buffer_escape(a, &text, folder, strlen(folder));
    buffer_format(a, &text, "/%s\"\n", file);

    bool is_changed = false;
    for (char *line = text_copy(a, content.data), *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        if (*next) *next++ = '\0';

        bool goes = declares_integer_type(a, line) || includes_host_header(line);
        if (!goes) buffer_text(a, &text, line);
        buffer_text(a, &text, "\n");
        is_changed |= goes;
    }
    if (is_changed) add_header(a, headers, spelling, text.items);
}

/* NVRTC has library_types.h built in. That of 13.0 lacks two types which its cuBLAS names. */
static void add_library_types(arena *a, memory_headers *headers, const toolkit *kit) {
    static const char missing[] = "#if __CUDACC_VER_MAJOR__ == 13 && __CUDACC_VER_MINOR__ == 0\n"
                                  "enum cudaEmulationMantissaControl : unsigned;\n"
                                  "enum cudaEmulationSpecialValuesSupport : unsigned;\n"
                                  "#endif\n";
    if (kit->major == 13) add_header(a, headers, "library_types.h", missing);
}

memory_headers memory_headers_for(arena *a, const toolkit *kit) {
    memory_headers headers = {0};
    add_stand_ins(a, &headers, kit);
    add_library_types(a, &headers, kit);

    static const char *const helpers[] = {"cuda_pipeline_helpers.h", "cuda_awbarrier_helpers.h"};
    for (size_t i = 0; i < COUNT_OF(helpers); i++)
        add_amended(a, &headers, kit->headers, helpers[i], helpers[i]);

    add_amended(a, &headers, kit->cccl, "cuda/std/cstdint", "cuda/std/cstdint");
    add_amended(a, &headers, kit->cccl, "cuda/std/detail/libcxx/include/__cuda/cstdint_prelude.h",
                "__cuda/cstdint_prelude.h");
    add_amended(a, &headers, kit->cccl, "cuda/std/__cuda/cstdint_prelude.h",
                "cuda/std/__cuda/cstdint_prelude.h");

    static const char *const of_cub_2[] = {"cub/block/block_run_length_decode.cuh",
                                           "cub/thread/thread_search.cuh"};
    for (size_t i = 0; kit->major == 12 && i < COUNT_OF(of_cub_2); i++)
        add_amended(a, &headers, kit->cccl, of_cub_2[i], of_cub_2[i]);
    return headers;
}
