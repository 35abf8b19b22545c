#include "compile/link/symbols.h"

#include "base/map.h"
#include "compile/object/demangle.h"
#include "image/lookup.h"

static bool is_from_driver(const char *name) {
    return text_among(name, "vprintf vfprintf malloc free __assertfail __cuda_syscall* __profile "
                            "__nv_aligned_device_malloc*");
}

static bool is_from_device_runtime(const char *name) {
    return text_among(
               name,
               "__cudaCDP* cudaCG* cudaGraph* cudaDevice* cudaLaunch* cudaGet* cudaTrigger*") ||
           strstr(name, "cudaCDP");
}

static bool is_needed_from_others(const cubin_symbol *s) {
    return s->kind == UNDEFINED_SYMBOL && !is_from_driver(s->name);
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

static void choose(resolver *r, link_input *in) {
    arena *a = r->memory;
    in->is_optional = false;
    PUSH(a, r->chosen, *in);
    EACH (s, in->symbols.symbols) {
        if (s->kind == UNDEFINED_SYMBOL) map_add(a, &r->undefined, s->name);
        /* Static kernels are found by their symbols too, so those must differ. */
        if (s->kind == UNDEFINED_SYMBOL ||
            (s->binding == LOCAL_BINDING && s->kind != KERNEL_SYMBOL))
            continue;
        if (s->binding != LOCAL_BINDING) map_put(a, &r->defined, s->name, in->name);
        if (s->binding == WEAK_BINDING) continue;
        const char *earlier = map_get(&r->strongly_defined, s->name);
        if (earlier)
            buffer_format(a, &r->problems, "\n  %s is defined in both %s and %s",
                          demangle_whole(a, s->name), earlier, in->name);
        map_put(a, &r->strongly_defined, s->name, in->name);
    }
}

static bool is_needed(resolver *r, const link_input *member) {
    EACH (s, member->symbols.symbols) {
        if (s->kind == UNDEFINED_SYMBOL || s->binding == LOCAL_BINDING ||
            map_get(&r->defined, s->name))
            continue;
        if (map_get(&r->undefined, s->name)) return true;
        if (s->kind == KERNEL_SYMBOL &&
            map_get(&r->wanted, bare_name(r->memory, demangle(r->memory, s->name).name)))
            return true;
    }
    return member->is_opaque;
}

link_inputs link_resolve(arena *a, link_inputs inputs, string_list wanted) {
    resolver r = {.memory = a};
    EACH (name, wanted)
        map_add(a, &r.wanted, bare_name(a, name_without_file(*name)));
    bool has_only_members = true, has_opaque = false;
    EACH (in, inputs)
        has_only_members &= in->is_optional, has_opaque |= in->is_opaque;
    EACH (in, inputs)
        if (!in->is_optional || has_only_members) choose(&r, in);
    for (size_t before = 0; before != r.chosen.count;) {
        before = r.chosen.count;
        EACH (in, inputs)
            if (in->is_optional && is_needed(&r, in)) choose(&r, in);
    }
    EACH (in, r.chosen)
        EACH (s, in->symbols.symbols)
            if (is_needed_from_others(s) && !has_opaque && !is_from_device_runtime(s->name) &&
                !map_get(&r.defined, s->name))
                buffer_format(a, &r.problems,
                              "\n  %s is used in %s, but no file defines it for the device. Add "
                              "the file that does, or mark it __device__",
                              demangle_whole(a, s->name), in->name);
    if (r.problems.count)
        arena_throw(a, KILN_ERROR_LINK, "the program does not link:%s", r.problems.items);
    return r.chosen;
}

bool link_calls_device_runtime(link_inputs inputs) {
    EACH (in, inputs)
        EACH (s, in->symbols.symbols)
            if (s->kind == UNDEFINED_SYMBOL && is_from_device_runtime(s->name)) return true;
    return false;
}
