/* The host compiler and the toolkit, and running the one with the other's headers. */
#ifndef KILN_CLI_CC_TOOLS_H
#define KILN_CLI_CC_TOOLS_H

#include "options.h"
#include "runtime.h"

enum { TEXT_BYTE_LIMIT = 1 << 30 }; /* Of what the host compiler writes. */

typedef struct tools {
    arena *memory;
    const cc_options *options;
    const char *compiler;
    kiln_compiler_info cuda;
    string_list header_folders;
    runtime_library runtime;
    const char *scratch; /* A folder for this command's own files. */
    unsigned scratch_count;
} tools;

tools tools_find(arena *a, const cc_options *options);

/* A new name in the scratch folder, and a new file there. */
const char *scratch_name(tools *t, const char *ending);
const char *scratch_file(tools *t, const char *ending, span content);

/* The compiler and the user's options for it. */
string_list compiler_command(const tools *t, language of);

/* What makes the toolkit's headers and version known. */
string_list toolkit_flags(const tools *t);

/* Those, and then the user's -I, -D and their kin. */
string_list preprocessor_flags(const tools *t);

/* See os/spawn.h. With -v they print the command. */
int tool_start(const tools *t, string_list words, const char *log);
bool tool_try(const tools *t, string_list words, const char *log);

/* Throws with no message if it fails, since the tool has given its own. */
void tool_run(const tools *t, string_list words);

#endif
