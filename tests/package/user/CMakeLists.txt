# A project that uses smalti, in the way that WAY names.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES C)

if(WAY STREQUAL find_package)
  find_package(smalti 0.1 REQUIRED)
elseif(WAY STREQUAL add_subdirectory)
  add_subdirectory(${SOURCE} smalti EXCLUDE_FROM_ALL)
else()
  include(FetchContent)
  FetchContent_Declare(smalti GIT_REPOSITORY file://${SOURCE} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(smalti)
endif()

foreach(kind smalti shared static)
  add_executable(with_${kind} first_picture.c)
  target_link_libraries(with_${kind} PRIVATE smalti::${kind})
endforeach()
