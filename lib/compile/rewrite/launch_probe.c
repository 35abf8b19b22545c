#include "compile/rewrite/launch_probe.h"

const char sketch_preamble[] =
    "struct kiln_any_ { template <class _T> __device__ operator _T &() const; };\n";

#define ANY_VALUE "kiln_any_()"

typedef struct part_state {
    size_t end;
    bool has_failed;
} part_state;

static bool is_host_code(const piece *p) {
    return is_host_function(p) || p->role == HOST_VARIABLE_PIECE || p->role == CONSTANT_PIECE;
}

static bool is_generic(const piece *p) {
    return p && (p->is_template || is_generic(p->parent));
}

static bool leads_to_launch(const syntax *s, size_t i) {
    const symbol *name = s->tokens[i].symbol;
    return (name->is_template_kernel || name->is_launcher) &&
           (at_any(s, i + 1, "< (") || at_launch(s, i + 1));
}

static bool launches_between(const syntax *s, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        if (leads_to_launch(s, i)) return true;
    return false;
}

static bool is_launcher(const syntax *s, const piece *p) {
    return is_host_function(p) && p->body && launches_between(s, p->body, p->end);
}

/* The template that the name at `i` and its arguments pick without deduction, or NULL. */
static const piece *fully_named(const outline *o, size_t i) {
    const syntax *s = &o->code;
    size_t end = skip_angles(s, i + 1), definitions = 0;
    const piece *found = NULL;
    if (end == i + 1) return NULL;
    EACH_NAMESAKE (p, s->tokens[i].symbol) {
        if (!p->params || !p->is_template || p->is_specialisation) continue;
        if (p->parent || p->template_params != item_count(s, i + 2, end - 1) ||
            (definitions += p->body != 0) > 1)
            return NULL;
        for (size_t t = p->begin; t < p->header_end; t++)
            if (at(s, t, "...")) return NULL;
        if (found &&
            (!text_equal(found->scope, p->scope) || param_count(o, found) != param_count(o, p)))
            return NULL;
        found = p;
    }
    return found;
}

static bool has_literal_arguments(const syntax *s, size_t name) {
    for (size_t i = name + 2; i + 1 < skip_angles(s, name + 1); i++)
        if (at_word(s, i) && !at_any(s, i, TYPE_KEYWORDS " const true false")) return false;
    return true;
}

static void read_names(arena *a, const outline *o, const piece *p, sketch *plan) {
    const syntax *s = &o->code;
    for (size_t i = p->body ? p->body : p->begin; i < p->end; i++) {
        if (!s->tokens[i].symbol->is_template_kernel || !leads_to_launch(s, i)) continue;
        const piece *kernel = fully_named(o, i);
        if (kernel && !is_generic(p) && has_literal_arguments(s, i))
            PUSH(a, plan->names,
                 text_format(a, "%s%s", kernel->scope,
                             spelling_between(a, s, i, skip_angles(s, i + 1))));
        else
            plan->is_needed = true;
    }
}

sketch sketch_plan(arena *a, outline *o) {
    sketch plan = {0};
    EACH (p, o->pieces)
        if (is_host_code(*p)) read_names(a, o, *p, &plan);
    if (!plan.is_needed) return plan;
    plan.parts = NEW_ARRAY(a, part_state, o->code.count + 1);
    /* A launcher that is a template does nothing until its callers instantiate it. */
    for (bool grew = true; grew;) {
        grew = false;
        EACH (p, o->pieces)
            if (is_generic(*p) && name_of(*p) && !name_of(*p)->is_launcher && !(*p)->is_operator &&
                is_launcher(&o->code, *p))
                grew = name_of(*p)->is_launcher = true;
    }
    return plan;
}

/* SIZE_MAX for a message that is no error in a part. */
static size_t failed_part(const outline *o, const diagnostic *d) {
    uint32_t first = prune_tag_count(o), tag = d->tag ? d->tag : d->cause_tag;
    return d->is_error && tag >= first && tag - first < o->code.count ? tag - first : SIZE_MAX;
}

bool sketch_blame(sketch *plan, const outline *o, diagnostic_list diagnostics) {
    bool any = false;
    EACH (d, diagnostics) {
        size_t start = failed_part(o, d);
        if (start == SIZE_MAX) continue;
        /* A syntax error spreads outwards, so the part around another gets a second try. */
        bool holds_another = false;
        EACH (other, diagnostics)
            holds_another |=
                failed_part(o, other) > start && failed_part(o, other) < plan->parts[start].end;
        plan->parts[start].has_failed |= !holds_another;
        any = true;
    }
    return any;
}

bool sketch_has_dropped(const sketch *plan, size_t name) {
    return plan->parts && plan->parts[name].has_failed;
}

typedef struct part {
    size_t begin, end, start; /* `start` is the token that its tag is made from. */
} part;

typedef struct painter {
    arena *memory;
    const outline *outline;
    const syntax *code;
    draft *draft;
    part_state *states;
    uint32_t function;
    LIST(part) parts; /* Tagged last, each over those before it. */
    LIST(part) declarations;
} painter;

