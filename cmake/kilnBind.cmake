# The build step of kiln_add_kernels(). Paths are embedded in the program, so they should not say
# where the project lies, and only now are generator expressions resolved.
cmake_minimum_required(VERSION 3.20...3.31)

function(relative_paths result)
  file(REAL_PATH "${CMAKE_CURRENT_SOURCE_DIR}" here)
  set(paths "")
  foreach(path IN LISTS ARGN)
    if(IS_ABSOLUTE "${path}")
      get_filename_component(folder "${path}" DIRECTORY)
      get_filename_component(name "${path}" NAME)
      get_filename_component(folder "${folder}" REALPATH)
      file(RELATIVE_PATH path "${here}" "${folder}/${name}")
    endif()
    if(path STREQUAL "")
      set(path .)
    endif()
    list(APPEND paths "${path}")
  endforeach()
  set(${result} "${paths}" PARENT_SCOPE)
endfunction()

relative_paths(FILES ${FILES})
relative_paths(INCLUDES ${INCLUDES})
list(FILTER DEFINITIONS INCLUDE REGEX .)
list(TRANSFORM INCLUDES PREPEND -I)
list(TRANSFORM DEFINITIONS PREPEND -D)

execute_process(
  COMMAND "${KILN}" bind ${FILES} ${INCLUDES} ${DEFINITIONS} ${OPTIONS} -o "${OUTPUT}"
  RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${KILN} bind failed: ${status}")
endif()

# CMake 3.22 and older refuse the empty rules that follow the first, which only plain Make needs.
file(READ "${OUTPUT}.kiln.d" rules)
string(REGEX REPLACE "([^\\\\])\n.*" "\\1\n" first_rule "${rules}")
file(WRITE "${OUTPUT}.kiln.d" "${first_rule}")
