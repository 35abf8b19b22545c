#include "compile/preprocess/pragmas.h"

/* These apply to the statement or declaration after them. */
#define ATTACHED_PRAGMAS "unroll nv_exec_check_disable hd_warning_disable nv_abi"

/* Any others, such as `omp` and `GCC`, are for the host compiler. */
#define DEVICE_PRAGMAS ATTACHED_PRAGMAS " pack nv_* diag_* message"

typedef struct saved_macro {
    macro *definition;
    struct saved_macro *earlier;
} saved_macro;

static void push_or_pop_macro(preprocessor *p, const token *verb, const char *quoted) {
    symbol *name = symbol_for(p->memory, &p->out->symbols, quoted + 1, strlen(quoted) - 2);
    saved_macro *saved = map_get(&p->saved_macros, name->text);

    if (is(verb, "push_macro")) {
        saved_macro pushed = {name->macro, saved};
        map_put(p->memory, &p->saved_macros, name->text,
                arena_copy(p->memory, &pushed, sizeof pushed));
    } else if (saved) {
        map_put(p->memory, &p->saved_macros, name->text, saved->earlier);
        if (name->macro != saved->definition) preprocessor_set_macro(p, name, saved->definition);
    }
}

/* `#pragma kiln ...`, as kernels/macros/common.h describes them. */
static void read_table_entry(preprocessor *p, token_range words) {
    arena *a = p->memory;
    const token *verb = words.begin + 1;

    if (is(verb, "toolkit")) top(p)->origin = CUDA_MACRO;
    if (is(verb, "unknown")) {
        const char *patterns = spelling_of(a, (token_range){words.begin + 2, words.end});
        PUSH(a, p->unknown, (unknown_macros){patterns, top(p)->header});
    }
}

/* nvcc leaves a pragma's macros as they are: in `pack(push, N)`, N is a label. With `unroll N` that
 * is only an error or a loop left alone, so there the macro may as well count. */
static const char *text_for_nvrtc(preprocessor *p, token_range words) {
    if (!is(words.begin, "unroll")) return spelling_of(p->memory, words);

    token_list count = expand_range(p->macros, (token_range){words.begin + 1, words.end});
    const char *text = text_format(p->memory, "unroll %s", spelling_of(p->memory, range_of(count)));
    macro_give_back(p->macros, count);
    return text;
}

token pragma_read(preprocessor *p, token_range words, const token *where) {
    token result = *where;
    result.kind = END_TOKEN;
    if (words.begin == words.end || !p->files.count) return result;

    const token *first = words.begin;
    bool has_string = words.end - first > 2 && first[2].kind == LITERAL_TOKEN;
    if (is(first, "once")) {
        map_add(p->memory, &p->once, top(p)->file->identity);
        if (p->recording) PUSH(p->memory, p->recording->once, top(p)->file->identity);
    } else if (is_any(first, "push_macro pop_macro") && has_string) {
        preprocessor_note(p, "pragma", words);
        push_or_pop_macro(p, first, first[2].symbol->text);
    } else if (is(first, "kiln") && top(p)->header) {
        read_table_entry(p, words);
    } else if (is_any(first, DEVICE_PRAGMAS) && is_in_project(p)) {
        result.kind = PRAGMA_TOKEN;
        result.symbol = symbol_named(p->memory, &p->out->symbols, text_for_nvrtc(p, words));
    }
    return result;
}

token_list pragma_unquote(preprocessor *p, const token *string) {
    const char *c = string->symbol->text + strcspn(string->symbol->text, "\"'") + 1;
    buffer text = {0};
    for (; *c && c[1]; c++) {
        if (*c == '\\' && (c[1] == '\\' || c[1] == '"')) c++;
        buffer_add(p->memory, &text, c, 1);
    }

    macro_count_work(p->macros, string, sizeof(token) + text.count);
    return tokenize(p->memory, &p->out->symbols, buffer_string(&text), string->file);
}

void pragma_record(preprocessor *p, token words) {
    const char *text = words.symbol->text;
    const char *first = arena_copy(p->memory, text, strcspn(text, " ("));
    PUSH(p->memory, p->out->pragmas,
         (pragma){p->out->tokens.count, words, text_among(first, ATTACHED_PRAGMAS)});
}