static void need(painter *p, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        if (!p->draft->edits[i].is_hidden) p->code->tokens[i].symbol->needed_in = p->function;
}

/* Shows the tokens as a part that may fail, or hides them if it has. */
static bool attempt(painter *p, size_t begin, size_t end, size_t start) {
    part_state *state = &p->states[start];
    state->end = end;
    draft_hide(p->draft, begin, end, state->has_failed);
    if (!state->has_failed) PUSH(p->memory, p->parts, (part){begin, end, start});
    return !state->has_failed;
}

/* The parenthesis after "<<<...>>>"; `open` itself if there is none. */
static size_t launch_arguments(const syntax *s, size_t open, size_t end) {
    for (size_t i = open; i < end; i = step(s, i))
        if (at(s, i, "(") && at_any(s, i - 1, "> >>") && at_any(s, i - 2, "> >>")) return i;
    return open;
}

static size_t callee_start(const syntax *s, size_t i, size_t first) {
    for (;;) {
        size_t joint = i - at(s, i - 1, "template");
        if (joint < first + 2 || !at_any(s, joint - 1, ":: . ->")) return i;
        size_t owner = joint - 2;
        if (at(s, owner, ">"))
            while (owner > first && !(at_word(s, owner) && step_over_name(s, owner) == joint - 1))
                owner--;
        if (!at_word(s, owner)) return i;
        i = owner;
    }
}

/* Draws one mention of a kernel or a launcher as a statement, and returns where to look on. */
static size_t draw_mention(painter *p, size_t name, size_t first, size_t end) {
    const syntax *s = p->code;
    size_t begin = callee_start(s, name, first), past = skip_angles(s, name + 1);
    size_t open = at_launch(s, past) ? launch_arguments(s, past, end) : past;
    bool is_call = at(s, open, "(") && !fully_named(p->outline, name);
    size_t last = is_call ? step(s, open) : past;
    if (last >= end || !attempt(p, begin, last, name)) return name + 1;
    draft_insert(p->draft, begin, "(void)");
    draft_insert(p->draft, last, ";");
    if (is_call && open > past) {
        draft_hide(p->draft, past, open, true);
        draft_insert(p->draft, past, "<<<1, 1>>>");
    }
    for (size_t i = open + 1; is_call && i < last - 1; i = item_end(s, i, last - 1) + 1)
        if (!attempt(p, i, item_end(s, i, last - 1), i)) draft_insert(p->draft, i, ANY_VALUE);
    need(p, begin, last);
    return last;
}

static bool is_declaration(const syntax *s, size_t begin, size_t end) {
    if (at_any(s, begin, "return throw delete goto new")) return false;
    if (at_any(s, begin, "using typedef " CLASS_KEYS)) return true;
    size_t name = declared_name(s, begin, end, true);
    for (size_t i = begin; i < name; i = step_over_name(s, i))
        if (!at_word(s, i) && !at_any(s, i, ":: & && (") && !at(s, i, "*")) return false;
    return name < end;
}

/* Values matter only to constants and to deduced types, so the others get any value. */
static void draw_declaration(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    bool is_whole = at_any(s, begin, "using typedef " CLASS_KEYS),
         is_needed = at(s, begin + 1, "namespace");
    bool keeps_values = false;
    for (size_t i = begin; i < end; i++)
        is_needed |= is_whole && at_word(s, i) && !at_any(s, i, "using typedef " TYPE_KEYWORDS) &&
                     s->tokens[i].symbol->needed_in == p->function;
    for (size_t i = begin; i < end && !is_whole; i = item_end(s, i, end) + 1) {
        size_t name = declared_name(s, i, item_end(s, i, end), i == begin);
        is_needed |= name < item_end(s, i, end) && s->tokens[name].symbol->needed_in == p->function;
        for (size_t t = i; t < name; t++)
            keeps_values |= at_any(s, t, "const constexpr auto");
    }
    if (!is_needed || !attempt(p, begin, end, begin)) return;
    draft_insert(p->draft, end, ";");
    for (size_t i = begin; i < end && !is_whole; i = item_end(s, i, end) + 1) {
        size_t last = item_end(s, i, end), name = declared_name(s, i, last, i == begin),
               value = name + 1;
        while (value < last && at(s, value, "["))
            value = step(s, value);
        if (value >= last || !at_any(s, value, "= ( {") ||
            (keeps_values && attempt(p, value, last, value)))
            continue;
        draft_hide(p->draft, value, last, true);
        draft_insert(p->draft, value, value > name + 1 ? "= {}" : "= " ANY_VALUE);
    }
    need(p, begin, end);
}

static void draw_body(painter *p, size_t begin, size_t end);

