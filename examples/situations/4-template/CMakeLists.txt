cmake_minimum_required(VERSION 3.20)
project(template LANGUAGES CXX)

find_package(kiln REQUIRED)

add_library(nonces STATIC)
kiln_add_sources(nonces nonces.cu launch.cu
  OPTIONS -lineinfo -dc -use_fast_math -rdc=true -lcudadevrt
    -gencode=arch=compute_75,code=sm_75 -gencode=arch=compute_80,code=sm_80
    -gencode=arch=compute_90,code=sm_90)

add_executable(test_nonces test_nonces.cpp)
target_link_libraries(test_nonces PRIVATE nonces)

enable_testing()
add_test(NAME blocks_of_128 COMMAND test_nonces 128)
add_test(NAME blocks_of_256 COMMAND test_nonces 256)
