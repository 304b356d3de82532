set(golden_sources
  command.c examine.c json_reader.c junit.c merge.c names.c next_step.c report.c
  results.c results_json.c review.c rules.c rules_file.c run.c suite.c)
list(TRANSFORM golden_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

# Each file of the report's page becomes a string, such as page_css.
set(page_source "#include \"golden/page.h\"\n")
foreach(kind html css js)
  set(file ${CMAKE_CURRENT_LIST_DIR}/page/page.${kind})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} digits HEX)
  string(REGEX REPLACE ".." "'\\\\x\\0'," characters "${digits}")
  string(APPEND page_source "const char page_${kind}[] = {${characters}0};\n")
endforeach()
file(CONFIGURE OUTPUT golden_page.c CONTENT "${page_source}" @ONLY)

target_sources(smalti PRIVATE ${golden_sources} ${CMAKE_CURRENT_BINARY_DIR}/golden_page.c)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/golden_page.c
  PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/..)
