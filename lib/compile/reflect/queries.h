/* What a compilation is asked about: each kernel and variable, for its symbol and its types. Asking
 * for a template also instantiates it. */
#ifndef KILN_COMPILE_REFLECT_QUERIES_H
#define KILN_COMPILE_REFLECT_QUERIES_H

#include "compile/nvrtc/call.h"
#include "compile/nvrtc/messages.h"
#include "compile/reflect/types.h"
#include "compile/syntax/declarations.h"

typedef struct request {
    const char *name; /* "ns::hash<128>" or "scale(float *)" */

    const char *address, *facts; /* Its two name expressions. */
    const char *failure;         /* What the compiler said, if it did not know the name. */
} request;

typedef struct request_list {
    request *items;
    size_t count, capacity;
    map names;
    bool has_variable_instance; /* Such as table<float>. */
} request_list;

/* `spelling` is the kernel's name with its macros expanded. */
void request_kernel(arena *a, request_list *requests, const char *name, const char *spelling);

void request_variable(arena *a, request_list *requests, const char *name, bool is_managed);

/* Adds the declaration's kernel or variables, if the outline can name them. */
void request_declared(arena *a, request_list *requests, const outline *o, const declaration *d);

/* Adds the kernels in `code` whose types are still unknown. False if there are none. */
bool request_missing(arena *a, request_list *requests, const compilation *done, const cubin *code);

/* Asks for the types in a kiln_list_ of facts.h's descriptions. request_types() takes the same
 * text. */
void request_facts(arena *a, request_list *requests, const char *list);

/* The answers to request_facts(), from each list's text to a type_list. */
map request_types(arena *a, const request_list *requests, const compilation *done);

string_list request_expressions(arena *a, const request_list *requests);

/* Withdraws the request that the error is about. False if it is about none. */
bool request_blame(request_list *requests, const diagnostic *error);

listing request_answers(arena *a, const request_list *requests, const compilation *done,
                        const cubin *code, const outline *o, const char *file);

#endif
