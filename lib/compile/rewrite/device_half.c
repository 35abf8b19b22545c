#include "compile/rewrite/device_half.h"

#include "compile/preprocess/host_headers.h"

static bool is_device_code(const piece *p) {
    return p->role <= DEVICE_VARIABLE_PIECE;
}

/* The tag of a specialisation's arguments. */
static uint32_t arguments_tag(const outline *o, const piece *p) {
    return p->number + (uint32_t)o->pieces.count + 1;
}

static bool same_place(const piece *a, const piece *b) {
    return a->parent == b->parent;
}

/* Every declaration of the name goes, so that none can stand in for the one that failed. */
static void drop_name(piece *failed, const char *error) {
    failed->dropped_for = error;
    if (!name_of(failed)) return;
    EACH_NAMESAKE (other, name_of(failed))
        if (same_place(other, failed) && !is_device_code(other) && !other->dropped_for)
            other->dropped_for = error;
}

static bool is_in_std(const syntax *s, const piece *p) {
    if (!p->is_qualified) return text_starts(p->scope, "std::");
    return at(s, p->name_at - 2, "std") && !at(s, p->name_at - 3, "::");
}

bool specialises_cccl(const syntax *s, const piece *p) {
    return p->is_specialisation && !p->parent && !p->params && name_of(p) && is_in_std(s, p) &&
           standard_is_cccls(name_of(p)->text);
}

drop_kind prune_blame(outline *o, uint32_t tag, const char *error, bool may_drop_name) {
    bool in_arguments = tag > o->pieces.count;
    size_t number = tag % (o->pieces.count + 1);
    if (number == 0 || tag >= prune_tag_count(o)) return NO_DROP;
    piece *p = o->pieces.items[number - 1];
    if (p->dropped_for) return DROPPED_DECLARATION;
    if (p->is_presumed_device) {
        p->is_presumed_device = false;
        return DROPPED_DECLARATION;
    }
    /* A specialisation for a type that does not exist here can never be chosen. */
    bool is_harmless = in_arguments || p->role == HOST_FUNCTION_PIECE ||
                       (p->role == HOST_VARIABLE_PIECE && p->parent) || p->role == USING_PIECE ||
                       p->is_instantiation ||
                       (p->role == GENERAL_PIECE && !strstr(error, "static assertion failed"));
    if (is_harmless) {
        p->dropped_for = error;
        return DROPPED_DECLARATION;
    }
    bool extends_toolkit =
        p->is_specialisation && (!is_in_std(&o->code, p) || specialises_cccl(&o->code, p));
    if (extends_toolkit && name_of(p))
        EACH_NAMESAKE (other, name_of(p))
            extends_toolkit &= other->is_specialisation;
    if (!may_drop_name || p->role == GENERAL_PIECE || extends_toolkit) return NO_DROP;
    drop_name(p, error);
    return DROPPED_NAME;
}

static const char *host_library_name(const syntax *s, size_t begin, size_t end) {
    for (size_t i = begin; i + 2 < end; i++)
        if (at(s, i, "std") && at(s, i + 1, "::") && !at(s, i - 1, "::") && at_word(s, i + 2) &&
            !s->tokens[i + 2].symbol->declarations && !standard_has(s->tokens[i + 2].symbol->text))
            return s->tokens[i + 2].symbol->text;
    return NULL;
}

void prune_foresee(arena *a, outline *o) {
    EACH (each, o->pieces) {
        piece *p = *each;
        if (!is_host_function(p) && p->role != USING_PIECE) continue;
        const char *name = host_library_name(&o->code, p->begin, p->body ? p->body : p->end);
        if (name) p->dropped_for = text_format(a, "std::%s is not available to device code", name);
    }
}

void prune_reach(pruner *p, symbol *name) {
    if (name->is_reached) return;
    name->is_reached = true;
    PUSH(p->memory, p->reached, name);
}

void prune_reach_between(pruner *p, size_t begin, size_t end) {
    const syntax *s = &p->outline->code;
    size_t operand_end = 0;
    for (size_t i = begin; i < end; i++) {
        if (!at_word(s, i) || p->draft->edits[i].is_hidden) continue;
        symbol *name = s->tokens[i].symbol;
        if (at_any(s, i, "sizeof decltype alignof __alignof__"))
            operand_end = MAX(operand_end, step(s, i + 1));
        if (i < operand_end && !name->is_measured)
            name->is_measured = true, name->is_reached = false;
        prune_reach(p, name);
    }
}

/* A host member that is missing must still count: a virtual one for the layout, and a constructor
 * for how the class is initialised. */
static void leave_placeholder(pruner *p, const piece *member) {
    if (member->is_virtual)
        draft_insert(p->draft, member->begin,
                     text_format(p->memory, "virtual void kiln_virtual_%u_() {}", member->number));
    else if (member->is_constructor)
        draft_insert(
            p->draft, member->begin,
            text_format(p->memory, "%s(char (*)[%u][1]);", name_of(member)->text, member->number));
}

static bool may_be_virtual(const piece *p) {
    return p->is_virtual || (p->parent && p->parent->has_bases && name_of(p)->is_virtual);
}

/* The device's table of virtual functions needs a definition for each, and for the destructors that
 * those call. Device code that nvcc accepts never runs one. */
#define TRAP "{ for (;;) __trap(); }"
static bool needs_definition(const piece *p) {
    return may_be_virtual(p) || (p->parent && p->is_destructor);
}

static void cut_host_body(pruner *p, const piece *function) {
    const syntax *s = &p->outline->code;
    if (!function->body || (function->parent && function->body + 2 == function->end)) return;
    size_t body = function->body - at(s, function->body - 1, "try");
    draft_hide(p->draft, body, function->end, true);
    draft_insert(p->draft, body, needs_definition(function) ? TRAP : ";");
}

