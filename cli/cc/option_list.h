/* The lists that nvcc's -D, -I and their kin take, with commas between the items. */
#ifndef KILN_CLI_CC_OPTION_LIST_H
#define KILN_CLI_CC_OPTION_LIST_H

#include "base/text.h"

string_list option_list_items(arena *a, const char *list, bool has_macros);

#endif
