cmake_minimum_required(VERSION 3.20)
project(addition LANGUAGES CXX)

find_package(kiln REQUIRED)

add_library(addition STATIC)
target_include_directories(addition PUBLIC include)
kiln_add_sources(addition add.cu)

install(TARGETS addition)
install(FILES include/add.h TYPE INCLUDE)
