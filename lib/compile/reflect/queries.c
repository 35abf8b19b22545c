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

void request_add(arena *a, request_list *requests, const char *name, bool is_variable) {
    if (!map_add(a, &requests->names, name)) return;
    const char *params = params_in(name);
    request r = {.name = text_copy(a, name)};
    r.address = *params ? text_format(a, "(void (*)%s)&%.*s", params, (int)(params - name), name)
                        : text_format(a, "&%s", name);
    r.facts = text_format(a, "&kiln_facts_<decltype(kiln_%s_(%s))>",
                          is_variable ? "variable" : "params", r.address);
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

static bool is_overloaded(const piece *kernel) {
    EACH_NAMESAKE (other, name_of(kernel))
        if (other != kernel && other->params && (other->body || other->is_template) &&
            !other->parent && text_equal(other->scope, kernel->scope))
            return true;
    return false;
}

void request_declared(arena *a, request_list *requests, const outline *o) {
    EACH (each, o->pieces) {
        const piece *p = *each;
        if (p->parent || p->header_end || p->is_qualified) continue;
        if (p->role == KERNEL_PIECE && p->body && !is_overloaded(p))
            request_add(a, requests, text_format(a, "%s%s", p->scope, name_of(p)->text), false);
        if (p->role != DEVICE_VARIABLE_PIECE || p->is_shared ||
            (p->is_extern && o->code.tokens[p->begin + 1].kind != LITERAL_TOKEN))
            continue;
        EACH (name, p->names) {
            size_t before = requests->count;
            request_add(a, requests, text_format(a, "%s%s", p->scope, (*name)->text), true);
            /* A managed variable has no constant address, so its symbol is found by its name. */
            if (p->is_managed && requests->count > before)
                requests->items[before].address = requests->items[before].facts;
        }
    }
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
    static const char marker[] = "#pragma nv_mangled_name ";
    const char *quoted = error->is_about_request ? strstr(error->text, marker) : NULL;
    if (!quoted) return false;
    quoted += strlen(marker);
    size_t length = strcspn(quoted, "\n");
    EACH (r, *requests) {
        bool is_address = strlen(r->address) == length && text_starts(quoted, r->address);
        if (!is_address && !(strlen(r->facts) == length && text_starts(quoted, r->facts))) continue;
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
        request_add(a, requests, demangle_whole(a, s->name), false);
    }
    return requests->count > before;
}

listing request_answers(arena *a, const request_list *requests, const compilation *done,
                        const cubin *code, const outline *o, const map *symbols, const char *file) {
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
        params_name(a, kernel, o, symbols);
        string_list aliases = {0};
        for (size_t i = 0; found && i < found->names.count; i++)
            if (!text_equal(found->names.items[i], kernel->name) &&
                !text_equal(found->names.items[i], kernel->signature))
                PUSH(a, aliases, found->names.items[i]);
        kernel->aliases = aliases.items;
        kernel->alias_count = aliases.count;
        PUSH(a, all.kernels, kernel);
    }
    return all;
}