/* The statement's own semicolon shows, so that an `if` before it has something to govern. */
static size_t draw_statement(painter *p, size_t begin, size_t limit) {
    const syntax *s = p->code;
    size_t end = begin;
    while (end < limit && !at_any(s, end, "; }"))
        end = step(s, end);
    if (launches_between(s, begin, end)) {
        draft_insert(p->draft, begin, "do {");
        for (size_t i = begin, first = begin; i < end;) {
            if (leads_to_launch(s, i)) {
                first = i = draw_mention(p, i, first, end + 1);
            } else if (at(s, i, "{") && has_word(s, i, step(s, i), ";")) {
                draw_body(p, i, step(s, i)); /* A lambda's, which becomes a block. */
                first = i = step(s, i);
            } else {
                i++;
            }
        }
        draft_insert(p->draft, end, "} while (0)");
    } else if (begin < end && is_declaration(s, begin, end)) {
        PUSH(p->memory, p->declarations, (part){begin, end, begin});
    }
    if (!at(s, end, ";")) draft_insert(p->draft, end, ";");
    return end;
}

/* Keeps the shape of the control flow, for `if constexpr` and for scopes, without its conditions.
 */
static void draw_body(painter *p, size_t begin, size_t end) {
    const syntax *s = p->code;
    for (size_t i = begin; i < end;) {
        size_t next = i + 1;
        if (at_any(s, i, "{ } ; else do")) {
            draft_hide(p->draft, i, next, false);
        } else if (at_any(s, i, "if for while switch catch")) {
            bool is_constexpr = at(s, next, "constexpr");
            next = MIN(step(s, next + is_constexpr), end);
            if (is_constexpr && attempt(p, i, next, i))
                need(p, i, next);
            else
                draft_insert(p->draft, i, at(s, i, "if") ? "if (1)" : "while (0)");
        } else if (at(s, i, "case") || (at_word(s, i) && at(s, next, ":"))) {
            while (next < end && !at(s, next - 1, ":"))
                next++;
        } else if (at(s, i, "_Pragma")) {
            next = step(s, next);
        } else if (!at(s, i, "try")) {
            next = draw_statement(p, i, end);
        }
        i = MAX(next, i + 1);
    }
}

static void draw_launcher(painter *p, const piece *function) {
    const syntax *s = p->code;
    size_t brace = function->body, close = s->partner[function->params];
    while (brace < function->end && step(s, brace) != function->end)
        brace = step(s, brace);
    for (size_t i = function->begin; i < function->end; i++)
        p->draft->edits[i] = (edit){0};
    if (!attempt(p, function->begin, function->end, function->begin)) return;
    p->function = function->number;
    draft_hide(p->draft, function->body, function->end, true);
    if (at(s, function->name_at, "main")) {
        draft_hide(p->draft, function->name_at, function->name_at + 1, true);
        draft_insert(p->draft, function->name_at, "kiln_main_");
    }
    for (size_t i = function->params + 1; i < close; i = item_end(s, i, close) + 1)
        if (!attempt(p, i, item_end(s, i, close), i)) draft_insert(p->draft, i, "kiln_any_ = {}");
    draw_body(p, brace, function->end);
    /* Backwards, since a declaration can only need earlier ones. */
    while (p->declarations.count) {
        part last = p->declarations.items[--p->declarations.count];
        draw_declaration(p, last.begin, last.end);
    }
}

static void empty_kernel(painter *p, const piece *kernel) {
    bool is_defined = false;
    const piece *first = kernel;
    EACH_NAMESAKE (other, name_of(kernel)) {
        if (other->role != KERNEL_PIECE || !other->is_template ||
            param_count(p->outline, other) != param_count(p->outline, kernel))
            continue;
        is_defined |= other->body != 0;
        first = other;
    }
    /* One that another unit defines needs a body here, or it would leave no trace. */
    if (kernel->body) draft_hide(p->draft, kernel->body + 1, kernel->end - 1, true);
    if (kernel->is_template && !is_defined && kernel == first)
        draft_insert(p->draft, kernel->end - 1, "{}");
}

bool sketch_draw(const sketch *plan, pruner *pruning) {
    const outline *o = pruning->outline;
    const syntax *s = &o->code;
    painter p = {.memory = pruning->memory,
                 .outline = o,
                 .code = s,
                 .draft = pruning->draft,
                 .states = plan->parts};
    for (size_t i = 0; i < s->count; i++)
        s->tokens[i].symbol->needed_in = 0;
    EACH (each, o->pieces) {
        if (!is_launcher(s, *each)) continue;
        prune_reach(pruning, name_of(*each));
        for (const piece *owner = (*each)->parent; owner; owner = owner->parent)
            if (name_of(owner)) prune_reach(pruning, name_of(owner));
    }
    prune_finish(pruning);
    EACH (each, o->pieces) {
        piece *function = *each;
        bool instantiates = function->is_instantiation && function->role == HOST_FUNCTION_PIECE &&
                            name_of(function)->is_launcher;
        if (function->role == KERNEL_PIECE && function->is_kept) empty_kernel(&p, function);
        if (instantiates)
            attempt(&p, function->begin, function->end, function->begin);
        else if (is_launcher(s, function) && (!function->parent || function->parent->is_kept))
            draw_launcher(&p, function);
        else
            continue;
        prune_reach_between(pruning, function->begin, function->end);
    }
    bool could_tag_more = prune_finish(pruning);
    EACH (each, p.parts)
        draft_tag(p.draft, each->begin, each->end, prune_tag_count(o) + (uint32_t)each->start);
    return could_tag_more;
}
