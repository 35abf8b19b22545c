#include "compile/second_copies.h"

#include "compile/object/demangle.h"
#include "compile/preprocess/preprocess.h"

void refuse_second_copy(arena *a, const kiln_program *program, const char *variable,
                        const char *where) {
    arena_throw(a, KILN_ERROR_NAME,
                "%s uses the variable \"%s\" (%s), which an instance that is made after the build "
                "cannot share with the module. Ask for the instance when the module is built",
                program->wanted.items[0], variable, where);
}

/* ---- Variables that can change ---- */

/* Whether the declarator from `begin` on is of a constant. `const int *p` is not. */
static bool is_constant(const syntax *s, size_t begin, size_t end, bool has_const_type) {
    bool is_const = has_const_type;
    for (size_t i = begin; i < end && !at(s, i, "="); i = step_over_name(s, i)) {
        if (at(s, i, "constexpr")) return true;
        if (at(s, i, "*") || (at(s, i, "(") && at(s, i + 1, "*"))) is_const = false;
        if (at(s, i, "const")) is_const = true;
    }
    return is_const;
}

/* The first name in a statement that declares variables, which can change; `end` if none can. */
static size_t changing_name(const syntax *s, size_t begin, size_t end) {
    size_t first_name = declared_name(s, begin, item_end(s, begin, end), true);
    if (has_word(s, begin, first_name, "__shared__ constexpr")) return end;

    size_t type_end = begin;
    while (type_end < first_name && !at(s, type_end, "*"))
        type_end = step_over_name(s, type_end);
    bool has_const_type = is_constant(s, begin, type_end, false);

    for (size_t i = begin; i < end; i = item_end(s, i, end) + 1) {
        size_t stop = item_end(s, i, end);
        if (!is_constant(s, i, stop, has_const_type))
            return MIN(declared_name(s, i, stop, i == begin), stop - 1);
    }
    return end;
}

static size_t statement_end(const syntax *s, size_t i, size_t end) {
    while (i < end && !at(s, i, ";"))
        i = step(s, i);
    return i;
}

static void check_statement(const reach *r, const kiln_program *program, size_t begin, size_t end) {
    const syntax *s = &r->unit->outline.code;
    size_t name = changing_name(s, begin, end);
    if (name == end) return;

    const token *t = &s->tokens[name];
    refuse_second_copy(r->memory, program, t->symbol->text,
                       text_format(r->memory, "%s:%u", t->file, t->line));
}

/* Each instance has its own static variables under nvcc too. */
static bool is_instance_itself(arena *a, const unit *u, const declaration *d) {
    if (d->role != KERNEL || !d->at.header_end) return false;

    /* One that launches itself may do so as another instance. */
    const syntax *s = &u->parsed->outline.code;
    if (has_word(s, d->at.body, d->at.end, name_of(d)->text)) return false;
    EACH (name, u->assigned)
        if (text_equal(bare_name(a, *name), name_of(d)->text)) return true;
    return false;
}

static void check_reached(const reach *r, const unit *u) {
    const kiln_program *program = u->settings->program;
    const syntax *s = &u->parsed->outline.code;
    EACH (each, u->parsed->outline.declarations) {
        const declaration *d = *each;
        if (!reach_keeps(r, d)) continue;
        if (d->role == DEVICE_VARIABLE) check_statement(r, program, d->at.start, d->at.end - 1);
        if (!is_function(d) || !reach_shows_body(r, d) || is_instance_itself(r->memory, u, d))
            continue;

        for (size_t i = d->at.body; i < d->at.end; i++) {
            if (!at(s, i, "static")) continue;
            size_t begin = i;
            while (at_word(s, begin - 1))
                begin--;
            check_statement(r, program, begin, statement_end(s, i, d->at.end));
        }
    }
}

/* ---- What the instances reach ---- */

/* A function that one unit only declares is any of that name in another. Returns whether that
 * reaches anything new. */
static bool follow_calls(const reach *from, reach *to) {
    bool has_grown = false;
    EACH (each, from->unit->outline.declarations) {
        const declaration *d = *each;
        if (!reach_keeps(from, d) || !is_function(d) || d->at.body || !name_of(d)) continue;

        EACH (other, namesakes_named(&to->unit->outline, name_of(d)->text)->declarations) {
            if (!is_function(*other) || !(*other)->at.body || reach_keeps(to, *other)) continue;
            reach_declaration(to, *other);
            has_grown = true;
        }
    }
    reach_finish(to);
    return has_grown;
}

void refuse_second_copies(arena *a, unit *units, size_t count, bool are_linked) {
    reach *reaches = NEW_ARRAY(a, reach, count);
    for (size_t i = 0; i < count; i++) {
        unit *u = &units[i];
        reaches[i] = reach_start(a, &u->left_out, FOR_WHOLE_CODE, 0);
        EACH (name, u->assigned)
            reach_request(&reaches[i], preprocess_more(a, u->source, *name));
        reach_finish(&reaches[i]);
    }

    for (bool has_grown = are_linked; has_grown;) {
        has_grown = false;
        for (size_t from = 0; from < count; from++)
            for (size_t to = 0; to < count; to++)
                has_grown |= from != to && follow_calls(&reaches[from], &reaches[to]);
    }

    for (size_t i = 0; i < count; i++)
        if (units[i].assigned.count || are_linked) check_reached(&reaches[i], &units[i]);
}
