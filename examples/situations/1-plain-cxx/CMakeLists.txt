cmake_minimum_required(VERSION 3.20)
project(plain_cxx LANGUAGES CXX)

find_package(kiln REQUIRED)

add_executable(plain_cxx main.cpp)
kiln_add_sources(plain_cxx foo.cu)
