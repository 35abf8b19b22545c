/* The options of GCC and Clang, as nvcc's -Xcompiler lists them. nvcc has the host compiler
 * preprocess device code too, so those that change macros or headers reach a kernel. */
#ifndef KILN_BASE_HOST_OPTIONS_H
#define KILN_BASE_HOST_OPTIONS_H

#include "base/build_options.h"

typedef enum host_effect {
    HOST_NO_EFFECT,      /* -Wall */
    HOST_PREPROCESSES,   /* -D, -U, -I, -isystem and -include, which act as nvcc's own do. */
    HOST_SETS_LEVEL,     /* -O2. Only the last one counts. */
    HOST_SETS_MACROS,    /* -fopenmp */
    HOST_SETS_PROCESSOR, /* -mavx2, whose macros only the host compiler knows. */
    HOST_UNSUPPORTED,    /* -imacros */
} host_effect;

typedef struct host_option {
    host_effect effect;
    const char *text;   /* As it was given, with its value. */
    given_option given; /* For HOST_PREPROCESSES: the same option of nvcc's. */
    const char *macros; /* For a level or macros: "-DNAME=1 -UOTHER". */
    const char *caveat; /* What of its effect Kiln lacks, or NULL. */
} host_option;

typedef LIST(host_option) host_option_list;

/* One word that takes no value. */
host_option host_option_of(arena *a, const char *word);

/* The options in the value of one -Xcompiler. An option's value may be in the next such list, so
 * `unfinished` carries it from call to call. It starts as NULL. */
host_option_list host_options_read(arena *a, const char *list, const char **unfinished);

/* The words that a shell makes of a line, with nothing expanded. */
string_list shell_words(arena *a, const char *line);

/* A list that host_options_read() takes for this one word. */
const char *host_word_quote(arena *a, const char *word);

#endif
