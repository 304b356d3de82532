set(here ${CMAKE_CURRENT_LIST_DIR})

smalti_add_test(golden_check test_check.c ../image/scratch.c LIBRARIES smalti_test_support)
smalti_add_test(golden_allocation test_allocation.c ../image/scratch.c FAILING_ALLOCATOR
  LIBRARIES smalti_test_support)
smalti_add_test(golden_scenes test_scenes.c LIBRARIES smalti_test_support ARGUMENTS ${here}/scenes)

if(NOT TARGET smalti)
  return()
endif()

smalti_add_golden_suite(golden_drawings ${here}/drawings OPTIONS --backend cpu)

set(topics suites settings pictures shards guide)
if(SMALTI_TEXT)
  list(APPEND topics fonts version_1)
endif()
foreach(topic IN LISTS topics)
  smalti_register_test(golden_${topic} COMMAND ${here}/${topic}.sh $<TARGET_FILE:smalti>)
endforeach()
smalti_register_test(golden_cmake COMMAND ${here}/cmake.sh $<TARGET_FILE:smalti> ${CMAKE_COMMAND}
  ${CMAKE_CTEST_COMMAND} ${CMAKE_GENERATOR})
smalti_register_test(golden_gpu VULKAN COMMAND ${here}/gpu.sh $<TARGET_FILE:smalti>)
smalti_register_test(golden_report COMMAND ${here}/report.py $<TARGET_FILE:smalti> Files)
smalti_register_test(golden_page COMMAND ${here}/report.py $<TARGET_FILE:smalti> Page)
