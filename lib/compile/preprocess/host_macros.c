#include "compile/preprocess/host_macros.h"

#include "base/embedded.h"
#include "os/system.h"

#define GROUP_START "\n// from: "

static void add_groups(host_macros *tables, const char *file) {
    const char *start = text_find_line(embedded_text(file), GROUP_START);
    while (start) {
        const char *directives = start;
        while (text_starts(directives, GROUP_START))
            directives += 1 + strcspn(directives + 1, "\n");

        const char *next = text_find_line(directives, GROUP_START);
        size_t size = next ? (size_t)(next - directives) : strlen(directives);
        char *headers = arena_copy(tables->memory, start, (size_t)(directives - start));
        for (char *line_end = headers; (line_end = strchr(line_end, '\n'));)
            *line_end = ' ';
        PUSH(tables->memory, tables->groups,
             (macro_group){.headers = headers, .directives = {directives, size}});
        start = next;
    }
}

host_macros host_macros_of_system(arena *a) {
    host_macros tables = {.memory = a};
    add_groups(&tables, "macros/common.h");
    add_groups(&tables, OS_IS_WINDOWS ? "macros/windows.h" : "macros/linux.h");
    if (!OS_IS_WINDOWS) add_groups(&tables, "macros/" PROCESSOR_NAME ".h");
    return tables;
}

static bool comes_from(const macro_group *group, const char *header) {
    return text_among(header, group->headers);
}

string_list host_macros_take(host_macros *tables, const char *header) {
    string_list texts = {0};
    if (!map_add(tables->memory, &tables->asked, header)) return texts;

    EACH (group, tables->groups) {
        if (group->is_taken || !comes_from(group, header)) continue;
        group->is_taken = true;
        PUSH(tables->memory, texts,
             arena_copy(tables->memory, group->directives.data, group->directives.size));
    }
    return texts;
}

bool host_macros_cover(const host_macros *tables, const char *header) {
    EACH (group, tables->groups)
        if (comes_from(group, header)) return true;
    return false;
}

bool host_macros_assure(const host_macros *tables, const char *header) {
    EACH (group, tables->groups)
        if (!text_starts(group->directives.data, "\n#pragma kiln optional") &&
            comes_from(group, header))
            return true;
    return false;
}

/* Few units ask, so the table is read at the first question. */
static void read_features(host_macros *tables) {
    arena *a = tables->memory;
    string_list lines = text_split(a, embedded_text("macros/features.txt"), '\n');
    EACH (line, lines) {
        string_list words = text_split(a, *line, ' ');
        for (size_t i = 2; **line != '#' && i < words.count; i++)
            map_put(a, &tables->features, text_format(a, "%s(%s)", words.items[0], words.items[i]),
                    words.items[1]);
    }
}

const char *host_macros_answer(host_macros *tables, const char *question) {
    if (!tables->features.count) read_features(tables);
    return map_get(&tables->features, question);
}
