#include "compile/rewrite/render.h"

#include "compile/preprocess/lexer.h"
#include "compile/rewrite/prelude.h"
#include "os/system.h"

#define RUNTIME_WORDS \
    "cuda* CU* tex* surf* make_cuda* __nv_* __cuda* __tex* __itex* __surf* __isurf*"

static string_list words_that_show(arena *a, const rendering *r) {
    const outline *o = &r->unit->outline;
    bool *is_listed = NEW_ARRAY(a, bool, o->symbol_count);
    string_list words = {0};
    words_add(a, &words, r->further_words);

    for (size_t i = 0; i < o->code.count; i++) {
        const symbol *word = symbol_at(&o->code, i);
        if (is_listed[word->number] || !is_outer_name(r->unit, i) || !edits_shows(r->edits, i))
            continue;
        is_listed[word->number] = true;
        PUSH(a, words, word->text);
    }
    return words;
}

/* ---- The stand-ins ---- */

static const char *value_of(arena *a, const flat_source *source, const char *name) {
    const symbol *known = map_get(&source->symbols, name);
    return known && known->macro ? spelling_of(a, known->macro->body) : NULL;
}

static void add_stand_ins(arena *a, buffer *to, const rendering *r) {
    const flat_source *source = r->unit->source;
    const char *abi = value_of(a, source, "_GLIBCXX_USE_CXX11_ABI");
    if (OS_IS_WINDOWS || (abi && text_equal(abi, "0")) || value_of(a, source, "_GLIBCXX_DEBUG"))
        buffer_text(a, to, "#define KILN_UNKNOWN_LAYOUTS\n");
    if (value_of(a, source, "__STRICT_ANSI__")) buffer_text(a, to, "#define KILN_STRICT_ANSI\n");

    buffer_text(a, to, "#line 1 \"" EMBEDDED_FOLDER "stand-ins\"\nnamespace std {}");
    EACH (section, r->supply->taken)
        buffer_add(a, to, (*section)->text.data, (*section)->text.size);
    buffer_text(a, to, "\n#undef assert\n");
}

/* ---- The unit's tokens ---- */

typedef struct printer {
    arena *memory;
    buffer *text;
    const map *paths;
    const char *file; /* With `line` and `tag`, what the compiler takes the current line for. */
    uint32_t line, tag;
    const char *last; /* What was last put on this line; NULL if nothing. */
} printer;

static void end_line(printer *p) {
    buffer_text(p->memory, p->text, "\n");
    p->line++;
    p->last = NULL;
}

static void go_to(printer *p, const token *t, uint32_t tag) {
    enum { LONGEST_GAP = 8 };
    bool is_near = t->file == p->file && t->line >= p->line && t->line - p->line <= LONGEST_GAP;
    if (!is_near || tag != p->tag) {
        if (p->last) end_line(p);
        buffer_format(p->memory, p->text, "#line %u \"", MAX(t->line, 1));
        if (tag) buffer_format(p->memory, p->text, TAG_PREFIX "%u:", tag);
        const char *shown = map_get(p->paths, t->file);
        if (!shown) shown = t->file;
        /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): every token has a file. */
        buffer_escape(p->memory, p->text, shown, strlen(shown));
        buffer_text(p->memory, p->text, "\"\n");
        *p = (printer){p->memory, p->text, p->paths, t->file, t->line, tag, NULL};
    }

    while (p->line < t->line)
        end_line(p);
}

static void print(printer *p, const token *t, uint32_t tag, const char *text, bool follows_space) {
    go_to(p, t, tag);
    if (!p->last)
        buffer_format(p->memory, p->text, "%*s", t->column, "");
    else if (follows_space || tokens_would_merge(p->last, text))
        buffer_text(p->memory, p->text, " ");

    buffer_text(p->memory, p->text, text);
    p->last = text;

    /* After a raw string of several lines, the next token says where it is. */
    if (t->kind == LITERAL_TOKEN && strchr(text, '\n')) p->file = NULL;
}

static void print_pragma(printer *p, const token *words, uint32_t tag) {
    if (p->last) end_line(p);
    print(p, words, tag, text_format(p->memory, "#pragma %s", words->symbol->text), false);
    end_line(p);
}

static void print_tokens(arena *a, buffer *to, const rendering *r) {
    const flat_source *source = r->unit->source;
    const syntax *s = &r->unit->outline.code;
    printer p = {.memory = a, .text = to, .paths = r->paths};
    const pragma *next = source->pragmas.items;
    size_t pragmas_left = source->pragmas.count;

    for (size_t i = 0; i <= s->count; i++) {
        const edit *e = &r->edits->at[i];
        uint32_t tag = r->has_tags ? e->tag : 0;

        /* `#pragma pack` holds for what follows, even if it stands in a host function. */
        for (; pragmas_left && next->before == i; next++, pragmas_left--)
            if (!next->is_attached || !e->is_hidden) print_pragma(&p, &next->words, tag);

        const token *t = &s->tokens[i < s->count || i == 0 ? i : i - 1];
        if (e->before) print(&p, t, tag, e->before, true);

        bool is_apart = t->follows_space || e->before || (i > 0 && !edits_shows(r->edits, i - 1));
        if (!e->is_hidden && i < s->count) print(&p, t, tag, t->symbol->text, is_apart);
    }
    end_line(&p);
}

rendered render(arena *a, const rendering *r) {
    string_list words = words_that_show(a, r);
    buffer text = {0};
    size_t prelude_size = prelude_write(a, &text, r->unit->source, words, r->further_headers);

    bool needs_runtime =
        prelude_size || r->further_headers.count || r->unit->source->search.reads_libraries;
    EACH (word, words)
        needs_runtime |= text_among(*word, RUNTIME_WORDS);

    add_stand_ins(a, &text, r);
    buffer_text(a, &text, r->preamble);
    print_tokens(a, &text, r);
    return (rendered){text.items, prelude_size, needs_runtime};
}
