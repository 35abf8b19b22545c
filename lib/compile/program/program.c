#include "compile/program/program.h"

#include "base/handles.h"
#include "image/lookup.h"
#include "os/file.h"

#include <stdlib.h>

enum { NAME_LIMIT = 8192, DEFAULT_STANDARD = 17 };

kiln_status kiln_program_create(kiln_program **program) {
    REQUIRE_RESULT(program);
    *program = calloc(1, sizeof **program);
    if (!*program) return fail_out_of_memory();
    (*program)->references = 1;
    (*program)->standard = DEFAULT_STANDARD;
    return KILN_OK;
}

void kiln_program_destroy(kiln_program *program) {
    if (!program || --program->references) return;
    arena_release(&program->memory);
    free(program);
}

static void keep_alive(arena *a, void *program) {
    ((kiln_program *)program)->references++;
    own_program(a, program);
}

#define COPY_LIST(list) \
    do { \
        __typeof__(list) original = (list); \
        memset(&(list), 0, sizeof(list)); \
        EACH (item, original) \
            PUSH(a, list, *item); \
    } while (0)

/* Texts never change, so they stay in the original. */
static void copy_lists(arena *a, void *context) {
    kiln_program *p = context;
    COPY_LIST(p->units);
    COPY_LIST(p->headers);
    COPY_LIST(p->include_folders);
    COPY_LIST(p->first_includes);
    COPY_LIST(p->archs);

    string_list *texts[] = {&p->wanted,           &p->macros,         &p->unknown_macro_sources,
                            &p->skipped_headers,  &p->compiler_flags, &p->linker_flags,
                            &p->wanted_variables, &p->notes,          &p->keyed_options,
                            &p->source_paths};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        COPY_LIST(*texts[i]);

    map *by_name = &p->header_texts;
    by_name->entries = arena_copy(a, by_name->entries, by_name->capacity * sizeof(map_entry));
}

kiln_status program_copy(const kiln_program *original, kiln_program **copy) {
    TRY(kiln_program_create(copy));
    size_t shared = offsetof(kiln_program, units);
    memcpy((char *)*copy + shared, (const char *)original + shared, sizeof *original - shared);
    (*copy)->given_up = NULL;
    (*copy)->only_cached = false;

    kiln_status status = arena_run(&(*copy)->memory, keep_alive, (void *)original);
    if (status == KILN_OK) status = arena_run(&(*copy)->memory, copy_lists, *copy);
    if (status == KILN_OK) return KILN_OK;
    kiln_program_destroy(*copy);
    *copy = NULL;
    return status;
}

kiln_status program_share_frozen(kiln_program *program, const kiln_program *donor) {
    TRY(arena_run(&program->memory, keep_alive, (void *)donor));
    program->frozen = donor->frozen;
    return KILN_OK;
}

static input_kind kind_of(const char *path) {
    static const char *const endings[] = {[PTX_INPUT] = ".ptx",
                                          [CUBIN_INPUT] = ".cubin",
                                          [FATBIN_INPUT] = ".fatbin",
                                          [OBJECT_INPUT] = ".o .obj",
                                          [ARCHIVE_INPUT] = ".a .lib"};
    const char *ending = strrchr(path, '.');
    for (input_kind kind = PTX_INPUT; ending && kind <= ARCHIVE_INPUT; kind++)
        if (text_among(ending, endings[kind])) return kind;
    return SOURCE_INPUT;
}

place program_place(arena *a, const kiln_program *program, const char *name) {
    return (place){text_copy(a, name), program->is_embedded ? NULL : path_absolute(a, name)};
}

/* One relative name means another file after a change of folder. */
static bool is_same_place(place left, place right) {
    if (!text_equal(left.name, right.name)) return false;
    return left.path && right.path ? text_equal(left.path, right.path) : left.path == right.path;
}

