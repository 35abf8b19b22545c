#include "compile/differences.h"

#include "compile/preprocess/host_headers.h"
#include "compile/rewrite/device_half.h"

typedef struct inspector {
    unit_log *log;
    const attempt *attempt;
    const parsed_unit *unit;
    const outline *outline;
    const reach *reach;
} inspector;

/* ---- Conditions ---- */

/* A condition between two declarations may guard device code, however hidden those two are. */
static bool is_in_hidden_code(const inspector *n, size_t before) {
    const syntax *s = &n->outline->code;
    size_t group = s->opening[before];
    return group < s->count && !edits_shows(&n->attempt->edits, group);
}

static void log_doubts(inspector *n) {
    map said = {0};
    EACH (d, n->unit->source->doubts)
        if (!is_in_hidden_code(n, d->before) && map_add(n->log->memory, &said, d->subject))
            log_at(n->log, &d->where, "warning: %s", d->warning);
}

/* ---- What was left out ---- */

static bool is_specialised(const declaration *d) {
    return d->is_specialisation || d->at.is_full_specialisation;
}

static bool has_overload_that_shows(const inspector *n, const declaration *d) {
    EACH (each, namesakes_of(n->outline, name_of(d))->declarations) {
        const declaration *other = *each;
        if (other != d && is_function(other) && other->role != HOST_FUNCTION &&
            other->parent == d->parent && reach_keeps(n->reach, other) &&
            shown_fate(n->reach, other) < POISONED)
            return true;
    }
    return false;
}

static bool has_base_in_use(const inspector *n, const declaration *d) {
    for (size_t i = d->name_at + 1; i < d->at.class_body; i++)
        if (marks_of(n->reach, symbol_at(&n->outline->code, i))->is_whole_class) return true;
    return false;
}

/* What might happen in silence for want of the declaration; NULL if any use of it is an error. */
static const char *risk_without(const inspector *n, const declaration *d) {
    const verdict *v = verdict_on(n->attempt->left_out, d);
    if (v->is_harmless || !name_of(d)) return NULL;

    bool is_gone = v->fate >= POISONED, is_for_device = d->role != HOST_FUNCTION;
    if (is_gone && is_specialised(d) && is_for_device)
        return "the general template is used where this specialisation would be";
    if (is_gone && d->role == DEDUCTION_GUIDE) return "arguments are deduced without this guide";

    const name_marks *marks = marks_of(n->reach, name_of(d));
    bool is_named = marks->is_named || marks->is_named_as_member || d->at.is_operator;
    if (is_gone && is_function(d) && is_for_device && is_named && has_overload_that_shows(n, d))
        return "another overload is used where this one would be";

    bool is_incomplete = d->role == CLASS && shown_fate(n->reach, d) == INCOMPLETE;
    if (is_incomplete && d->has_bases && has_base_in_use(n, d))
        return "a pointer to it does not convert to its base class";

    /* A failure in a template's head only makes the compiler choose another template. */
    bool lacks_value = v->fate == WITHOUT_BODY && is_function(d) &&
                       (d->at.has.constexpr || has_deduced_result(n->outline, d));
    bool is_testable = is_function(d) || d->parent;
    if ((is_gone || lacks_value) && is_testable && marks->is_asked && !d->is_constructor)
        return "a template that tests for it finds nothing";
    return NULL;
}

/* What Thrust, CUB and PyTorch lose is for host types, such as std::allocator or at::Tensor. Tests
 * hold their types for the device to nvcc. */
static bool is_inspected(const inspector *n, const declaration *d) {
    return reach_keeps(n->reach, d) && !d->is_in_library &&
           !file_is_pytorchs(n->outline->code.tokens[d->at.begin].file);
}

static void log_left_out(inspector *n) {
    EACH (each, n->outline->declarations) {
        const declaration *d = *each;
        const char *cause = verdict_on(n->attempt->left_out, d)->cause;
        const char *risk = cause && is_inspected(n, d) ? risk_without(n, d) : NULL;
        if (!risk) continue;

        size_t end = MAX(d->arguments_end, d->name_at + 1 + d->at.is_operator);
        log_at(n->log, &n->outline->code.tokens[d->name_at],
               "warning: \"%s\" is left out, so %s. The cause: %s",
               spelling_between(n->log->memory, &n->outline->code, d->name_at, end), risk,
               report_plain_cause(n->log->memory, cause));
    }
}

