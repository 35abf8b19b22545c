add_library(outer STATIC outer.cpp)
set_target_properties(outer PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(outer PUBLIC .)
target_link_libraries(outer PRIVATE inner)
