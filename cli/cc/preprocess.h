/* Has the host compiler preprocess a .cu file as nvcc would for its host half. */
#ifndef KILN_CLI_CC_PREPROCESS_H
#define KILN_CLI_CC_PREPROCESS_H

#include "host_text.h"
#include "tools.h"

/* Starts the names that the files of kernels/cc have in the text. */
#define GLUE_FOLDER "<kiln>"

host_text *host_preprocess(tools *t, const char *path);

/* The options that give the device half the host compiler's macros, standard and folders. */
string_list host_dialect_words(tools *t);

/* kernels/cc/hooks.h, as a file. */
const char *hooks_file(tools *t);

#endif
