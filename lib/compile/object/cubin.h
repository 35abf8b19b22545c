/* Reads a cubin's symbols. Damage is an error, never a crash. */
#ifndef KILN_COMPILE_OBJECT_CUBIN_H
#define KILN_COMPILE_OBJECT_CUBIN_H

#include "base/text.h"

typedef enum symbol_kind {
    KERNEL_SYMBOL,
    FUNCTION_SYMBOL,
    VARIABLE_SYMBOL,
    UNDEFINED_SYMBOL
} symbol_kind;
typedef enum symbol_binding { LOCAL_BINDING, GLOBAL_BINDING, WEAK_BINDING } symbol_binding;

typedef struct cubin_symbol {
    const char *name;
    symbol_kind kind;
    symbol_binding binding;
    size_t size;
    span attributes; /* Of a kernel. */
} cubin_symbol;

typedef struct cubin {
    LIST(cubin_symbol) symbols; /* Without shared memory and the compiler's own. */
    bool is_relocatable;
    unsigned arch_number; /* 90 for sm_90. */
} cubin;

cubin cubin_read(arena *a, span bytes, const char *origin);

bool symbol_is_from_driver(const char *name);

/* Ask this only of an undefined symbol. A call in the source says nothing: the headers define
 * cudaTriggerProgrammaticLaunchCompletion() inline, and such a unit needs no link. */
bool symbol_is_from_device_runtime(const char *name);

typedef LIST(size_t) size_list;
size_list cubin_param_sizes(arena *a, const cubin_symbol *kernel, const char *origin);

#endif
