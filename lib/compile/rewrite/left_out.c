#include "compile/rewrite/left_out.h"

#include "compile/preprocess/host_headers.h"

/* ---- From one fate to the next ---- */

size_t field_initialiser(const syntax *s, const declaration *d) {
    size_t i = d->name_at + 1;
    while (at(s, i, "["))
        i = step(s, i);
    return d->role == FIELD && d->name_at && d->names.count == 1 && at_any(s, i, "= {") ? i : 0;
}

static fate next_fate(const declaration *d, declaration_part part, fate now) {
    if (now >= POISONED || part == ARGUMENTS_PART) return GONE;
    if (part == BODY_PART && now == AS_WRITTEN) return WITHOUT_BODY;

    bool can_be_declared = d->role == CLASS && d->at.class_body && !d->is_enum && !d->owner;
    if (can_be_declared && now < INCOMPLETE) return INCOMPLETE;

    /* These declare no name of their own. */
    bool is_nameless = !d->names.count || d->owner || d->is_specialisation ||
                       d->at.is_instantiation || d->role == DEDUCTION_GUIDE;
    return is_nameless ? GONE : POISONED;
}

static void decide(left_out *l, const declaration *d, fate next, const char *cause) {
    verdict *v = &l->verdicts[d->number];
    if (next <= v->fate) return;
    v->fate = next;
    v->round = l->round;
    if (!v->cause) v->cause = cause;
}

/* One fault makes several errors, so a declaration moves only one step in a round. */
static bool leave_out(left_out *l, const declaration *d, declaration_part part, const char *cause) {
    const verdict *v = verdict_on(l, d);
    if (d->role != FIELD || (part == BODY_PART && v->fate == AS_WRITTEN)) {
        bool has_moved = v->cause && v->round == l->round;
        if (!has_moved || (part != BODY_PART && v->fate <= WITHOUT_LAYOUT))
            decide(l, d, next_fate(d, part, v->fate), cause);
        return v->cause && v->round == l->round;
    }

    /* Without a field, the class around it would have another layout. */
    if (d->parent->role != CLASS) return leave_out(l, d->parent, HEAD_PART, cause);
    decide(l, d->parent, WITHOUT_LAYOUT, cause);
    return verdict_on(l, d->parent)->round == l->round;
}

bool left_out_blame(left_out *l, uint32_t tag, const char *error, const char *undefined_word) {
    const outline *o = &l->unit->outline;
    const declaration *d = tagged_declaration(o, tag);
    if (!d) return false;

    const symbol *word = undefined_word ? map_get(o->symbols, undefined_word) : NULL;
    const namesakes *own = namesakes_of(o, word);
    if (word && word->number < o->symbol_count && !own->roles && tag % PART_COUNT != BODY_PART)
        l->undefined[word->number] = error;

    return leave_out(l, d, tag % PART_COUNT, error);
}

/* ---- Names that cannot be had ---- */

static const char *error_at(const left_out *l, size_t i, const char *problem) {
    const token *t = &l->unit->outline.code.tokens[i];
    return text_format(l->memory, "%s(%u): error: %s", t->file, t->line, problem);
}

static bool project_adds_to_std(const outline *o, const symbol *word) {
    const namesakes *own = namesakes_of(o, word);
    EACH (d, own->declarations)
        if (text_starts((*d)->scope->path, "std::") && !(*d)->is_specialisation) return true;
    return own->scopes.count;
}

/* Thrust and CUB have their namespaces only if NVRTC reads one of their headers. */
static bool is_skipped_namespace(const left_out *l, const symbol *word) {
    if (!text_among(word->text, "thrust cub")) return is_host_library_namespace(word->text);

    EACH (include, l->unit->source->toolkit_includes)
        if (text_among(include->name, "cub/* thrust/*")) return false;
    return true;
}

