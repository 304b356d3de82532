# What find_package(smalti) reads.
include(${CMAKE_CURRENT_LIST_DIR}/smalti-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/smalti_golden.cmake)
