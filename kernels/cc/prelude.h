/* What the host compiler reads before a .cu file, after hooks.h: the runtime's header, as under
 * nvcc, and what the edited file calls. */
#pragma GCC system_header

/* Every attribute that only nvcc knows then arrives under one name. */
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_defines.h>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#undef __annotate__
#undef __cluster_dims__
#undef __block_size__
#undef __maxnreg__
#undef __local_maxnreg__
#undef __inline_hint__
#undef __noinline__
#define __annotate__(attribute) kiln_annotation_(attribute)
#define __cluster_dims__(...)
#define __block_size__(...)
#define __maxnreg__(count)
#define __local_maxnreg__(count)
#define __inline_hint__

/* No kernel can take such a lambda here. */
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

namespace kiln_cc {
static inline __attribute__((noreturn)) void only_on_device(const char *name) {
    print_to(2, "kiln: host code called the __device__ function %s\n", name);
    __builtin_abort();
}
} // namespace kiln_cc

#include <cuda_runtime.h>

/* The host's versions of rsqrtf() and its kin, which nvcc adds to a file in the same way. */
#pragma push_macro("__CUDACC__")
#undef __CUDACC__
#undef __MATH_FUNCTIONS_HPP__
#define __CUDA_INTERNAL_COMPILATION__
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/math_functions.hpp>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#undef __CUDA_INTERNAL_COMPILATION__
#undef __func__
#pragma pop_macro("__CUDACC__")

#pragma GCC visibility push(default)
namespace kiln_cc {
unsigned push_shape(dim3 grid, dim3 block, size_t shared_bytes = 0,
                    cudaStream_t stream = 0) __asm__("__cudaPushCallConfiguration");
int pop_shape(extent *grid, extent *block, word *shared_bytes,
              word *stream) __asm__("__cudaPopCallConfiguration");
} // namespace kiln_cc
#pragma GCC visibility pop

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define KILN_LAUNCH_(kind) kind##_cudaLaunchKernel_ptsz
#else
#define KILN_LAUNCH_(kind) kind##_cudaLaunchKernel
#endif

namespace kiln_cc {
/* A stub's slot holds what the runtime knows its kernel by, once that is loaded. */
static __attribute__((noinline, unused)) void launch_packed(word *slot, word *args) {
    extent grid, block;
    word shared_bytes, stream;
    if (pop_shape(&grid, &block, &shared_bytes, &stream)) return;

    word kernel = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
    if (!kernel) __atomic_store_n(slot, kernel = load(slot), __ATOMIC_RELEASE);
    (KILN_LAUNCH_(real) ? KILN_LAUNCH_(real) : KILN_LAUNCH_(plain))(kernel, grid, block, args,
                                                                    shared_bytes, stream);
}

/* Through a number, since compilers disagree on how to cast __restrict__ away. */
template <class T> static inline word address_of(T &object) {
    return (word)(__UINTPTR_TYPE__)__builtin_addressof(object);
}

template <class... Params> static inline void launch(word *slot, const Params &...params) {
    word args[] = {kiln_cc::address_of(params)..., word()};
    launch_packed(slot, args);
}

/* After a failure the shadow serves, and the CUDA calls that follow give the error. */
template <class T> static T &managed(T &shadow) {
    word memory = load(kiln_cc::address_of(shadow));
    return memory ? *(T *)memory : shadow;
}

/* `kiln cc` adds the record to the assembly. It is known before any constructor of the user's. */
extern const char record[] __asm__("kiln_cc_record") __attribute__((visibility("hidden")));

static __attribute__((constructor(101))) void add_unit() {
    report(add(record));
}

static __attribute__((destructor(101))) void remove_unit() {
    remove(record);
}
} // namespace kiln_cc
