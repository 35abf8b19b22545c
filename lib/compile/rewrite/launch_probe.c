#include "compile/rewrite/launch_probe.h"

#include "compile/rewrite/device_half.h"
#include "compile/syntax/statements.h"

#define ANY_VALUE "kiln_any_()"

launch_probe probe_start(arena *a, const parsed_unit *u) {
    launch_probe probe = {.found = launches_of(a, u)};
    if (probe.found.needs_probe) probe.parts = NEW_ARRAY(a, probe_part, u->outline.code.count + 1);
    return probe;
}

/* ---- Parts that fail ---- */

/* SIZE_MAX for a message that is no error in a part. */
static size_t failed_part(const outline *o, const diagnostic *d) {
    uint32_t first = first_free_tag(o);
    return d->is_error && d->tag >= first && d->tag - first < o->code.count ? d->tag - first
                                                                            : SIZE_MAX;
}

bool probe_blame(launch_probe *probe, diagnostic_list diagnostics) {
    const outline *o = &probe->found.unit->outline;
    bool is_any_blamed = false;
    EACH (d, diagnostics) {
        size_t start = failed_part(o, d);
        if (start == SIZE_MAX) continue;

        /* A syntax error spreads outwards, so the part around another gets a second try. */
        probe_part *part = &probe->parts[start];
        bool holds_another = false;
        EACH (other, diagnostics)
            holds_another |= failed_part(o, other) > start && failed_part(o, other) < part->end;

        if (!holds_another && !part->failure) part->failure = d->headline;
        is_any_blamed = true;
    }
    return is_any_blamed;
}

typedef struct stretch {
    size_t begin, end, start; /* `start` is the token that its tag is made from. */
} stretch;

/* What is known of a name in the function in hand. It holds only while `function` is that one. */
typedef struct local {
    const declaration *function;
    bool is_needed;
    bool is_declared, is_of_host_class;
    const char *failure;
} local;

typedef struct painter {
    arena *memory;
    launch_probe *probe;
    const launches *found;
    const left_out *left_out;
    const outline *outline;
    const syntax *code;
    edits out;
    const declaration *function;
    local *locals;       /* By symbol. */
    LIST(stretch) parts; /* Tagged last, each over those before it. */
    LIST(stretch) declarations;
} painter;

static local *local_at(painter *p, size_t i) {
    local *known = &p->locals[symbol_at(p->code, i)->number];
    if (known->function != p->function) *known = (local){.function = p->function};
    return known;
}

static void need(painter *p, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        local_at(p, i)->is_needed |= edits_shows(&p->out, i);
}

/* Whether the type that starts at `begin` is one such as std::vector<T>. */
static bool is_host_class(const painter *p, size_t begin) {
    while (at_any(p->code, begin, "std :: " QUALIFIERS " " SPECIFIERS))
        begin++;
    return at_word(p->code, begin) && std_is_opaque_at(p->left_out->library, p->found->unit, begin);
}

/* Whether the word is a variable of such a type. Asking NVRTC would cost a compilation. */
static bool is_host_object(painter *p, size_t object) {
    if (!at_word(p->code, object)) return false;
    if (local_at(p, object)->is_declared && !at_any(p->code, object - 1, ". ->"))
        return local_at(p, object)->is_of_host_class;

    /* A field of the function's own class hides the others of its name. */
    const declaration *user = p->function;
    const symbol *owner = user->parent ? name_of(user->parent) : user->owner;
    declaration_list all = namesakes_of(p->outline, symbol_at(p->code, object))->declarations;
    bool are_all = all.count > 0;
    EACH (d, all) {
        bool is_one = is_host_class(p, (*d)->at.start);
        if ((*d)->parent && name_of((*d)->parent) == owner && !at_any(p->code, object - 1, ". ->"))
            return is_one;
        are_all &= is_one;
    }
    return are_all;
}

/* Why the tokens cannot compile, as far as their names tell; NULL if they may. */
static const char *failure_between(painter *p, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++) {
        bool is_member = p->found->unit->uses[i].form == MEMBER_NAME;
        const char *cause = is_member ? NULL : local_at(p, i)->failure;
        if (!cause) cause = left_out_cause_at(p->left_out, p->function, i);
        if (!cause && at_any(p->code, i + 1, ". [") && is_host_object(p, i))
            cause = "it uses a member of a class that only the host has";
        if (cause) return cause;
    }
    return NULL;
}

