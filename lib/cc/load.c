/* kiln_cc_load(): at an entry's first use, builds its group and registers that with the CUDA
 * runtime, as nvcc's objects do when they start. From then on the runtime does everything. */
#include "base/map.h"
#include "cc/fatbin.h"
#include "cc/units.h"
#include "os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

/* What the runtime keeps pointers to, until the program ends or the library is unloaded. */
typedef struct registration {
    struct registration *next_kept;
    arena memory;
    const cc_runtime *runtime;
    void **code;
    live_list entries;
} registration;

/* An entry that this load serves. */
typedef struct served {
    live_entry *live;
    size_t member;
    const char *symbol; /* NULL if this GPU's code lacks it. */
    size_t size;
} served;

typedef struct loader {
    live_entry *wanted;
    group_order order;
    LIST(served) entries;
    bool has_instances;
    LIST(group_code) codes;
    registration *registration;
    const void *wrapper;
} loader;

/* ---- What to build ---- */

static void require_one_copy(arena *a, const cc_record *user, record_list group) {
    EACH (member, group)
        if ((*member)->has_variables && (*member)->binary != user->binary)
            arena_throw(a, KILN_ERROR_LINK,
                        "%s uses device code of %s, which is in another shared library and has "
                        "device variables. Link the two into one library",
                        user->name, (*member)->name);
}

static void plan(arena *a, loader *l) {
    const cc_record *user = l->wanted->record;
    neighbourhood near = units_beside(a, user);
    record_list group =
        group_around(a, home_of(l->wanted->entry, user, near.records), near.records);
    require_one_copy(a, user, group);

    string_list *instances = NEW_ARRAY(a, string_list, group.count);
    EACH (each, near.entries) {
        live_entry *live = *each;
        size_t member = place_among(group, home_of(live->entry, live->record, near.records));
        if (member == group.count) continue;

        l->has_instances |= live->entry->is_instance;
        if (live->entry->definer) PUSH(a, instances[member], live->entry->name);
        if (live->state == NOT_LOADED) PUSH(a, l->entries, (served){live, member, NULL, 0});
    }
    l->order = (group_order){.members = group, .instances = instances};
}

static bool is_librarys(const cc_entry *entry) {
    return text_among(entry->name, "cub::* thrust::*");
}

/* An instance is built alone, and a unit's plain kernels are built together. So are the kernels of
 * Thrust and CUB: one algorithm takes several, and reading the library costs more than a kernel. */
static bool goes_with_wanted(const loader *l, const served *s) {
    const cc_entry *wanted = l->wanted->entry, *entry = s->live->entry;
    if (s->member != l->order.member_with_few || entry->kind != CC_KERNEL) return false;
    if (is_librarys(wanted)) return is_librarys(entry);
    return wanted->is_instance ? text_equal(entry->name, wanted->name) : !entry->is_instance;
}

/* Without variables, nothing ties a group's kernels to one piece of code. */
static void choose_few(arena *a, loader *l) {
    if (!l->has_instances) return;
    EACH (member, l->order.members)
        if ((*member)->has_variables) return;

    EACH (s, l->entries)
        if (s->live == l->wanted) l->order.member_with_few = s->member;
    EACH (s, l->entries)
        if (goes_with_wanted(l, s)) PUSH(a, l->order.few, s->live->entry->name);
}

static void serve_only_few(loader *l) {
    size_t kept = 0;
    EACH (s, l->entries)
        if (goes_with_wanted(l, s)) l->entries.items[kept++] = *s;
    l->entries.count = kept;
}

static string_list kinds_of_gpu(arena *a) {
    int32_t count;
    arena_check(a, kiln_gpu_count(&count));

    /* Asking for the first GPU says why there is none. */
    string_list archs = {0};
    map seen = {0};
    for (int32_t i = 0; i < MAX(count, 1); i++) {
        kiln_device *device;
        kiln_device_info info = {.size = sizeof info};
        arena_check(a, kiln_device_get(text_format(a, "cuda:%d", i), &device));
        arena_check(a, kiln_device_get_info(device, &info));
        if (map_add(a, &seen, info.arch)) PUSH(a, archs, info.arch);
    }
    return archs;
}

/* A GPU that cannot have code, such as an old one for the display, must not stop the others. */
typedef struct gpu_job {
    group_order order;
    const char *gpu;
    group_code code;
} gpu_job;

static void build_for_gpu(arena *a, void *context) {
    gpu_job *job = context;
    job->code = code_for(a, job->order, job->gpu);
}

static void build(arena *a, void *context) {
    loader *l = context;
    string_list gpus = kinds_of_gpu(a);
    l->order.needs_cubin = gpus.count > 1;

    kiln_status status = KILN_OK;
    EACH (gpu, gpus) {
        gpu_job job = {.order = l->order, .gpu = *gpu};
        status = arena_run(a, build_for_gpu, &job);
        if (status == KILN_OK) PUSH(a, l->codes, job.code);
    }
    if (!l->codes.count) arena_rethrow(a, status);
}

/* ---- Symbols ---- */

