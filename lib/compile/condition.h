/* The arithmetic of #if. */
#ifndef KILN_COMPILE_CONDITION_H
#define KILN_COMPILE_CONDITION_H

#include "compile/token.h"

/* Takes expanded tokens. It is only a prediction, which the compiler checks, so it never fails. */
bool condition_holds(token_range tokens);

#endif
