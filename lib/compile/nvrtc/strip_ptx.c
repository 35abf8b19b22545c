#include "compile/nvrtc/strip_ptx.h"

enum { WORTHWHILE_VARIABLES = 32 };

static bool is_cccls(const char *symbol) {
    return text_starts(symbol, "_Z") &&
           (strstr(symbol, "4cuda") || strstr(symbol, "3cub") || strstr(symbol, "6thrust"));
}

/* The next mangled name before `end`, or NULL. */
static const char *next_symbol(const char *c, const char *end, size_t *length) {
    for (; c < end; c += MAX(*length, 1)) {
        for (*length = 0; is_word_char(c[*length]);)
            ++*length;
        if (text_starts(c, "_Z")) return c;
    }
    return NULL;
}

const char *slim_ptx(arena *a, const char *ptx, string_list requested) {
    map seen = {0}, used = {0};
    size_t length;
    EACH (name, requested)
        map_add(a, &used, *name);
    for (const char *c = ptx, *end = ptx + strlen(ptx); (c = next_symbol(c, end, &length));
         c += length) {
        const char *name = arena_copy(a, c, length);
        if (!map_add(a, &seen, name)) map_add(a, &used, name);
    }
    buffer kept = {0};
    for (const char *line = ptx, *end; *line; line = end + (*end != '\0')) {
        end = line + strcspn(line, "\n");
        bool is_variable = (text_starts(line, ".global ") || text_starts(line, ".weak .global ")) &&
                           end[-1] == ';';
        const char *found = is_variable ? next_symbol(line, end, &length) : NULL;
        const char *name = found ? arena_copy(a, found, length) : "";
        if (!is_cccls(name) || map_get(&used, name))
            buffer_add(a, &kept, line, (size_t)(end - line) + (*end != '\0'));
    }
    return buffer_string(&kept);
}

/* nvJitLink assembles PTX only as relocatable code, which takes more registers. NVRTC assembles a
 * whole program, and is handed this one as inline assembly that steps out of its function. */
static const char *as_inline_assembly(arena *a, const char *body) {
    buffer source = {0};
    buffer_text(a, &source,
                "extern \"C\" __global__ void kiln_carrier_() { asm volatile(\"ret; }\\n");
    buffer_escape(a, &source, body, strlen(body));
    buffer_text(a, &source, "\\n.func kiln_rest_() {\"); }\n");
    return source.items;
}

void slim_code(arena *a, const build_settings *settings, const cubin *symbols, compilation *code) {
    static const char header_end[] = ".address_size 64";
    size_t count = 0;
    EACH (s, symbols->symbols)
        count += s->kind == VARIABLE_SYMBOL && is_cccls(s->name);
    /* Line and debug information would clash with the carrier's. */
    if (count < WORTHWHILE_VARIABLES || strstr(code->ptx, "\t.file\t") ||
        !strstr(code->ptx, header_end))
        return;
    const char *ptx = slim_ptx(a, code->ptx, code->lowered);
    const char *source = as_inline_assembly(a, strstr(ptx, header_end) + strlen(header_end));
    compilation slim =
        compile_source(a, settings, "the slimmed code", source, (string_list){0}, WHOLE_CUBIN);
    if (!slim.succeeded) return;
    code->code = slim.code;
    code->ptx = ptx;
}
