smalti_add_sources(check.c difference.c folders.c golden_file.c record.c)
include(${PROJECT_SOURCE_DIR}/cmake/smalti_golden.cmake)
