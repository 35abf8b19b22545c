#include "compile/nvrtc/messages.h"

#include "compile/syntax/edits.h"

#include <stdlib.h>

static diagnostic read_message(arena *a, const char *text) {
    diagnostic d = {0};
    buffer plain = {0};
    const char *start = text;
    for (const char *tag; (tag = strstr(text, TAG_PREFIX));) {
        char *end;
        d.cause_tag = (uint32_t)strtoul(tag + strlen(TAG_PREFIX), &end, 10);
        if (tag == start) d.tag = d.cause_tag;
        buffer_add(a, &plain, text, (size_t)(tag - text));
        text = end + (*end == ':');
    }
    buffer_text(a, &plain, text);
    d.text = plain.items;
    d.headline = arena_copy(a, d.text, strcspn(d.text, "\n"));
    d.is_error = text_starts(d.text, "ptxas")
                     ? text_starts(d.text, "ptxas fatal") || text_starts(d.text, "ptxas error")
                     : !strstr(d.headline, ": warning") && strstr(d.headline, "error");
    d.is_about_request = text_starts(d.text, "__nv_name_map");
    return d;
}

diagnostic_list diagnostics_of(arena *a, const char *log) {
    diagnostic_list all = {0};
    for (log += strspn(log, "\n"); *log; log += strspn(log, "\n")) {
        /* A message's further lines are indented. */
        const char *end = log + strcspn(log, "\n");
        while (*end && end[1] == ' ')
            end += 1 + strcspn(end + 1, "\n");
        const char *text = arena_copy(a, log, (size_t)(end - log));
        bool is_summary = is_digit(*text) && strstr(text, " detected in the compilation of ");
        if (!is_summary && !text_starts(text, "Remark:") &&
            !text_starts(text, "Compilation terminated"))
            PUSH(a, all, read_message(a, text));
        log = end;
    }
    return all;
}
