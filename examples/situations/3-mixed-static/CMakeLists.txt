cmake_minimum_required(VERSION 3.20)
project(mixed_static LANGUAGES CXX)

find_package(kiln REQUIRED)

# With no kernel there is nothing to bind.
add_library(mixed STATIC plain.cpp gpu.cpp)
target_link_libraries(mixed PRIVATE kiln::kiln)

add_executable(mixed_static main.cpp)
target_link_libraries(mixed_static PRIVATE mixed)
