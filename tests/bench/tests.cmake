if(TARGET smalti AND PROJECT_IS_TOP_LEVEL)
  smalti_register_test(bench_cpu COMMAND ${CMAKE_CURRENT_LIST_DIR}/cpu.sh $<TARGET_FILE:smalti>)
endif()
