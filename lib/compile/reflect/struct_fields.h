/* The fields of the structs that kernels take and variables hold. The outline has their names, and
 * the compiler is asked for their types and offsets, one level of nesting at a time. */
#ifndef KILN_COMPILE_REFLECT_STRUCT_FIELDS_H
#define KILN_COMPILE_REFLECT_STRUCT_FIELDS_H

#include "compile/reflect/queries.h"

/* Fills in what `done` has answered. True if it has asked for more, which takes another
 * compilation. */
bool layout_fill(arena *a, layout_scope wanted, const listing *offered, request_list *requests,
                 const compilation *done, const outline *o);

#endif
