# A path inside the project is given from its root, so that the commands in a report that CI wrote
# work in any checkout.
function(smalti_golden_path variable)
  get_filename_component(path "${${variable}}" ABSOLUTE)
  file(RELATIVE_PATH relative "${CMAKE_SOURCE_DIR}" "${path}")
  if(NOT relative MATCHES "^(\\.\\.|-|$)")
    set(path "${relative}")
  endif()
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()

# smalti_add_golden_suite(NAME DIRECTORY [GOLDENS folder] [REPORT folder] [OPTIONS word...])
# Adds the test NAME, which runs `smalti golden check`, and the targets NAME-accept and NAME-review.
# DIRECTORY and GOLDENS are relative to the current source folder. REPORT is relative to the current
# build folder, and is NAME-report by default. OPTIONS go to all three commands.
function(smalti_add_golden_suite name directory)
  cmake_parse_arguments(PARSE_ARGV 2 suite "" "GOLDENS;REPORT" OPTIONS)
  if(suite_UNPARSED_ARGUMENTS OR suite_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "smalti_add_golden_suite cannot use "
                        "'${suite_UNPARSED_ARGUMENTS}${suite_KEYWORDS_MISSING_VALUES}'")
  endif()
  if(NOT TARGET smalti::program)
    message(FATAL_ERROR "smalti_add_golden_suite needs the smalti program, which SMALTI_SVG builds")
  endif()

  smalti_golden_path(directory)
  set(words "${directory}" ${suite_OPTIONS})
  if(DEFINED suite_GOLDENS)
    smalti_golden_path(suite_GOLDENS)
    list(APPEND words --goldens "${suite_GOLDENS}")
  endif()
  if(NOT DEFINED suite_REPORT)
    set(suite_REPORT ${name}-report)
  endif()
  get_filename_component(report "${suite_REPORT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(golden $<TARGET_FILE:smalti::program> golden)
  add_test(NAME ${name} COMMAND ${golden} check ${words} --report "${report}"
    WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES LABELS golden)
  foreach(action accept review)
    add_custom_target(${name}-${action} COMMAND ${golden} ${action} ${words}
      WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" USES_TERMINAL VERBATIM)
  endforeach()
endfunction()
