#include "image/lookup.h"

#include "image/image.h"
#include "os/file.h"

/* What kernels and variables have in common. */
typedef struct named {
    const char *name, *signature, *symbol, *file;
    size_t alias_count;
    const char *const *aliases;
} named;

typedef struct lookup {
    const kiln_target *target;
    bool is_variable;
    const char *query;
} lookup;

/* A partial fit leaves out namespaces or template arguments. */
typedef enum fit { NO_FIT, PARTIAL_FIT, EXACT_FIT } fit;

static size_t count_of(const lookup *l) {
    return l->is_variable ? l->target->variable_count : l->target->kernel_count;
}

static named item_at(const lookup *l, size_t index) {
    if (l->is_variable) {
        const kiln_variable_info *v = l->target->variables[index];
        return (named){v->name, v->name, v->symbol, v->file, 0, NULL};
    }
    const kiln_kernel_info *k = l->target->kernels[index];
    return (named){k->name, k->signature, k->symbol, k->file, k->alias_count, k->aliases};
}

/* What is left of `text` after `start`, spaces aside; NULL if it starts otherwise. */
static const char *after(const char *text, const char *start) {
    for (;;) {
        text += strspn(text, " ");
        start += strspn(start, " \t");
        if (!*start) return text;
        if (*text != *start) return NULL;
        text++;
        start++;
    }
}

static fit fit_of_spelling(const char *spelling, const char *query) {
    bool is_rooted = text_starts(query, "::");
    if (is_rooted) query += 2;
    for (const char *part = spelling;;) {
        const char *rest = after(part, query);
        if (rest && !*rest) return part == spelling ? EXACT_FIT : PARTIAL_FIT;
        if (rest && *rest == '<') return PARTIAL_FIT;
        part += strcspn(part, ":<(");
        if (is_rooted || !text_starts(part, "::")) return NO_FIT;
        part += 2;
    }
}

/* The file ends at the last colon that is no half of a "::". */
const char *name_without_file(const char *name) {
    for (const char *c = strchr(name, ':'); c; c = strchr(c, ':')) {
        size_t run = strspn(c, ":");
        if (run % 2) name = c + 1;
        c += run;
    }
    return name;
}

bool name_admits_file(const char *name, const char *file) {
    const char *own = name_without_file(name);
    if (own == name) return true;
    size_t length = (size_t)(own - name) - 1, file_length = strlen(file);
    if (length > file_length) return false;
    const char *tail = file + file_length - length;
    return memcmp(tail, name, length) == 0 && (tail == file || path_is_separator(tail[-1]));
}

static fit fit_of(named item, const char *query) {
    if (!name_admits_file(query, item.file)) return NO_FIT;
    query = name_without_file(query);
    if (!*query) return NO_FIT;
    if (text_equal(query, item.symbol)) return EXACT_FIT;
    fit best = fit_of_spelling(item.name, query);
    for (size_t i = 0; i <= item.alias_count; i++) {
        fit other = fit_of_spelling(i < item.alias_count ? item.aliases[i] : item.signature, query);
        best = MAX(best, other);
    }
    return best;
}

/* The best fit of any item, with the first item that has it and how many do. */
static fit best_fit(const lookup *l, size_t *index, size_t *ties) {
    fit best = NO_FIT;
    *index = *ties = 0;
    for (size_t i = 0; i < count_of(l); i++) {
        fit current = fit_of(item_at(l, i), l->query);
        if (current > best) {
            best = current;
            *index = i;
            *ties = 1;
        } else if (current == best) {
            (*ties)++;
        }
    }
    return best;
}

static const char *explanation(arena *a, const lookup *l, const char *cause) {
    enum { MOST_LISTED = 40 };
    const char *noun = l->is_variable ? "variable" : "kernel";
    size_t index, ties, listed = 0;
    fit best = best_fit(l, &index, &ties);
    buffer text = {0};
    if (best != NO_FIT)
        buffer_format(a, &text, "the %s name '%s' is ambiguous. Write one of:", noun, l->query);
    else if (ties)
        buffer_format(a, &text, "there is no %s named '%s'. The %ss are:", noun, l->query, noun);
    else
        buffer_format(a, &text, "there is no %s named '%s'; the program has none", noun, l->query);
    for (size_t i = 0; i < count_of(l) && listed < MOST_LISTED; i++) {
        named item = item_at(l, i);
        if (fit_of(item, l->query) != best) continue;
        buffer_format(a, &text, "\n  %s:%s", item.file, item.signature);
        listed++;
    }
    if (listed < ties) buffer_format(a, &text, "\n  and %zu more", ties - listed);
    if (!cause && best == NO_FIT && !l->is_variable)
        cause =
            "A template needs its arguments, as in name<float>. A bundle has only the instances "
            "that its build was asked for.";
    if (cause) buffer_format(a, &text, "\n%s", cause);
    return text.items;
}

static bool has_one_fit(const lookup *l, size_t *index) {
    size_t ties;
    return best_fit(l, index, &ties) != NO_FIT && ties == 1;
}

bool target_has_kernel(const kiln_target *target, const char *name) {
    return best_fit(&(lookup){target, false, name}, &(size_t){0}, &(size_t){0}) != NO_FIT;
}

const char *kernel_lookup_problem(arena *a, const kiln_target *target, const char *name,
                                  const char *cause) {
    lookup l = {target, false, name};
    return has_one_fit(&l, &(size_t){0}) ? NULL : explanation(a, &l, cause);
}

static void refuse(arena *a, void *context) {
    arena_throw(a, KILN_ERROR_NAME, "%s", explanation(a, context, NULL));
}

static kiln_status find(lookup l, size_t *index) {
    return has_one_fit(&l, index) ? KILN_OK : arena_scoped(refuse, &l);
}

kiln_status kiln_target_kernel(const kiln_target *target, const char *name,
                               const kiln_kernel_info **kernel) {
    REQUIRE_RESULT(kernel);
    REQUIRE(target);
    REQUIRE(name);
    size_t index;
    TRY(find((lookup){target, false, name}, &index));
    *kernel = target->kernels[index];
    return KILN_OK;
}

kiln_status target_variable(const kiln_target *target, const char *name,
                            const kiln_variable_info **variable) {
    size_t index;
    TRY(find((lookup){target, true, name}, &index));
    *variable = target->variables[index];
    return KILN_OK;
}
