if(NOT TARGET smalti)
  return()
endif()

foreach(topic usage render elements outputs failed_writes bad_input limits compare bench encode)
  smalti_register_test(cli_${topic}
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/${topic}.sh $<TARGET_FILE:smalti>)
endforeach()
smalti_register_test(cli_gpu VULKAN COMMAND ${CMAKE_CURRENT_LIST_DIR}/gpu.sh $<TARGET_FILE:smalti>)

add_library(broken_loader MODULE ${CMAKE_CURRENT_LIST_DIR}/broken_loader.c)
smalti_set_options(broken_loader)
smalti_register_test(cli_fallback COMMAND ${CMAKE_CURRENT_LIST_DIR}/fallback.sh
  $<TARGET_FILE:smalti> $<TARGET_FILE:broken_loader>)
