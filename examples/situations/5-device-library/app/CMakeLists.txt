cmake_minimum_required(VERSION 3.20)
project(device_library LANGUAGES CXX)

# Of the other project there is only its header and its archive.
find_package(kiln REQUIRED)
find_path(ADDITION_INCLUDE add.h REQUIRED)
find_library(ADDITION_ARCHIVE addition REQUIRED)

add_executable(device_library)
target_include_directories(device_library PRIVATE "${ADDITION_INCLUDE}")
target_link_libraries(device_library PRIVATE "${ADDITION_ARCHIVE}")
kiln_add_sources(device_library main.cu)
