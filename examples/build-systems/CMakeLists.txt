cmake_minimum_required(VERSION 3.20)
project(scale LANGUAGES C)

find_package(kiln 1.0 REQUIRED)

add_executable(scale main.c)
target_include_directories(scale PRIVATE include)
kiln_add_kernels(scale NAME kernels FILES scale.cu KERNELS "scale<int>")
