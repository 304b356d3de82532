if(NOT SMALTI_SVG)
  return()
endif()

foreach(topic css effects input library long_values paints resources shapes structure
              styles values)
  smalti_add_test(svg_${topic} test_${topic}.c drawing.c LIBRARIES smalti_test_support)
endforeach()
smalti_add_test(svg_allocation test_allocation.c drawing.c FAILING_ALLOCATOR
  LIBRARIES smalti_test_support -Wl,--wrap=arena_allocate)

if(SMALTI_TEXT)
  smalti_add_test(svg_html test_html.c drawing.c LIBRARIES smalti_test_support)
  target_compile_definitions(svg_html PRIVATE FONT_FOLDER="${PROJECT_SOURCE_DIR}/assets/fonts")
endif()

target_sources(svg_resources PRIVATE ${CMAKE_CURRENT_LIST_DIR}/../image/scratch.c)
