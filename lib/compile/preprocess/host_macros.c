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
        PUSH(tables->memory, tables->groups,
             (macro_group){.headers = {start, (size_t)(directives - start)},
                           .directives = {directives, size}});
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
    size_t length = strlen(header);
    const char *end = group->headers.data + group->headers.size;
    for (const char *name = group->headers.data, *next; name < end; name = next + 1) {
        next = name + strcspn(name, " \n");
        size_t size = (size_t)(next - name);
        bool is_pattern = size && next[-1] == '*';
        if ((is_pattern || size == length) && strncmp(name, header, size - is_pattern) == 0)
            return true;
    }
    return false;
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
