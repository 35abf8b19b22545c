#include "command.h"
#include "os/console.h"

#include <errno.h>
#include <stdio.h>

static const command *const commands[] = {&doctor_command, &cc_command,     &compile_command,
                                          &bind_command,   &run_command,    &hash_command,
                                          &plot_command,   &verify_command, &cache_command};

enum { EXIT_FAILED = 1, EXIT_MISUSED = 2 };

typedef struct invocation {
    char **words;
    const command *chosen;
} invocation;

static void print_overview(void) {
    puts("usage: kiln COMMAND [ARGUMENT...]\n\nCompiles CUDA source at run time, and runs it.\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-9s%s\n", commands[i]->name, commands[i]->summary);
    puts("\n`kiln COMMAND --help` describes a command, and `kiln --version` prints the version.\n"
         "Exit status: 0 done, 1 failed, 2 wrong usage.\n"
         "KILN_LOG=error|warning|info|debug sets how much goes to standard error.");
}

static bool asks_for_help(char **words) {
    for (; *words && !text_equal(*words, "--"); words++)
        if (text_among(*words, "--help -h")) return true;
    return false;
}

static void dispatch(arena *a, void *context) {
    invocation *call = context;
    char **words = call->words;
    if (take_flag(&words, "--version")) {
        if (*words) refuse_word(a, *words);
        uint32_t version = kiln_version();
        printf("kiln %u.%u.%u\n", version / 10000, version / 100 % 100, version % 100);
        return;
    }

    bool wants_help = *words && text_among(*words, "--help -h help");
    if (wants_help) words++;
    if (!*words) {
        if (!wants_help) command_misuse(a, "name a command");
        print_overview();
        return;
    }

    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_equal(*words, commands[i]->name)) call->chosen = commands[i];
    if (!call->chosen) command_misuse(a, "there is no command '%s'", *words);

    if (wants_help || asks_for_help(words))
        puts(call->chosen->help);
    else
        call->chosen->run(a, words + 1);
}

static void print_failure(const char *message) {
    if (!*message) return;

    int length = (int)strlen(message);
    if (text_ends(message, "\n")) length--;
    command_say(KILN_LOG_ERROR, "%.*s", length, message);
}

int main(int count, char **words) {
    words = console_start(words);
    if (!words) {
        command_say(KILN_LOG_ERROR, OUT_OF_MEMORY_MESSAGE);
        return EXIT_FAILED;
    }
    command_start_log();

    /* A program can be started without even its own name. */
    invocation call = {.words = count > 0 ? words + 1 : words};
    kiln_status status = arena_scoped(dispatch, &call);
    if (status != KILN_OK) print_failure(command_last_error());

    if (status == COMMAND_MISUSED) {
        (void)fprintf(stderr, "See `kiln %s%s--help`.\n", call.chosen ? call.chosen->name : "",
                      call.chosen ? " " : "");
        return EXIT_MISUSED;
    }

    if (fflush(stdout) != 0 || ferror(stdout)) {
        command_say(KILN_LOG_ERROR, "cannot write the output: %s", strerror(errno));
        return EXIT_FAILED;
    }
    return status == KILN_OK ? 0 : EXIT_FAILED;
}
