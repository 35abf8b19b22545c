/* One source file to one object, or to the list of what it depends on. */
#ifndef KILN_CLI_CC_OBJECT_H
#define KILN_CLI_CC_OBJECT_H

#include "tools.h"

/* With no `object`, only the files are found. Returns those that it was made from, if the options
 * ask for a depfile. */
string_list object_make(tools *t, cc_input source, const char *object);

#endif