/* Returns why the part has been dropped; NULL if it has not. Its first tokens up to `end` count. */
static const char *foresee(painter *p, size_t begin, size_t end, size_t start) {
    probe_part *part = &p->probe->parts[start];
    if (!part->failure) part->failure = failure_between(p, begin, end);
    return part->failure;
}

/* Shows the tokens as a part that may fail, or hides them if it has. */
static bool attempt(painter *p, size_t begin, size_t end, size_t start) {
    probe_part *part = &p->probe->parts[start];
    part->end = end;
    if (part->failure) {
        edits_hide(&p->out, begin, end);
        return false;
    }

    edits_show(&p->out, begin, end);
    PUSH(p->memory, p->parts, (stretch){begin, end, start});
    return true;
}

/* ---- Launches, and calls that lead to one ---- */

/* The parenthesis after "<<<...>>>"; `open` itself if there is none. */
static size_t launch_arguments(const syntax *s, size_t open, size_t end) {
    for (size_t i = open; i < end; i = step(s, i))
        if (at(s, i, "(") && at_any(s, i - 1, "> >>") && at_any(s, i - 2, "> >>")) return i;
    return open;
}

/* Where `runner.gpu->launch` or `ns::launch` starts, given its last name. */
static size_t callee_start(const syntax *s, size_t name, size_t first) {
    for (size_t i = name;;) {
        i = name_start(s, i);
        size_t joint = i - 1 - at(s, i - 1, "template");
        if (joint <= first || !at_any(s, joint, ". ->") || !at_word(s, joint - 1)) return i;
        i = joint - 1;
    }
}

/* Whether the parameter can tell an argument of the template that the call does not give. */
static bool may_deduce(const painter *p, const declaration *callee, size_t param, size_t given) {
    const syntax *s = p->code;
    size_t end = item_end(s, param, params_end(p->outline, callee));
    size_t close = callee->at.header_end - 1, index = 0;
    if (has_word(s, callee->at.begin, params_end(p->outline, callee), "... auto")) return true;

    for (size_t i = callee->at.begin + 2; i < close; i = item_end(s, i, close) + 1, index++)
        for (size_t word = i; index >= given && word < item_end(s, i, close); word++)
            if (p->found->unit->uses[word].form == LOCAL_NAME &&
                has_word(s, param, end, symbol_at(s, word)->text))
                return true;
    return false;
}

/* Only the arguments that deduce something matter. Returns why none of those can be had, or NULL.
 */
static const char *draw_arguments(painter *p, size_t name, size_t open) {
    const syntax *s = p->code;
    const declaration *callee = only_template(p->outline, symbol_at(s, name));
    size_t past = skip_angles(s, name + 1), close = s->partner[open];
    size_t given = past > name + 1 ? item_count(s, name + 2, past - 1) : 0;
    size_t param = callee ? callee->at.params + 1 : 0;
    const char *failure = NULL;
    bool has_any = false;

    for (size_t i = open + 1; i < close; i = item_end(s, i, close) + 1) {
        size_t end = item_end(s, i, close);
        bool matters = !callee || may_deduce(p, callee, param, given);
        if (callee)
            param = MIN(item_end(s, param, params_end(p->outline, callee)) + 1, callee->at.end);

        if (matters && foresee(p, i, end, i)) failure = p->probe->parts[i].failure;
        if (matters && attempt(p, i, end, i))
            has_any = true;
        else
            edits_replace(&p->out, i, end, ANY_VALUE);
    }

    /* A kernel shows in its own name whether it has been given any value's type. */
    if (!callee || callee->role != KERNEL) p->probe->parts[name].doubt = failure;
    return has_any || !callee ? NULL : failure;
}

/* Draws one mention of a kernel or a launcher as a statement, and returns where to look on. */
static size_t draw_mention(painter *p, size_t name, size_t first, size_t end) {
    const syntax *s = p->code;
    size_t begin = callee_start(s, name, first), past = skip_angles(s, name + 1);
    size_t open = at_launch(s, past) ? launch_arguments(s, past, end) : past;
    bool is_call = at(s, open, "(") && !fully_named(p->outline, name);
    size_t last = is_call ? step(s, open) : past;

    /* The `resize` of a std::vector is not the launcher of that name. */
    if (at(s, name - 1, ".") && is_host_object(p, name - 2)) {
        p->probe->parts[name].end = last;
        return name + 1;
    }

    if (at_any(s, begin - 1, ". ->"))
        p->probe->parts[name].failure = "it is called on the result of an expression";
    foresee(p, begin, past, name);
    if (last >= end || !attempt(p, begin, last, name)) return name + 1;

    const char *failure = is_call ? draw_arguments(p, name, open) : NULL;
    if (failure) {
        p->probe->parts[name].failure = failure;
        for (size_t i = begin + 1; i < last; i++)
            p->out.at[i].before = NULL;
        edits_hide(&p->out, begin, last);
        return last;
    }

    edits_insert(&p->out, begin, "(void)");
    edits_insert(&p->out, last, ";");
    if (is_call && open > past) edits_replace(&p->out, past, open, "<<<1, 1>>>");
    need(p, begin, last);
    return last;
}

