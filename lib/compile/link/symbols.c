#include "compile/link/symbols.h"

#include "base/map.h"
#include "compile/object/demangle.h"
#include "image/lookup.h"

static bool is_needed_from_others(const cubin_symbol *s) {
    return s->kind == UNDEFINED_SYMBOL && !symbol_is_from_driver(s->name);
}

bool link_is_incomplete(const link_input *in) {
    EACH (s, in->symbols.symbols)
        if (is_needed_from_others(s)) return true;
    return in->is_optional;
}

typedef struct resolver {
    arena *memory;
    link_inputs chosen;
    map defined, strongly_defined; /* To the name of the input. */
    map undefined, wanted;
    buffer problems;
} resolver;

static void define(resolver *r, const cubin_symbol *s, const link_input *in) {
    arena *a = r->memory;
    if (s->binding != LOCAL_BINDING) map_put(a, &r->defined, s->name, in->name);

    /* Two files may each have an inline function or a static variable of one name. But static
     * kernels are found by their symbols, so those must differ. */
    if (s->binding == WEAK_BINDING) return;
    if (s->binding == LOCAL_BINDING && s->kind != KERNEL_SYMBOL) return;

    const char *earlier = map_get(&r->strongly_defined, s->name);
    if (earlier)
        buffer_format(a, &r->problems, "\n  %s is defined in both %s and %s",
                      demangle_whole(a, s->name), earlier, in->name);
    map_put(a, &r->strongly_defined, s->name, in->name);
}

static void choose(resolver *r, link_input *in) {
    in->is_optional = false;
    PUSH(r->memory, r->chosen, *in);

    EACH (s, in->symbols.symbols) {
        if (s->kind == UNDEFINED_SYMBOL)
            map_add(r->memory, &r->undefined, s->name);
        else
            define(r, s, in);
    }
}

/* A member is needed for a symbol that is still undefined, or a kernel that was asked for. */
static bool is_needed(resolver *r, const link_input *member) {
    EACH (s, member->symbols.symbols) {
        bool is_offered = s->kind != UNDEFINED_SYMBOL && s->binding != LOCAL_BINDING;
        if (!is_offered || map_get(&r->defined, s->name)) continue;

        if (map_get(&r->undefined, s->name)) return true;
        if (s->kind != KERNEL_SYMBOL) continue;
        if (map_get(&r->wanted, s->name)) return true;
        if (map_get(&r->wanted, symbol_unqualified_name(r->memory, s->name).text)) return true;
    }
    return member->is_opaque;
}

static void choose_inputs(resolver *r, link_inputs inputs) {
    /* Archives that are given alone are linked whole. */
    bool has_only_members = true;
    EACH (in, inputs)
        has_only_members &= in->is_optional;
    EACH (in, inputs)
        if (!in->is_optional || has_only_members) choose(r, in);

    /* One member may need another, earlier in its archive. */
    size_t before = 0;
    while (before != r->chosen.count) {
        before = r->chosen.count;
        EACH (in, inputs)
            if (in->is_optional && is_needed(r, in)) choose(r, in);
    }
}

static void find_undefined(resolver *r, const link_input *in) {
    EACH (s, in->symbols.symbols) {
        if (!is_needed_from_others(s) || symbol_is_from_device_runtime(s->name)) continue;
        if (map_get(&r->defined, s->name)) continue;
        buffer_format(r->memory, &r->problems,
                      "\n  %s is used in %s, but no file defines it for the device. Add the file "
                      "that does, or mark it __device__",
                      demangle_whole(r->memory, s->name), in->name);
    }
}

link_inputs link_resolve(arena *a, link_inputs inputs, string_list wanted) {
    resolver r = {.memory = a};
    EACH (name, wanted)
        map_add(a, &r.wanted, bare_name(a, name_without_file(*name)));
    choose_inputs(&r, inputs);

    /* An input whose symbols cannot be read may define anything. */
    bool has_opaque = false;
    EACH (in, inputs)
        has_opaque |= in->is_opaque;
    EACH (in, r.chosen)
        if (!has_opaque) find_undefined(&r, in);

    if (r.problems.count)
        arena_throw(a, KILN_ERROR_LINK, "the program does not link:%s", r.problems.items);
    return r.chosen;
}

bool link_calls_device_runtime(link_inputs inputs) {
    EACH (in, inputs)
        EACH (s, in->symbols.symbols)
            if (s->kind == UNDEFINED_SYMBOL && symbol_is_from_device_runtime(s->name)) return true;
    return false;
}
