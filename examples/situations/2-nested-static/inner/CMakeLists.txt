# The only part of the project that knows of Kiln.
find_package(kiln REQUIRED)

add_library(inner STATIC)
target_include_directories(inner PUBLIC .)
kiln_add_sources(inner foo.cu)