bool left_out_is_skipped_at(const left_out *l, size_t i) {
    const syntax *s = &l->unit->outline.code;
    const symbol *word = symbol_at(s, i);
    const namesakes *own = namesakes_of(&l->unit->outline, word);
    bool is_namespace = at(s, i + 1, "::") || at(s, i - 1, "namespace");
    return is_namespace && !own->roles && !own->scopes.count && !name_qualifier(s, i) &&
           is_skipped_namespace(l, word);
}

/* std::regex, cv::Mat */
static const char *host_name_at(const left_out *l, size_t i) {
    const outline *o = &l->unit->outline;
    const syntax *s = &o->code;
    const symbol *word = symbol_at(s, i);

    if (l->unit->uses[i].form == QUALIFIED_NAME && name_is_in_std(s, i) &&
        !std_name_at(l->library, l->unit, i) && !project_adds_to_std(o, word))
        return error_at(
            l, i, text_format(l->memory, "std::%s is not available to device code", word->text));

    size_t member = step_over_name(s, i) + 1;
    if (name_is_scope(s, i) && std_is_opaque_at(l->library, l->unit, i) &&
        !at_any(s, member, "value_type size_type difference_type npos"))
        return error_at(l, i,
                        text_format(l->memory, "std::%s::%s is not available to device code",
                                    word->text, symbol_at(s, member)->text));

    if (!left_out_is_skipped_at(l, i)) return NULL;
    return error_at(l, i,
                    text_format(l->memory, "the namespace %s " SKIPPED_NAMESPACE, word->text));
}

static bool is_within(const declaration *user, const declaration *d) {
    for (const declaration *around = user->parent; d->parent && around; around = around->parent)
        if (around == d->parent) return true;
    for (const scope *around = user->scope; !d->parent && around; around = around->parent)
        if (around == d->scope) return true;
    return false;
}

/* The one definition that the word at `i` surely means, or NULL. */
static const declaration *definition_at(const left_out *l, const declaration *user, size_t i) {
    const syntax *s = &l->unit->outline.code;
    const declaration *d = l->definitions[symbol_at(s, i)->number];
    if (!d || d == user || d->at.end > i) return NULL;

    const symbol *qualifier = name_qualifier(s, i);
    if (!qualifier) return is_within(user, d) ? d : NULL;
    return qualifier == (d->parent ? name_of(d->parent) : d->scope->name) ? d : NULL;
}

const char *left_out_cause_at(const left_out *l, const declaration *user, size_t i) {
    if (!is_outer_name(l->unit, i)) return NULL;

    const declaration *d = definition_at(l, user, i);
    if (d && verdict_on(l, d)->fate >= POISONED) return verdict_on(l, d)->cause;

    const char *undefined = l->undefined[symbol_at(&l->unit->outline.code, i)->number];
    bool is_in_head = !is_function(user) || i < head_end(user);
    if (undefined && is_in_head && l->unit->uses[i].form == BARE_NAME) return undefined;
    return host_name_at(l, i);
}

/* ---- Foreseeing ---- */

/* Whether the name at `i` is a whole argument of the specialisation, and surely a class's. */
static bool is_class_argument(const syntax *s, const declaration *d, size_t i) {
    size_t start = name_start(s, i), end = step_over_name(s, i);
    while (at(s, end, "::") && !name_is_in_std(s, i))
        end = step_over_name(s, end + 1);

    bool is_class = at(s, i + 1, "<") || !name_is_in_std(s, i);
    for (size_t item = d->arguments + 1; item < d->arguments_end;) {
        if (item == start) return is_class && !at(s, end, "::");
        item = item_end(s, item, d->arguments_end) + 1;
    }
    return false;
}

