/* Has the host compiler preprocess a .cu file as nvcc would for its host half. */
#ifndef KILN_CLI_CC_PREPROCESS_H
#define KILN_CLI_CC_PREPROCESS_H

#include "host_text.h"
#include "tools.h"

/* Starts the names that the files of kernels/cc have in the text. */
#define GLUE_FOLDER "<kiln>"

host_text *host_preprocess(tools *t, const char *path);

/* The options that give the device half what the host compiler has of its own. */
typedef struct host_dialect {
    string_list words;      /* Its macros and its standard. */
    string_list last_words; /* Its folders, which come after the user's. */
} host_dialect;

host_dialect host_dialect_of(tools *t);

/* kernels/cc/hooks.h, as a file. */
const char *hooks_file(tools *t);

#endif