void program_add_file(arena *a, kiln_program *program, const char *path) {
    if (!*path) arena_throw(a, KILN_ERROR_ARGUMENT, "a file's name is empty");

    input unit = {.where = program_place(a, program, path), .kind = kind_of(path)};
    if (program->is_embedded) {
        const char *text = map_get(&program->header_texts, path_tidy(a, path));
        if (!text) arena_throw(a, KILN_ERROR_FILE, "%s is not among the embedded files", path);
        unit.content = (span){text, strlen(text)};
    }

    /* A file that is named twice is built once. */
    EACH (earlier, program->units)
        if (is_same_place(earlier->where, unit.where)) return;
    PUSH(a, program->units, unit);
}

void program_add_cubin(arena *a, kiln_program *program, const char *name, span cubin) {
    PUSH(a, program->units, (input){{name, NULL}, CUBIN_INPUT, cubin});
}

typedef struct addition {
    kiln_program *program;
    const char *name, *text;
} addition;

static void add_file(arena *a, void *context) {
    addition *add = context;
    program_add_file(a, add->program, add->name);
}

static input copy_input(arena *a, const addition *add) {
    size_t size = strnlen(add->text, SOURCE_BYTE_LIMIT + 1);
    if (!*add->name) arena_throw(a, KILN_ERROR_ARGUMENT, "the name of a source is empty");
    if (size > SOURCE_BYTE_LIMIT)
        arena_throw(a, KILN_ERROR_LIMIT, "%s is larger than the limit of %d MiB", add->name,
                    SOURCE_BYTE_LIMIT >> 20);

    return (input){.where = {text_copy(a, add->name), NULL},
                   .kind = kind_of(add->name) == PTX_INPUT ? PTX_INPUT : SOURCE_INPUT,
                   .content = {arena_copy(a, add->text, size), size}};
}

static void add_source(arena *a, void *context) {
    addition *add = context;
    PUSH(a, add->program->units, copy_input(a, add));
}

static void add_header(arena *a, void *context) {
    addition *add = context;
    input header = copy_input(a, add);
    PUSH(a, add->program->headers, header);
    map_put(a, &add->program->header_texts, path_tidy(a, add->name), header.content.data);
}

/* The name becomes part of generated source, where it must stay one expression. So "k<(1 + 2)>"
 * passes, but not "k); f(" or a comment. */
static bool is_kernel_name(const char *code) {
    if (!*code || strstr(code, "//") || strstr(code, "/*")) return false;

    int depth = 0;
    for (const char *c = code; *c; c++) {
        if (!is_word_char(*c) && !strchr(" :<>,()[]*&+-/%|^~!.'", *c)) return false;
        if (*c == '(' || *c == '[') depth++;
        if (*c == ')' || *c == ']') depth--;
        if (depth < 0) return false;
    }
    return depth == 0;
}

static void add_wanted(arena *a, void *context) {
    addition *add = context;
    if (strlen(add->name) > NAME_LIMIT || !is_kernel_name(name_without_file(add->name)))
        arena_throw(a, KILN_ERROR_ARGUMENT,
                    "'%.200s' is not a kernel's name; write one such as ns::hash<128>", add->name);
    PUSH(a, add->program->wanted, text_copy(a, add->name));
}

kiln_status kiln_program_add_file(kiln_program *program, const char *path) {
    REQUIRE(program);
    REQUIRE(path);
    return arena_run(&program->memory, add_file, &(addition){program, path, NULL});
}

kiln_status kiln_program_add_source(kiln_program *program, const char *name, const char *text) {
    REQUIRE(program);
    REQUIRE(name);
    REQUIRE(text);
    return arena_run(&program->memory, add_source, &(addition){program, name, text});
}

kiln_status kiln_program_add_header(kiln_program *program, const char *name, const char *text) {
    REQUIRE(program);
    REQUIRE(name);
    REQUIRE(text);
    return arena_run(&program->memory, add_header, &(addition){program, name, text});
}

kiln_status kiln_program_add_kernel(kiln_program *program, const char *name) {
    REQUIRE(program);
    REQUIRE(name);
    return arena_run(&program->memory, add_wanted, &(addition){program, name, NULL});
}