static void define_host_virtual(pruner *p, const piece *member) {
    const syntax *s = &p->outline->code;
    if (!member->body && !at(s, member->end - 3, "=") && needs_definition(member) && !p->is_sketch)
        draft_insert(p->draft, member->end - 1, TRAP);
}

static bool always_goes_with_class(const piece *member) {
    return !is_host_function(member) || member->is_operator || member->is_constructor ||
           member->is_destructor || may_be_virtual(member) || name_of(member)->is_reached;
}

static bool is_measured(const piece *variable) {
    EACH (name, variable->names)
        if ((*name)->is_measured && !variable->is_qualified) return true;
    return false;
}

static void keep(pruner *p, piece *kept) {
    if (kept->is_kept || (kept->parent && !kept->parent->is_kept)) return;
    if (kept->dropped_for) return;
    /* Defined outside its class or namespace, where it was declared already. */
    if (is_host_function(kept) && (kept->is_qualified || kept->is_instantiation) && !kept->parent)
        return;
    /* Device code may ask for the type of a host variable, and nothing else. */
    if (kept->role == HOST_VARIABLE_PIECE && !kept->parent && !is_measured(kept)) return;
    kept->is_kept = true;
    draft *d = p->draft;
    draft_hide(d, kept->begin, kept->end, false);
    if (kept->objects) draft_hide(d, kept->objects, kept->end - 1, true);
    if (is_host_function(kept)) cut_host_body(p, kept);
    if (is_host_function(kept) && kept->parent) define_host_virtual(p, kept);
    EACH (member, kept->members)
        draft_hide(d, (*member)->begin, (*member)->end, true);
    prune_reach_between(p, kept->begin, kept->end);
    EACH (member, kept->members) {
        if ((*member)->dropped_for) leave_placeholder(p, *member);
        if (always_goes_with_class(*member)) keep(p, *member);
    }
}

static bool is_root(const syntax *s, const piece *p) {
    /* A specialisation may be of a toolkit's template, which uses it without naming it here. */
    if (p->role == TYPE_PIECE || p->role == CONSTANT_PIECE)
        return p->is_specialisation && !is_in_std(s, p);
    return is_device_code(p) || p->is_presumed_device || p->is_operator || p->role == GENERAL_PIECE;
}

pruner prune_start(outline *o, draft *d, bool tags_all, bool is_sketch) {
    pruner p = {.memory = d->memory,
                .outline = o,
                .draft = d,
                .tags_all = tags_all,
                .is_sketch = is_sketch};
    const map *symbols = &d->source->symbols;
    for (size_t i = 0; i < symbols->capacity; i++) {
        symbol *name = symbols->entries[i].value;
        if (name) name->is_reached = name->is_measured = false;
    }
    EACH (each, o->pieces) {
        (*each)->is_kept = false;
        if (!(*each)->parent) draft_hide(d, (*each)->begin, (*each)->end, true);
    }
    EACH (each, o->pieces) {
        if (!(*each)->parent && is_root(&o->code, *each)) keep(&p, *each);
        /* A class's device members may be what another unit links to. */
        const piece *owner = (*each)->parent;
        if (owner && (*each)->role == KERNEL_PIECE && name_of(owner))
            prune_reach(&p, name_of(owner));
    }
    return p;
}

/* Returns whether a tag was held back. */
static bool tag(pruner *p, const piece *kept) {
    draft *d = p->draft;
    if (!kept->number) return false;
    if (is_device_code(kept)) {
        /* Its signature may make the class fail, but a fault in its body is the user's to see. */
        draft_tag(d, kept->parent ? (kept->body ? kept->body : kept->end) : kept->begin, kept->end,
                  0);
    } else if (p->tags_all || is_host_function(kept) || kept->role == USING_PIECE ||
               kept->role == GENERAL_PIECE) {
        draft_tag(d, kept->begin, kept->end, kept->number);
    } else {
        return true;
    }
    if (kept->arguments && p->tags_all)
        draft_tag(d, kept->arguments, kept->arguments_end, arguments_tag(p->outline, kept));
    return kept->arguments && !p->tags_all;
}

static void guard_members_of(pruner *p, const piece *type) {
    map named = {0};
    EACH (member, type->members)
        if ((*member)->is_kept && name_of(*member))
            map_add(p->memory, &named, name_of(*member)->text);
    EACH (each, type->members) {
        const piece *member = *each;
        if (!member->dropped_for || !is_host_function(member) || member->is_operator ||
            member->is_constructor || member->is_destructor || !name_of(member)->is_measured ||
            has_word(&p->outline->code, member->begin, member->name_at, "friend") ||
            !map_add(p->memory, &named, name_of(member)->text))
            continue;
        draft_insert(p->draft, member->begin,
                     text_format(p->memory,
                                 "template <int _N> struct kiln_absent_%u_ { static_assert(_N, "
                                 "\"device code asks about a host member that NVRTC cannot "
                                 "compile\"); }; static kiln_absent_%u_<0> %s;",
                                 member->number, member->number, name_of(member)->text));
    }
}

void prune_guard_dropped_members(pruner *p) {
    EACH (each, p->outline->pieces)
        if ((*each)->is_kept && (*each)->name_at) guard_members_of(p, *each);
}

bool prune_finish(pruner *p) {
    while (p->visited < p->reached.count) {
        const symbol *name = p->reached.items[p->visited++];
        EACH_NAMESAKE (each, name)
            keep(p, each);
    }
    bool could_tag_more = false;
    EACH (each, p->outline->pieces)
        if ((*each)->is_kept) could_tag_more |= tag(p, *each);
    return could_tag_more;
}
