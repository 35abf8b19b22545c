#include "text.h"

#include "base/kind.h"
#include "command.h"
#include "os/file.h"
#include "request.h"
#include "types.h"

#include <stdlib.h>

typedef struct writer {
    arena *memory;
    const binding_plan *plan;
    c_types types;
    buffer prototypes, functions, kernel_table, variable_table;
    size_t kernel_count;
    size_t empty_bytes; /* Of the largest parameter that has no data. */
    map owners;         /* What each function is for, by the words of its name. */
} writer;

static const char *quoted(arena *a, const char *text, size_t size) {
    buffer literal = {0};
    buffer_text(a, &literal, "\"");
    buffer_escape(a, &literal, text, size);
    buffer_text(a, &literal, "\"");
    return literal.items;
}

#define QUOTED(w, text) quoted((w)->memory, text, strlen(text))

enum { LINE_WIDTH = 100 };

/* Ends `start` with the items and `end`, wrapped to stand under the first where there is room. */
static const char *wrapped(arena *a, const char *start, string_list items, const char *separator,
                           const char *end) {
    enum { INDENT = 8 };
    size_t indent = strlen(start);
    EACH (item, items)
        if (indent + strlen(*item) + strlen(end) > LINE_WIDTH) indent = INDENT;

    buffer text = {0};
    buffer_text(a, &text, start);
    size_t column = strlen(start);
    for (size_t i = 0; i < items.count; i++) {
        const char *gap = i > 0 ? " " : "";
        const char *item =
            text_format(a, "%s%s", items.items[i], i + 1 < items.count ? separator : end);
        if (column + strlen(gap) + strlen(item) > LINE_WIDTH) {
            buffer_format(a, &text, "\n%*s%s", (int)indent, "", item);
            column = indent + strlen(item);
        } else {
            buffer_format(a, &text, "%s%s", gap, item);
            column += strlen(gap) + strlen(item);
        }
    }
    return text.items;
}

/* `params` has a line for each. */
static void add_function(writer *w, const char *comment, const char *name, const char *params,
                         const char *body) {
    arena *a = w->memory;
    const char *start = text_format(a, "kiln_status %s(", name);
    string_list list = text_split(a, params, '\n');
    buffer_format(a, &w->prototypes, "%s\n%s\n\n",
                  wrapped(a, "/* ", text_split(a, c_comment(a, comment), ' '), "", " */"),
                  wrapped(a, start, list, ",", ");"));
    buffer_format(a, &w->functions, "\n%s\n%s}\n", wrapped(a, start, list, ",", ") {"), body);
}

/* Numbers would tell two apart, but could move from one to the other as the sources grow. */
static const char *function_name(writer *w, const char *for_c, const char *name, const char *file) {
    arena *a = w->memory;
    const char *words = c_words(a, for_c);
    const char *other = map_get(&w->owners, words);
    if (other)
        command_fail(a,
                     "%s and %s in %s would both give the function %s_%s; rename one, or bind the "
                     "files separately",
                     other, name, file, w->plan->prefix, words);
    map_put(a, &w->owners, words, text_format(a, "%s in %s", name, file));
    return c_unique_name(&w->types, words);
}

static void add_bound_name(writer *w, buffer *table, const char *name, uint64_t fingerprint) {
    buffer_format(w->memory, table, "    {%s, UINT64_C(0x%016llx)},\n", QUOTED(w, name),
                  (unsigned long long)fingerprint);
}

/* ---- Kernels ---- */

static const kiln_kernel_info *required_kernel(writer *w, const char *name) {
    const kiln_kernel_info *kernel;
    command_check(w->memory, kiln_target_kernel(w->plan->target, name, &kernel));
    return kernel;
}

typedef struct bound_name {
    const char *lookup; /* What the program asks its module for. */
    const char *for_c;  /* What the C function is named after. */
} bound_name;

