smalti_add_test(text_outlines test_outlines.c LIBRARIES smalti_test_support)
if(NOT SMALTI_TEXT)
  return()
endif()

function(smalti_add_text_test topic)
  smalti_add_test(text_${topic} test_${topic}.c fonts.c ${ARGN} LIBRARIES smalti_test_support)
  target_compile_definitions(text_${topic} PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
endfunction()

smalti_add_text_test(carets random_paragraph.c)
smalti_add_text_test(equality random_paragraph.c VULKAN)
smalti_add_text_test(fonts)
smalti_add_text_test(matching)
smalti_add_text_test(paragraph)
smalti_add_text_test(shaping)
smalti_add_text_test(strings)
set_tests_properties(text_matching PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR})

if(SMALTI_SVG)
  smalti_add_text_test(svg)
  smalti_add_text_test(allocation)
  target_link_options(text_allocation PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=reallocarray)
  smalti_register_test(text_command_line
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/command_line.sh $<TARGET_FILE:smalti>)
endif()
