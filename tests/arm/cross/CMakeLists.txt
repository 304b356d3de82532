# Builds scene_hashes from the parts of smalti that need only the C library.
cmake_minimum_required(VERSION 3.22)
project(smalti_cross LANGUAGES C)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
include(${root}/cmake/compiler.cmake)

# The renderer is optimised as in a release. The rest gains nothing from it, and takes long.
add_library(smalti_objects STATIC no_gpu.c)
smalti_set_options(smalti_objects)
target_include_directories(smalti_objects PUBLIC
  ${root} ${root}/include ${root}/renderer ${root}/shaders)
foreach(part base scene cpu render)
  include(${root}/renderer/${part}/sources.cmake)
endforeach()
include(${root}/renderer/path/sources.cmake)
file(GLOB cpu_sources ${root}/renderer/cpu/*.c)
set_property(SOURCE ${cpu_sources} APPEND PROPERTY COMPILE_OPTIONS -O3)

file(GLOB generator_sources ${root}/tests/equality/random_*.c)
add_executable(scene_hashes
  ../scene_hashes.c ${generator_sources} ${root}/tests/support/figure.c
  ${root}/tests/support/picture.c ${root}/tests/support/random.c)
smalti_set_options(scene_hashes)
target_include_directories(scene_hashes PRIVATE . ${root}/tests)
target_compile_options(scene_hashes PRIVATE -ffunction-sections)
target_link_options(scene_hashes PRIVATE -static LINKER:--gc-sections)
target_link_libraries(scene_hashes PRIVATE smalti_objects m)
