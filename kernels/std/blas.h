/* The headers of cuBLAS, cuSPARSE and cuSOLVER are for the host. Kernels use the types they bring.
 */
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <kiln-std/stdint.h>

typedef struct cublasContext *cublasHandle_t;
typedef struct cusparseContext *cusparseHandle_t;
