# kiln_add_sources(<target> <file.cu>... [OPTIONS <option>...])
#
# Adds whole .cu files to a target. CMake takes them for C++, so they get all that its other C++
# files get, and `kiln cc` stands before the compiler to take them over.
cmake_policy(VERSION 3.20...3.31)

function(_kiln_command result)
  if(NOT KILN_COMMAND)
    get_target_property(KILN_COMMAND kiln::command IMPORTED_LOCATION)
  endif()
  set(${result} "${KILN_COMMAND}" PARENT_SCOPE)
endfunction()

# Sets `result` to the lines that `kiln cc <question>` prints, and `problem` if it fails.
function(_kiln_ask question result problem)
  _kiln_command(command)
  execute_process(COMMAND "${command}" cc ${question}
    OUTPUT_VARIABLE lines ERROR_VARIABLE said RESULT_VARIABLE status
    OUTPUT_STRIP_TRAILING_WHITESPACE)
  string(REPLACE "\n" ";" lines "${lines}")
  set(${result} "${lines}" PARENT_SCOPE)
  if(NOT status EQUAL 0)
    set(${problem} "${said}(${command}: ${status})" PARENT_SCOPE)
  endif()
endfunction()

# A project that only binds kernels needs no CUDA runtime, so lacking one is no error yet.
function(_kiln_import_cudart)
  set(problem "")
  _kiln_ask(--cflags folders problem)
  _kiln_ask(--libs libraries problem)
  set_property(GLOBAL PROPERTY _KILN_CUDART_PROBLEM "${problem}")
  if(problem)
    return()
  endif()

  # CMake sets the run paths itself, and takes them out when it installs.
  list(REMOVE_ITEM folders -isystem)
  list(FILTER libraries EXCLUDE REGEX "/libkiln[.]so[.0-9]*$|^-Wl,-rpath,")
  list(TRANSFORM libraries REPLACE "^-L(.*)" "-L\"\\1\"")
  add_library(kiln::cudart INTERFACE IMPORTED)
  set_target_properties(kiln::cudart PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${folders}"
    INTERFACE_LINK_LIBRARIES "kiln::kiln;${libraries}")
endfunction()

if(NOT TARGET kiln::cudart)
  _kiln_import_cudart()
endif()

function(_kiln_launch_compiler target)
  _kiln_command(command)
  get_property(launcher TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER)
  if(NOT "--launcher" IN_LIST launcher)
    set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER "${command}" cc --launcher ${launcher})
  endif()
endfunction()

function(kiln_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" OPTIONS)
  set(files ${arg_UNPARSED_ARGUMENTS})
  _kiln_check_target(kiln_add_sources "${target}")
  if(NOT TARGET kiln::cudart)
    get_property(problem GLOBAL PROPERTY _KILN_CUDART_PROBLEM)
    message(FATAL_ERROR "kiln_add_sources: ${problem}")
  endif()
  if(NOT CMAKE_CXX_COMPILER_LOADED)
    message(FATAL_ERROR "kiln_add_sources: add CXX to the project's LANGUAGES.")
  endif()

  # In one word, which the launcher can tell from CMake's own -x.
  string(REGEX REPLACE "(^|;)--?x[;=]cu(;|$)" "\\1--x=cu\\2" arg_OPTIONS "${arg_OPTIONS}")

  # A project's list of CUDA sources often has its headers too.
  set(headers ${files})
  list(FILTER headers INCLUDE REGEX "[.](cuh|h|hpp)$")
  list(FILTER files EXCLUDE REGEX "[.](cuh|h|hpp)$")
  if(NOT files)
    message(FATAL_ERROR "kiln_add_sources: name at least one .cu file.")
  endif()
  foreach(file IN LISTS files)
    if(NOT file MATCHES "[.]cu$" AND NOT "--x=cu" IN_LIST arg_OPTIONS)
      message(FATAL_ERROR "kiln_add_sources: '${file}' is no .cu file. If it is CUDA all the same, "
        "add OPTIONS -x cu. If not, use target_sources(). nvcc's options go after OPTIONS.")
    endif()
  endforeach()

  _kiln_command(command)
  target_sources(${target} PRIVATE ${files} ${headers})
  set_source_files_properties(${files} PROPERTIES
    LANGUAGE CXX SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON SKIP_LINTING ON
    CXX_SCAN_FOR_MODULES OFF)
  set_property(SOURCE ${files} APPEND PROPERTY COMPILE_OPTIONS ${arg_OPTIONS})
  set_property(SOURCE ${files} APPEND PROPERTY OBJECT_DEPENDS "${command}")
  _kiln_launch_compiler(${target})

  # target_link_libraries() would forbid the caller one of its two signatures.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES kiln::cudart)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES kiln::cudart)
endfunction()
