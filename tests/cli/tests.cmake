if(NOT TARGET smalti)
  return()
endif()

foreach(topic usage render elements outputs failed_writes bad_input compare bench encode)
  smalti_register_test(cli_${topic}
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/${topic}.sh $<TARGET_FILE:smalti>)
endforeach()
smalti_register_test(cli_gpu VULKAN COMMAND ${CMAKE_CURRENT_LIST_DIR}/gpu.sh $<TARGET_FILE:smalti>)
