/* The layout of a bundle. Each function passes over one struct: it writes the one that it is
 * given, or reads a new one, and returns what it passed over. */
#include "image/bundle.h"

#include "base/kind.h"
#include "image/arch.h"
#include "image/record.h"

static const char magic[] = "\x89KILN\r\n\x1A";

#define START(r, type, given) \
    ((type *)((given) ? arena_copy((r)->memory, given, sizeof(type)) : NEW((r)->memory, type)))

/* Passes over a counted array of pointers; `pass` is an expression of `item`. */
#define PASS_LIST(r, type, count, items, pass) \
    do { \
        (count) = record_count(r, count); \
        const type **passed = NEW_ARRAY((r)->memory, const type *, count); \
        for (size_t i = 0; i < (count); i++) { \
            const type *item = (items) ? (items)[i] : NULL; \
            passed[i] = (pass); \
        } \
        (items) = passed; \
    } while (0)

static const kiln_field *pass_field(record *r, const kiln_field *given, int depth);

static const kiln_type *pass_type(record *r, const kiln_type *given, int depth) {
    record_expect(r, depth <= 2 * TYPE_DEPTH_LIMIT, "a type is nested too deeply");
    kiln_type *type = START(r, kiln_type, given);
    type->name = record_text(r, type->name);
    uint64_t kind = record_number(r, (uint64_t)type->kind);
    record_expect(r, kind <= KILN_KIND_STRUCT, "a type is of no known kind");
    type->kind = (kiln_kind)kind;
    type->is_const = record_number(r, type->is_const != 0) != 0;
    type->size = record_number(r, type->size);
    type->alignment = record_number(r, type->alignment);

    if (record_number(r, type->element != NULL))
        type->element = pass_type(r, type->element, depth + 1);
    PASS_LIST(r, kiln_field, type->field_count, type->fields, pass_field(r, item, depth + 1));

    size_t fixed_size = kind_size(type->kind);
    bool needs_element = type->kind == KILN_KIND_POINTER || type->kind == KILN_KIND_ARRAY;
    record_expect(r, (!fixed_size || type->size == fixed_size) && (!needs_element || type->element),
                  "a type contradicts itself");
    return type;
}

static const kiln_field *pass_field(record *r, const kiln_field *given, int depth) {
    kiln_field *field = START(r, kiln_field, given);
    field->name = record_text(r, field->name);
    field->offset = record_number(r, field->offset);
    field->type = pass_type(r, field->type, depth);
    return field;
}

/* Files from `kiln bind` hold fingerprints, so this can never change. It is FNV-1a over words. */
static const uint64_t NO_FINGERPRINT = 0xCBF29CE484222325U;

static uint64_t mix(uint64_t print, uint64_t word) {
    return (print ^ word) * 0x100000001B3U;
}

static uint64_t mix_type(uint64_t print, const kiln_type *type) {
    print = mix(mix(mix(print, (uint64_t)type->kind), type->size), type->alignment);
    if (type->element)
        print = mix_type(mix(print, (uint64_t)type->element->is_const), type->element);
    for (size_t i = 0; i < type->field_count; i++) {
        for (const char *c = type->fields[i]->name; *c; c++)
            print = mix(print, (unsigned char)*c);
        print = mix_type(mix(print, type->fields[i]->offset), type->fields[i]->type);
    }
    return print;
}

static size_t pass_code_index(record *r, size_t index, const kiln_target *target) {
    index = record_number(r, index);
    record_expect(r, index < target->code_count, "a name has no code");
    return index;
}

static const kiln_kernel_info *pass_kernel(record *r, const kiln_kernel_info *given,
                                           const kiln_target *target) {
    kiln_kernel_info *kernel = START(r, kiln_kernel_info, given);
    kernel->name = record_text(r, kernel->name);
    kernel->signature = record_text(r, kernel->signature);
    kernel->symbol = record_text(r, kernel->symbol);
    kernel->file = record_text(r, kernel->file);
    kernel->code = pass_code_index(r, kernel->code, target);
    PASS_LIST(r, kiln_field, kernel->param_count, kernel->params, pass_field(r, item, 0));
    PASS_LIST(r, char, kernel->alias_count, kernel->aliases, record_text(r, item));

    kernel->packed_size = 0;
    kernel->fingerprint = NO_FINGERPRINT;
    for (size_t i = 0; i < kernel->param_count; i++) {
        const kiln_field *param = kernel->params[i];
        record_expect(r,
                      param->offset >= kernel->packed_size &&
                          param->offset <= PARAMETER_BYTE_LIMIT &&
                          param->type->size <= PARAMETER_BYTE_LIMIT - param->offset,
                      "a parameter is out of place");
        kernel->packed_size = param->offset + param->type->size;
        kernel->fingerprint = mix_type(kernel->fingerprint, param->type);
    }
    return kernel;
}

