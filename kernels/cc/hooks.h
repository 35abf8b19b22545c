/* Stands in for each function of the CUDA runtime that takes a kernel or a symbol, to have Kiln
 * load that first. A .cu file's calls are renamed to these, and the linker's --wrap renames the
 * rest.
 *
 * It includes nothing, and every argument passes as a word, so it suits every runtime's headers. */
#pragma GCC system_header

#pragma GCC visibility push(default)
namespace kiln_cc {
int add(const void *record) __asm__("kiln_cc_add");
void remove(const void *record) __asm__("kiln_cc_remove");
int try_load(const void *address, void **result) __asm__("kiln_cc_load");
const char *last_error() __asm__("kiln_last_error");
int print_to(int file, const char *format, ...) __asm__("dprintf");
} // namespace kiln_cc
#pragma GCC visibility pop

namespace kiln_cc {
typedef void *word;
struct extent {
    unsigned x, y, z;
};

static inline void report(int status) {
    if (status) print_to(2, "kiln: %s\n", last_error());
}

static __attribute__((noinline)) void *load(const void *address) {
    void *result;
    report(try_load(address, &result));
    return result;
}

/* cudaKernelNodeParams starts with its kernel. */
static inline word kernel_in(word params) {
    return params ? *(word *)params : params;
}

/* cudaGraphNodeParams has its type, which is 0 for a kernel, and after 16 bytes the same. */
static inline word kernel_in_node(word params) {
    return params && *(int *)params == 0 ? kernel_in((char *)params + 16) : word();
}
} // namespace kiln_cc

#define KILN_PRAGMA_(words) _Pragma(#words)
#define KILN_PARAMS_2_ (word a, word b)
#define KILN_PARAMS_3_ (word a, word b, word c)
#define KILN_PARAMS_4_ (word a, word b, word c, word d)
#define KILN_PARAMS_5_ (word a, word b, word c, word d, word e)
#define KILN_PARAMS_6_ (word a, word b, word c, word d, word e, word f)
#define KILN_PARAMS_7_ (word a, word b, word c, word d, word e, word f, word g)
#define KILN_PARAMS_9_ (word a, word b, word c, word d, word e, word f, word g, word h, word i)
#define KILN_PARAMS_LAUNCH_ (word a, extent b, extent c, word d, word e, word f)
#define KILN_ARGS_2_ (a, b)
#define KILN_ARGS_3_ (a, b, c)
#define KILN_ARGS_4_ (a, b, c, d)
#define KILN_ARGS_5_ (a, b, c, d, e)
#define KILN_ARGS_6_ (a, b, c, d, e, f)
#define KILN_ARGS_7_ (a, b, c, d, e, f, g)
#define KILN_ARGS_9_ (a, b, c, d, e, f, g, h, i)
#define KILN_ARGS_LAUNCH_ KILN_ARGS_6_

/* Under --wrap the runtime's function is __real_NAME, and without it NAME. Both are weak, since an
 * older runtime may have neither. */
// clang-format off
#define KILN_DECLARE_(kind, name, shape, seen, label) \
    __attribute__((weak, visibility(seen))) int kind##_##name KILN_PARAMS_##shape##_ __asm__(label)
#define KILN_HOOK(name, shape, subject) \
    KILN_PRAGMA_(redefine_extname name __wrap_##name) \
    namespace kiln_cc { \
    KILN_DECLARE_(plain, name, shape, "default", #name); \
    KILN_DECLARE_(real, name, shape, "default", "__real_" #name); \
    KILN_DECLARE_(hook, name, shape, "hidden", "__wrap_" #name); \
    int hook_##name KILN_PARAMS_##shape##_ { \
        load(subject); \
        return (real_##name ? real_##name : plain_##name) KILN_ARGS_##shape##_; \
    } \
    }
// clang-format on

/* `kiln cc` reads the names for --wrap from the lines that start with KILN_HOOK. */
KILN_HOOK(cudaLaunchKernel, LAUNCH, a)
KILN_HOOK(cudaLaunchKernel_ptsz, LAUNCH, a)
KILN_HOOK(cudaLaunchCooperativeKernel, LAUNCH, a)
KILN_HOOK(cudaLaunchCooperativeKernel_ptsz, LAUNCH, a)
KILN_HOOK(cudaLaunchKernelExC, 3, b)
KILN_HOOK(cudaLaunchKernelExC_ptsz, 3, b)

KILN_HOOK(cudaFuncGetAttributes, 2, b)
KILN_HOOK(cudaFuncGetName, 2, b)
KILN_HOOK(cudaFuncGetParamCount, 2, a)
KILN_HOOK(cudaFuncGetParamInfo, 4, a)
KILN_HOOK(cudaFuncSetAttribute, 3, a)
KILN_HOOK(cudaFuncSetCacheConfig, 2, a)
KILN_HOOK(cudaFuncSetSharedMemConfig, 2, a)
KILN_HOOK(cudaGetFuncBySymbol, 2, b)
KILN_HOOK(cudaGetKernel, 2, b)

KILN_HOOK(cudaOccupancyAvailableDynamicSMemPerBlock, 4, b)
KILN_HOOK(cudaOccupancyMaxActiveBlocksPerMultiprocessor, 4, b)
KILN_HOOK(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, 5, b)
KILN_HOOK(cudaOccupancyMaxActiveClusters, 3, b)
KILN_HOOK(cudaOccupancyMaxPotentialClusterSize, 3, b)

KILN_HOOK(cudaGetSymbolAddress, 2, b)
KILN_HOOK(cudaGetSymbolSize, 2, b)
KILN_HOOK(cudaMemcpyToSymbol, 5, a)
KILN_HOOK(cudaMemcpyToSymbol_ptds, 5, a)
KILN_HOOK(cudaMemcpyToSymbolAsync, 6, a)
KILN_HOOK(cudaMemcpyToSymbolAsync_ptsz, 6, a)
KILN_HOOK(cudaMemcpyFromSymbol, 5, b)
KILN_HOOK(cudaMemcpyFromSymbol_ptds, 5, b)
KILN_HOOK(cudaMemcpyFromSymbolAsync, 6, b)
KILN_HOOK(cudaMemcpyFromSymbolAsync_ptsz, 6, b)

KILN_HOOK(cudaGraphAddKernelNode, 5, kernel_in(e))
KILN_HOOK(cudaGraphKernelNodeSetParams, 2, kernel_in(b))
KILN_HOOK(cudaGraphExecKernelNodeSetParams, 3, kernel_in(c))
KILN_HOOK(cudaGraphNodeSetParams, 2, kernel_in_node(b))
KILN_HOOK(cudaGraphExecNodeSetParams, 3, kernel_in_node(c))
KILN_HOOK(cudaGraphAddNode_v2, 6, kernel_in_node(f))
#if __CUDACC_VER_MAJOR__ < 13
KILN_HOOK(cudaGraphAddNode, 5, kernel_in_node(e))
#else
KILN_HOOK(cudaGraphAddNode, 6, kernel_in_node(f))
#endif

KILN_HOOK(cudaGraphAddMemcpyNodeToSymbol, 9, e)
KILN_HOOK(cudaGraphAddMemcpyNodeFromSymbol, 9, f)
KILN_HOOK(cudaGraphMemcpyNodeSetParamsToSymbol, 6, b)
KILN_HOOK(cudaGraphMemcpyNodeSetParamsFromSymbol, 6, c)
KILN_HOOK(cudaGraphExecMemcpyNodeSetParamsToSymbol, 7, c)
KILN_HOOK(cudaGraphExecMemcpyNodeSetParamsFromSymbol, 7, d)
