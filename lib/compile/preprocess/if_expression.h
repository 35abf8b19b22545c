/* The arithmetic of #if. */
#ifndef KILN_COMPILE_PREPROCESS_IF_EXPRESSION_H
#define KILN_COMPILE_PREPROCESS_IF_EXPRESSION_H

#include "compile/preprocess/token.h"

/* What a condition asks of the preprocessor. */
typedef struct if_question {
    enum { IS_DEFINED, VALUE_OF, HAS_FEATURE } kind; /* `defined X`, `X`, `__has_builtin(X)` */
    const token *name;                               /* X, X, __has_builtin */
    token_range operand;                             /* Of the last. */
} if_question;

typedef int64_t (*if_answer)(void *context, if_question question);

typedef enum if_outcome { IF_FAILS, IF_HOLDS, IF_IS_MALFORMED } if_outcome;

/* Takes expanded tokens. An operand that cannot matter, as in `0 && X`, is not asked about. */
if_outcome if_evaluate(token_range tokens, if_answer answer, void *context);

#endif
