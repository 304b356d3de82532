if(TARGET smalti)
  smalti_register_test(recipes
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/recipes.sh $<TARGET_FILE:smalti> ${PROJECT_SOURCE_DIR})
endif()
