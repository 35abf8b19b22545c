/* A CUDA runtime that prints what it is given, so that loading is tested without a GPU. It proves
 * nothing about the real one. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the names are CUDA's. */

enum { MOST_NAMES = 64, INVALID_DEVICE_FUNCTION = 98 };

typedef struct wrapper {
    uint32_t magic, version;
    const char *code;
} wrapper;

static struct {
    const void *address;
    const char *name;
    size_t module;
} known[MOST_NAMES];
static size_t known_count, module_count;
static void *handles[MOST_NAMES];

void **__cudaRegisterFatBinary(const wrapper *given) {
    printf("module %zu: %s\n", module_count, memcmp(given->code, "\177ELF", 4) ? "PTX" : "cubin");
    return &handles[module_count++];
}

void __cudaRegisterFunction(void **code, const void *address, const char *name) {
    known[known_count].address = address;
    known[known_count].name = name;
    known[known_count++].module = (size_t)(code - handles);
}

void __cudaRegisterVar(void **code, const void *address, const char *name) {
    __cudaRegisterFunction(code, address, name);
}

void __cudaRegisterManagedVar(void **code, void **memory, const char *name) {
    static int value = 42;
    *memory = &value;
    __cudaRegisterFunction(code, memory, name);
}

void __cudaRegisterFatBinaryEnd(void) {}

char __cudaInitModule(void) {
    return 1;
}

void __cudaUnregisterFatBinary(void **code) {
    printf("module %td goes\n", code - handles);
    for (size_t i = 0; i < known_count; i++)
        if (known[i].module == (size_t)(code - handles)) known[i].address = NULL;
}

int __cudaPushCallConfiguration(void) {
    return 0;
}

int __cudaPopCallConfiguration(void) {
    return 0;
}

int cudaDeviceSynchronize(void) {
    return 0;
}

static int use(const char *verb, const void *address) {
    for (size_t i = 0; address && i < known_count; i++) {
        if (known[i].address != address) continue;
        printf("%s %s of module %zu\n", verb, known[i].name, known[i].module);
        return 0;
    }
    printf("%s nothing\n", verb);
    return INVALID_DEVICE_FUNCTION;
}

int cudaLaunchKernel(const void *kernel) {
    return use("launch", kernel);
}

int cudaLaunchKernel_ptsz(const void *kernel) {
    return use("launch on this thread's stream", kernel);
}

int cudaMemcpyToSymbol(const void *variable) {
    return use("write", variable);
}

int cudaMemcpyFromSymbol(void *to, const void *variable) {
    (void)to;
    return use("read", variable);
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
