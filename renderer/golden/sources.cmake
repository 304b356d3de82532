smalti_add_sources(check.c difference.c folders.c gamma.c golden_file.c lfs.c record.c)
include(${PROJECT_SOURCE_DIR}/cmake/smalti_golden.cmake)