static void foresee_between(left_out *l, const declaration *d, size_t begin, size_t end) {
    const syntax *s = &l->unit->outline.code;
    size_t body = is_function(d) ? d->at.body : field_initialiser(s, d);
    for (size_t i = begin; i < end; i++) {
        /* What is thrown is never compiled. */
        if (body && i > body && at(s, i, "throw")) i = throw_end(s, i);
        const char *cause = left_out_cause_at(l, d, i);
        if (!cause) continue;

        bool is_in_arguments = i >= d->arguments && i < d->arguments_end;
        bool is_in_body = body && i >= body;
        if (is_in_body && verdict_on(l, d)->fate != AS_WRITTEN) return;
        leave_out(l, d,
                  is_in_arguments ? ARGUMENTS_PART
                  : is_in_body    ? BODY_PART
                                  : HEAD_PART,
                  cause);
        l->verdicts[d->number].is_harmless = is_in_arguments && is_class_argument(s, d, i);
        return;
    }
}

/* The name of the type that the tokens start with, if they declare no pointer; else 0. */
static size_t value_type_at(const syntax *s, size_t begin, size_t end) {
    size_t type = 0;
    for (size_t i = begin; i < end; i = step_over_name(s, i)) {
        if (at(s, i, "*") || at_any(s, i, "& && (")) return 0;
        if (at_word(s, i) && !name_is_scope(s, i) &&
            !at_any(s, i, QUALIFIERS " " SPECIFIERS " " CLASS_KEYS " public protected private"))
            type = i;
    }
    return type;
}

/* Why the class that is named at `i` has no layout; NULL if it has one. */
static const char *layout_cause_at(const left_out *l, const declaration *user, size_t i) {
    const declaration *type = i && is_outer_name(l->unit, i) ? definition_at(l, user, i) : NULL;
    bool lacks_layout = type && verdict_on(l, type)->fate >= WITHOUT_LAYOUT;
    return lacks_layout && !type->at.is_template ? verdict_on(l, type)->cause : NULL;
}

static void foresee_variable(left_out *l, const declaration *d) {
    const syntax *s = &l->unit->outline.code;
    size_t type = d->name_at ? value_type_at(s, d->at.start, d->name_at) : 0;
    const char *cause = layout_cause_at(l, d, type);
    if (cause) leave_out(l, d, HEAD_PART, cause);
    if (!type || !std_is_opaque_at(l->library, l->unit, type)) return;

    /* A std::string can take up room in a class, but device code cannot make one. */
    cause = error_at(l, type,
                     text_format(l->memory, "std::%s is not available to device code",
                                 symbol_at(s, type)->text));
    if (d->role != FIELD)
        leave_out(l, d, HEAD_PART, cause);
    else if (field_initialiser(s, d))
        decide(l, d, WITHOUT_BODY, cause);
}

static void foresee_bases(left_out *l, const declaration *d) {
    const syntax *s = &l->unit->outline.code;
    size_t i = d->at.after_class_key;
    while (i < d->at.class_body && !at(s, i, ":"))
        i = step_over_name(s, i);

    for (i++; i < d->at.class_body; i = item_end(s, i, d->at.class_body) + 1) {
        const char *cause =
            layout_cause_at(l, d, value_type_at(s, i, item_end(s, i, d->at.class_body)));
        if (cause) leave_out(l, d, HEAD_PART, cause);
    }
}

static bool defines_type_or_constant(const declaration *d) {
    bool is_definition = d->role == CLASS
                             ? d->at.class_body != 0
                             : d->role == ALIAS || d->role == CONSTANT || d->role == USING_NAME;
    return is_definition && !d->is_specialisation;
}

/* A virtual function of the host's is given a body in its class, which needs its result's type. */
static void foresee_virtual(left_out *l, const declaration *d) {
    const syntax *s = &l->unit->outline.code;
    size_t type = value_type_at(s, d->at.start, d->name_at);
    const namesakes *all = namesakes_of(&l->unit->outline, type ? symbol_at(s, type) : NULL);
    bool is_defined_later = false;
    EACH (other, all->declarations) {
        if (!defines_type_or_constant(*other)) continue;
        if ((*other)->at.begin < type) return;
        is_defined_later = true;
    }
    if (is_defined_later)
        leave_out(l, d, HEAD_PART, error_at(l, type, "this class is not complete here"));
}

