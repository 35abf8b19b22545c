#include "compile/doubts.h"

#include "compile/object/demangle.h"

static void log_missed_launches(unit *u) {
    arena *a = u->memory;
    const syntax *s = &u->outline.code;
    map built = {0}, settled = {0};
    EACH (kernel, u->listing.kernels)
        map_add(a, &built, bare_name(a, (*kernel)->name));
    EACH (name, u->assigned)
        map_add(a, &settled, bare_name(a, *name));
    EACH (each, u->outline.pieces) {
        const piece *p = *each;
        for (size_t i = p->body; is_host_function(p) && p->body && i < p->end; i++) {
            const token *t = &s->tokens[i];
            const char *name = t->symbol->text;
            if (!t->symbol->is_template_kernel || !at_launch(s, skip_angles(s, i + 1)) ||
                (map_get(&built, name) && !sketch_has_dropped(&u->sketch, i)) ||
                !map_add(a, &settled, name) || unit_knows(a, u, name) != TEMPLATE_DEFINED)
                continue;
            buffer_format(a, &u->log,
                          "%s(%u): warning: cannot tell which %s<...> this launches; if you need "
                          "it, ask for it by name\n",
                          t->file, t->line, name);
        }
    }
}

/* "tuple" or "complex", if the tokens name std's or one of its `aliases`. */
static const char *differing_type(const syntax *s, size_t begin, size_t end, const map *aliases) {
    for (size_t i = begin; i < end; i++) {
        const symbol *name = s->tokens[i].symbol;
        bool is_bare = !at(s, i - 1, "::") && !name->declarations,
             is_stds = at(s, i - 2, "std") && !(at(s, i - 3, "::") && at(s, i - 4, "cuda"));
        if (at(s, i + 1, "<") && at_any(s, i, "tuple complex") && (is_bare || is_stds))
            return name->text;
        if (name->declarations && map_get(aliases, name->text)) return map_get(aliases, name->text);
    }
    return NULL;
}

/* CCCL's tuple has its members in another order than the host's, and its complex twice the
 * alignment, which shows only inside a struct. */
static void log_differing_layouts(unit *u) {
    const syntax *s = &u->outline.code;
    map aliases = {0}, said = {0};
    EACH (each, u->outline.pieces) {
        const piece *p = *each;
        bool is_field = !p->number, is_alias = p->role == TYPE_PIECE && !p->members.count;
        bool is_shared_with_host = p->role == KERNEL_PIECE || p->role == DEVICE_VARIABLE_PIECE;
        if (!p->is_kept || !(is_field || is_alias || is_shared_with_host)) continue;
        const char *type = differing_type(s, p->begin, p->body ? p->body : p->end, &aliases);
        if (type && is_alias)
            EACH (name, p->names)
                map_put(u->memory, &aliases, (*name)->text, type);
        else if (type && (is_field || text_equal(type, "tuple")) && map_add(u->memory, &said, type))
            buffer_format(u->memory, &u->log,
                          "%s(%u): warning: std::%s is cuda::std::%s here, whose layout is not the "
                          "host's; to share this with host code, use cuda::std::%s on both sides\n",
                          s->tokens[p->begin].file, s->tokens[p->begin].line, type, type, type);
    }
}

void doubts_log(unit *u) {
    log_missed_launches(u);
    log_differing_layouts(u);
}