/* ---- Local declarations ---- */

/* Where the value of the variable named at `name` starts; `end` if it has none. */
static size_t value_start(const syntax *s, size_t name, size_t end) {
    size_t value = name + 1;
    while (value < end && at(s, value, "["))
        value = step(s, value);
    return value < end && at_any(s, value, "= ( {") ? value : end;
}

/* Of two locals with one name, either may be meant. */
static void note_type(painter *p, size_t name, size_t type) {
    local *known = local_at(p, name);
    known->is_of_host_class =
        is_host_class(p, type) && (known->is_of_host_class || !known->is_declared);
    known->is_declared = true;
}

/* What uses a variable or a type that cannot be had is dropped without asking the compiler. */
static void note_declaration(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    PUSH(p->memory, p->declarations, (stretch){begin, end, begin});
    if (at(s, begin, "using") && at(s, begin + 2, "=")) {
        local_at(p, begin + 1)->failure = foresee(p, begin + 2, end, begin);
        return;
    }
    if (at_any(s, begin, "using " CLASS_KEYS)) return;

    size_t first_name = first_declared_name(s, begin, end);
    bool is_whole = at(s, begin, "typedef") || has_word(s, begin, first_name, "auto");
    const char *failure = foresee(p, begin, first_name, begin);
    for (size_t i = begin; i < end; i = item_end(s, i, end) + 1) {
        size_t last = item_end(s, i, end), name = declared_name(s, i, last, i == begin);
        if (name == last) continue;

        size_t value = value_start(s, name, last);
        const char *of_value = value < last ? foresee(p, value, last, value) : NULL;
        local_at(p, name)->failure = failure ? failure : is_whole ? of_value : NULL;
        note_type(p, name, begin);
    }
}

static bool is_declaration_needed(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    if (at(s, begin + 1, "namespace")) return true;

    for (size_t i = begin; declares_type(s, begin) && i < end; i++)
        if (at_word(s, i) && !at_any(s, i, "using typedef const " TYPE_KEYWORDS) &&
            local_at(p, i)->is_needed)
            return true;

    for (size_t i = begin; !declares_type(s, begin) && i < end; i = item_end(s, i, end) + 1) {
        size_t last = item_end(s, i, end), name = declared_name(s, i, last, i == begin);
        if (name < last && local_at(p, name)->is_needed) return true;
    }
    return false;
}

/* Values matter only to constants and to deduced types, so the others get any value. */
static void draw_declaration(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    if (!is_declaration_needed(p, begin, end) || !attempt(p, begin, end, begin)) return;

    size_t first_name = first_declared_name(s, begin, end);
    bool is_pointer =
        at(s, first_name - 1, "*") || at(s, first_name - 2, "*") || at(s, first_name - 1, "&");
    bool keeps_values =
        has_word(s, begin, first_name, is_pointer ? "constexpr auto" : "const constexpr auto");

    for (size_t i = begin; i < end && !declares_type(s, begin); i = item_end(s, i, end) + 1) {
        size_t last = item_end(s, i, end), name = declared_name(s, i, last, i == begin);
        size_t value = value_start(s, name, last);
        if (value < last && !(keeps_values && attempt(p, value, last, value)))
            edits_replace(&p->out, value, last, value > name + 1 ? "= {}" : "= " ANY_VALUE);
        else if (value == last && name + 1 == last && !at(s, begin, "extern"))
            edits_insert_first(&p->out, last, "= " ANY_VALUE);
    }
    need(p, begin, end);
}

/* ---- Functions ---- */

static void draw_body(painter *p, size_t begin, size_t end);