/* `using namespace cv;` with OpenCV's headers skipped. */
static void foresee_using_namespace(left_out *l, const declaration *d) {
    const outline *o = &l->unit->outline;
    size_t first = d->at.start + 2 + at(&o->code, d->at.start + 2, "::");
    const symbol *word = symbol_at(&o->code, first);
    const namesakes *own = namesakes_of(o, word);

    bool is_known = own->roles || own->scopes.count || text_equal(word->text, "std") ||
                    is_toolkit_namespace(word->text);
    if (at(&o->code, d->at.start + 1, "namespace") && !is_known)
        leave_out(l, d, HEAD_PART, error_at(l, first, "this namespace is not declared"));
}

static bool specialises_absent_std_template(const left_out *l, const declaration *d) {
    return d->is_specialisation && text_starts(d->scope->path, "std::") && !d->parent &&
           !map_get(&l->library->in_std, name_of(d)->text) &&
           !project_adds_to_std(&l->unit->outline, name_of(d));
}

static void foresee(left_out *l, const declaration *d) {
    /* Errors in these are the user's to see. */
    if (d->role == DEVICE_VARIABLE || (d->role == KERNEL && d->at.body)) return;
    if (verdict_on(l, d)->fate >= POISONED) return;

    if (specialises_absent_std_template(l, d)) {
        leave_out(l, d, HEAD_PART, error_at(l, d->name_at, "std has no such template here"));
        return;
    }

    bool has_own_body = d->role == DUAL_FUNCTION || !is_function(d);
    size_t end = d->members.count ? d->at.class_body : has_own_body ? d->at.end : head_end(d);
    if (d->objects) end = MIN(end, d->objects);
    if (d->role != CLASS || verdict_on(l, d)->fate < INCOMPLETE)
        foresee_between(l, d, d->at.begin, end);

    if (d->role == FIELD || d->role == CONSTANT || d->role == HOST_VARIABLE) foresee_variable(l, d);
    if (d->has_bases && verdict_on(l, d)->fate < INCOMPLETE) foresee_bases(l, d);
    if (d->role == HOST_FUNCTION && d->at.has.is_virtual) foresee_virtual(l, d);
    if (d->role == USING_NAMESPACE) foresee_using_namespace(l, d);
}

/* A declaration depends only on those before it, so one pass finds all. */
void left_out_spread(left_out *l) {
    EACH (d, l->unit->outline.declarations)
        foresee(l, *d);
    l->round++;
}

/* NULL if the name has none, or may mean something else too. */
static const declaration *only_definition(const namesakes *all) {
    const declaration *found = NULL;
    EACH (each, all->declarations) {
        const declaration *d = *each;
        bool is_part_of_class = d->is_constructor || d->is_destructor || d->role == CLASS ||
                                d->role == DEDUCTION_GUIDE || d->role == FIELD;
        if (defines_type_or_constant(d) && (!found || found == d))
            found = d;
        else if (defines_type_or_constant(d) || !is_part_of_class)
            return NULL;
    }
    return found;
}

left_out left_out_foresee(arena *a, const parsed_unit *u, const std_library *library) {
    const outline *o = &u->outline;
    left_out l = {.memory = a,
                  .unit = u,
                  .library = library,
                  .verdicts = NEW_ARRAY(a, verdict, o->declarations.count + 1),
                  .definitions = NEW_ARRAY(a, const declaration *, o->symbol_count),
                  .undefined = NEW_ARRAY(a, const char *, o->symbol_count)};
    for (size_t i = 0; i < o->symbol_count; i++)
        l.definitions[i] = only_definition(&o->by_symbol[i]);

    left_out_spread(&l);
    return l;
}

left_out left_out_copy(const left_out *l) {
    const outline *o = &l->unit->outline;
    left_out copy = *l;
    copy.verdicts =
        arena_copy(l->memory, l->verdicts, (o->declarations.count + 1) * sizeof(verdict));
    copy.undefined = arena_copy(l->memory, l->undefined, o->symbol_count * sizeof(const char *));
    return copy;
}
