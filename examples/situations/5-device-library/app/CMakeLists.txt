cmake_minimum_required(VERSION 3.20)
project(device_library LANGUAGES CXX)

find_package(kiln REQUIRED)
add_subdirectory(../addition addition)

add_executable(device_library main.cpp)
target_link_libraries(device_library PRIVATE addition)
# The archive holds the host's add(). The device's comes from the same source.
kiln_add_kernels(device_library NAME gpu FILES kernel.cu ${addition_SOURCE_DIR}/add.cpp)
