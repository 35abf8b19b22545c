# kiln_add_kernels(<target> FILES <file>... [KERNELS <name>...] [NAME <name>]
#                  [ARCHS <sm_NN>...] [OPTIONS <option>...])
#
# Runs `kiln bind` on the files, compiles what it writes into the target, and links Kiln.
cmake_policy(VERSION 3.20...3.31)

function(_kiln_check_target caller target)
  if(NOT TARGET "${target}")
    message(FATAL_ERROR "${caller}: there is no target '${target}'. "
      "Create it first, with add_executable() or add_library().")
  endif()
  get_target_property(type ${target} TYPE)
  get_target_property(is_imported ${target} IMPORTED)
  get_target_property(original ${target} ALIASED_TARGET)
  if(is_imported OR original OR type MATCHES "^(INTERFACE_LIBRARY|UTILITY)$")
    message(FATAL_ERROR "${caller}: '${target}' compiles no sources. "
      "Name a program or a library that this project builds, and not by an alias.")
  endif()
  # Custom commands and the properties of files hold only in their own directory.
  get_target_property(folder ${target} BINARY_DIR)
  if(NOT folder STREQUAL CMAKE_CURRENT_BINARY_DIR)
    get_target_property(folder ${target} SOURCE_DIR)
    message(FATAL_ERROR "${caller}: '${target}' belongs to another directory. "
      "Make this call in ${folder}/CMakeLists.txt.")
  endif()
endfunction()

function(_kiln_claim_name target name)
  if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "kiln_add_kernels: NAME '${name}' starts the name of each function, "
      "so it must be a C identifier.")
  endif()
  get_property(taken TARGET ${target} PROPERTY _KILN_NAMES)
  if(name IN_LIST taken)
    message(FATAL_ERROR "kiln_add_kernels: '${target}' already has kernels named '${name}'. "
      "List all the files in one call, or give this one another NAME.")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY _KILN_NAMES ${name})
endfunction()

function(_kiln_compile_into target folder name)
  if(CMAKE_C_COMPILER_LOADED)
    set(source "${folder}/${name}.c")
  elseif(CMAKE_CXX_COMPILER_LOADED)
    set(source "${folder}/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "#include \"${name}.c\"\n")
  else()
    message(FATAL_ERROR "kiln_add_kernels: add C or CXX to the project's LANGUAGES.")
  endif()
  target_sources(${target} PRIVATE "${source}" "${folder}/${name}.h")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  # target_link_libraries() would forbid the caller one of its two signatures.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES kiln::kiln)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES kiln::kiln)
endfunction()

function(kiln_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" NAME "FILES;KERNELS;ARCHS;OPTIONS")
  _kiln_check_target(kiln_add_kernels "${target}")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "kiln_add_kernels: '${arg_UNPARSED_ARGUMENTS}' belongs to no keyword. "
      "The keywords are FILES, KERNELS, NAME, ARCHS and OPTIONS.")
  endif()
  if(NOT DEFINED arg_FILES)
    message(FATAL_ERROR "kiln_add_kernels: list at least one file after FILES.")
  endif()
  if(NOT DEFINED arg_NAME)
    string(MAKE_C_IDENTIFIER "${target}_kernels" arg_NAME)
  endif()
  _kiln_claim_name(${target} "${arg_NAME}")

  _kiln_command(KILN_COMMAND)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kilnBind.cmake")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.kernels")
  set(output "${folder}/${arg_NAME}")
  list(TRANSFORM arg_KERNELS PREPEND --kernel=)
  list(TRANSFORM arg_ARCHS PREPEND --arch=)
  list(APPEND arg_OPTIONS ${arg_KERNELS} ${arg_ARCHS})
  # Makefile generators add each depfile to this list of the earlier ones, so a deleted header
  # would stay a dependency, and be out of date in every build. They make the list again.
  set(known_dependencies
    "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")

  add_custom_command(
    OUTPUT "${output}.c" "${output}.h"
    COMMAND "${CMAKE_COMMAND}" "-DKILN=${KILN_COMMAND}" "-DFILES=${arg_FILES}"
      "-DINCLUDES=$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>"
      "-DDEFINITIONS=$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>"
      "-DOPTIONS=${arg_OPTIONS}" "-DOUTPUT=${output}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${known_dependencies}"
    DEPENDS "${KILN_COMMAND}" "${script}" ${arg_FILES}
    DEPFILE "${output}.kiln.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Binding kernels ${arg_NAME}"
    VERBATIM)
  _kiln_compile_into(${target} "${folder}" ${arg_NAME})
endfunction()