static const kiln_variable_info *pass_variable(record *r, const kiln_variable_info *given,
                                               const kiln_target *target) {
    kiln_variable_info *variable = START(r, kiln_variable_info, given);
    variable->name = record_text(r, variable->name);
    variable->symbol = record_text(r, variable->symbol);
    variable->file = record_text(r, variable->file);
    variable->code = pass_code_index(r, variable->code, target);
    variable->type = pass_type(r, variable->type, 0);
    variable->fingerprint = mix_type(NO_FINGERPRINT, variable->type);
    return variable;
}

static const kiln_code *pass_code(record *r, const kiln_code *given) {
    kiln_code *code = START(r, kiln_code, given);
    span cubin = record_bytes(r, (span){code->cubin, code->cubin_size});
    const char *ptx = record_text(r, code->ptx);
    *code = (kiln_code){cubin.data, cubin.size, ptx && *ptx ? ptx : NULL};
    return code;
}

static const kiln_target *pass_target(record *r, const kiln_target *given) {
    kiln_target *t = START(r, kiln_target, given);
    t->arch = record_text(r, t->arch);
    record_expect(r, arch_parse(t->arch).number != 0, "an architecture has no valid name");
    t->compiler_version = (uint32_t)record_number(r, t->compiler_version);
    PASS_LIST(r, kiln_code, t->code_count, t->codes, pass_code(r, item));
    PASS_LIST(r, kiln_kernel_info, t->kernel_count, t->kernels, pass_kernel(r, item, t));
    PASS_LIST(r, kiln_variable_info, t->variable_count, t->variables, pass_variable(r, item, t));
    return t;
}

/* Returns the size of `long` on the system that built it. */
static uint64_t pass_image(record *r, kiln_image_info *info) {
    uint64_t long_size = record_number(r, sizeof(long));
    record_expect(r, long_size == 4 || long_size == 8, "it is from no known system");
    info->log = record_text(r, info->log);
    PASS_LIST(r, kiln_target, info->target_count, info->targets, pass_target(r, item));
    record_expect(r, info->target_count > 0, "it holds no code");
    return long_size;
}

/* The struct that `type` is or leads to, other than one of CUDA's vectors; else NULL. */
static const kiln_type *struct_in(const kiln_type *type) {
    while (type->element)
        type = type->element;
    return type->kind == KILN_KIND_STRUCT && type->size ? type : NULL;
}

/* Numbers and pointers are checked by kind and size, whichever system built the code. A struct is
 * checked by size alone, and padding can make that the same where its fields differ. */
static void warn_of_foreign_structs(const kiln_target *target, const char *origin, int long_size) {
    const kiln_type *found = NULL;
    for (size_t i = 0; !found && i < target->variable_count; i++)
        found = struct_in(target->variables[i]->type);
    for (size_t i = 0; i < target->kernel_count; i++)
        for (size_t p = 0; !found && p < target->kernels[i]->param_count; p++)
            found = struct_in(target->kernels[i]->params[p]->type);

    if (found)
        log_message(KILN_LOG_WARNING,
                    "%s was built on %s, where long has %d bytes. If a struct such as %s holds "
                    "one, its layout differs here; use int32_t or int64_t, or build on this system",
                    origin, long_size == 4 ? "Windows" : "Linux", long_size,
                    without_qualifiers(found->name));
}

span bundle_write(arena *a, const kiln_image_info *info) {
    record r = record_begin(a, magic);
    r.origin = "the new image";
    kiln_image_info copy = *info;
    pass_image(&r, &copy);
    return record_end(&r);
}

void bundle_read(arena *a, span bundle, const char *origin, kiln_image_info *info) {
    *info = (kiln_image_info){.bundle = bundle.data, .bundle_size = bundle.size};
    record r = record_open(a, &bundle, magic, origin);
    uint64_t long_size = pass_image(&r, info);
    record_expect(&r, r.unread.size == 0 && bundle.size == 0, "other bytes follow its end");

    if (long_size != sizeof(long))
        warn_of_foreign_structs(info->targets[0], origin, (int)long_size);
}
