# tdgen_generate(<name> INPUT <file.td> [RULES <file.td>|auto] [PREFIX <prefix>]
#                [OUTPUT_DIRECTORY <dir>] [INCLUDE_DIRECTORIES <dir>...] [DEFINES <macro>...]
#                [OPTIONS <option>...] [DEPENDS <file or target>...])
#
# Makes <name> an interface library. What links to it is built after the headers of <file.td>, and
# finds them as <prefix>_tables.h and so on. The prefix defaults to the file's stem in lower case.
function(tdgen_generate name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "INPUT;RULES;PREFIX;OUTPUT_DIRECTORY"
                        "INCLUDE_DIRECTORIES;DEFINES;OPTIONS;DEPENDS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "tdgen_generate(${name}): unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_INPUT)
    message(FATAL_ERROR "tdgen_generate(${name}): INPUT <file.td> is missing")
  elseif("RULES" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "tdgen_generate(${name}): RULES needs a file, or auto")
  endif()

  cmake_path(ABSOLUTE_PATH arg_INPUT OUTPUT_VARIABLE input)
  if(NOT DEFINED arg_PREFIX)
    cmake_path(GET input STEM LAST_ONLY stem)
    string(TOLOWER "${stem}" stem)
    string(MAKE_C_IDENTIFIER "${stem}" arg_PREFIX)
  endif()
  set(work "${CMAKE_CURRENT_BINARY_DIR}/${name}_tdgen")
  if(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "${work}_headers")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
             NORMALIZE OUTPUT_VARIABLE folder)

  set(options "--prefix=${arg_PREFIX}" ${arg_OPTIONS})
  if(DEFINED arg_RULES)
    if(NOT arg_RULES STREQUAL "auto")
      cmake_path(ABSOLUTE_PATH arg_RULES)
      list(APPEND arg_DEPENDS "${arg_RULES}")
    endif()
    list(APPEND options "--rules=${arg_RULES}")
  endif()
  foreach(dir IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH dir)
    list(APPEND options "-I${dir}")
  endforeach()
  foreach(macro IN LISTS arg_DEFINES)
    list(APPEND options "-D${macro}")
  endforeach()

  set(headers tables instrs encoder printer decoder parser)
  list(TRANSFORM headers REPLACE "^.+$" "${arg_PREFIX}_\\0.h")
  list(TRANSFORM headers PREPEND "${folder}/")

  # The stamp says when tdgen last ran. The headers keep their times unless their text changes.
  add_custom_command(
    OUTPUT "${work}.stamp"
    BYPRODUCTS ${headers}
    COMMAND tdgen::tdgen "${input}" ${options} "--gen-c=${folder}" --write-if-changed
            -o "${name}_tdgen.stamp" -d "${work}.d"
    COMMAND "${CMAKE_COMMAND}" "-DWORK=${name}_tdgen"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tdgen-depfile.cmake"
    COMMAND "${CMAKE_COMMAND}" "-DHEADERS=${headers}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tdgen-placeholders.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch "${work}.stamp"
    DEPENDS "${input}" tdgen::tdgen ${arg_DEPENDS}
    DEPFILE "${work}.d"
    COMMENT "Generating C headers from ${arg_INPUT}"
    VERBATIM)
  add_custom_target(${name}_tdgen ALL DEPENDS "${work}.stamp")

  add_library(${name} INTERFACE)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  add_dependencies(${name} ${name}_tdgen)
endfunction()