/* For a name that two files have: "src/a.cu:k", and the function NAME_a_k. */
static bound_name with_file(arena *a, const char *name, const char *file) {
    const char *last = path_name(file);
    return (bound_name){text_format(a, "%s:%s", file, name),
                        text_format(a, "%.*s %s", (int)strcspn(last, "."), last, name)};
}

/* The shortest spelling that picks it. */
static bound_name name_of_kernel(writer *w, const kiln_kernel_info *kernel) {
    arena *a = w->memory;
    bool is_overloaded = false, is_in_another_file = false;
    for (size_t i = 0; i < w->plan->target->kernel_count; i++) {
        const kiln_kernel_info *other = w->plan->target->kernels[i];
        if (other == kernel) continue;
        if (text_equal(other->signature, kernel->signature))
            is_in_another_file = true;
        else if (text_equal(other->name, kernel->name))
            is_overloaded = true;
    }

    const char *name = is_overloaded ? kernel->signature : kernel->name;
    if (is_in_another_file) return with_file(a, name, kernel->file);
    if (is_overloaded) return (bound_name){name, name};

    /* The user's own spelling of template arguments holds on every system, as in hash<uint64_t>. */
    EACH (given, w->plan->sources.kernels) {
        if (!text_ends(*given, ">") || required_kernel(w, *given) != kernel) continue;
        name = text_format(a, "%.*s%s", (int)strcspn(name, "<"), name, strchr(*given, '<'));
        break;
    }
    return (bound_name){name, name};
}

/* The driver copies an argument, so it need not have a CUtensorMap's alignment on the host. */
static const char *declare_param(writer *w, const kiln_type *type, const char *name) {
    if (text_equal(without_qualifiers(type->name), "CUtensorMap_st"))
        return text_format(w->memory, "kiln_tensor_map %s", name);
    return c_declare(&w->types, type, name);
}

static void add_kernel(writer *w, const kiln_kernel_info *kernel) {
    arena *a = w->memory;
    buffer params = {0};
    string_list addresses = {0};
    map names = {0};
    map_add(a, &names, "shape");
    for (size_t i = 0; i < kernel->param_count; i++) {
        const kiln_type *type = kernel->params[i]->type;
        if (is_empty_struct(type)) {
            PUSH(a, addresses, "kiln_empty");
            w->empty_bytes = MAX(w->empty_bytes, type->size);
            continue;
        }

        const char *name = c_local_name(a, kernel->params[i]->name);
        if (!*name) name = text_format(a, "arg%zu", i + 1);
        while (!map_add(a, &names, name))
            name = text_format(a, "%s_", name);

        buffer_format(a, &params, "\n%s", declare_param(w, type, name));
        PUSH(a, addresses, text_format(a, "&%s", name));
    }
    PUSH(a, addresses, "NULL");

    bound_name name = name_of_kernel(w, kernel);
    add_bound_name(w, &w->kernel_table, name.lookup, kernel->fingerprint);

    const char *function = function_name(w, name.for_c, kernel->signature, kernel->file);
    const char *array = wrapped(a, "    const void *const kiln_args[] = {", addresses, ",", "};");
    const char *body =
        text_format(a, "%s\n    return kiln_binding_launch(&kiln_bound, %zu, shape, kiln_args);\n",
                    array, w->kernel_count);
    add_function(w, kernel->signature, function,
                 text_format(a, "const kiln_shape *shape%s", buffer_string(&params)), body);
    w->kernel_count++;
}

/* ---- Variables ---- */

typedef struct accessor {
    const char *word;    /* In the function's name. */
    const char *comment; /* What its comment starts with. */
    const char *call;    /* The end of kiln_module_write or kiln_module_read. */
    bool takes_const;
} accessor;

static const accessor setter = {"set", "Writes", "write", true};
static const accessor getter = {"get", "Reads", "read", false};

