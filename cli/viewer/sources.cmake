# The windows label what they show, so they need text.
if(NOT SMALTI_TEXT)
  return()
endif()

# GLFW itself is opened at run time.
find_path(SMALTI_GLFW_INCLUDE_DIR GLFW/glfw3.h REQUIRED)

set(viewer_font ${PROJECT_SOURCE_DIR}/assets/fonts/Inter.ttf)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${viewer_font})
file(READ ${viewer_font} viewer_font_bytes HEX)
string(REGEX REPLACE ".." "0x\\0," viewer_font_bytes ${viewer_font_bytes})
file(CONFIGURE OUTPUT viewer/font.inc CONTENT ${viewer_font_bytes})

set(viewer_sources
  camera.c events.c glfw.c picture.c presenter.c profile.c review.c view.c watch.c widgets.c window.c)
list(TRANSFORM viewer_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
target_sources(smalti PRIVATE ${viewer_sources})
target_include_directories(smalti SYSTEM PRIVATE ${SMALTI_GLFW_INCLUDE_DIR} ${PROJECT_BINARY_DIR}/viewer)
target_compile_definitions(smalti PRIVATE SMALTI_HAS_VIEWER)
