#include "compile/nvrtc/messages.h"

#include "compile/syntax/edits.h"

#include <stdlib.h>

static const struct {
    message_kind kind;
    const char *phrase; /* In the headline. */
} phrases[] = {
    {UNDEFINED_NAME, "\" is undefined"},
    {UNUSED_NAME, "#177-D"},
    {UNUSED_NAME, "#550-D"},
    {HOST_ATTRIBUTE, "unknown attribute \"visibility\""},
    {HOST_ATTRIBUTE, "unknown attribute \"__visibility__\""},
    {FAILED_ASSERTION, "static assertion failed"},
    {MISUSED_NAME, "\" is ambiguous"},
    {MISUSED_NAME, " is inaccessible"},
    {UNRESOLVED_FUNCTION, "Unresolved extern"},
    {EXTERN_VARIABLE, "is treated as a static definition"},
    {NEEDS_LINK, "separate compilation"},
    {NEEDS_LINK, "device-side kernel launch"},
};

#define REQUEST_FILE "__nv_name_map"
#define REQUEST_LINE "#pragma nv_mangled_name "

static message_kind kind_of(const char *headline) {
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (strstr(headline, phrases[i].phrase)) return phrases[i].kind;
    return OTHER_MESSAGE;
}

/* ---- Kiln's marks in the text ---- */

static uint32_t tag_at(const char *text) {
    return (uint32_t)strtoul(text + strlen(TAG_PREFIX), NULL, 10);
}

/* A message also mentions the declarations that it is about, as in `f (declared at line 3 of ...)`.
 * Those are not at fault. */
static uint32_t tag_of_message(const char *text) {
    if (text_starts(text, TAG_PREFIX)) return tag_at(text);

    const char *trace = strstr(text, "detected during");
    const char *tag = trace ? strstr(trace, " of " TAG_PREFIX) : NULL;
    return tag ? tag_at(tag + strlen(" of ")) : 0;
}

static const char *without_tags(arena *a, const char *text) {
    buffer plain = {0};
    for (const char *tag; (tag = strstr(text, TAG_PREFIX));) {
        buffer_add(a, &plain, text, (size_t)(tag - text));
        text = tag + strlen(TAG_PREFIX);
        text += strspn(text, "0123456789");
        text += *text == ':';
    }
    buffer_text(a, &plain, text);
    return plain.items;
}

/* A quoted line loses the mark, and the caret below it moves along. */
static const char *without_parameter_marks(arena *a, const char *text) {
    static const char spaced[] = " " PARAMETER_MARK " ";
    const size_t width = strlen(spaced);
    char *plain = text_copy(a, text);
    for (char *mark; (mark = strstr(plain, spaced));) {
        const char *line = mark;
        while (line > plain && line[-1] != '\n')
            line--;

        char *below = mark + strcspn(mark, "\n");
        below += *below != 0;
        if (strspn(below, " ") >= (size_t)(mark - line) + width)
            memmove(below, below + width, strlen(below + width) + 1);
        memmove(mark, mark + width, strlen(mark + width) + 1);
    }
    return plain;
}

/* ---- One message ---- */

/* "a.cu(12): error: ..." */
static void read_place(arena *a, diagnostic *d) {
    const char *close = strstr(d->headline, "): "), *open = close;
    while (open && open > d->headline && *open != '(')
        open--;

    bool has_place = open && *open == '(' && is_digit(open[1]);
    d->file = has_place ? arena_copy(a, d->headline, (size_t)(open - d->headline)) : "";
    d->line = has_place ? (uint32_t)strtoul(open + 1, NULL, 10) : 0;
}

static diagnostic read_message(arena *a, const char *text) {
    diagnostic d = {.text = without_parameter_marks(a, without_tags(a, text)),
                    .tag = tag_of_message(text)};
    d.headline = arena_copy(a, d.text, strcspn(d.text, "\n"));
    d.kind = kind_of(d.headline);
    read_place(a, &d);

    d.is_error = text_starts(d.text, "ptxas")
                     ? text_starts(d.text, "ptxas fatal") || text_starts(d.text, "ptxas error")
                     : !strstr(d.headline, ": warning") && strstr(d.headline, "error");

    const char *quote = strpbrk(d.headline + strlen(d.file), "\"'");
    d.subject = quote ? arena_copy(a, quote + 1, strcspn(quote + 1, "\"'")) : "";

    if (text_starts(d.text, REQUEST_FILE)) {
        const char *line = strstr(d.text, REQUEST_LINE);
        const char *request = line ? line + strlen(REQUEST_LINE) : "";
        d.request = arena_copy(a, request, strcspn(request, "\n"));
    }
    return d;
}

#define USAGE "ptxas info    : "

/* A message's further lines are indented, but those on one function's use of registers are not. */
static bool goes_on(const char *message, const char *line) {
    if (*line == ' ' || text_starts(line, "ptxas         .")) return true;
    if (text_starts(line, USAGE "Used") || text_starts(line, USAGE "Compile time")) return true;

    bool is_second_line = message + strcspn(message, "\n") + 1 == line;
    return is_second_line && text_starts(message, USAGE "Compiling entry");
}

static bool is_chatter(const char *text) {
    if (text_starts(text, USAGE) && strstr(text, "kiln_unit_")) return true;
    return (is_digit(*text) && strstr(text, " detected in the compilation of ")) ||
           text_starts(text, "Remark:") || text_starts(text, "Compilation terminated");
}

diagnostic_list diagnostics_of(arena *a, const char *log) {
    diagnostic_list all = {0};
    for (log += strspn(log, "\n"); *log; log += strspn(log, "\n")) {
        const char *end = log + strcspn(log, "\n");
        while (*end && end[1] && goes_on(log, end + 1))
            end += 1 + strcspn(end + 1, "\n");

        const char *text = arena_copy(a, log, (size_t)(end - log));
        if (!is_chatter(text)) PUSH(a, all, read_message(a, text));
        log = end;
    }
    return all;
}

bool complains_of_precompiled_header(const char *log) {
    return strstr(log, "precompiled header") || strstr(log, "PCH ");
}
