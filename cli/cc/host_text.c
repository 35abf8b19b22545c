#include "host_text.h"

#include "compile/preprocess/lexer.h"

#include <stdlib.h>

/* What kernels/cc/prelude.h makes of each attribute that only nvcc knows. */
#define ANNOTATION "kiln_annotation_"
#define DEVICE_PRAGMAS "unroll nounroll nv_* hd_warning_disable diag_*"

typedef struct scanner {
    host_text *out;
    lexer lexer;
    string_list toolkit;
    text_range last; /* Of the token in hand. */
} scanner;

static uint32_t offset_of(const scanner *c) {
    return (uint32_t)(c->lexer.at - c->out->text);
}

/* Line ends stay, and so do the lines such as `# 12 "k.cu"` that say where the next one is from. */
static void blank(host_text *h, text_range range) {
    for (char *c = h->text + range.begin; c < h->text + range.end; c++) {
        if (c[0] == '\n' && c[1] == '#' && c[2] == ' ' && is_digit(c[3]))
            c += strcspn(c + 1, "\n");
        else if (*c != '\n')
            *c = ' ';
    }
}

/* ---- Directives ---- */

static const char *unquoted(arena *a, const char *literal) {
    buffer text = {0};
    for (const char *c = literal + 1; *c && c[1]; c++) {
        char letter = *c;
        if (*c == '\\' && strspn(c + 1, "01234567") >= 3) {
            letter = (char)((c[1] - '0') << 6 | (c[2] - '0') << 3 | (c[3] - '0'));
            c += 3;
        } else if (*c == '\\') {
            letter = *++c;
            if (letter == 'n') letter = '\n';
        }
        buffer_add(a, &text, &letter, 1);
    }
    return buffer_string(&text);
}

static host_file *file_named(scanner *c, const char *literal, bool is_system) {
    host_text *h = c->out;
    host_file *file = map_get(&h->files_by_name, literal);
    if (file) return file;

    file = NEW(h->memory, host_file);
    *file = (host_file){.name = unquoted(h->memory, literal), .is_system = is_system};
    EACH (folder, c->toolkit)
        file->is_toolkits |= text_starts(file->name, *folder);
    PUSH(h->memory, h->files, file);
    map_put(h->memory, &h->files_by_name, literal, file);
    map_put(h->memory, &h->files_by_name, file->name, file);
    return file;
}

/* `# 12 "k.cu" 1 3`, where 1 enters a file and 3 says that it is the system's. */
static void read_line_marker(scanner *c, const token *number) {
    lexer *l = &c->lexer;
    token name = lexer_next_in_line(l);
    l->line = (uint32_t)strtoul(number->symbol->text, NULL, 10) - 1;
    if (name.kind == LITERAL_TOKEN)
        l->file = file_named(c, name.symbol->text, text_starts(l->at, " 1 3"))->name;
}

static void read_directive(scanner *c) {
    lexer *l = &c->lexer;
    text_range line = {offset_of(c) - 1, offset_of(c) + (uint32_t)strcspn(l->at, "\n")};
    token first = lexer_next_in_line(l);
    if (first.kind == NUMBER_TOKEN) read_line_marker(c, &first);

    if (is(&first, "pragma")) {
        token second = lexer_next_in_line(l);
        if (is_any(&second, DEVICE_PRAGMAS)) blank(c->out, line);
    }
    l->at += strcspn(l->at, "\n");
}

/* ---- Tokens ---- */

static token next_token(scanner *c) {
    for (;;) {
        uint32_t before = offset_of(c);
        token t = lexer_next(&c->lexer);
        if (t.starts_line && is(&t, "#")) {
            read_directive(c);
            continue;
        }

        uint32_t end = offset_of(c);
        before += (uint32_t)strspn(c->out->text + before, " \t\n");
        c->last = (text_range){MIN(before, end), end};
        return t;
    }
}

static void add_token(scanner *c, token t, text_range range) {
    host_text *h = c->out;
    if (h->tokens.count == HOST_TOKEN_LIMIT)
        throw_at(h->memory, KILN_ERROR_LIMIT, &t,
                 "with its headers, this file is past the limit of %d tokens", HOST_TOKEN_LIMIT);
    PUSH(h->memory, h->tokens, t);
    PUSH(h->memory, h->ranges, range);
}