static void add_accessor(writer *w, const kiln_variable_info *variable, bound_name name,
                         accessor kind) {
    arena *a = w->memory;

    /* "float table[4][4]" is passed as a "float *". */
    kiln_type element = *variable->type;
    while (element.kind == KILN_KIND_ARRAY)
        element = *element.element;
    element.is_const = kind.takes_const;
    kiln_type pointer = {.kind = KILN_KIND_POINTER, .element = &element};
    const char *value = c_declare(&w->types, &pointer, "value");

    const char *for_c = text_format(a, "%s %s", kind.word, name.for_c);
    const char *function = function_name(w, for_c, variable->name, variable->file);
    const char *comment =
        text_format(a, "%s all of %s (%s).", kind.comment, variable->name, variable->type->name);
    const char *params = text_format(a, "kiln_device *device\n%s\nkiln_stream stream", value);
    const char *body = text_format(
        a,
        "    kiln_module *module;\n"
        "    kiln_status status = kiln_binding_module(&kiln_bound, device, &module);\n"
        "    return status ? status : kiln_module_%s(module, %s, value, %zu, stream);\n",
        kind.call, QUOTED(w, name.lookup), variable->type->size);
    add_function(w, comment, function, params, body);
}

static bound_name name_of_variable(writer *w, const kiln_variable_info *variable) {
    for (size_t i = 0; i < w->plan->target->variable_count; i++) {
        const kiln_variable_info *other = w->plan->target->variables[i];
        if (other != variable && text_equal(other->name, variable->name))
            return with_file(w->memory, variable->name, variable->file);
    }
    return (bound_name){variable->name, variable->name};
}

static void add_variable(writer *w, const kiln_variable_info *variable) {
    /* Its accessors take a pointer, but the caller needs the whole type. */
    c_declare(&w->types, variable->type, "value");

    bound_name name = name_of_variable(w, variable);
    add_bound_name(w, &w->variable_table, name.lookup, variable->fingerprint);
    if (!variable->type->is_const) add_accessor(w, variable, name, setter);
    add_accessor(w, variable, name, getter);
}

/* ---- The files ---- */

static const char layout_macros[] =
    "#ifndef KILN_BOUND_CHECK\n"
    "#ifdef _MSC_VER\n#define KILN_BOUND_ALIGN(bytes) __declspec(align(bytes))\n"
    "#define KILN_BOUND_ALIGNMENT(type) __alignof(type)\n"
    "#else\n#define KILN_BOUND_ALIGN(bytes) __attribute__((aligned(bytes)))\n"
    "#define KILN_BOUND_ALIGNMENT(type) __alignof__(type)\n#endif\n"
    "#define KILN_BOUND_CHECK(type, holds) typedef char type##_has_the_device_layout[(holds) ? 1 : "
    "-1]\n"
    "#endif\n\n";

static void write_header(writer *w, buffer *out) {
    arena *a = w->memory;
    const char *prefix = w->plan->prefix;
    buffer_format(a, out,
                  "%s\n#ifndef KILN_BOUND_%s_H\n#define KILN_BOUND_%s_H\n\n#include "
                  "<kiln/kiln.h>\n#include <stdbool.h>\n\n"
                  "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n",
                  BINDING_BANNER, prefix, prefix);
    if (w->types.forward.count)
        buffer_format(a, out, "%s%s\n%s", layout_macros, w->types.forward.items,
                      buffer_string(&w->types.definitions));
    buffer_format(a, out, "%s#ifdef __cplusplus\n}\n#endif\n\n#endif\n", w->prototypes.items);
}

/* In lines, since C limits the length of one string. */
static void write_sources(writer *w, buffer *out) {
    enum { LONGEST_PART = 1000 };
    arena *a = w->memory;
    buffer table = {0};
    EACH (file, w->plan->sources.files) {
        size_t index = (size_t)(file - w->plan->sources.files.items);
        buffer_format(a, out, "static const char *const kiln_file_%zu[] = {\n", index);
        for (const char *c = file->text; *c;) {
            size_t length = 1;
            while (length < LONGEST_PART && c[length] && c[length - 1] != '\n')
                length++;
            buffer_text(a, out, "    \"");
            buffer_escape(a, out, c, length);
            buffer_text(a, out, "\",\n");
            c += length;
        }
        buffer_text(a, out, "    NULL};\n\n");
        buffer_format(a, &table, "    {%s, kiln_file_%zu},\n", QUOTED(w, file->name), index);
    }

    buffer_format(a, out, "static const kiln_bound_file kiln_files[] = {\n%s    {NULL, NULL}};\n\n",
                  buffer_string(&table));
    buffer_text(a, out, "static const char *const kiln_words[] = {\n");
    EACH (word, w->plan->sources.words)
        buffer_format(a, out, "    %s,\n", QUOTED(w, *word));
    buffer_text(a, out, "    NULL};\n\n");
}

