#include "compile/syntax/edits.h"

draft draft_of(arena *a, const flat_source *source) {
    return (draft){a, source, NEW_ARRAY(a, edit, source->expanded.count)};
}

void draft_hide(draft *d, size_t begin, size_t end, bool is_hidden) {
    for (size_t i = begin; i < end; i++)
        d->edits[i].is_hidden = is_hidden;
}

void draft_tag(draft *d, size_t begin, size_t end, uint32_t tag) {
    for (size_t i = begin; i < end; i++)
        d->edits[i].tag = tag;
}

void draft_insert(draft *d, size_t index, const char *text) {
    const char *earlier = d->edits[index].before;
    d->edits[index].before = earlier ? text_format(d->memory, "%s %s", earlier, text) : text;
}

typedef struct printer {
    arena *memory;
    buffer *text;
    const char *file; /* With `line` and `tag`, what the compiler takes the current line for. */
    uint32_t line, tag;
    bool is_line_empty, needs_space;
} printer;

static void put(printer *p, const char *text) {
    buffer_text(p->memory, p->text, text);
    for (const char *c = strchr(text, '\n'); c; c = strchr(c + 1, '\n'))
        p->line++;
    if (*text) p->is_line_empty = text[strlen(text) - 1] == '\n';
}

static void go_to(printer *p, const token *t, uint32_t tag) {
    if (!p->file || t->file != p->file || tag != p->tag || t->line < p->line) {
        if (!p->is_line_empty) put(p, "\n");
        buffer_format(p->memory, p->text, "#line %u \"", MAX(t->line, 1));
        if (tag) buffer_format(p->memory, p->text, TAG_PREFIX "%u:", tag);
        buffer_escape(p->memory, p->text, t->file, strlen(t->file));
        put(p, "\"\n");
        p->file = t->file, p->line = t->line, p->tag = tag;
    }
    enum { LONGEST_GAP = 1000 }; /* #line can make a gap of billions. */
    if (t->line - p->line > LONGEST_GAP) {
        p->file = NULL;
        go_to(p, t, tag);
    }
    while (p->line < t->line)
        put(p, "\n");
}

/* Whether `text` may be the rest of a word, number or sign that a backslash split. */
static bool may_continue(const printer *p, const char *text) {
    static const char signs[] = "+-*/%<>=!&|^:.#", quotes[] = "\"'.";
    char last = p->text->items[p->text->count - 1];
    if (strchr(signs, last) && strchr(signs, *text)) return true;
    bool is_exponent =
        (strchr("eEpP", last) && strchr("+-", *text)) || (strchr("+-", last) && is_digit(*text));
    if (is_exponent) return true;
    return (is_word_char(last) || strchr(quotes, last)) &&
           (is_word_char(*text) || strchr(quotes, *text));
}

static void print_token(printer *p, const token *t, const char *text, uint32_t tag) {
    /* A macro may turn its arguments into a string, so they get no space that they did not have. */
    bool has_moved = (!p->file || t->line != p->line) && !t->is_argument;
    if (t->follows_space || p->needs_space || p->is_line_empty || tag != p->tag ||
        (has_moved && !may_continue(p, text))) {
        go_to(p, t, tag);
        buffer_format(p->memory, p->text, "%*s", p->is_line_empty ? t->column : 1, "");
    }
    put(p, text);
    p->needs_space = false;
    /* NVRTC's __LINE__ does not count the lines of a raw string until the line after it. */
    if (!t->is_argument && strchr(text, '\n')) p->file = NULL;
}

static void print_directive(printer *p, const token *t) {
    if (!p->is_line_empty) put(p, "\n");
    go_to(p, t, 0);
    put(p, t->symbol->text);
    if (!p->is_line_empty) put(p, "\n");
}

static bool is_directive(const token *t) {
    return t->kind == DIRECTIVE_TOKEN || t->kind == ATTACHED_PRAGMA_TOKEN;
}

/* Whether the tokens that one macro call gave can stay that call. */
static bool is_untouched(const draft *d, size_t first, size_t last) {
    const edit *edits = d->edits;
    for (size_t i = first; i < last; i++)
        if (d->source->expanded.items[i].is_counted || edits[i].is_hidden ||
            edits[i].tag != edits[first].tag || (i > first && edits[i].before))
            return false;
    return true;
}

static void print_inserted(printer *p, const token *t, const edit *e) {
    if (!e->before) return;
    p->needs_space = true;
    print_token(p, t, e->before, e->tag);
    p->needs_space = true;
}

static void print_expanded(printer *p, const token *tokens, const edit *edits, size_t first,
                           size_t last) {
    for (size_t i = first; i < last; i++) {
        if (i > first) print_inserted(p, &tokens[i], &edits[i]);
        bool continues_launch = i > first && !edits[i - 1].is_hidden &&
                                is_any(&tokens[i - 1], "<< >>") && is_any(&tokens[i], "< >");
        p->needs_space |= !continues_launch;
        if (!edits[i].is_hidden) print_token(p, &tokens[i], tokens[i].symbol->text, edits[i].tag);
    }
    p->needs_space = true;
}

void draft_render(const draft *d, buffer *to) {
    const token *written = d->source->written.items, *expanded = d->source->expanded.items;
    printer p = {.memory = d->memory, .text = to, .is_line_empty = true};
    size_t next = 0; /* The first expanded token that is still to print. */
    bool as_written = true;
    uint32_t tag = 0;
    for (size_t i = 0; i < d->source->written.count; i++) {
        const token *t = &written[i];
        if (is_directive(t)) {
            bool applies = t->is_argument ? as_written : !d->edits[next].is_hidden;
            if (t->kind == DIRECTIVE_TOKEN || applies) print_directive(&p, t);
            continue;
        }
        if (!t->is_argument) {
            size_t first = next;
            while (expanded[next].link == i)
                next++;
            /* A call that gave nothing goes the way of what follows it. */
            as_written = first < next ? is_untouched(d, first, next) : !d->edits[next].is_hidden;
            tag = d->edits[first].tag;
            if (first < next) print_inserted(&p, t, &d->edits[first]);
            if (!as_written) print_expanded(&p, expanded, d->edits, first, next);
        }
        if (as_written) print_token(&p, t, t->symbol->text, tag);
    }
    if (next && d->edits[next].before) print_inserted(&p, &expanded[next - 1], &d->edits[next]);
    put(&p, "\n");
}