/* The host compiler gets none of these. `kiln_annotation_(device)` is read as `__device__`. */
static void read_annotation(scanner *c, token start) {
    host_text *h = c->out;
    text_range range = c->last;
    const char *name = "";
    int depth = 0;
    do {
        token t = next_token(c);
        if (t.kind == END_TOKEN) break;
        if (t.kind == WORD_TOKEN && !*name) name = t.symbol->text;
        depth += is(&t, "(") - is(&t, ")");
    } while (depth > 0);

    range.end = c->last.end;
    blank(h, range);
    if (text_equal(name, "cudart_builtin")) PUSH(h->memory, h->builtins, (uint32_t)h->tokens.count);
    if (!text_among(name, "host device global shared constant managed")) return;

    start.symbol = symbol_named(h->memory, &h->symbols, text_format(h->memory, "__%s__", name));
    add_token(c, start, range);
}

static bool is_in_attribute(const host_text *h) {
    size_t count = h->tokens.count;
    return count && is_any(&h->tokens.items[count - 1], "( , [ ::");
}

host_text *host_text_read(arena *a, char *text, string_list toolkit) {
    host_text *h = NEW(a, host_text);
    *h = (host_text){.memory = a, .text = text};
    scanner c = {h, lexer_start(a, &h->symbols, text, ""), toolkit, {0, 0}};

    for (bool is_done = false; !is_done;) {
        token t = next_token(&c);
        is_done = t.kind == END_TOKEN;
        if (is(&t, ANNOTATION))
            read_annotation(&c, t);
        else if (is(&t, "__noinline__") && !is_in_attribute(h))
            blank(h, c.last); /* A keyword of nvcc's. */
        else
            add_token(&c, t, c.last);
    }

    h->outline = outline_of(a, &h->symbols, h->tokens);
    return h;
}

const host_file *file_at(const host_text *h, size_t i) {
    static const host_file unknown = {.name = ""};
    const host_file *file = map_get(&h->files_by_name, h->tokens.items[i].file);
    return file ? file : &unknown;
}

/* ---- Edits ---- */

void hide(host_text *h, size_t begin, size_t end) {
    if (begin < end)
        blank(h, (text_range){h->ranges.items[begin].begin, h->ranges.items[end - 1].end});
}

void hide_inside(host_text *h, size_t open) {
    size_t close = h->outline.code.partner[open];
    blank(h, (text_range){h->ranges.items[open].end, h->ranges.items[close].begin});
}

bool is_hidden(const host_text *h, size_t i) {
    return h->text[h->ranges.items[i].begin] == ' ';
}

static void insert_at(host_text *h, uint32_t offset, const char *text) {
    uint32_t order = (uint32_t)h->insertions.count;
    PUSH(h->memory, h->insertions, (insertion){offset, order, text});
}

void insert_before(host_text *h, size_t i, const char *text) {
    insert_at(h, h->ranges.items[i].begin, text);
}

void insert_after(host_text *h, size_t i, const char *text) {
    insert_at(h, h->ranges.items[i].end, text);
}

/* Where `__device__` stood, but after `extern "C"` and any [[attribute]]. */
void insert_specifier(host_text *h, const declaration *d, const char *word) {
    const syntax *s = &h->outline.code;
    size_t place = d->at.start;
    for (size_t i = d->at.start; i < d->name_at; i = step(s, i))
        if (at_any(s, i, SPACE_WORDS)) place = i;

    if (at(s, place, "extern") && s->tokens[place + 1].kind == LITERAL_TOKEN) place += 2;
    while (at_any(s, place, SPACE_WORDS " ["))
        place = step(s, place);
    insert_before(h, place, text_format(h->memory, "%s ", word));
}

static int by_place(const void *left, const void *right) {
    const insertion *l = left, *r = right;
    if (l->offset != r->offset) return l->offset < r->offset ? -1 : 1;
    return l->order < r->order ? -1 : 1;
}

span host_text_edited(host_text *h) {
    if (h->insertions.count)
        qsort(h->insertions.items, h->insertions.count, sizeof(insertion), by_place);

    buffer text = {0};
    uint32_t done = 0;
    EACH (each, h->insertions) {
        buffer_add(h->memory, &text, h->text + done, each->offset - done);
        buffer_text(h->memory, &text, each->text);
        done = each->offset;
    }
    buffer_text(h->memory, &text, h->text + done);
    return (span){buffer_string(&text), text.count};
}
