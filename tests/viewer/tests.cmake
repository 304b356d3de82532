include(${CMAKE_CURRENT_LIST_DIR}/../display/register.cmake)
