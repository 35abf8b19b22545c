#include "entries.h"

#include "cc/record.h"
#include "compile/object/demangle.h"
#include "compile/object/spell.h"
#include "shadows.h"

#include <stdlib.h>

typedef struct finder {
    arena *memory;
    const host_half *half;
    const outline *outline;
    assembly *code;
    bool is_relocatable;
    entry_list found;
} finder;

/* NULL if source cannot spell it. */
static const char *exact_name(arena *a, const char *mangled) {
    const name_node *name = symbol_read(a, mangled, EXACT_STYLE).name;
    return name && !name->is_unspellable ? spell(a, name, EXACT_STYLE) : NULL;
}

/* ---- Kernels ---- */

/* The slot of `void k(int *)` is _ZZ1kPiE11kiln_slot_7, and that of extern "C" k _ZZ1kE11... */
static const char *function_around(arena *a, const char *slot, const char *own_name) {
    const char *end = own_name;
    while (end > slot && is_digit(end[-1]))
        end--;
    if (!text_starts(slot, "_ZZ") || end < slot + strlen("_ZZ1kE")) return NULL;

    const char *encoding = arena_copy(a, slot + 3, (size_t)(end - 1 - (slot + 3)));
    char *letters;
    size_t length = strtoul(encoding + (*encoding == 'L'), &letters, 10);
    return length == strlen(letters) ? letters : text_format(a, "_Z%s", encoding);
}

/* The function whose lambda or local type the name holds; NULL if there is none. */
static const declaration *home_of_local(const finder *f, const name_node *node) {
    if (!node || !node->is_unspellable) return NULL;
    if (node->kind == LOCAL_NODE) {
        const char *name = tree_unqualified_name(node->inner).text;
        EACH (d, namesakes_named(f->outline, name)->declarations)
            if ((*d)->at.body && !file_at(f->half->text, (*d)->name_at)->is_system) return *d;
    }

    const declaration *found = home_of_local(f, node->inner);
    if (!found) found = home_of_local(f, node->other);
    EACH (item, node->items)
        if (!found) found = home_of_local(f, *item);
    return found;
}

/* Host code is not read far enough to tell which launch made an instance. */
static const token *first_use(const finder *f, const declaration *kernel, const char *mangled) {
    const syntax *s = &f->outline->code;
    const declaration *home = home_of_local(f, symbol_read(f->memory, mangled, EXACT_STYLE).name);
    const token *fallback = &s->tokens[home ? home->name_at : kernel->name_at], *launch = NULL;

    size_t end = home ? home->at.end : s->count;
    for (size_t i = home ? home->at.body : kernel->at.end; i < end; i++) {
        if (symbol_at(s, i) != name_of(kernel) || !at_launch(s, step_over_name(s, i))) continue;
        if (launch) return fallback;
        launch = &s->tokens[i];
    }
    return launch ? launch : fallback;
}

static const char *instance_name(const finder *f, const declaration *d, const char *mangled,
                                 bool is_overloaded) {
    arena *a = f->memory;
    const char *name = exact_name(a, mangled);
    if (!name)
        throw_at(
            a, KILN_ERROR_COMPILE, first_use(f, d, mangled),
            "a template argument of the kernel \"%s\" is a lambda, a local type or a value of "
            "class type. NVRTC can build only instances that have a name. Write a struct outside "
            "the function instead, with a __device__ operator() or with constants",
            name_of(d)->text);
    return is_overloaded ? demangle_exact(a, mangled) : name;
}

static bool is_overloaded(const finder *f, const declaration *d) {
    size_t count = 0;
    EACH (other, namesakes_of(f->outline, name_of(d))->declarations)
        count += is_function(*other) && !(*other)->parent && !(*other)->is_specialisation &&
                 !(*other)->at.is_instantiation;
    return count > 1;
}

static void add_kernel(finder *f, assembly_symbol *slot, const char *own_name) {
    arena *a = f->memory;
    size_t number = strtoul(own_name + strlen(SLOT_NAME), NULL, 10);
    const char *mangled = function_around(a, slot->name, own_name);
    if (!mangled || !number || number > f->outline->declarations.count) return;
    const declaration *d = f->outline->declarations.items[number - 1];
    if (d->role != KERNEL) return;

    entry e = {.kind = CC_KERNEL,
               .is_instance = d->at.header_end || d->at.is_template,
               .is_librarys = file_at(f->half->text, d->name_at)->is_toolkits,
               .symbol = mangled,
               .function = mangled,
               .slot = slot->name,
               .where = &f->outline->code.tokens[d->name_at]};
    if (e.is_instance)
        e.name = instance_name(f, d, mangled, is_overloaded(f, d));
    else
        e.name = is_overloaded(f, d) ? demangle_whole(a, mangled) : demangle(a, mangled).name;
    if (!d->at.body)
        e.template_elsewhere = text_format(a, "%s%s", d->scope->path, name_of(d)->text);

    /* Without -rdc each unit has its own instance, which sees that unit's variables. */
    assembly_symbol *stub = map_get(&f->code->by_name, mangled);
    e.is_folded = slot->is_weak && (f->is_relocatable || !d->at.body);
    if (slot->is_weak && !e.is_folded) {
        slot->is_made_private = true;
        if (stub) stub->is_made_private = true;
    }
    if (!e.is_folded && !(stub && stub->is_defined)) e.symbol = NULL;
    PUSH(a, f->found, e);
}

/* ---- Variables ---- */

static const char *without_shadow_prefix(arena *a, const char *name) {
    const char *prefix = strstr(name, MANAGED_SHADOW);
    if (!prefix) return name;
    return text_format(a, "%.*s%s", (int)(prefix - name), name, prefix + strlen(MANAGED_SHADOW));
}

static void add_variable(finder *f, assembly_symbol *shadow) {
    arena *a = f->memory;
    if (text_starts(shadow->name, "_ZZ") || strchr(shadow->name, '.')) return;
    demangled read = demangle(a, shadow->name);
    if (read.tree.state != NO_PARAMS) return;

    const char *name = without_shadow_prefix(a, read.name);
    const declaration *d = map_get(&f->half->variables, arena_copy(a, name, strcspn(name, "<")));
    if (!d || d->at.has.managed != (name != read.name)) return;

    /* As under nvcc, two files may then each have a variable of one name. */
    shadow->is_made_private = !f->is_relocatable || d->at.has.shared;
    if (d->at.has.shared) return;

    entry e = {.kind = d->at.has.managed    ? CC_MANAGED_VARIABLE
                       : d->at.has.constant ? CC_CONSTANT_VARIABLE
                                            : CC_GLOBAL_VARIABLE,
               .name = name,
               .is_instance = d->at.is_template,
               .is_extern = d->at.has.is_extern,
               .symbol = shadow->name,
               .where = &f->outline->code.tokens[d->name_at]};
    PUSH(a, f->found, e);
}

entry_list entries_of(const host_half *half, assembly *code, bool is_relocatable) {
    finder f = {code->memory, half, &half->text->outline, code, is_relocatable, {0}};
    EACH (each, code->symbols) {
        assembly_symbol *defined = *each;
        if (!defined->is_defined) continue;

        const char *slot_name = strstr(defined->name, SLOT_NAME);
        if (slot_name)
            add_kernel(&f, defined, slot_name);
        else if (half->variables.count)
            add_variable(&f, defined);
    }
    return f.found;
}
