/* nvcc's --options-file, which the library and the command both read. */
#ifndef KILN_OS_OPTIONS_FILE_H
#define KILN_OS_OPTIONS_FILE_H

#include "base/text.h"

/* The words in the files, whose paths have commas between them. A NULL follows the last word. */
string_list options_in_files(arena *a, const char *paths);

#endif
