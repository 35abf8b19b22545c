#include "assembly.h"

/* `name:`, or a directive and its first operand. */
typedef struct statement {
    span line, directive, name;
} statement;

static span word_at(const char *c) {
    c += strspn(c, " \t");
    const char *end = c;
    while (is_word_char(*end) || *end == '.')
        end++;
    return (span){c, (size_t)(end - c)};
}

static const char *end_of(span text) {
    return text.data + text.size;
}

static statement statement_at(const char *c) {
    size_t length = strcspn(c, "\n");
    statement found = {.line = {c, length + (c[length] == '\n')}};
    span first = word_at(c);
    if (*end_of(first) == ':') {
        found.name = first;
    } else {
        found.directive = first;
        found.name = word_at(end_of(first));
    }
    return found;
}

static bool is_directive(statement s, const char *names) {
    char word[16] = {0};
    if (s.directive.size >= sizeof word || !s.directive.size || *s.directive.data != '.')
        return false;
    return text_among(memcpy(word, s.directive.data, s.directive.size), names);
}

static assembly_symbol *symbol_called(assembly *code, span name) {
    map_entry *entry = map_insert(code->memory, &code->by_name, name.data, name.size);
    if (entry->value) return entry->value;

    assembly_symbol *made = NEW(code->memory, assembly_symbol);
    made->name = entry->key;
    entry->value = made;
    PUSH(code->memory, code->symbols, made);
    return made;
}

assembly assembly_read(arena *a, const char *text) {
    assembly code = {.memory = a, .text = text};
    for (statement s; *text; text = end_of(s.line)) {
        s = statement_at(text);
        if (!s.name.size || *s.name.data == '.') continue;

        if (!s.directive.size || is_directive(s, ".comm .lcomm .set"))
            symbol_called(&code, s.name)->is_defined = true;
        else if (is_directive(s, ".weak"))
            symbol_called(&code, s.name)->is_weak = true;
    }
    return code;
}

static bool is_private(const assembly *code, const char *begin, const char *end) {
    const char *name = arena_copy(code->memory, begin, (size_t)(end - begin));
    const assembly_symbol *symbol = map_get(&code->by_name, name);
    return symbol && symbol->is_made_private;
}

/* `.section .text.f,"axG",@progbits,f,comdat` becomes `.section .text.f,"ax",@progbits`. */
static const char *without_group(const assembly *code, const char *line) {
    const char *group_end = strstr(line, ",comdat"), *flags = strstr(line, ",\"");
    const char *letter = flags ? strchr(flags, 'G') : NULL, *group = group_end;
    if (!group_end || !letter || letter > group_end) return line;

    while (group > letter && group[-1] != ',')
        group--;
    if (group <= letter + 1 || !is_private(code, group, group_end)) return line;
    return text_format(code->memory, "%.*s%.*s%s", (int)(letter - line), line,
                       (int)(group - letter - 2), letter + 1, group_end + strlen(",comdat"));
}

buffer assembly_edited(const assembly *code) {
    arena *a = code->memory;
    buffer out = {0};
    statement s;
    for (const char *text = code->text; *text; text = end_of(s.line)) {
        s = statement_at(text);
        if (is_directive(s, ".section")) {
            buffer_text(a, &out, without_group(code, arena_copy(a, s.line.data, s.line.size)));
        } else if (!is_directive(s, ".globl .global .weak .hidden .protected .type") ||
                   !is_private(code, s.name.data, end_of(s.name))) {
            buffer_add(a, &out, s.line.data, s.line.size);
        } else if (is_directive(s, ".type")) {
            /* A `gnu_unique_object` would be global after all. */
            size_t rest_size = (size_t)(end_of(s.line) - end_of(s.name));
            bool is_function = strstr(arena_copy(a, end_of(s.name), rest_size), "function");
            buffer_format(a, &out, "\t.type %.*s, %%%s\n", (int)s.name.size, s.name.data,
                          is_function ? "function" : "object");
        }
    }
    return out;
}