static bool find_variable(served *s, const kiln_target *listing) {
    for (size_t i = 0; i < listing->variable_count; i++) {
        const kiln_variable_info *variable = listing->variables[i];
        if (!text_equal(variable->name, s->live->entry->name)) continue;
        s->symbol = variable->symbol;
        s->size = variable->type->size;
        return true;
    }
    return false;
}

static void find_symbol(arena *a, const loader *l, served *s) {
    const kiln_target **listings = l->codes.items->listings;
    if (s->live->entry->kind == CC_KERNEL) {
        const kiln_kernel_info *kernel;
        arena_check(a, kiln_target_kernel(listings[s->member], s->live->entry->name, &kernel));
        s->symbol = kernel->symbol;
        return;
    }

    /* One that this unit declares `extern` is another member's. */
    bool is_found = find_variable(s, listings[s->member]);
    for (size_t i = 0; !is_found && i < l->order.members.count; i++)
        is_found = find_variable(s, listings[i]);
}

/* ---- Registering ---- */

static void keep_for_runtime(arena *a, void *context) {
    loader *l = context;
    l->wrapper = fatbin_wrapper(a, l->codes.items, l->codes.count);
    EACH (s, l->entries) {
        if (s->symbol) s->symbol = text_copy(a, s->symbol);
        PUSH(a, l->registration->entries, s->live);
    }
}

static void free_registration(registration *r) {
    arena_release(&r->memory);
    free(r);
}

static bool is_exiting;
static registration *kept_at_exit;

static void note_exit(void) {
    is_exiting = true;
}

/* This runs before the destructors of objects that were made before the first use. At exit the code
 * stays for them, as under nvcc. When a library is unloaded it cannot, and their calls fail. */
static void unregister(void *context) {
    registration *r = context;
    if (is_exiting) {
        r->next_kept = kept_at_exit;
        kept_at_exit = r;
        return;
    }

    EACH (live, r->entries)
        (*live)->state = FAILED;
    r->runtime->unregister_code(r->code);
    free_registration(r);
}

static void register_entry(const registration *r, const served *s) {
    const cc_entry *entry = s->live->entry;
    if (entry->kind == CC_KERNEL)
        r->runtime->register_kernel(r->code, host_address_of(entry), s->symbol, s->symbol, -1, NULL,
                                    NULL, NULL, NULL, NULL);
    else if (entry->kind == CC_MANAGED_VARIABLE)
        r->runtime->register_managed(r->code, &s->live->memory, s->symbol, s->symbol, 0, s->size, 0,
                                     0);
    else
        r->runtime->register_variable(r->code, entry->address, s->symbol, s->symbol, 0, s->size,
                                      entry->kind == CC_CONSTANT_VARIABLE, 0);
}

static void register_group(arena *a, loader *l) {
    const cc_record *user = l->wanted->record;
    registration *r = calloc(1, sizeof *r);
    if (!r) arena_rethrow(a, fail_out_of_memory());
    r->runtime = &user->runtime;
    l->registration = r;

    kiln_status status = arena_run(&r->memory, keep_for_runtime, l);
    if (status != KILN_OK) {
        free_registration(r);
        arena_rethrow(a, status);
    }

    r->code = r->runtime->register_code(l->wrapper);
    EACH (s, l->entries)
        if (s->symbol) register_entry(r, s);
    r->runtime->finish_code(r->code);

    /* Not in a destructor, since those run after the runtime has ended. */
    user->at_unload(unregister, r, user->binary);
    (void)atexit(note_exit); /* The last to be added runs first. */
    EACH (s, l->entries) {
        s->live->code = r->code;
        s->live->state = LOADED;
    }
}

static void load(arena *a, void *context) {
    loader l = {.wanted = context};
    claim_hold(a, text_format(a, "the code of %p", l.wanted->record->binary));
    if (l.wanted->state != NOT_LOADED) return;

    plan(a, &l);
    choose_few(a, &l);

    /* An instance that is new to its unit may reach a variable after all. */
    if (!l.order.few.count || arena_attempt(a, build, &l) != KILN_OK) {
        l.order.few.count = 0;
        build(a, &l);
    }
    EACH (code, l.codes)
        if (code->has_only_few) serve_only_few(&l);

    EACH (s, l.entries)
        find_symbol(a, &l, s);
    lock_hold(a, LOCK_CC_REGISTERING);
    register_group(a, &l);
}

kiln_status kiln_cc_load(const void *address, void **result) {
    REQUIRE_RESULT(result);
    live_entry *live;
    TRY(units_find(address, &live));
    if (!live) return KILN_OK;

    /* A launch in a loop must not compile again at each turn. */
    kiln_status status = live->state == NOT_LOADED ? arena_scoped(load, live) : KILN_OK;
    if (status != KILN_OK)
        atomic_compare_exchange_strong(&live->state, &(entry_state){NOT_LOADED}, FAILED);
    if (live->state != LOADED) return status;

    bool is_managed = live->entry->kind == CC_MANAGED_VARIABLE;
    if (is_managed) live->record->runtime.start_code(live->code);
    *result = is_managed ? live->memory : host_address_of(live->entry);
    return KILN_OK;
}