/* A lambda's body becomes a block, in which its parameters cannot be had. */
static void draw_lambda(painter *p, size_t brace) {
    const syntax *s = p->code;
    size_t capture = brace;
    while (capture > p->function->at.body && !at_any(s, capture - 1, "] ; { }"))
        capture = at(s, capture - 1, ")") ? s->opening[capture - 1] : capture - 1;

    LIST(size_t) names = {0};
    string_list outer_failures = {0};
    size_t open = skip_angles(s, capture), close = at(s, open, "(") ? s->partner[open] : open;
    for (size_t i = open + 1; at(s, capture - 1, "]") && i < close; i = item_end(s, i, close) + 1) {
        size_t name = declared_name(s, i, item_end(s, i, close), true);
        PUSH(p->memory, names, name);
        PUSH(p->memory, outer_failures, local_at(p, name)->failure);
        if (at_word(s, name)) local_at(p, name)->failure = "it depends on a lambda's parameter";
    }

    draw_body(p, brace, step(s, brace));
    while (names.count--)
        local_at(p, names.items[names.count])->failure = outer_failures.items[names.count];
}

static void draw_launches(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    edits_insert(&p->out, begin, "do {");
    for (size_t i = begin, first = begin; i < end;) {
        if (launch_is_called(p->found, i)) {
            first = i = draw_mention(p, i, first, end + 1);
        } else if (at(s, i, "{") && has_word(s, i, step(s, i), ";")) {
            draw_lambda(p, i);
            first = i = step(s, i);
        } else {
            i++;
        }
    }
    edits_insert(&p->out, end, "} while (0)");
}

/* The statement's own semicolon shows, so that an `if` before it has something to govern. */
static size_t draw_statement(painter *p, size_t begin, size_t limit) {
    const syntax *s = p->code;
    size_t end = begin;
    while (end < limit && !at_any(s, end, "; }"))
        end = step(s, end);

    if (launch_is_between(p->found, begin, end))
        draw_launches(p, begin, end);
    else if (begin < end && statement_is_declaration(s, begin, end))
        note_declaration(p, begin, end);

    if (!at(s, end, ";")) edits_insert(&p->out, end, ";");
    return end;
}

/* Draws `if (...)` or the like without its condition, and returns what follows. */
static size_t draw_condition(painter *p, size_t keyword, size_t limit) {
    const syntax *s = p->code;
    bool is_constexpr = at(s, keyword + 1, "constexpr");
    size_t end = MIN(step(s, keyword + 1 + is_constexpr), limit);

    size_t semicolon = keyword + 2;
    while (semicolon < end && !at(s, semicolon, ";"))
        semicolon = step(s, semicolon);

    if (is_constexpr && !foresee(p, keyword, end, keyword) && attempt(p, keyword, end, keyword)) {
        need(p, keyword, end);
    } else if (at(s, keyword, "for") && semicolon < end &&
               statement_is_declaration(s, keyword + 2, semicolon)) {
        edits_insert(&p->out, keyword, "for (");
        note_declaration(p, keyword + 2, semicolon);
        edits_insert(&p->out, semicolon, "; 0;)");
    } else {
        edits_insert(&p->out, keyword, at(s, keyword, "if") ? "if (1)" : "while (0)");
    }
    return end;
}

/* Keeps the shape of the control flow, for `if constexpr` and for scopes. */
static void draw_body(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    for (size_t i = begin; i < end;) {
        size_t next = i + 1;
        if (at_any(s, i, "{ } ; else do")) {
            edits_show(&p->out, i, next);
        } else if (at_any(s, i, "if for while switch catch")) {
            next = draw_condition(p, i, end);
        } else if (at(s, i, "case") || (at_word(s, i) && at(s, next, ":"))) {
            while (next < end && !at(s, next - 1, ":"))
                next++;
        } else if (!at(s, i, "try")) {
            next = draw_statement(p, i, end);
        }
        i = MAX(next, i + 1);
    }
}

/* Nothing needs to call such a function, so it can have any name and any parameters. */
static bool stands_alone(const painter *p, const declaration *d) {
    return !d->parent && !d->owner && !d->at.header_end &&
           !p->found->is_generic_launcher[name_of(d)->number];
}

static void foresee_params(painter *p) {
    const syntax *s = p->code;
    size_t close = params_end(p->outline, p->function);
    for (size_t i = p->function->at.params + 1; i < close; i = item_end(s, i, close) + 1) {
        size_t end = item_end(s, i, close), name = declared_name(s, i, end, true);
        const char *failure = foresee(p, i, end, i);
        if (name == end) continue;
        local_at(p, name)->failure = failure;
        note_type(p, name, i);
    }
}

