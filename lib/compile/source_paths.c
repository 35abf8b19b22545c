#include "compile/source_paths.h"

#include "cache/folder.h"
#include "os/file.h"

static void add_copy(arena *a, map *paths, const input *source) {
    const char *name = path_tidy(a, source->where.name);
    if (source->where.path || source->kind != SOURCE_INPUT || map_get(paths, name)) return;

    const char *copy = cache_keep_source(a, path_name(name), source->content);
    if (copy) map_put(a, paths, name, copy);
}

map source_paths_of_memory(arena *a, const kiln_program *program) {
    map paths = {0};
    if (!program->has_line_info) return paths;

    EACH (pair, program->source_paths) {
        size_t length = strcspn(*pair, "\n");
        if ((*pair)[length])
            map_put(a, &paths, path_tidy(a, arena_copy(a, *pair, length)), *pair + length + 1);
    }
    if (program->no_cache) return paths;

    EACH (source, program->units)
        add_copy(a, &paths, source);
    EACH (header, program->headers)
        add_copy(a, &paths, header);
    return paths;
}

map source_paths_of_unit(arena *a, const flat_source *source, const map *of_memory) {
    map paths = {0};
    EACH (each, source->search.sources) {
        place where = (*each)->where;
        const char *path = where.path ? where.path : map_get(of_memory, path_tidy(a, where.name));
        if (path) map_put(a, &paths, where.name, path);
    }
    return paths;
}

const char *source_paths_undo(arena *a, const char *log, const map *of_unit) {
    for (size_t i = 0; *log && i < of_unit->capacity; i++) {
        const char *name = of_unit->entries[i].key, *path = of_unit->entries[i].value;
        if (!path || !strstr(log, path)) continue;

        buffer named = {0};
        for (const char *found; (found = strstr(log, path)); log = found + strlen(path)) {
            bool is_whole = !is_word_char(found[strlen(path)]);
            buffer_format(a, &named, "%.*s%s", (int)(found - log), log, is_whole ? name : path);
        }
        buffer_text(a, &named, log);
        log = named.items;
    }
    return log;
}
