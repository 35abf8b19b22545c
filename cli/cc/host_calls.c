#include "host_calls.h"

static bool is_only(const outline *o, const declaration *caller, size_t i, role wanted) {
    const namesakes *all = namesakes_of(o, symbol_at(&o->code, i));
    bool may_be_member = caller->parent || at(&o->code, i - 1, "::");
    if (all->outer_roles != ROLE_BIT(wanted) || (may_be_member && all->roles != all->outer_roles))
        return false;

    /* A constant expression may call it anywhere. */
    EACH (d, all->declarations)
        if ((*d)->at.has.constexpr) return false;
    return true;
}

static bool is_call(const syntax *s, size_t i) {
    bool follows_type =
        at_any(s, i - 1, "> * &") || (at_word(s, i - 1) && !at_any(s, i - 1, EXPRESSION_KEYWORDS));
    return at(s, step_over_name(s, i), "(") && !at_any(s, i - 1, ". ->") && !follows_type;
}

/* Then it may be a parameter, or a local lambda. */
static bool has_other_use(const syntax *s, const declaration *d, const symbol *name) {
    for (size_t i = d->at.params; i < d->at.end; i++)
        if (symbol_at(s, i) == name && !is_call(s, i) && !at_launch(s, step_over_name(s, i)))
            return true;
    return false;
}

static void check_body(const host_text *h, const declaration *d) {
    const outline *o = &h->outline;
    const syntax *s = &o->code;
    if (has_word(s, d->at.body, d->at.end, "__device__")) return; /* A lambda or a local class. */

    for (size_t i = d->at.body; i < d->at.end; i++) {
        if (at_any(s, i, "sizeof noexcept " TYPE_OPERATORS)) i = step(s, i + 1) - 1;
        if (!at_word(s, i) || !is_call(s, i)) continue;

        const symbol *name = symbol_at(s, i);
        if (is_only(o, d, i, KERNEL) && !has_other_use(s, d, name))
            throw_at(h->memory, KILN_ERROR_COMPILE, &s->tokens[i],
                     "\"%s\" is a kernel, so it cannot be called. Launch it, as in "
                     "%s<<<grid, block>>>(...)",
                     name->text, name->text);
        if (is_only(o, d, i, DEVICE_FUNCTION) && !has_other_use(s, d, name))
            throw_at(h->memory, KILN_ERROR_COMPILE, &s->tokens[i],
                     "the host function \"%s\" cannot call the __device__ function \"%s\". Mark "
                     "that __host__ __device__, or call it from a kernel",
                     name_of(d)->text, name->text);
    }
}

void host_calls_check(const host_text *h) {
    EACH (each, h->outline.declarations) {
        const declaration *d = *each;
        if (d->role == HOST_FUNCTION && d->at.body && !is_generic(d) && !d->owner &&
            !file_at(h, d->name_at)->is_system)
            check_body(h, d);
    }
}
