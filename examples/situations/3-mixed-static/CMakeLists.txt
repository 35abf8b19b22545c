cmake_minimum_required(VERSION 3.20)
project(mixed_static LANGUAGES CXX)

find_package(kiln REQUIRED)

add_library(mixed STATIC plain.cpp)
kiln_add_sources(mixed gpu.cu)

# An archive that is linked by its path does not say what it needs, so kiln::cudart follows it.
add_executable(mixed_static main.cpp)
add_dependencies(mixed_static mixed)
target_link_libraries(mixed_static PRIVATE "${CMAKE_BINARY_DIR}/libmixed.a" kiln::cudart)
