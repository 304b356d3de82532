# The examples link the shared library, as a user's program does. Each is built as examples/NAME,
# by the target example_NAME, unless a library that it needs is missing.
pkg_check_modules(EXAMPLE_GLFW QUIET IMPORTED_TARGET glfw3>=3.3)
pkg_check_modules(EXAMPLE_SDL QUIET IMPORTED_TARGET sdl2)
pkg_check_modules(EXAMPLE_VULKAN QUIET IMPORTED_TARGET vulkan)

# smalti_add_example(NAME source... [NEEDS target...])
function(smalti_add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 example "" "" NEEDS)
  foreach(library IN LISTS example_NEEDS)
    if(NOT TARGET ${library})
      message(STATUS "The example ${name} is left out, for want of ${library}")
      return()
    endif()
  endforeach()
  list(TRANSFORM example_UNPARSED_ARGUMENTS PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
  add_executable(example_${name} ${example_UNPARSED_ARGUMENTS})
  smalti_set_options(example_${name})
  set_target_properties(example_${name} PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
  target_compile_definitions(example_${name} PRIVATE
    EXAMPLE_FONT="${PROJECT_SOURCE_DIR}/assets/fonts/Inter.ttf")
  target_link_libraries(example_${name} PRIVATE smalti::shared m ${example_NEEDS})
endfunction()

smalti_add_example(first_picture first_picture.c)
smalti_add_example(gallery gallery.c)
smalti_add_example(animation animation.c app.c NEEDS PkgConfig::EXAMPLE_GLFW)
smalti_add_example(overlay overlay.c NEEDS PkgConfig::EXAMPLE_GLFW PkgConfig::EXAMPLE_VULKAN)
smalti_add_example(sdl sdl.c NEEDS PkgConfig::EXAMPLE_SDL)
if(SMALTI_TEXT)
  smalti_add_example(plot plot.c app.c NEEDS PkgConfig::EXAMPLE_GLFW)
  smalti_add_example(widgets
    widgets/main.c widgets/panel.c widgets/panel_draw.c widgets/text_field.c app.c
    NEEDS PkgConfig::EXAMPLE_GLFW)
endif()
