/* Types and kernel signatures, from symbols and from what kernels/std/facts.h makes NVRTC say. */
#ifndef KILN_COMPILE_REFLECT_TYPES_H
#define KILN_COMPILE_REFLECT_TYPES_H

#include "compile/object/cubin.h"
#include "compile/object/name_tree.h"

typedef LIST(const kiln_type *) type_list;

/* The types in the lowered name of a kiln_facts_. False if it cannot be read. */
bool types_from_facts(arena *a, const char *lowered, type_list *types);

/* "part" for "const a::box<int>::part". Only for a type that one of these functions made, or a copy
 * of one: a type from a bundle will not do. */
unqualified_name type_unqualified_name(const kiln_type *type);

/* Likewise. Whether it is a struct with no data, such as std::true_type. */
bool type_is_empty(const kiln_type *type);

/* Whether the symbol alone says all there is to know of the parameters. */
bool symbol_tells_types(arena *a, const char *symbol);

/* Without `types`, they come from the symbol and the cubin. Parameters have no names yet. */
kiln_kernel_info *describe_kernel(arena *a, const cubin_symbol *symbol, const type_list *types,
                                  const char *file);
kiln_variable_info *describe_variable(arena *a, const cubin_symbol *symbol, const kiln_type *type,
                                      const char *file);

/* What one unit or binary input offers. */
typedef struct listing {
    LIST(kiln_kernel_info *) kernels;
    LIST(kiln_variable_info *) variables;
} listing;

/* What a cubin offers by its symbols alone. */
listing describe_binary(arena *a, const cubin *symbols, const char *file);

#endif
