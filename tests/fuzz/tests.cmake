if(NOT (SMALTI_SVG AND SMALTI_TEXT))
  return()
endif()

# With SMALTI_FUZZ each target is a fuzzer. Without, it is a test that replays the inputs kept here.
function(smalti_add_fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzz "" MUTATOR "LIBRARIES;SOURCES")
  set(folder ${CMAKE_CURRENT_LIST_DIR})
  if(SMALTI_FUZZ AND fuzz_MUTATOR)
    list(APPEND fuzz_SOURCES mutator.c ${fuzz_MUTATOR})
  endif()
  list(TRANSFORM fuzz_SOURCES PREPEND ${folder}/)
  add_executable(fuzz_${name} ${folder}/fuzz_${name}.c ${fuzz_SOURCES})
  smalti_set_options(fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzz_${name} PRIVATE smalti_objects smalti_fuzz_support ${fuzz_LIBRARIES})
  if(SMALTI_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    file(GLOB inputs CONFIGURE_DEPENDS ${folder}/inputs/${name}/*)
    smalti_register_test(fuzz_${name} ${fuzz_UNPARSED_ARGUMENTS} COMMAND fuzz_${name} ${inputs})
  endif()
endfunction()

add_library(smalti_fuzz_support STATIC
  ${CMAKE_CURRENT_LIST_DIR}/document.c ${CMAKE_CURRENT_LIST_DIR}/target.c
  $<$<NOT:$<BOOL:${SMALTI_FUZZ}>>:${CMAKE_CURRENT_LIST_DIR}/replay.c>)
smalti_set_options(smalti_fuzz_support)
target_include_directories(smalti_fuzz_support PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(smalti_fuzz_support PRIVATE
  FONT_FILE="${PROJECT_SOURCE_DIR}/assets/fonts/Inter.ttf")

smalti_add_fuzz_target(css)
smalti_add_fuzz_target(path)
smalti_add_fuzz_target(label MUTATOR markup_mutator.c)
smalti_add_fuzz_target(svg MUTATOR markup_mutator.c)
smalti_add_fuzz_target(scene MUTATOR scene_mutator.c)
smalti_add_fuzz_target(canvas VULKAN LIBRARIES smalti_test_support
  SOURCES canvas_calls.c filter_calls.c paint_calls.c path_calls.c)

smalti_add_fuzz_target(settings)
foreach(source diagnostics escapes files interruption limit_option options paths spelling
    values golden/names golden/rules golden/rules_file)
  target_sources(fuzz_settings PRIVATE ${PROJECT_SOURCE_DIR}/cli/${source}.c)
endforeach()
target_compile_definitions(fuzz_settings PRIVATE
  SUITE_FOLDER="${PROJECT_SOURCE_DIR}/tests/golden/version-1/suite")
