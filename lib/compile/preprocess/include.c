#include "compile/preprocess/include.h"

#include "base/embedded.h"
#include "compile/preprocess/host_headers.h"
#include "os/file.h"

enum { DEPTH_LIMIT = 200 };

/* In tokens. A search leaves paths behind, and headers that include each other twice can make
 * billions of searches. */
enum { COST_OF_SEARCH = 64 };

header_name include_name(macro_scope *macros, token_range operand) {
    if (operand.begin == operand.end) return (header_name){0};

    bool is_computed = operand.begin->kind == WORD_TOKEN;
    token_list expanded = is_computed ? expand_range(macros, operand) : (token_list){0};
    const char *text = spelling_of(macros->memory, is_computed ? range_of(expanded) : operand);
    macro_give_back(macros, expanded);

    const char *end = *text == '"'   ? strchr(text + 1, '"')
                      : *text == '<' ? strchr(text, '>')
                                     : NULL;
    if (!end || end == text + 1) return (header_name){0};
    return (header_name){arena_copy(macros->memory, text + 1, (size_t)(end - text - 1)),
                         *text == '"'};
}

void include_host_macros(preprocessor *p, const char *header) {
    /* Unlike any other header, this one acts anew each time, by what NDEBUG is then. */
    if (text_among(header, "assert.h cassert"))
        preprocessor_enter_text(p, header, embedded_text("macros/assert.h"), HOST_MACRO);

    /* The last to be entered is the first to be read. */
    string_list groups = host_macros_take(&p->tables, header);
    while (groups.count) {
        preprocessor_enter_text(p, header, groups.items[--groups.count], HOST_MACRO);
        top(p)->header = text_format(p->memory, "<%s>", header);
    }
}

static _Noreturn void refuse_depth(preprocessor *p, const source_file *file) {
    size_t first = p->files.count - 1;
    while (first > 0 && !text_equal(p->files.items[first].file->identity, file->identity))
        first--;
    if (!first)
        throw_at(p->memory, KILN_ERROR_LIMIT, &p->where, "includes are nested past the limit of %d",
                 DEPTH_LIMIT);

    buffer chain = {0};
    for (size_t i = first; i < p->files.count; i++)
        buffer_format(p->memory, &chain, "%s -> ", path_name(p->files.items[i].lexer.file));
    throw_at(p->memory, KILN_ERROR_LIMIT, &p->where,
             "an include cycle: %s%s. Add an include guard or #pragma once", chain.items,
             path_name(file->where.name));
}

/* A transcript counts each of its files once, and the unit counts what a replay would. */
static void note_stamp(preprocessor *p, const source_file *file) {
    if (p->recording) {
        if (!map_add(p->memory, &p->recorded_files, file->identity)) return;
        PUSH(p->memory, p->recording->files, file->identity);
        p->recording->stamp += file->stamp;
    }
    p->out->toolkit_stamp += file->stamp;
}

static void enter(preprocessor *p, const source_file *file, macro_origin origin) {
    if (map_get(&p->once, file->identity)) return;
    if (p->files.count > DEPTH_LIMIT) refuse_depth(p, file);
    note_stamp(p, file);
    preprocessor_enter(p, file, origin);
}

static void offer_to_nvrtc(preprocessor *p, const char *name, const char *spelling) {
    if (map_add(p->memory, &p->offered, name))
        PUSH(p->memory, p->out->toolkit_includes,
             (toolkit_include){name, spelling, p->out->macro_changes.count});
}

static void follow_in_toolkit(preprocessor *p, header_name name) {
    header_class class = header_class_of(name.text);
    if (class == HOST_HEADER && p->recording)
        buffer_format(p->memory, &p->recording->directives, "#include <%s>\n", name.text);
    if (class == HOST_HEADER) include_host_macros(p, name.text);
    if (class == HOST_HEADER || class == RUNTIME_HEADER) return;

    const source_file *file =
        header_find_in_toolkit(&p->out->search, name.text, name.is_quoted ? top(p)->file : NULL);
    if (!file) return;
    if (header_is_passed_on(name.text)) {
        offer_to_nvrtc(p, name.text, name.text);
        if (p->recording) PUSH(p->memory, p->recording->passed, name.text);
    }

    bool is_read_by_kiln = file->is_in_library && p->out->search.reads_libraries;
    enter(p, file, is_read_by_kiln ? PROJECT_MACRO : TOOLKIT_MACRO);
}

static found_header find(preprocessor *p, header_name name, bool is_next) {
    const source_file *current = top(p)->file;
    macro_count_work(p->macros, &p->where, COST_OF_SEARCH);
    return header_find(&p->out->search, name.text, name.is_quoted ? current : NULL,
                       is_next ? current : NULL);
}

static void note_unread(preprocessor *p, const char *name) {
    if (!map_add(p->memory, &p->offered, name)) return;
    PUSH(p->memory, p->unknown,
         (unknown_macros){NULL, text_format(p->memory, "the skipped header %s", name)});
}

