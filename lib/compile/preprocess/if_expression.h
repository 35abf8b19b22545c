/* The arithmetic of #if. */
#ifndef KILN_COMPILE_PREPROCESS_IF_EXPRESSION_H
#define KILN_COMPILE_PREPROCESS_IF_EXPRESSION_H

#include "compile/preprocess/token.h"

/* Takes expanded tokens. It is only a prediction, which the compiler checks, so it never fails. */
bool condition_holds(token_range tokens);

#endif
