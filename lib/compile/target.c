#include "compile/target.h"

#include "base/embedded.h"
#include "compile/link/nvjitlink.h"
#include "compile/second_copies.h"
#include "image/lookup.h"
#include "os/thread.h"

typedef struct builder {
    arena *memory;
    const build_settings *settings;
    LIST(unit) units;
    link_inputs binaries;
    kiln_status (*step)(unit *);
    bool links, optimises;
    LIST(const kiln_code *) codes;
    LIST(const kiln_kernel_info *) kernels;
    LIST(const kiln_variable_info *) variables;
} builder;

static kiln_status run_step(void *context, size_t index, unsigned worker) {
    (void)worker;
    builder *b = context;
    return b->step(&b->units.items[index]);
}

static void for_each_unit(builder *b, kiln_status (*step_of_unit)(unit *)) {
    b->step = step_of_unit;
    arena_check(b->memory, b->units.count == 1
                               ? run_step(b, 0, 0)
                               : parallel_for(b->units.count, processor_count(), run_step, b));
}

static void add_unit(builder *b, const input *source) {
    arena *a = b->memory;
    unit u = {.memory = arena_child(a),
              .settings = b->settings,
              .input = source,
              .index = b->units.count,
              .reads_libraries = b->settings->program->reads_libraries,
              .output = b->links ? RELOCATABLE_CUBIN : WHOLE_CUBIN};
    PUSH(a, b->units, u);
}

/* Gives a template to the first unit that defines it, or else lets every unit try. */
static void assign(builder *b, const char *given, bool is_wanted) {
    arena *a = b->memory;
    const char *name = name_without_file(given);
    EACH (u, b->units) {
        if (!name_admits_file(given, u->input->where.name) ||
            unit_knows(a, u, name) != TEMPLATE_DEFINED)
            continue;
        PUSH(a, u->assigned, name);
        return;
    }
    EACH (u, b->units)
        if (is_wanted && name_admits_file(given, u->input->where.name)) PUSH(a, u->assigned, name);
}

static bool is_launched_where_defined(builder *b, const char *name) {
    EACH (u, b->units)
        EACH (launched, u->launched)
            if (text_starts(*launched, name) && unit_knows(b->memory, u, name) == TEMPLATE_DEFINED)
                return true;
    return false;
}

/* Those that the user wants, and those that one unit launches and another defines. */
static void assign_templates(builder *b) {
    for_each_unit(b, unit_find_launched);
    EACH (u, b->units)
        u->assigned = (string_list){0};

    EACH (name, b->settings->program->wanted)
        if (strchr(*name, '<') && !is_launched_where_defined(b, *name)) assign(b, *name, true);
    EACH (u, b->units)
        EACH (name, u->launched)
            if (unit_knows(b->memory, u, *name) == TEMPLATE_DECLARED &&
                !is_launched_where_defined(b, *name))
                assign(b, *name, false);

    if (b->settings->program->scope == WANTED_INSTANCES)
        refuse_second_copies(b->memory, b->units.items, b->units.count, b->links);
}

static bool uses_device_library(const builder *b) {
    EACH (u, b->units)
        if (u->source->search.uses_device_library) return true;
    return false;
}

static bool needs_link(const builder *b) {
    EACH (u, b->units)
        if (u->needs_link) return true;
    return uses_device_library(b);
}

/* Returns whether any unit has turned out to need them. */
static bool read_again_with_libraries(builder *b) {
    bool is_needed = false;
    EACH (u, b->units) {
        is_needed |= u->needs_libraries;
        if (u->needs_libraries) unit_reset(u, u->output);
    }
    if (is_needed) for_each_unit(b, unit_read);
    return is_needed;
}

/* A unit that is read again may have other templates, or need a link. */
static void compile_assigned(builder *b) {
    do {
        assign_templates(b);
        for_each_unit(b, unit_compile);
    } while (read_again_with_libraries(b) && (b->links || !needs_link(b)));
}