/* The toolkit's headers are read as NVRTC reads them, and define these only for a host compiler. */
#define MACROS_FOR_HOST_COMPILER \
    "NV_IF_* NV_IS_* NV_PROVIDES_* NV_HAS_FEATURE_* NV_TARGET_* NV_ANY_TARGET NV_NO_TARGET " \
    "NV_DISPATCH_TARGET IF_DEVICE_OR_CUDACC _NV_* __NV_PAREN_* __NV_TARGET_H " \
    "__NV_TEST_PAREN_DUMMY " \
    "__CUDA_MINIMUM_ARCH__ _CCCL_* __cccl_* _LIBCUDACXX_* _CUDA_STD_* _CUDA__STD_*"

static digest history_up_to(preprocessor *p, const char *name, const source_file *file) {
    EACH (text, p->unhashed_history)
        hasher_text(&p->history, *text);
    p->unhashed_history.count = 0;
    hasher_text(&p->history, name);
    hasher_text(&p->history, file->identity);
    hasher_add(&p->history, &p->out->toolkit_stamp, sizeof p->out->toolkit_stamp);

    hasher so_far = p->history;
    return hasher_finish(&so_far);
}

static bool is_current(arena *a, const transcript *known) {
    uint64_t stamp = 0;
    EACH (path, known->files)
        stamp += toolkit_file_stamp(a, *path);
    return stamp == known->stamp;
}

static void replay(preprocessor *p, const source_file *header, const transcript *known) {
    arena *a = p->memory;
    p->out->toolkit_stamp += known->stamp;
    EACH (path, known->files)
        map_add(a, &p->out->replayed_files, *path);
    EACH (path, known->once)
        map_add(a, &p->once, *path);
    EACH (name, known->passed)
        offer_to_nvrtc(p, *name, *name);

    source_file *file = arena_copy(a, header, sizeof *header);
    file->text = buffer_string(&known->directives);
    preprocessor_enter(p, file, TOOLKIT_MACRO);
}

static void enter_toolkit(preprocessor *p, const char *name, const source_file *file) {
    if (!p->has_read_toolkit)
        PUSH(p->memory, p->unknown,
             (unknown_macros){MACROS_FOR_HOST_COMPILER, "the toolkit's headers"});
    p->has_read_toolkit = true;

    /* Where libraries are read, a header gives tokens too, which no transcript holds. */
    if (!p->out->search.reads_libraries && !map_get(&p->once, file->identity)) {
        digest history = history_up_to(p, name, file);
        const transcript *known = transcript_recall(p->memory, history);
        if (known && is_current(p->memory, known)) {
            replay(p, file, known);
            return;
        }
        p->recording = NEW(p->memory, transcript);
        p->recording->history = history;
        p->recording_depth = p->files.count;
        p->recorded_files = (map){0};
    }
    enter(p, file, TOOLKIT_MACRO);
}

void include_follow(preprocessor *p, token_range operand, bool is_next) {
    header_name name = include_name(p->macros, operand);
    if (!is_in_project(p)) {
        if (name.text) follow_in_toolkit(p, name);
        return;
    }
    if (!name.text)
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->where, "#include needs \"name\" or <name>");

    found_header found = find(p, name, is_next);
    switch (found.use) {
    case MISSING_HEADER:
        throw_at(p->memory, KILN_ERROR_COMPILE, &p->where, "%s",
                 header_missing_message(&p->out->search, name.text));
    case PROJECT_HEADER: enter(p, found.file, PROJECT_MACRO); return;
    case TOOLKIT_HEADER: offer_to_nvrtc(p, name.text, found.spelling); break;
    case SKIPPED_BY_USER: note_unread(p, name.text); break;
    case SKIPPED_HEADER:
        if (found.file || header_is_second_half(name.text)) break;
        if (!host_macros_cover(&p->tables, name.text)) note_unread(p, name.text);
        break;
    }

    /* What a toolkit's header may define is no longer unknown once it has been read. */
    if (found.file) enter_toolkit(p, name.text, found.file);
    if (!found.file || host_macros_assure(&p->tables, name.text)) include_host_macros(p, name.text);
}

bool include_exists(preprocessor *p, token_range operand, bool is_next) {
    header_search *search = &p->out->search;
    header_name name = include_name(p->macros, operand);
    if (!name.text) return false;
    if (!is_in_project(p)) return header_find_in_toolkit(search, name.text, NULL) != NULL;

    found_header found = find(p, name, is_next);
    if (found.file || found.use == SKIPPED_BY_USER) return true;
    if (header_class_of(name.text) == RUNTIME_HEADER) return true;

    /* A pattern such as sys/... stands for many headers that no system has. */
    bool is_skipped = found.use != MISSING_HEADER;
    bool may_be_made_up = strchr(name.text, '/') && header_is_on_system(search, "stdio.h") &&
                          !text_among(name.text, "bits/* experimental/* ext/* parallel/* tr1/*");
    if (is_skipped && !may_be_made_up && host_macros_assure(&p->tables, name.text)) return true;

    return is_skipped && header_is_on_system(search, name.text);
}
