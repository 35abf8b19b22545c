# This project knows nothing of Kiln.
cmake_minimum_required(VERSION 3.20)
project(addition LANGUAGES CXX)

add_library(addition STATIC add.cpp)
target_include_directories(addition PUBLIC include)
