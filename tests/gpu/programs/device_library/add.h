#pragma once

#ifdef __CUDACC__
#define EVERYWHERE __host__ __device__
#else
#define EVERYWHERE
#endif

EVERYWHERE float add(float a, float b);
