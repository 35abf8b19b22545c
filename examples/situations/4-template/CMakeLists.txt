cmake_minimum_required(VERSION 3.20)
project(template LANGUAGES CXX)

find_package(kiln REQUIRED)

add_executable(test_nonces test_nonces.cpp)
kiln_add_kernels(test_nonces NAME poc
  FILES nonces.cu
  KERNELS "make_nonces<128>" "make_nonces<256>"
  ARCHS sm_75 sm_80 sm_90
  OPTIONS -lineinfo -use_fast_math -rdc=true -lcudadevrt)

enable_testing()
add_test(NAME blocks_of_128 COMMAND test_nonces 128)
add_test(NAME blocks_of_256 COMMAND test_nonces 256)
