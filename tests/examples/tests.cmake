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
smalti_test_example(plot VULKAN)
smalti_test_example(widgets VULKAN)
smalti_test_example(sdl)
