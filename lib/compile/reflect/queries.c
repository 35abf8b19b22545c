#include "compile/reflect/queries.h"

#include "compile/object/demangle.h"
#include "compile/reflect/param_names.h"

/* Where the parameters of "scale<2>(float *)" start; the end if it has none. */
static const char *params_in(const char *name) {
    int depth = 0;
    for (; *name && (depth || *name != '('); name++)
        depth += (*name == '<') - (*name == '>');
    return name;
}

void request_kernel(arena *a, request_list *requests, const char *name, const char *spelling) {
    if (!map_add(a, &requests->names, name)) return;

    /* A cast picks one of several overloads. */
    const char *params = params_in(spelling);
    request r = {.name = text_copy(a, name)};
    r.address =
        *params ? text_format(a, "(void (*)%s)&%.*s", params, (int)(params - spelling), spelling)
                : text_format(a, "&%s", spelling);
    r.facts = text_format(a, "&kiln_facts_<decltype(kiln_params_(%s))>", r.address);
    PUSH(a, *requests, r);
}

void request_variable(arena *a, request_list *requests, const char *name, bool is_managed) {
    requests->has_variable_instance |= strchr(name, '<') != NULL;
    if (!map_add(a, &requests->names, name)) return;

    /* A managed variable has no constant address, so its symbol is found by its name. */
    request r = {.name = name};
    r.facts = text_format(a, "&kiln_facts_<decltype(kiln_variable_(&%s))>", name);
    r.address = is_managed ? r.facts : text_format(a, "&%s", name);
    PUSH(a, *requests, r);
}

void request_facts(arena *a, request_list *requests, const char *list) {
    if (!map_add(a, &requests->names, list)) return;
    const char *facts = text_format(a, "&kiln_facts_<%s>", list);
    PUSH(a, *requests, (request){.name = list, .address = facts, .facts = facts});
}

map request_types(arena *a, const request_list *requests, const compilation *done) {
    map answers = {0};
    const char **lowered = done->lowered.items;
    EACH (r, *requests) {
        if (r->failure) continue;
        type_list *types = NEW(a, type_list);
        if (r->address == r->facts && types_from_facts(a, *lowered, types))
            map_put(a, &answers, r->name, types);
        lowered += 2;
    }
    return answers;
}

static bool is_overloaded(const outline *o, const declaration *kernel) {
    EACH (each, namesakes_of(o, name_of(kernel))->declarations) {
        const declaration *other = *each;
        bool is_another = other->at.body || other->at.is_template || other->role != KERNEL;
        if (other != kernel && is_function(other) && is_another && !other->parent &&
            !other->owner && other->scope == kernel->scope)
            return true;
    }
    return false;
}

static void request_variables(arena *a, request_list *requests, const declaration *d) {
    if (d->at.has.shared || (d->at.has.is_extern && !d->at.initialiser)) return;

    /* In `__device__ struct point { ... } origin;`, the first name is the class's. */
    for (size_t i = d->name_at < d->at.class_body; i < d->names.count; i++)
        request_variable(a, requests,
                         text_format(a, "%s%s", d->scope->path, d->names.items[i]->text),
                         d->at.has.managed);
}

void request_declared(arena *a, request_list *requests, const outline *o, const declaration *d) {
    if (d->parent || d->at.header_end || d->at.is_template || d->owner || d->is_in_library) return;

    if (d->role == DEVICE_VARIABLE) request_variables(a, requests, d);
    if (d->role != KERNEL || !d->at.body) return;

    /* An overload's parameters can be written as they stand only outside a namespace. */
    const char *name = text_format(a, "%s%s", d->scope->path, name_of(d)->text);
    if (is_overloaded(o, d) && d->scope->parent) return;
    if (is_overloaded(o, d)) name = text_format(a, "%s(%s)", name, param_type_words(a, o, d));
    request_kernel(a, requests, name, name);
}

string_list request_expressions(arena *a, const request_list *requests) {
    string_list expressions = {0};
    EACH (r, *requests) {
        if (r->failure) continue;
        PUSH(a, expressions, r->address);
        PUSH(a, expressions, r->facts);
    }
    return expressions;
}

bool request_blame(request_list *requests, const diagnostic *error) {
    if (!error->request) return false;

    EACH (r, *requests) {
        bool is_address = text_equal(error->request, r->address);
        if (!is_address && !text_equal(error->request, r->facts)) continue;

        /* What is said of the address is in the user's words, and not in those of facts.h. */
        if (!r->failure || (is_address && strstr(r->failure, "kiln_")))
            r->failure = error->headline + strcspn(error->headline, " ");
        return true;
    }
    return false;
}

typedef struct answer {
    bool has_types;
    type_list types;
    string_list names;
} answer;

/* By symbol. */
static map answers_of(arena *a, const request_list *requests, const compilation *done) {
    map answers = {0};
    const char **lowered = done->lowered.items;
    EACH (r, *requests) {
        if (r->failure) continue;
        const char *key = r->address == r->facts ? r->name : lowered[0];
        if (!map_get(&answers, key)) map_put(a, &answers, key, NEW(a, answer));
        answer *found = map_get(&answers, key);
        found->has_types = types_from_facts(a, lowered[1], &found->types);
        PUSH(a, found->names, r->name);
        lowered += 2;
    }
    return answers;
}

bool request_missing(arena *a, request_list *requests, const compilation *done, const cubin *code) {
    map answered = {0};
    for (size_t i = 0; i < done->lowered.count; i += 2)
        map_add(a, &answered, done->lowered.items[i]);

    size_t before = requests->count;
    EACH (s, code->symbols) {
        if (s->kind != KERNEL_SYMBOL || map_get(&answered, s->name) ||
            symbol_tells_types(a, s->name))
            continue;
        request_kernel(a, requests, demangle_whole(a, s->name), demangle_exact(a, s->name));
    }
    return requests->count > before;
}

/* The other names that the kernel was asked for by. */
static void add_aliases(arena *a, kiln_kernel_info *kernel, string_list names) {
    string_list aliases = {0};
    EACH (name, names)
        if (!text_equal(*name, kernel->name) && !text_equal(*name, kernel->signature))
            PUSH(a, aliases, *name);
    kernel->aliases = aliases.items;
    kernel->alias_count = aliases.count;
}

listing request_answers(arena *a, const request_list *requests, const compilation *done,
                        const cubin *code, const outline *o, const char *file) {
    map answers = answers_of(a, requests, done);
    listing all = {0};
    EACH (s, code->symbols) {
        const answer *found = map_get(&answers, s->name);
        if (!found && s->kind == VARIABLE_SYMBOL)
            found = map_get(&answers, demangle(a, s->name).name);
        bool has_types = found && found->has_types;

        if (s->kind == VARIABLE_SYMBOL && has_types && !strstr(s->name, "kiln_facts_"))
            PUSH(a, all.variables, describe_variable(a, s, found->types.items[0], file));
        if (s->kind != KERNEL_SYMBOL) continue;

        kiln_kernel_info *kernel = describe_kernel(a, s, has_types ? &found->types : NULL, file);
        params_name(a, kernel, o);
        if (found) add_aliases(a, kernel, found->names);
        PUSH(a, all.kernels, kernel);
    }
    return all;
}
