set(cli_sources
  bench.c commands.c compare.c crop.c devices.c diagnostics.c drawing.c easels.c encode.c escapes.c
  files.c fit.c fonts.c help.c inputs.c interruption.c limit_option.c main.c manual.c measure.c
  options.c outputs.c paths.c query.c render.c source.c spelling.c timings.c values.c
  ../renderer/base/array.c ../renderer/base/error.c ../renderer/base/output_file.c
  ../renderer/base/workers.c ../renderer/golden/folders.c ../renderer/golden/lfs.c)
list(TRANSFORM cli_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_executable(smalti ${cli_sources})
smalti_set_options(smalti)
target_include_directories(smalti PRIVATE ${PROJECT_SOURCE_DIR}/renderer)
target_link_libraries(smalti PRIVATE smalti::static)
add_executable(smalti::program ALIAS smalti)
include(${CMAKE_CURRENT_LIST_DIR}/golden/sources.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/late_loading.cmake)
