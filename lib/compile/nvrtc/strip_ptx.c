#include "compile/nvrtc/strip_ptx.h"

#include <stdlib.h>

enum { WORTHWHILE_VARIABLES = 32 };

/* By its outermost namespace. Before that, a static name has a scope that stands for its unit. */
static bool is_cccls(const char *symbol) {
    if (!text_starts(symbol, "_ZN")) return false;

    char *scope;
    size_t length = strtoul(symbol + strlen("_ZN"), &scope, 10);
    if (text_starts(scope, "_INTERNAL_") && length < strlen(scope))
        length = strtoul(scope + length, &scope, 10);

    static const char *const namespaces[] = {"cuda", "cub", "thrust"};
    for (size_t i = 0; i < COUNT_OF(namespaces); i++)
        if (length == strlen(namespaces[i]) && text_starts(scope, namespaces[i])) return true;
    return false;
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
 * is not one whole variable, or is a managed one, which only the user declares. */
static const char *variable_of_line(arena *a, const char *line, const char *end) {
    if (!text_starts(line, ".global ") && !text_starts(line, ".weak .global ")) return "";
    if (end[-1] != ';' || text_starts(strstr(line, ".global "), ".global .attribute(.managed)"))
        return "";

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

#define HEADER_END ".address_size 64"

/* Line and debug information would clash with the carrier's. */
static bool can_be_carried(const char *ptx) {
    return !strstr(ptx, "\t.file\t") && strstr(ptx, HEADER_END);
}

static compilation assemble_slim(arena *a, const build_settings *settings, const compilation *fat) {
    const char *ptx = slim_ptx(a, fat->ptx, fat->lowered);
    const char *source = as_inline_assembly(a, strstr(ptx, HEADER_END) + strlen(HEADER_END));
    compiler_input given = {.name = "the slimmed code", .source = source, .output = WHOLE_CUBIN};
    compilation slim = compile_source(a, settings, &given);
    slim.ptx = ptx;
    return slim;
}

void slim_code(arena *a, const build_settings *settings, const cubin *symbols, compilation *code) {
    size_t count = 0;
    EACH (s, symbols->symbols)
        if (s->kind == VARIABLE_SYMBOL && is_cccls(s->name)) count++;
    if (count < WORTHWHILE_VARIABLES || !can_be_carried(code->ptx)) return;

    compilation slim = assemble_slim(a, settings, code);
    if (!slim.succeeded) return;
    code->code = slim.code;
    code->ptx = slim.ptx;
}

static bool will_be_slimmed(arena *a, const build_settings *settings, const compiler_input *given) {
    const char *prelude = arena_copy(a, given->source, given->prelude_size);
    return given->output == WHOLE_CUBIN && !settings->program->has_line_info &&
           (strstr(prelude, "<cub/") || strstr(prelude, "/cub.h>"));
}

compilation compile_slim(arena *a, const build_settings *settings, const compiler_input *given) {
    if (!will_be_slimmed(a, settings, given)) return compile_source(a, settings, given);

    compiler_input for_ptx = *given;
    for_ptx.stops_at_ptx = true;
    compilation code = compile_source(a, settings, &for_ptx);
    if (!code.succeeded) return code;

    /* What the assembler has to say should be about the user's code, and not the carrier. */
    compilation slim =
        can_be_carried(code.ptx) ? assemble_slim(a, settings, &code) : (compilation){0};
    if (!slim.succeeded || *slim.log) return compile_source(a, settings, given);
    code.code = slim.code;
    code.ptx = slim.ptx;
    return code;
}
