#include "compile/rewrite/std_names.h"

#include "compile/preprocess/host_headers.h"

static bool is_declared_globally(const symbol *name) {
    EACH_NAMESAKE (each, name)
        if (each->is_kept && !each->parent && !*each->scope && each->role != USING_PIECE)
            return true;
    return false;
}

/* After `using namespace std`, a bare name may be std's. Words that are as likely to be a variable
 * count only where they are used as a template. */
static bool looks_like_std(const syntax *s, size_t i) {
    return !s->tokens[i].symbol->declarations && !at_any(s, i - 1, ". -> ::") &&
           (at(s, i + 1, "<") ||
            at_any(s, i, "true_type false_type nullptr_t make_pair make_tuple swap clamp"));
}

static bool is_declared_at(const syntax *s, size_t i) {
    if (at_word(s, i - 1) && !at_any(s, i - 1, "return else do")) return true;
    EACH_NAMESAKE (other, s->tokens[i].symbol)
        if (other->name_at == i) return true;
    return false;
}

/* Whether the project has a pow() of its own that could tell an int exponent from a double. */
static bool has_own_integer_pow(const outline *o, const symbol *pow) {
    const syntax *s = &o->code;
    EACH_NAMESAKE (other, pow) {
        if (!other->params || param_count(o, other) < 2) continue;
        size_t close = s->partner[other->params], exponent = item_end(s, other->params + 1, close);
        if (!has_word(s, exponent, close, "float* double*")) return true;
    }
    return false;
}

/* NVRTC has overloads of pow() for an int exponent, which C++11 took away, and they round
 * otherwise. */
static void promote_pow(pruner *p, size_t i, bool has_own) {
    const syntax *s = &p->outline->code;
    bool is_others = at_any(s, i - 1, ". ->") || (at(s, i - 1, "::") && at_word(s, i - 2) &&
                                                  (!at(s, i - 2, "std") || at(s, i - 3, "::")));
    if (is_others || (has_own && !at(s, i - 2, "std")) || !at(s, i + 1, "(") ||
        item_count(s, i + 2, s->partner[i + 1]) != 2)
        return;
    draft_insert(p->draft, item_end(s, i + 2, s->partner[i + 1]) + 1, "kiln_exponent_(");
    draft_insert(p->draft, s->partner[i + 1], ")");
}

/* Namespace std only borrows the template, so it cannot be specialised there. */
static void move_to_cccl(draft *d, const piece *specialisation, buffer *to) {
    standard_supply(d->memory, to, name_of(specialisation)->text, true);
    if (specialisation->is_qualified) {
        draft_insert(d, specialisation->name_at - 2, "cuda::");
        return;
    }
    draft_insert(d, specialisation->begin, "} namespace cuda { namespace std {");
    draft_insert(d, specialisation->end, "}} namespace std {");
}

void supply_standard(pruner *p, buffer *to) {
    const syntax *s = &p->outline->code;
    map supplied = {0};
    const symbol *pow = map_get(&p->draft->source->symbols, "pow");
    bool uses_std = false, has_own_pow = pow && has_own_integer_pow(p->outline, pow);
    buffer_text(p->memory, to, "namespace std {}\n");
    for (size_t i = 0; i < s->count; i++) {
        if (!at_word(s, i) || p->draft->edits[i].is_hidden) continue;
        uses_std |= at(s, i, "std") && at(s, i - 1, "namespace") && at(s, i - 2, "using");
        if (at(s, i, "pow") && !is_declared_at(s, i)) promote_pow(p, i, has_own_pow);
        const char *name = s->tokens[i].symbol->text;
        bool in_std = at(s, i - 1, "::") && at(s, i - 2, "std") &&
                      !(at(s, i - 3, "::") && at_word(s, i - 4) &&
                        !at_any(s, i - 4, "using typename return const"));
        if ((in_std || (uses_std && looks_like_std(s, i))) && map_add(p->memory, &supplied, name))
            standard_supply(p->memory, to, name, true);
    }
    EACH (name, p->reached)
        if (standard_is_math((*name)->text) || !is_declared_globally(*name))
            standard_supply(p->memory, to, (*name)->text, false);
    EACH (each, p->outline->pieces)
        if (specialises_cccl(s, *each) && !p->draft->edits[(*each)->begin].is_hidden)
            move_to_cccl(p->draft, *each, to);
}
