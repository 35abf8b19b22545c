/* What `kiln cc` puts into an object for each .cu file. This is a stored format: every later
 * release reads every version. All fields have 64 bits. */
#ifndef KILN_CC_RECORD_H
#define KILN_CC_RECORD_H

#include <stddef.h>
#include <stdint.h>

enum { CC_RECORD_VERSION = 1 };

typedef struct cc_record cc_record;

enum { CC_KERNEL = 0, CC_GLOBAL_VARIABLE = 1, CC_CONSTANT_VARIABLE = 2, CC_MANAGED_VARIABLE = 3 };

/* A kernel or a variable that host code names. */
typedef struct cc_entry {
    uint64_t kind;
    const char *name; /* As a build is asked for it. */
    uint64_t is_instance;
    void *address; /* Of the stub or the shadow; NULL for a stub that was inlined everywhere. */
    void *slot;    /* The stub's static variable, by which it names itself. */
    const cc_record *definer; /* Of a template that this unit only declares; else NULL. */
} cc_entry;

/* The CUDA runtime that the object is linked with, by the functions that nvcc's objects call. */
typedef struct cc_runtime {
    void **(*register_code)(const void *wrapper);
    void (*register_kernel)(void **code, const void *stub, const char *symbol, const char *name,
                            int thread_limit, void *, void *, void *, void *, void *);
    void (*register_variable)(void **code, void *shadow, const char *symbol, const char *name,
                              int is_extern, size_t size, int is_constant, int is_global);
    void (*register_managed)(void **code, void **memory, const char *symbol, const char *name,
                             int is_extern, size_t size, int is_constant, int is_global);
    void (*finish_code)(void **code);
    char (*start_code)(void **code); /* Fills in the memory of its managed variables. */
    void (*unregister_code)(void **code);
} cc_runtime;

struct cc_record {
    uint64_t version;
    const char *name; /* Of the .cu file. */

    /* The program or library that the unit is linked into: its __dso_handle, and __cxa_atexit(). */
    void *binary;
    int (*at_unload)(void (*work)(void *), void *context, void *binary);
    cc_runtime runtime;

    /* Texts, one after another, each with its NUL, up to an empty one. */
    const char *words; /* For kiln_program_add_option(). */
    const char *files; /* A name and then a text, which may be empty, for each. */

    uint64_t names_arch;
    const void *bundle; /* NULL without -arch, and for a unit that needs others. */
    uint64_t bundle_size;

    uint64_t has_variables; /* So a second copy of its code would not mean the same. */
    const cc_entry *entries;
    uint64_t entry_count;

    /* The units with device functions or variables that it uses. After those come the ones that it
     * may use only for others: in a new instance, or a function that it offers. Those may be NULL.
     */
    const cc_record *const *needs;
    uint64_t need_count, possible_need_count;
};

#endif
