#include "command.h"

#include "os/process.h"

#include <inttypes.h>
#include <stdio.h>

static kiln_log_level shown_level = KILN_LOG_WARNING;

void command_check(arena *a, kiln_status status) {
    if (status != KILN_OK) command_fail(a, "%s", kiln_last_error());
}

void command_say(kiln_log_level level, const char *format, ...) {
    if (level > shown_level) return;

    va_list args;
    va_start(args, format);
    (void)fputs("kiln: ", stderr);
    (void)vfprintf(stderr, format, args);
    (void)fputc('\n', stderr);
    va_end(args);
}

/* A failure also comes back as a status, and is printed by whoever receives that. */
static void print_log(void *unused, kiln_log_level level, const char *text) {
    (void)unused;
    if (level != KILN_LOG_ERROR) (void)fprintf(stderr, "kiln: %s\n", text);
}

void command_divert_log(kiln_log_fn receiver, void *user) {
    kiln_set_log(receiver ? receiver : print_log, user, shown_level);
}

void command_start_log(void) {
    static const char *const levels[] = {"error", "warning", "info", "debug"};
    const char *setting = environment_peek("KILN_LOG");
    size_t index = 0;
    while (setting && index < COUNT_OF(levels) && !text_equal(setting, levels[index]))
        index++;

    if (index == COUNT_OF(levels))
        command_say(KILN_LOG_WARNING, "ignoring KILN_LOG=%s; write error, warning, info or debug",
                    setting);
    else if (setting)
        shown_level = KILN_LOG_ERROR + (kiln_log_level)index;
    kiln_set_log(print_log, NULL, shown_level);
}

bool take_flag(char ***words, const char *name) {
    if (!**words || !text_equal(**words, name)) return false;
    ++*words;
    return true;
}

const char *take_value(arena *a, char ***words, const char *name) {
    if (!**words || !text_starts(**words, name)) return NULL;
    const char *rest = **words + strlen(name);
    if (*rest && *rest != '=') return NULL;

    const char *value;
    if (*rest == '=') {
        value = rest + 1;
    } else {
        ++*words;
        value = **words;
    }
    if (!value || !*value) command_misuse(a, "%s needs a value", name);
    ++*words;
    return value;
}

bool take_number(arena *a, char ***words, const char *name, uint64_t least, uint64_t *number) {
    const char *text = take_value(a, words, name);
    if (text && (!text_to_u64(text, number) || *number < least))
        command_misuse(a, "%s takes a number from %" PRIu64 " to %" PRIu64 " in digits, not '%s'",
                       name, least, UINT64_MAX, text);
    return text != NULL;
}

void refuse_word(arena *a, const char *word) {
    command_misuse(a, "%s '%s'", *word == '-' ? "unknown option" : "unexpected word", word);
}
