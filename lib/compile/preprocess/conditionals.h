/* #if and its kin. */
#ifndef KILN_COMPILE_PREPROCESS_CONDITIONALS_H
#define KILN_COMPILE_PREPROCESS_CONDITIONALS_H

#include "compile/preprocess/preprocessor.h"

#define OPENING_DIRECTIVES "if ifdef ifndef"
#define BRANCH_DIRECTIVES "elif elifdef elifndef else endif"

/* For one of OPENING_DIRECTIVES: moves on to the branch that is taken, or past the #endif. */
void conditionals_open(preprocessor *p, token_range directive);

/* For one of BRANCH_DIRECTIVES at the end of the branch that was taken: moves past the #endif. */
void conditionals_close(preprocessor *p, token_range directive);

#endif