static void write_source(writer *w, buffer *out) {
    enum { BYTES_A_LINE = (LINE_WIDTH - 4) / 4 };
    arena *a = w->memory;
    span bundle = w->plan->bundle;
    buffer_format(a, out, "%s\n#include \"%s\"\n\n", BINDING_BANNER, w->plan->header_name);
    write_sources(w, out);

    if (w->empty_bytes)
        buffer_format(a, out, "static const char kiln_empty[%zu] = {0};\n\n", w->empty_bytes);
    if (bundle.size) buffer_text(a, out, "static const unsigned char kiln_bundle[] = {");
    for (size_t i = 0; i < bundle.size; i++)
        buffer_format(a, out, "%s%d,", i % BYTES_A_LINE ? "" : "\n    ",
                      (unsigned char)bundle.data[i]);
    if (bundle.size) buffer_text(a, out, "\n};\n\n");

    buffer_format(a, out,
                  "static const kiln_bound_name kiln_kernels[] = {\n%s    {NULL, 0}};\n\n"
                  "static const kiln_bound_name kiln_variables[] = {\n%s    {NULL, 0}};\n\n"
                  "static kiln_binding kiln_bound = {\n    sizeof(kiln_binding), kiln_words, "
                  "kiln_files, kiln_kernels, kiln_variables,\n    %s, NULL};\n%s",
                  buffer_string(&w->kernel_table), buffer_string(&w->variable_table),
                  bundle.size ? "kiln_bundle, sizeof kiln_bundle" : "NULL, 0", w->functions.items);
}

static int by_signature(const void *left, const void *right) {
    const kiln_kernel_info *l = *(const kiln_kernel_info *const *)left;
    const kiln_kernel_info *r = *(const kiln_kernel_info *const *)right;
    int by_file = strcmp(l->file, r->file);
    return by_file ? by_file : strcmp(l->signature, r->signature);
}

void binding_write(arena *a, const binding_plan *plan, buffer *header, buffer *source) {
    writer w = {.memory = a, .plan = plan, .types = {.memory = a, .prefix = plan->prefix}};
    const kiln_target *target = plan->target;
    const kiln_kernel_info **kernels =
        arena_copy(a, target->kernels, target->kernel_count * sizeof(void *));
    qsort(kernels, target->kernel_count, sizeof(void *), by_signature);

    for (size_t i = 0; i < target->kernel_count; i++)
        for (size_t p = 0; p < kernels[i]->param_count; p++)
            c_survey(&w.types, kernels[i]->params[p]->type, kernels[i]->file);
    for (size_t i = 0; i < target->variable_count; i++)
        c_survey(&w.types, target->variables[i]->type, target->variables[i]->file);

    add_function(&w,
                 "Lends the module that all these functions share on a device, and builds it the "
                 "first time.",
                 c_unique_name(&w.types, "module"), "kiln_device *device\nkiln_module **module",
                 "    return kiln_binding_module(&kiln_bound, device, module);\n");
    for (size_t i = 0; i < target->kernel_count; i++)
        if (!text_among(kernels[i]->name, "cub::* thrust::*")) add_kernel(&w, kernels[i]);
    if (!w.kernel_count) command_fail(a, "there is no kernel to bind; " TEMPLATE_ADVICE);
    for (size_t i = 0; i < target->variable_count; i++)
        add_variable(&w, target->variables[i]);

    c_warn(&w.types);
    write_header(&w, header);
    write_source(&w, source);
}
