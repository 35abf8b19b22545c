/* Numbers between their text and the bytes that a kernel sees. */
#ifndef KILN_CLI_RUN_NUMBER_H
#define KILN_CLI_RUN_NUMBER_H

#include <kiln/kiln.h>

/* Stores the number in `text` as a `kind`. Returns why it cannot, or NULL. */
const char *number_read(const char *text, kiln_kind kind, void *to);

/* Prints a real with enough digits to read it back exactly. */
void number_print(kiln_kind kind, const void *from);

#endif
