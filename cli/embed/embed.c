#include "embed.h"

#include "base/host_options.h"
#include "base/map.h"
#include "os/file.h"
#include "words.h"

/* A folder that files are reached from, and that no other such folder holds. */
typedef struct tree {
    const char *path, *alias; /* Both end with a slash, unless the alias is empty. */
} tree;

typedef struct embedder {
    arena *memory;
    embedding out;
    chosen_words chosen;
    LIST(tree) trees;
} embedder;

static const char *as_folder(arena *a, const char *path) {
    return path_join(a, path_tidy(a, path), "");
}

/* With "/a/b/" and "/a/", only "/a/" is a tree. */
static void add_tree(embedder *e, const char *folder) {
    if (!path_is_absolute(folder)) return;
    const char *path = as_folder(e->memory, folder);
    EACH (t, e->trees)
        if (text_starts(path, t->path)) return;

    size_t kept = 0;
    EACH (t, e->trees)
        if (!text_starts(t->path, path)) e->trees.items[kept++] = *t;
    e->trees.count = kept;
    PUSH(e->memory, e->trees, (tree){path, NULL});
}

/* Every folder on the way that a "../" leads through must keep its place too. */
static void add_trees_of(embedder *e, const char *name) {
    add_tree(e, path_folder(e->memory, name));

    for (const char *up = strstr(name, ".."); up; up = strstr(up + 2, "..")) {
        bool is_whole_name = up > name && path_is_separator(up[-1]) && path_is_separator(up[2]);
        if (is_whole_name) add_tree(e, arena_copy(e->memory, name, (size_t)(up + 2 - name)));
    }
}

/* An #include or a macro that spells the path out needs it as it is. So do the system's headers,
 * which are found with no option. */
static bool is_spelled_out(const embedder *e, const char *path) {
    if (text_among(path, "/usr/include/* /usr/local/include/*")) return true;
    EACH (file, e->out.files)
        if (strstr(file->text, path)) return true;
    EACH (w, e->chosen.words)
        if (!w->path && strstr(w->word, path)) return true;
    return false;
}

/* A tree goes by its last name, or by none if all files are in it. "/x/app/" and "/y/app/" become
 * "app/" and "app-2/". */
static void name_trees(embedder *e) {
    arena *a = e->memory;
    map taken = {0};
    EACH (file, e->out.files) {
        const char *name = path_tidy(a, file->name);
        if (!path_is_absolute(name)) map_add(a, &taken, arena_copy(a, name, strcspn(name, "/")));
    }

    bool is_alone = e->trees.count == 1 && !taken.count;
    EACH (t, e->trees) {
        const char *last = path_name(path_tidy(a, t->path));
        const char *name = last;
        for (int i = 2; !map_add(a, &taken, name); i++)
            name = text_format(a, "%s-%d", last, i);

        if (is_spelled_out(e, t->path) || !*last)
            t->alias = t->path;
        else
            t->alias = is_alone ? "" : text_format(a, "%s/", name);
    }
}

static const char *renamed(const embedder *e, const char *path) {
    arena *a = e->memory;
    const char *whole = as_folder(a, path);
    EACH (t, e->trees) {
        if (!text_starts(whole, t->path) || t->alias == t->path) continue;
        const char *name = path_tidy(a, text_format(a, "%s%s", t->alias, whole + strlen(t->path)));

        /* A word cannot be empty, and a path must not look like an option. */
        if (!*name) return ".";
        return *name == '-' ? text_format(a, "./%s", name) : name;
    }
    return path;
}

static void add_word(embedder *e, const char *word, bool is_for_host) {
    arena *a = e->memory;
    if (is_for_host) PUSH(a, e->out.words, "-Xcompiler");
    PUSH(a, e->out.words, is_for_host ? host_word_quote(a, word) : word);
}

embedding embedding_of(arena *a, const kiln_image_info *image, string_list words,
                       string_list kernels, const char *options) {
    embedder e = {.memory = a, .chosen = words_choose(a, image, words)};
    for (size_t i = 0; i < image->file_count; i++) {
        const char *name = image->file_names[i];
        span content = file_require(a, image->files[i], FILE_BYTE_LIMIT);
        if (strlen(content.data) != content.size)
            return (embedding){.kernels = kernels, .binary = name};
        PUSH(a, e.out.files, (embedded_source){name, content.data, name});
        add_trees_of(&e, name);
    }

    EACH (w, e.chosen.words)
        if (w->is_folder) add_tree(&e, w->path);
    name_trees(&e);

    EACH (file, e.out.files)
        file->name = renamed(&e, file->name);
    EACH (name, kernels)
        PUSH(a, e.out.kernels, renamed(&e, *name));

    e.out.words = text_split(a, text_format(a, "--embedded-2 %s", options), ' ');
    EACH (w, e.chosen.words) {
        if (w->word) add_word(&e, w->word, w->is_for_host);
        if (w->path) add_word(&e, renamed(&e, w->path), w->is_for_host);
    }

    /* A debugger must find the files on disk. */
    for (size_t i = 0; e.chosen.has_line_info && i < image->file_count; i++) {
        PUSH(a, e.out.words, "--source-path");
        PUSH(a, e.out.words, text_format(a, "%s\n%s", e.out.files.items[i].name, image->files[i]));
    }

    e.out.notes = e.chosen.notes;
    e.out.own_words = e.chosen.own_words;
    return e.out;
}
