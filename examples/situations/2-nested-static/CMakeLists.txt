cmake_minimum_required(VERSION 3.20)
project(nested_static LANGUAGES CXX)

add_subdirectory(inner)
add_subdirectory(outer)

add_executable(nested_static main.cpp)
target_link_libraries(nested_static PRIVATE outer)
