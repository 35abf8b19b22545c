#include "compile/nvrtc/strip_ptx.h"

enum { WORTHWHILE_VARIABLES = 32 };

static bool is_cccls(const char *symbol) {
    return text_starts(symbol, "_Z") &&
           (strstr(symbol, "4cuda") || strstr(symbol, "3cub") || strstr(symbol, "6thrust"));
}

/* The next mangled name before `end`. Its data is NULL if there is none. */
static span next_symbol(const char *c, const char *end) {
    while (c < end) {
        size_t length = word_length(c);
        if (text_starts(c, "_Z")) return (span){c, length};
        c += MAX(length, 1);
    }
    return (span){0};
}

/* A name's first mention declares it, and any other uses it. */
static map used_symbols(arena *a, const char *ptx) {
    map seen = {0}, used = {0};
    const char *end = ptx + strlen(ptx);
    for (span s = next_symbol(ptx, end); s.data; s = next_symbol(s.data + s.size, end)) {
        const char *name = arena_copy(a, s.data, s.size);
        if (!map_add(a, &seen, name)) map_add(a, &used, name);
    }
    return used;
}

/* "_ZN4cuda3std6ignoreE" for ".global .align 1 .b8 _ZN4cuda3std6ignoreE[1];". Empty for a line that
 * is not one whole variable. */
static const char *variable_of_line(arena *a, const char *line, const char *end) {
    if (!text_starts(line, ".global ") && !text_starts(line, ".weak .global ")) return "";
    if (end[-1] != ';') return "";

    span name = next_symbol(line, end);
    return name.data ? arena_copy(a, name.data, name.size) : "";
}

const char *slim_ptx(arena *a, const char *ptx, string_list requested) {
    map used = used_symbols(a, ptx);
    EACH (name, requested)
        map_add(a, &used, *name);

    buffer kept = {0};
    for (const char *line = ptx; *line;) {
        const char *end = line + strcspn(line, "\n");
        const char *next = *end ? end + 1 : end;
        const char *name = variable_of_line(a, line, end);
        if (!is_cccls(name) || map_get(&used, name))
            buffer_add(a, &kept, line, (size_t)(next - line));
        line = next;
    }
    return buffer_string(&kept);
}

/* nvJitLink assembles PTX only as relocatable code, which takes more registers. NVRTC assembles a
 * whole program, and is handed this one as inline assembly that steps out of its function. Nothing
 * calls that function, so it is not in the cubin. */
static const char *as_inline_assembly(arena *a, const char *body) {
    buffer source = {0};
    buffer_text(a, &source,
                "__device__ __attribute__((used)) void kiln_carrier_() { asm volatile(\"ret; }\\n");
    buffer_escape(a, &source, body, strlen(body));
    buffer_text(a, &source, "\\n.func kiln_rest_() {\"); }\n");
    return source.items;
}

void slim_code(arena *a, const build_settings *settings, const cubin *symbols, compilation *code) {
    static const char header_end[] = ".address_size 64";
    size_t count = 0;
    EACH (s, symbols->symbols)
        if (s->kind == VARIABLE_SYMBOL && is_cccls(s->name)) count++;
    if (count < WORTHWHILE_VARIABLES) return;

    /* Line and debug information would clash with the carrier's. */
    if (strstr(code->ptx, "\t.file\t") || !strstr(code->ptx, header_end)) return;

    const char *ptx = slim_ptx(a, code->ptx, code->lowered);
    const char *source = as_inline_assembly(a, strstr(ptx, header_end) + strlen(header_end));
    compiler_input given = {.name = "the slimmed code", .source = source, .output = WHOLE_CUBIN};
    compilation slim = compile_source(a, settings, &given);
    if (!slim.succeeded) return;

    code->code = slim.code;
    code->ptx = ptx;
}
