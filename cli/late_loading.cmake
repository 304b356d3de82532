# Loading the libraries of fonts and image formats takes longer than drawing an icon, so the program
# opens each when it first calls it: see late_loading.c. The libraries of smalti link them as usual.
option(SMALTI_LATE_LOADING "On x86-64, the program loads font and image libraries on first use" ON)
if(NOT SMALTI_LATE_LOADING OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"
   OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  return()
endif()

set(late_libraries ${CODECS_LINK_LIBRARIES} ${GIF_LIBRARIES} ${FONT_LIBRARIES_LINK_LIBRARIES})
list(FILTER late_libraries INCLUDE REGEX "\\.so$")
list(FILTER late_libraries EXCLUDE REGEX "/lib[mz]\\.so$")
list(REMOVE_DUPLICATES late_libraries)

set(late_functions ${PROJECT_BINARY_DIR}/late/late_functions.h)
set(late_lister ${CMAKE_CURRENT_LIST_DIR}/list_late_functions.cmake)
add_custom_command(OUTPUT ${late_functions}
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJDUMP=${CMAKE_OBJDUMP} -DOUTPUT=${late_functions}
    -DCALLER=$<TARGET_FILE:smalti_static> "-DLIBRARIES=${late_libraries}" -P ${late_lister}
  DEPENDS smalti_static ${late_lister} ${late_libraries}
  COMMENT "Listing the functions that are loaded late"
  VERBATIM)
target_sources(smalti PRIVATE ${CMAKE_CURRENT_LIST_DIR}/late_loading.c ${late_functions})
target_include_directories(smalti PRIVATE ${PROJECT_BINARY_DIR}/late)
target_link_options(smalti PRIVATE LINKER:--as-needed)
# Link-time optimisation does not see the names that assembly defines and uses.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/late_loading.c PROPERTIES
  COMPILE_OPTIONS -fno-lto)
