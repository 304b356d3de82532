file(GLOB public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/smalti/*.h)
if(NOT SMALTI_TEXT)
  list(FILTER public_headers EXCLUDE REGEX "/(font|font_set|text|paragraph)\\.h$")
endif()
if(NOT SMALTI_SVG)
  list(FILTER public_headers EXCLUDE REGEX "/svg\\.h$")
endif()

foreach(kind shared static)
  smalti_register_test(library_exports_${kind}
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/exports.sh ${CMAKE_NM} $<TARGET_FILE:smalti_${kind}>
            ${public_headers})
endforeach()

smalti_register_test(library_headers
  COMMAND ${CMAKE_CURRENT_LIST_DIR}/headers.sh ${CMAKE_C_COMPILER} ${PROJECT_SOURCE_DIR}/include)

smalti_register_test(library_reference
  COMMAND ${CMAKE_CURRENT_LIST_DIR}/reference.sh ${PROJECT_SOURCE_DIR})
