/* #pragma and _Pragma. */
#ifndef KILN_COMPILE_PREPROCESS_PRAGMAS_H
#define KILN_COMPILE_PREPROCESS_PRAGMAS_H

#include "compile/preprocess/preprocessor.h"

/* Carries out a pragma that is the preprocessor's. For one that is NVRTC's, gives a PRAGMA_TOKEN,
 * and else an END_TOKEN. */
token pragma_read(preprocessor *p, token_range words, const token *where);

/* The words inside the string of _Pragma("..."). */
token_list pragma_unquote(preprocessor *p, const token *string);

/* Records a PRAGMA_TOKEN in front of the next token of the output. */
void pragma_record(preprocessor *p, token words);

#endif
