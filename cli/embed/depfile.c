#include "depfile.h"

#include "command.h"
#include "os/file.h"
#include "os/process.h"

/* Make gives these a meaning, and has no escape for them that Ninja reads too. */
static bool has_no_escape(const char *c) {
    /* ";" starts a recipe, and "|" the prerequisites that only set an order. */
    if (strchr(";|\\\t\r", *c)) return true;

    /* "a(b)" is a member of an archive, and "a&:" a group of targets. */
    return !c[1] && strchr(")&", *c);
}

static void add_path(arena *a, buffer *to, const char *path) {
    if (strchr(path, '\n'))
        command_fail(a, "a depfile cannot name %s, which has a line end in it", path);

    for (const char *c = path; *c; c++) {
        if (path_is_separator(*c)) {
            buffer_text(a, to, "/");
        } else if (has_no_escape(c)) {
            /* Make finds "v1;old" as "v1?old". Ninja finds nothing, so it always binds again. */
            buffer_text(a, to, "?");
        } else if (*c == '$') {
            buffer_text(a, to, "$$");
        } else if (*c == ' ' || *c == '#' || (*c == ':' && !OS_IS_WINDOWS)) {
            buffer_format(a, to, "\\%c", *c);
        } else {
            buffer_add(a, to, c, 1);
        }
    }
}

const char *depfile_target(arena *a, const char *path) {
    buffer text = {0};
    add_path(a, &text, path);
    return buffer_string(&text);
}

span depfile_text(arena *a, const char *target, const char *const *files, size_t count) {
    buffer text = {0};
    buffer_format(a, &text, "%s:", target);

    /* Make takes "k.c: /os=linux/k.cu" for an assignment, unless another file comes first. */
    if (!OS_IS_WINDOWS && count && strchr(files[0], '=')) buffer_text(a, &text, " /dev/null");

    for (size_t i = 0; i < count; i++) {
        buffer_text(a, &text, " \\\n  ");
        add_path(a, &text, files[i]);
    }
    buffer_text(a, &text, "\n");

    /* A rule for each header lets Make go on after one is deleted. But "a=b:" would be an
     * assignment, and "a%b:" a pattern. */
    for (size_t i = 1; i < count; i++) {
        if (strpbrk(files[i], "=%")) continue;
        add_path(a, &text, files[i]);
        buffer_text(a, &text, ":\n");
    }
    return (span){text.items, text.count};
}
