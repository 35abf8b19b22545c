#include "layouts.h"

#include "base/kind.h"
#include "cc/record.h"
#include "compile/object/demangle.h"
#include "os/file.h"

#include <stdlib.h>

#define CLAIM_MARK "kiln-claim-"

/* No option of the host compiler's changes these. */
#define FIXED_TYPES \
    "void bool char short int long float double __int128 dim3 __half __half2 __nv_bfloat16 " \
    "__nv_bfloat162"
#define VECTOR_STEMS "char short int long longlong float double"

/* What the device half says of a type, as a condition for the host compiler. */
typedef struct claim {
    const char *condition, *type, *fact;
    const entry *user;
} claim;

typedef struct checker {
    arena *memory;
    const entry *user;
    map seen;
    LIST(claim) claims;
} checker;

static bool is_fixed(arena *a, const char *name) {
    string_list words = text_split(a, name, ' ');
    if (text_ends(name, "long double")) return false;

    EACH (word, words) {
        const char *stem = *word + (**word == 'u');
        stem = arena_copy(a, stem, strcspn(stem, "1234"));
        bool is_vector = text_among(stem, VECTOR_STEMS) && strlen(*word) <= strlen(stem) + 2;
        if (!is_vector && !text_among(*word, FIXED_TYPES " const volatile signed unsigned"))
            return false;
    }
    return true;
}

static void add_claim(checker *c, const kiln_type *type, const char *expression, size_t value,
                      const char *fact) {
    PUSH(
        c->memory, c->claims,
        (claim){text_format(c->memory, "%s == %zu", expression, value), type->name, fact, c->user});
}

static void survey(checker *c, const kiln_type *type) {
    arena *a = c->memory;
    if (type->kind == KILN_KIND_POINTER || type->kind == KILN_KIND_ARRAY) {
        if (type->element) survey(c, type->element);
        return;
    }

    /* Behind a pointer that has been followed before, a type comes without its fields. */
    const char *key = text_format(a, "%zu %s", type->field_count, type->name);
    if (!type->size || is_fixed(a, type->name) || !map_add(a, &c->seen, key)) return;

    const char *alias = text_format(a, "kiln_as_is<%s>", type->name);
    add_claim(c, type, text_format(a, "sizeof(%s)", alias), type->size,
              text_format(a, "%zu bytes", type->size));
    add_claim(c, type, text_format(a, "alignof(%s)", alias), type->alignment,
              text_format(a, "an alignment of %zu", type->alignment));

    for (size_t i = 0; !is_empty_struct(type) && i < type->field_count; i++) {
        const kiln_field *field = type->fields[i];
        add_claim(c, type, text_format(a, "__builtin_offsetof(%s, %s)", alias, field->name),
                  field->offset, text_format(a, "\"%s\" at byte %zu", field->name, field->offset));
        if (field->type->size)
            add_claim(c, type, text_format(a, "sizeof(((%s *)0)->%s)", alias, field->name),
                      field->type->size,
                      text_format(a, "%zu bytes in \"%s\"", field->type->size, field->name));
        survey(c, field->type);
    }
}

static void survey_kernel(checker *c, const kiln_target *device, const entry *e) {
    arena *a = c->memory;
    const kiln_kernel_info *kernel;
    if (kiln_target_kernel(device, e->name, &kernel) != KILN_OK)
        throw_at(a, KILN_ERROR_COMPILE, e->where,
                 "the host half has the kernel %s, but the device half does not. Its declaration "
                 "must not depend on __CUDA_ARCH__",
                 e->name);

    /* A template's symbol spells its parameters as they were written, so it cannot be compared. */
    const char *on_host = demangle_whole(a, e->function),
               *on_device = demangle_whole(a, kernel->symbol);
    if (!e->is_instance && !text_equal(on_host, on_device))
        throw_at(a, KILN_ERROR_COMPILE, e->where,
                 "this kernel is %s on the host, but %s on the device", on_host, on_device);

    for (size_t i = 0; i < kernel->param_count; i++)
        survey(c, kernel->params[i]->type);
}

static void survey_variable(checker *c, const kiln_target *device, const entry *e) {
    for (size_t i = 0; i < device->variable_count; i++) {
        if (!text_equal(device->variables[i]->name, e->name)) continue;
        survey(c, device->variables[i]->type);
        return;
    }

    /* Any other variable that is missing makes the runtime's call fail. */
    if (e->kind == CC_MANAGED_VARIABLE && !e->is_extern)
        throw_at(c->memory, KILN_ERROR_COMPILE, e->where,
                 "the host half has the managed variable %s, but the device half does not. Its "
                 "declaration must not depend on __CUDA_ARCH__",
                 e->name);
}

/* An error of any other kind means that the host half cannot name the type, and so never reads it.
 */
static void try_claims(tools *t, const checker *c, span host) {
    arena *a = t->memory;
    buffer text = {0};
    buffer_add(a, &text, host.data, host.size);
    buffer_text(a, &text, "\n# 1 \"<layouts>\"\ntemplate <class T> using kiln_as_is = T;\n");
    for (size_t i = 0; i < c->claims.count; i++)
        buffer_format(a, &text, "static_assert(%s, \"" CLAIM_MARK "\" \"%zu\");\n",
                      c->claims.items[i].condition, i);

    string_list words = compiler_command(t, CUDA_SOURCE);
    const char *log = scratch_name(t, ".log");
    WORDS(a, words, "-fsyntax-only", "-fno-access-control", "-w", "-Wno-fatal-errors",
          scratch_file(t, ".ii", (span){text.items, text.count}));
    if (tool_try(t, words, log)) return;

    /* The mark meets its number only in the message, and not where the line is quoted. */
    const char *said = file_require(a, log, TEXT_BYTE_LIMIT).data;
    while ((said = strstr(said, CLAIM_MARK))) {
        said += strlen(CLAIM_MARK);
        size_t number = strtoul(said, NULL, 10);
        if (!is_digit(*said) || number >= c->claims.count) continue;

        const claim *broken = &c->claims.items[number];
        throw_at(a, KILN_ERROR_COMPILE, broken->user->where,
                 "the type \"%s\", which %s uses, has %s on the device but not on the host. Its "
                 "layout must depend neither on __CUDA_ARCH__ nor on the host compiler's options",
                 broken->type, broken->user->name, broken->fact);
    }
}

void layouts_check(tools *t, span host, const kiln_target *device, entry_list entries) {
    checker c = {.memory = t->memory};
    EACH (e, entries) {
        c.user = e;
        if (e->kind != CC_KERNEL)
            survey_variable(&c, device, e);
        else if (!e->template_elsewhere)
            survey_kernel(&c, device, e);
    }
    if (c.claims.count) try_claims(t, &c, host);
}
