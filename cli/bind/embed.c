#include "embed.h"

#include "base/map.h"
#include "os/file.h"

#define SYSTEM_OPTIONS "-isystem --system-include"
#define FOLDER_OPTIONS "-I --include-path " SYSTEM_OPTIONS
#define FILE_OPTIONS "-include --pre-include"
#define HOST_OPTIONS \
    "-L --library-path -ccbin --compiler-bindir -MF -MT -Xcompiler --compiler-options -Xlinker " \
    "--linker-options"

/* A word, or an option with the path that it takes. */
typedef struct build_word {
    const char *word, *path;
    bool is_folder;
} build_word;

/* A folder that files are reached from, and that no other such folder holds. */
typedef struct tree {
    const char *path, *alias; /* Both end with a slash, unless the alias is empty. */
} tree;

typedef struct embedder {
    arena *memory;
    embedding out;
    LIST(build_word) words;
    LIST(tree) trees;
} embedder;

static bool has_file(const embedder *e, const char *name,
                     bool (*fits)(const char *, const char *)) {
    EACH (file, e->out.files)
        if (fits(file->name, name)) return true;
    return false;
}

/* The build has accepted the words, so each of these options has its value. */
static void read_words(embedder *e, string_list words) {
    arena *a = e->memory;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        size_t length = text_among(word, "-I* -L*") ? 2 : strcspn(word, "=");
        const char *option = arena_copy(a, word, length);
        if (!text_among(option, FOLDER_OPTIONS " " FILE_OPTIONS " " HOST_OPTIONS)) {
            if (has_file(e, word, text_equal))
                PUSH(a, e->words, (build_word){.path = word});
            else if (!text_equal(word, "--no-cache"))
                PUSH(a, e->words, (build_word){.word = word});
            continue;
        }
        const char *value = word[length] ? word + length + (word[length] == '=') : words.items[++i];
        if (text_among(option, FILE_OPTIONS))
            PUSH(a, e->words, (build_word){"-include", value, false});
        if (text_among(option, FOLDER_OPTIONS) && has_file(e, path_join(a, value, ""), text_starts))
            PUSH(a, e->words,
                 (build_word){text_among(option, SYSTEM_OPTIONS) ? "-isystem" : "-I", value, true});
    }
}

static const char *as_folder(arena *a, const char *path) {
    return path_join(a, path_tidy(a, path), "");
}

static void add_tree(embedder *e, const char *folder) {
    if (!path_is_absolute(folder)) return;
    const char *path = as_folder(e->memory, folder);
    size_t kept = 0;
    EACH (t, e->trees)
        if (text_starts(path, t->path)) return;
    EACH (t, e->trees)
        if (!text_starts(t->path, path)) e->trees.items[kept++] = *t;
    e->trees.count = kept;
    PUSH(e->memory, e->trees, (tree){path, NULL});
}

/* Every folder on the way that a "../" leads through must keep its place too. */
static void add_trees_of(embedder *e, const char *name) {
    add_tree(e, path_folder(e->memory, name));
    for (const char *up = name; (up = strstr(up, "..")); up += 2)
        if (path_is_separator(up[2]) && up > name && path_is_separator(up[-1]))
            add_tree(e, arena_copy(e->memory, name, (size_t)(up + 2 - name)));
}

/* An #include or a macro that spells the path out needs it as it is. */
static bool is_spelled_out(const embedder *e, const char *path) {
    EACH (file, e->out.files)
        if (strstr(file->text, path)) return true;
    EACH (w, e->words)
        if (!w->path && strstr(w->word, path)) return true;
    return false;
}

/* A tree goes by its last name, or by none if all files are in it. */
static void name_trees(embedder *e) {
    arena *a = e->memory;
    map taken = {0};
    EACH (file, e->out.files) {
        const char *name = path_tidy(a, file->name);
        if (!path_is_absolute(name)) map_add(a, &taken, arena_copy(a, name, strcspn(name, "/")));
    }
    bool is_alone = e->trees.count == 1 && !taken.count;
    EACH (t, e->trees) {
        const char *last = path_name(path_tidy(a, t->path)), *name = last;
        for (int i = 2; !map_add(a, &taken, name); i++)
            name = text_format(a, "%s-%d", last, i);
        t->alias = is_spelled_out(e, t->path) || !*last ? t->path
                   : is_alone                           ? ""
                                                        : text_format(a, "%s/", name);
    }
}

static const char *renamed(embedder *e, const char *path) {
    arena *a = e->memory;
    const char *whole = as_folder(a, path);
    EACH (t, e->trees) {
        if (!text_starts(whole, t->path) || t->alias == t->path) continue;
        e->out.has_new_names = true;
        const char *name = path_tidy(a, text_format(a, "%s%s", t->alias, whole + strlen(t->path)));
        return *name && *name != '-' ? name : text_format(a, ".%s%s", *name ? "/" : "", name);
    }
    return path;
}

embedding embedding_of(arena *a, const kiln_image_info *image, string_list words,
                       string_list kernels) {
    embedder e = {.memory = a};
    for (size_t i = 0; i < image->file_count; i++) {
        span content = file_require(a, image->files[i], FILE_BYTE_LIMIT);
        if (strlen(content.data) != content.size)
            return (embedding){.kernels = kernels, .binary = image->file_names[i]};
        PUSH(a, e.out.files, (embedded_source){image->file_names[i], content.data});
        add_trees_of(&e, image->file_names[i]);
    }
    read_words(&e, words);
    EACH (w, e.words)
        if (w->is_folder) add_tree(&e, w->path);
    name_trees(&e);

    EACH (file, e.out.files)
        file->name = renamed(&e, file->name);
    EACH (name, kernels)
        PUSH(a, e.out.kernels, renamed(&e, *name));
    PUSH(a, e.out.words, "--embedded");
    PUSH(a, e.out.words, "--layouts");
    EACH (w, e.words) {
        if (w->word) PUSH(a, e.out.words, w->word);
        if (w->path) PUSH(a, e.out.words, renamed(&e, w->path));
    }
    return e.out;
}
