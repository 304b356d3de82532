if(late_functions)
  smalti_register_test(start_up
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/libraries.sh $<TARGET_FILE:smalti>)
endif()
