/* An instance is loaded beside its module, as code of its own. A variable in that code would be a
 * second copy, so an instance that can reach one is refused. */
#ifndef KILN_COMPILE_SECOND_COPIES_H
#define KILN_COMPILE_SECOND_COPIES_H

#include "compile/unit.h"

/* The units are read, and have their instances assigned. */
void refuse_second_copies(arena *a, unit *units, size_t count, bool are_linked);

_Noreturn void refuse_second_copy(arena *a, const kiln_program *program, const char *variable,
                                  const char *where);

#endif
