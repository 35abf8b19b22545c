# Each line makes one mistake that docs/troubleshooting.md explains, on the stand-in driver.
# `cu TEXT` writes k.cu, `py CODE` runs Python with the kernel k built, and `c INCLUDE CALL` runs C.
env -u LD_LIBRARY_PATH "$(ldd ./double | grep -o '/\S*/ld-linux\S*')" --inhibit-cache ./double
KILN_LIBRARY=absent.so py pass
STAND_IN_GPUS=0 kiln run scale.cu
STAND_IN_GPUS=0 KILN_DEVICE=cuda:0 kiln doctor
KILN_DEVICE=cuda:3 kiln run scale.cu
STAND_IN_VERSION=11040 kiln run scale.cu
STAND_IN_ARCH=30 kiln run scale.cu
KILN_NVRTC=/absent kiln compile scale.cu
kiln compile scale.cu --arch sm_90 -o new.kiln && STAND_IN_ARCH=80 kiln run new.kiln
kiln compile scale.cu -o k.kiln && head -c 100 k.kiln >short.kiln && kiln run short.kiln
cu '#include "absent.h"' && kiln compile k.cu
cu '__global__ void k() {}' && iconv -t UTF-16 k.cu >wide.cu && kiln compile wide.cu
cu 'template <int> __global__ void k() {}' && kiln run k.cu
cu 'template <int> __global__ void k() {}' && kiln compile k.cu --kernel k
cu '__global__ void k(int) {} __global__ void k(float) {}' && kiln run k.cu --kernel k
cu '__device__ float add(float, float); __global__ void k(float *x) { *x = add(1, 2); }' && kiln compile k.cu
cu 'int f() { return 1; } __global__ void k(int *x) { *x = f(); }' && kiln compile k.cu
cu 'struct s { std::regex r; int n; }; __global__ void k(s v, int *x) { *x = v.n; }' && kiln compile k.cu -include regex
kiln compile scale.cu --frobnicate
cu 'struct s { virtual void f(); }; __global__ void k(s *) {}' && kiln bind k.cu -o gpu && c '#include "gpu.h"' 'sizeof(gpu_s)'
cu 'struct s { char c[__CUDA_ARCH__]; }; __global__ void k(s *) {}' && kiln bind k.cu -o gpu && c '#include "gpu.c"' 'gpu_k(KILN_SHAPE(.threads = 1), 0)'
py 'k[1, 1](kiln.zeros(1, "float64"), 1)'
py 'k[1, 1](None, 1.5)'
py 'k[1, 1](memoryview(bytearray(16)).cast("f")[::2], 1)'
py 'k[1, 1](memoryview(bytes(4)).cast("f"), 1)'
py 'k[1, 1](None)'
kiln run scale.cu --block 2048 -- null 1
kiln run scale.cu --shared-bytes 1000000 -- null 1
py 'b = ctypes.create_string_buffer(64); k[1, 1](ctypes.c_void_p(ctypes.addressof(b)), 1)'
STAND_IN_START_ERROR=3 kiln run scale.cu -- null 1
py 'os.wait() if os.fork() else kiln.zeros(1, "int32"); exit(1)'
c '#include "support/stand_in_driver.h"' 'kiln_device_synchronize(0) || (stand_in.fault = 700, kiln_device_synchronize(0))'
py 'kiln.empty(2**50, "uint8")'