/* ---- Classes whose members NVRTC does not see ---- */

static bool is_hollow_class(const inspector *n, size_t i) {
    if (std_is_opaque_at(n->attempt->left_out->library, n->unit, i)) return true;
    if (!is_outer_name(n->unit, i)) return false;

    EACH (d, namesakes_of(n->outline, symbol_at(&n->outline->code, i))->declarations)
        if ((*d)->role == CLASS && reach_keeps(n->reach, *d) &&
            shown_fate(n->reach, *d) == INCOMPLETE)
            return true;
    return false;
}

#define TRAITS_OF_MEMBERS \
    "declval is_constructible* is_nothrow_* is_trivially_constructible* is_convertible* " \
    "is_assignable* is_base_of* is_invocable* convertible_to constructible_from"

/* In `has_size<std::string>::value`, the answer depends on members that are not there. The
 * project's own templates count only where they are worked out, and not where they are a
 * parameter's type. */
static void log_hollow_arguments(inspector *n, const declaration *d) {
    const syntax *s = &n->outline->code;
    size_t end = d->members.count ? d->at.class_body : d->at.end, value = end;
    if (is_function(d)) value = head_end(d);
    if (d->role == CONSTANT || d->role == DEVICE_VARIABLE) value = d->name_at;

    for (size_t i = d->at.begin, arguments_end = 0; i < end; i++) {
        if (!at_word(s, i) || !edits_shows(&n->attempt->edits, i)) continue;

        if (i < arguments_end && is_hollow_class(n, i) && !at(s, step_over_name(s, i), "*"))
            log_at(n->log, &s->tokens[i],
                   "warning: device code does not see the members of \"%s\", so a template that "
                   "tests for one finds nothing",
                   symbol_at(s, i)->text);

        bool is_projects =
            namesakes_of(n->outline, symbol_at(s, i))->roles && is_outer_name(n->unit, i);
        if ((is_projects && i > value) || at_any(s, i, TRAITS_OF_MEMBERS))
            arguments_end = MAX(arguments_end, skip_angles(s, i + 1));
    }
}

/* Neither a pointer nor a `std::ostream &` takes an object that a conversion has made. */
static bool takes_temporary(const syntax *s, size_t type) {
    size_t after = step_over_name(s, type), start = name_start(s, type);
    bool is_const = at(s, start - 1 - at(s, start - 1, "::"), "const");
    return !at(s, after, "*") && (is_const || !at(s, after, "&"));
}

/* In `sizeof(kind("a"))`, the overload `kind(std::string)` needs a constructor that is not there.
 */
static void log_hollow_parameters(inspector *n, const declaration *d) {
    const syntax *s = &n->outline->code;
    const name_marks *marks = marks_of(n->reach, name_of(d));
    bool has_overloads = namesakes_of(n->outline, name_of(d))->declarations.count > 1;
    if (!has_overloads || d->is_constructor || !(marks->is_measured || marks->is_asked)) return;

    for (size_t i = d->at.params; i < params_end(n->outline, d); i++) {
        if (!at_word(s, i) || !is_hollow_class(n, i) || !takes_temporary(s, i)) continue;
        log_at(n->log, &s->tokens[i],
               "warning: device code does not see the members of \"%s\", so nothing converts to "
               "it and another overload of \"%s\" may be chosen",
               symbol_at(s, i)->text, name_of(d)->text);
        return;
    }
}

void differences_log(unit_log *log, const attempt *t) {
    const parsed_unit *u = t->left_out->unit;
    inspector n = {log, t, u, &u->outline, &t->reach};
    log_doubts(&n);
    EACH (form, t->dialect.different)
        log_at(log, form->where, "warning: %s", form->text);
    if (t->settings->program->keep_host_code) return;

    log_left_out(&n);
    EACH (each, u->outline.declarations) {
        const declaration *d = *each;
        if (!is_inspected(&n, d)) continue;
        if (d->role != HOST_FUNCTION) log_hollow_arguments(&n, d);
        if (is_function(d) && name_of(d)) log_hollow_parameters(&n, d);
    }
}
