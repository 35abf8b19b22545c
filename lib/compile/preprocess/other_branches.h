/* Another GPU, toolkit or system may take a branch that this build does not, so `kiln bind` embeds
 * the headers of those branches too. A branch that only the project's own macros decide is the same
 * everywhere, and is followed only if it is taken. */
#ifndef KILN_COMPILE_PREPROCESS_OTHER_BRANCHES_H
#define KILN_COMPILE_PREPROCESS_OTHER_BRANCHES_H

#include "compile/preprocess/flat_source.h"

/* Adds those headers to the files that `source` has read. */
void other_branches_read(flat_source *source);

#endif
