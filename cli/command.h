/* What the subcommands share. Each reads its words, does its work, and throws if that fails. */
#ifndef KILN_CLI_COMMAND_H
#define KILN_CLI_COMMAND_H

#include "base/text.h"

/* What a subcommand throws; base/ and os/ throw Kiln's statuses. An empty message is not printed.
 */
enum { COMMAND_FAILED = -1, COMMAND_MISUSED = -2 };

typedef struct command {
    const char *name, *summary, *help;
    void (*run)(arena *a, char **words); /* The words after its name, then NULL. */
} command;

extern const command bind_command, cache_command, cc_command, compile_command, doctor_command,
    hash_command, plot_command, run_command, verify_command;

#define command_fail(a, ...) arena_throw(a, COMMAND_FAILED, __VA_ARGS__)
#define command_misuse(a, ...) arena_throw(a, COMMAND_MISUSED, __VA_ARGS__)

/* The message of the last throw: kiln_last_error() in the command's own copy of base/error.c. */
const char *command_last_error(void);

/* Throws the library's message if a call to it failed. */
void command_check(arena *a, kiln_status status);

/* Writes one message to standard error, if KILN_LOG lets it through. */
void command_say(kiln_log_level level, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reads KILN_LOG, and sends the library's log, a build's warnings included, to standard error. */
void command_start_log(void);

/* Sends the library's log to `receiver` instead, or with NULL to standard error again. */
void command_divert_log(kiln_log_fn receiver, void *user);

/* These three step past the next word if it is the option `name`. */
bool take_flag(char ***words, const char *name);

/* The value follows an '=', or is the word after. NULL if the next word is something else. */
const char *take_value(arena *a, char ***words, const char *name);
bool take_number(arena *a, char ***words, const char *name, uint64_t least, uint64_t *number);

_Noreturn void refuse_word(arena *a, const char *word);

#endif