static void draw_head(painter *p) {
    const syntax *s = p->code;
    const declaration *d = p->function;
    size_t close = params_end(p->outline, d);
    if (stands_alone(p, d)) {
        edits_replace(&p->out, d->at.begin, d->at.params,
                      text_format(p->memory, "void kiln_launcher_%u_", d->number));
        edits_hide(&p->out, close + 1, d->at.body);
    }

    for (size_t i = d->at.params + 1; i < close; i = item_end(s, i, close) + 1) {
        size_t end = item_end(s, i, close), name = declared_name(s, i, end, true);
        bool is_needed = !stands_alone(p, d) || (name < end && local_at(p, name)->is_needed);
        if (!is_needed || !attempt(p, i, end, i))
            edits_replace(&p->out, i, end, stands_alone(p, d) ? "int" : "kiln_any_ = {}");
        else if (stands_alone(p, d) && at(s, name + 1, "="))
            edits_hide(&p->out, name + 1, end);
    }
}

static void draw_launcher(painter *p) {
    const syntax *s = p->code;
    const declaration *d = p->function;
    if (!attempt(p, d->at.begin, d->at.end, d->at.begin)) return;

    size_t brace = d->at.body;
    while (brace < d->at.end && step(s, brace) != d->at.end)
        brace = step(s, brace);
    edits_hide(&p->out, d->at.body, d->at.end);
    foresee_params(p);
    draw_body(p, brace, d->at.end);

    /* Backwards, since a declaration can only need earlier ones. */
    while (p->declarations.count) {
        stretch last = p->declarations.items[--p->declarations.count];
        draw_declaration(p, last.begin, last.end);
    }
    draw_head(p);
}

/* ---- The unit ---- */

/* Draws the declaration if it is the probe's to draw, and returns whether it is. */
static bool draw(painter *p, const declaration *d) {
    p->function = d;
    if (is_launcher(p->found, d)) {
        draw_launcher(p);
        return true;
    }

    bool instantiates = d->at.is_instantiation && !d->at.has.is_extern &&
                        d->role == HOST_FUNCTION &&
                        p->found->is_generic_launcher[name_of(d)->number];
    if (!instantiates) return false;
    foresee(p, d->at.begin, d->at.end, d->at.begin);
    attempt(p, d->at.begin, d->at.end, d->at.begin);
    return true;
}

/* A kernel that another unit defines needs a body here, or it would leave no trace. */
static void define_declared_kernel(const outline *o, edits *e, const declaration *kernel) {
    const declaration *last = NULL;
    EACH (each, namesakes_of(o, name_of(kernel))->declarations) {
        const declaration *other = *each;
        if (other->role != KERNEL || !other->at.is_template ||
            param_count(o, other) != param_count(o, kernel))
            continue;
        if (other->at.body) return;
        last = other;
    }
    if (kernel == last && edits_shows(e, kernel->at.begin))
        edits_insert(e, kernel->at.end - 1, "{}");
}

edits probe_draw(launch_probe *probe, reach *r) {
    arena *a = r->memory;
    const outline *o = &r->unit->outline;
    painter p = {.memory = a,
                 .probe = probe,
                 .found = &probe->found,
                 .left_out = r->left_out,
                 .outline = o,
                 .code = &o->code,
                 .out = edits_for(a, o->code.count),
                 .locals = NEW_ARRAY(a, local, o->symbol_count)};

    declaration_list drawn = {0};
    EACH (d, o->declarations) {
        if (!draw(&p, *d)) continue;
        PUSH(a, drawn, *d);
        reach_surroundings(r, *d);
        for (size_t i = (*d)->at.begin; i < (*d)->at.end; i++)
            if (edits_shows(&p.out, i)) reach_token(r, i);
    }
    EACH (part, p.parts)
        edits_tag(&p.out, part->begin, part->end, first_free_tag(o) + (uint32_t)part->start);

    /* What is drawn goes over the types and constants that it needs. */
    reach_finish(r);
    edits all = device_half_of(r);
    EACH (each, drawn) {
        const declaration *d = *each;
        if (d->parent && !edits_shows(&all, d->parent->at.class_body))
            probe->parts[d->at.begin].failure = verdict_on(r->left_out, d->parent)->cause;
        else
            memcpy(all.at + d->at.begin, p.out.at + d->at.begin,
                   (d->at.end - d->at.begin) * sizeof(edit));
    }

    EACH (d, o->declarations)
        if ((*d)->role == KERNEL && (*d)->at.is_template && !(*d)->at.body)
            define_declared_kernel(o, &all, *d);
    return all;
}
