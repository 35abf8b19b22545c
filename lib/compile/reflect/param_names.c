#include "compile/reflect/param_names.h"

#include "base/kind.h"
#include "compile/object/demangle.h"

/* One part that differs outweighs all that are the same. A typedef may be either. */
enum { DIFFERS = -(1 << 16), MAY_BE_SAME = 0, SAME = 1 };

static int type_likeness(arena *a, const syntax *s, size_t begin, size_t end,
                         const kiln_type *type) {
    size_t name = declared_name(s, begin, end, true), stars = 0;
    string_list words = {0};
    bool is_const = false, is_keyword = true;
    for (size_t i = begin; i < end && !at(s, i, "="); i++) {
        stars += at(s, i, "*");
        is_const |= at(s, i, "const") && !stars;
        if (i == name || at(s, i, "*") || at(s, i + 1, "::") ||
            at_any(s, i, ":: " QUALIFIERS " " CLASS_KEYS))
            continue;
        if (!at_word(s, i)) return MAY_BE_SAME;
        is_keyword &= at_any(s, i, "void bool char short int long unsigned float double");
        PUSH(a, words, s->tokens[i].symbol->text);
    }

    for (size_t i = 0; i < stars; i++, type = type->element)
        if (type->kind != KILN_KIND_POINTER) return type->kind ? DIFFERS : MAY_BE_SAME;

    const char *written = text_join(a, words, " "), *actual = without_qualifiers(type->name);
    if (text_equal(written, actual) || text_equal(written, kind_name(type->kind)) ||
        text_equal(text_format(a, "%s int", written), actual) ||
        text_ends(actual, text_format(a, "::%s", written)))
        return !stars || is_const == (type->is_const != 0) ? SAME : DIFFERS;
    return is_keyword && words.count == 1 ? DIFFERS : MAY_BE_SAME;
}

static int64_t likeness(arena *a, const outline *o, const declaration *d,
                        const kiln_kernel_info *kernel) {
    bool is_in_scope =
        text_starts(kernel->name, text_format(a, "%s%s", d->scope->path, name_of(d)->text));
    int64_t sum = is_in_scope || d->owner || d->parent ? 0 : DIFFERS;
    if (text_ends(kernel->name, ">") != (d->at.header_end || d->at.is_template)) sum += DIFFERS;

    size_t begin = d->at.params + 1;
    for (size_t i = 0; i < kernel->param_count; i++) {
        size_t end = item_end(&o->code, begin, params_end(o, d));
        int found = type_likeness(a, &o->code, begin, end, kernel->params[i]->type);

        /* A specialisation's types also fit its template, which the other instances come from. */
        sum += d->is_specialisation ? MIN(found, MAY_BE_SAME) : found;
        begin = end + 1;
    }
    return sum;
}

/* With `is_tie`, a name stays only if this overload has it too. */
static void take_names(kiln_kernel_info *kernel, const outline *o, const declaration *d,
                       bool is_tie) {
    const syntax *s = &o->code;
    size_t begin = d->at.params + 1;
    for (size_t i = 0; i < kernel->param_count; i++) {
        size_t end = item_end(s, begin, params_end(o, d)),
               name = declared_name(s, begin, end, true);
        const char *text = name < end ? symbol_at(s, name)->text : "";

        kiln_field *param = (kiln_field *)kernel->params[i];
        param->name = !is_tie || text_equal(param->name, text) ? text : "";
        begin = end + 1;
    }
}

void params_name(arena *a, kiln_kernel_info *kernel, const outline *o) {
    int64_t best = INT64_MIN;
    EACH (each, namesakes_named(o, bare_name(a, kernel->name))->declarations) {
        const declaration *d = *each;
        if (d->role != KERNEL || !d->at.body || param_count(o, d) != kernel->param_count) continue;

        int64_t score = likeness(a, o, d, kernel);
        if (score >= best) take_names(kernel, o, d, score == best);
        best = MAX(best, score);
    }
}
