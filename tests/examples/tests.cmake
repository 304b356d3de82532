include(${CMAKE_CURRENT_LIST_DIR}/../display/register.cmake)

if(TARGET smalti AND TARGET example_gallery)
  smalti_register_test(examples COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/examples.sh
    ${PROJECT_SOURCE_DIR} $<TARGET_FILE:smalti> $<TARGET_FILE:example_first_picture>
    $<TARGET_FILE:example_gallery>)
endif()

# smalti_test_example(NAME [VULKAN])
# Runs NAME.sh with the example and its reference program. That has the example's sources, with
# reference_NAME.c for the first, which holds `main`.
function(smalti_test_example name)
  if(NOT TARGET example_${name})
    return()
  endif()
  get_target_property(sources example_${name} SOURCES)
  list(POP_FRONT sources)
  add_executable(reference_${name} ${sources}
    ${CMAKE_CURRENT_LIST_DIR}/reference.c ${CMAKE_CURRENT_LIST_DIR}/reference_${name}.c)
  smalti_set_options(reference_${name})
  foreach(property COMPILE_DEFINITIONS LINK_LIBRARIES)
    get_target_property(value example_${name} ${property})
    set_property(TARGET reference_${name} PROPERTY ${property} ${value})
  endforeach()
  smalti_register_window_test(examples_${name} ${name}.sh ${ARGN}
    ARGUMENTS $<TARGET_FILE:example_${name}> $<TARGET_FILE:reference_${name}>)
endfunction()

smalti_test_example(animation VULKAN)
smalti_test_example(overlay VULKAN)
smalti_test_example(plot VULKAN)
smalti_test_example(widgets VULKAN)
smalti_test_example(sdl)

# The code and the names in the embedding guide and the table for migrating.
set(guide ${PROJECT_SOURCE_DIR}/docs/embedding.md)
set(guide_files ${CMAKE_CURRENT_BINARY_DIR}/hello.c ${CMAKE_CURRENT_BINARY_DIR}/guide_blocks.h)
add_custom_command(OUTPUT ${guide_files}
  COMMAND ${CMAKE_CURRENT_LIST_DIR}/c_blocks.sh ${guide} ${guide_files}
  DEPENDS ${guide} ${CMAKE_CURRENT_LIST_DIR}/c_blocks.sh
  VERBATIM)
add_custom_target(guide_files DEPENDS ${guide_files})

if(SMALTI_TEXT)
  smalti_add_test(examples_guide test_guide.c LIBRARIES smalti_test_support)
  add_dependencies(examples_guide guide_files)
  target_include_directories(examples_guide PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_definitions(examples_guide PRIVATE
    EXAMPLE_FONT="${PROJECT_SOURCE_DIR}/assets/fonts/Inter.ttf")
endif()

if(TARGET PkgConfig::EXAMPLE_GLFW)
  add_executable(guide_hello ${CMAKE_CURRENT_BINARY_DIR}/hello.c)
  add_dependencies(guide_hello guide_files)
  smalti_set_options(guide_hello)
  target_link_libraries(guide_hello PRIVATE smalti::shared PkgConfig::EXAMPLE_GLFW)
  smalti_register_window_test(examples_hello hello.sh VULKAN ARGUMENTS $<TARGET_FILE:guide_hello>)
endif()

smalti_register_test(examples_names COMMAND ${CMAKE_CURRENT_LIST_DIR}/names.sh ${CMAKE_C_COMPILER}
  ${PROJECT_SOURCE_DIR}/include ${guide} ${PROJECT_SOURCE_DIR}/docs/migrating.md)