static void compile_units(builder *b) {
    /* As under nvcc, each unit is whole code unless one of them cannot be. */
    for_each_unit(b, unit_read);
    if (!b->links && !needs_link(b)) {
        compile_assigned(b);
        if (!needs_link(b)) return;
    }

    bool adds_library = uses_device_library(b);
    if (!b->links)
        EACH (u, b->units)
            unit_reset(u, RELOCATABLE_CUBIN);
    b->links = true;

    if (adds_library) {
        const char *text = embedded_text(DEVICE_LIBRARY_UNIT);
        input library = {
            {EMBEDDED_FOLDER DEVICE_LIBRARY_UNIT, NULL}, SOURCE_INPUT, {text, strlen(text)}};
        add_unit(b, arena_copy(b->memory, &library, sizeof library));
        b->optimises = true;
    }

    compile_assigned(b);
}

static void add_code(builder *b, kiln_code code) {
    PUSH(b->memory, b->codes, arena_copy(b->memory, &code, sizeof code));
}

/* Lists what is in the newest code, and takes each symbol out of `present` so that it comes once.
 */
static void add_listing(builder *b, const listing *offered, map *present) {
    EACH (kernel, offered->kernels) {
        if (present && !map_get(present, (*kernel)->symbol)) continue;
        if (present) map_put(b->memory, present, (*kernel)->symbol, NULL);
        (*kernel)->code = b->codes.count - 1;
        PUSH(b->memory, b->kernels, *kernel);
    }
    EACH (variable, offered->variables) {
        if (present && !map_get(present, (*variable)->symbol)) continue;
        if (present) map_put(b->memory, present, (*variable)->symbol, NULL);
        (*variable)->code = b->codes.count - 1;
        PUSH(b->memory, b->variables, *variable);
    }
}

static void add_linked(builder *b, link_inputs inputs) {
    arena *a = b->memory;
    bool is_finished = inputs.count == 1 && inputs.items->kind == NVJITLINK_INPUT_CUBIN &&
                       !inputs.items->symbols.is_relocatable;
    kiln_code code = is_finished
                         ? (kiln_code){inputs.items->content.data, inputs.items->content.size, NULL}
                         : link_code(a, b->settings, inputs);
    add_code(b, code);
    cubin linked = cubin_read(a, (span){code.cubin, code.cubin_size}, "nvJitLink's output");

    /* Static variables of one name cannot be told apart once linked, so they are not offered. */
    map present = {0}, seen = {0};
    EACH (s, linked.symbols)
        if (s->kind != UNDEFINED_SYMBOL)
            map_put(a, &present, s->name, map_add(a, &seen, s->name) ? s : NULL);
    EACH (in, inputs)
        add_listing(b, &in->listing, &present);
    EACH (in, inputs) {
        if (!in->is_opaque) continue;
        listing rest = describe_binary(a, &linked, in->name);
        add_listing(b, &rest, &present);
    }
}

/* Nothing tells which of them the instance uses. */
static void refuse_variables_of_binaries(builder *b) {
    EACH (variable, b->variables)
        EACH (in, b->binaries)
            if (text_equal((*variable)->file, in->name))
                refuse_second_copy(b->memory, b->settings->program, (*variable)->name, in->name);
}

static void link_all(builder *b) {
    arena *a = b->memory;
    link_inputs inputs = {0};
    EACH (u, b->units)
        PUSH(a, inputs,
             (link_input){.name = u->input->where.name,
                          .kind = NVJITLINK_INPUT_CUBIN,
                          .content = u->compiled.code,
                          .symbols = u->symbols});
    EACH (in, b->binaries)
        PUSH(a, inputs, *in);

    /* Symbols are checked on cubins, since LTO-IR does not show them. */
    inputs = link_resolve(a, inputs, b->settings->program->wanted);
    if (b->optimises) for_each_unit(b, unit_compile_for_lto);
    EACH (u, b->units) {
        link_input *in = &inputs.items[u->index];
        in->listing = u->listing;
        in->symbols = u->symbols;
        if (!b->optimises) continue;
        in->kind = NVJITLINK_INPUT_LTOIR;
        in->content = u->lto_ir;
    }
    add_linked(b, inputs);
    if (b->settings->program->scope == WANTED_INSTANCES) refuse_variables_of_binaries(b);
}

