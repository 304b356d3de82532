set(tour_sources tour.c drawing_stops.c file_stops.c ../api/sample.c ../image/scratch.c)
if(SMALTI_TEXT)
  list(APPEND tour_sources text_stops.c)
endif()
if(SMALTI_SVG)
  list(APPEND tour_sources svg_stops.c)
endif()
list(TRANSFORM tour_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_library(smalti_tour OBJECT ${tour_sources})
smalti_set_options(smalti_tour)
target_include_directories(smalti_tour PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/renderer ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(smalti_tour PUBLIC
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" $<$<BOOL:${SMALTI_SVG}>:TOUR_HAS_SVG>)
target_link_libraries(smalti_tour PUBLIC smalti_test_support)

smalti_add_test(tour_allocation test_allocation.c FAILING_ALLOCATOR
  LIBRARIES smalti_tour -Wl,--wrap=fopen,--wrap=pthread_create)
smalti_add_test(tour_caller_state test_caller_state.c LIBRARIES smalti_tour)
smalti_add_test(tour_threads test_threads.c LIBRARIES smalti_tour)
