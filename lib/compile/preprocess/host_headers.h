/* What becomes of each header that is not the project's own. */
#ifndef KILN_COMPILE_PREPROCESS_HOST_HEADERS_H
#define KILN_COMPILE_PREPROCESS_HOST_HEADERS_H

#include "base/text.h"

typedef enum header_class {
    OTHER_HEADER,    /* The toolkit's if it is installed there, and else the project's. */
    HOST_HEADER,     /* C, C++, the system or a common host library. Only its macros count. */
    RUNTIME_HEADER,  /* Part of cuda_runtime.h, which NVRTC has built in. */
    NVIDIA_FOR_HOST, /* Only its macros count, and it may be missing. */
    NVIDIA_LIBRARY,  /* Kernels may use its types, and it may be missing. */
} header_class;

header_class header_class_of(const char *header);

/* Whether it comes with NVIDIA's headers for device code. */
bool header_is_nvidias(const char *header);

/* The libraries are mostly for the host. Kiln reads them only once device code turns out to need a
 * name such as thrust::pair. */
bool header_is_of_library(const char *header);
bool is_library_namespace(const char *word);
bool file_is_pytorchs(const char *path);

/* CUB and Thrust would put the architectures into a namespace's name. A kernel's signature would
 * then differ from one GPU to the next, and between the halves of a file. */
#define NAMES_WITHOUT_ARCH \
    "CUB_DISABLE_NAMESPACE_MAGIC CUB_IGNORE_NAMESPACE_MAGIC_ERROR THRUST_DISABLE_ABI_NAMESPACE " \
    "THRUST_IGNORE_ABI_NAMESPACE_ERROR"

/* Under nvcc cuda_fp16.h has included cuda_fp16.hpp, and a second time adds nothing. NVRTC has that
 * file built in, without its include guard. */
bool header_is_second_half(const char *header);

/* Whether it is skipped if it is not found, as a host library's. */
bool header_may_be_absent(const char *header);

/* Whether NVRTC can do without the toolkit's `header` unless the code has a word that it serves.
 * Then a header that only host code uses costs nothing. */
bool header_is_on_demand(const char *header);
bool header_serves(const char *header, const char *word);

/* Whether code may rely on another toolkit header to include this one for it. */
bool header_is_passed_on(const char *header);

/* The first word of names such as cv::Mat, which only a skipped header can declare. */
bool is_host_library_namespace(const char *word);

/* The first word of names such as nvcuda::wmma. */
bool is_toolkit_namespace(const char *word);

#endif