static void keep_apart(builder *b) {
    EACH (u, b->units) {
        if (!u->compiled.succeeded) continue;
        add_code(b, (kiln_code){u->compiled.code.data, u->compiled.code.size,
                                b->settings->keeps_ptx ? u->compiled.ptx : NULL});
        add_listing(b, &u->listing, NULL);
    }
    EACH (in, b->binaries)
        if (b->settings->program->scope != WANTED_INSTANCES) add_linked(b, (link_inputs){in, 1, 1});
}

/* What the units know of why a kernel that was asked for is missing; NULL if nothing. */
static const char *cause_of_absence(builder *b, const char *given) {
    arena *a = b->memory;
    const char *name = name_without_file(given), *cause = NULL;
    EACH (u, b->units) {
        if (!name_admits_file(given, u->input->where.name)) continue;
        if (!cause && unit_knows(a, u, name) == TEMPLATE_DECLARED)
            cause = "the template is declared, but no file of the program defines it";
        if (!strchr(name, '<') && unit_knows(a, u, name) == TEMPLATE_DEFINED)
            cause = "it is a template; give its arguments, as in name<float>";
        EACH (r, u->requests)
            if (r->failure && (text_ends(name, r->name) || text_ends(r->name, name)))
                cause = text_format(a, "%s:%s", u->input->where.name, r->failure);
    }
    return cause;
}

static void require_wanted(builder *b, const kiln_target *target) {
    EACH (name, b->settings->program->wanted) {
        const char *problem =
            kernel_lookup_problem(b->memory, target, *name, cause_of_absence(b, *name));
        if (problem) arena_throw(b->memory, KILN_ERROR_NAME, "%s", problem);
    }
}

/* Puts together the units' logs and the files that they looked at. */
static build_product product_of(builder *b, const kiln_target *target) {
    arena *a = b->memory;
    const kiln_program *program = b->settings->program;
    build_product product = {0};
    buffer log = {0};
    map recorded = {0};
    if (!program->no_warnings) buffer_text(a, &log, text_join(a, program->notes, ""));

    EACH (u, b->units) {
        buffer_text(a, &log, buffer_string(&u->log.text));
        product.is_fleeting |= u->holds_clock;
        EACH (d, u->source->search.dependencies) {
            const char *key = text_format(a, "%s %s\n%s", digest_to_hex(d->content).text, d->path,
                                          d->name ? d->name : "");
            if (map_add(a, &recorded, key)) PUSH(a, product.dependencies, *d);
        }
    }

    kiln_image_info info = {.log = buffer_string(&log), .target_count = 1, .targets = &target};
    product.bundle = bundle_write(a, &info);
    return product;
}

build_product target_build(arena *a, const build_settings *settings, const input *inputs,
                           size_t count, bool needs_ptx) {
    const kiln_program *program = settings->program;
    builder b = {.memory = a,
                 .settings = settings,
                 .links = program->relocatable || program->optimise_link || program->is_part,
                 .optimises = program->optimise_link || needs_ptx};

    for (const input *in = inputs; in < inputs + count; in++)
        if (in->kind != SOURCE_INPUT && !program->lists_files)
            link_add_binary(a, settings, in, &b.binaries);
    EACH (in, b.binaries)
        b.links |= link_is_incomplete(in) || in->is_opaque;
    for (const input *in = inputs; in < inputs + count; in++)
        if (in->kind == SOURCE_INPUT) add_unit(&b, in);

    if (program->lists_files) {
        for_each_unit(&b, unit_read);
    } else {
        compile_units(&b);
        (b.links && !program->is_part ? link_all : keep_apart)(&b);
    }

    kiln_target target = {arch_name(a, settings->arch),
                          settings->nvrtc->version,
                          b.codes.count,
                          b.codes.items,
                          b.kernels.count,
                          b.kernels.items,
                          b.variables.count,
                          b.variables.items};
    if (!program->lists_files) require_wanted(&b, &target);
    return product_of(&b, &target);
}
