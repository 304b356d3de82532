find_package(Vulkan REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/../display/register.cmake)

add_library(smalti_vulkan_support STATIC
  ${CMAKE_CURRENT_LIST_DIR}/drawings.c
  ${CMAKE_CURRENT_LIST_DIR}/engine.c
  ${CMAKE_CURRENT_LIST_DIR}/saboteur.c
  ${CMAKE_CURRENT_LIST_DIR}/spy.c)
smalti_set_options(smalti_vulkan_support)
target_include_directories(smalti_vulkan_support PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/renderer ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(smalti_vulkan_support PUBLIC smalti_random_scenes Vulkan::Vulkan)

smalti_add_test(vulkan_frames test_frames.c allocations.c memory.c random_frames.c refusals.c
  renew.c ../equality/comparison.c VULKAN FAILING_ALLOCATOR LIBRARIES smalti_vulkan_support)

smalti_add_test(vulkan_hardship test_hardship.c failures.c least_device.c shortages.c tuning.c VULKAN
  LIBRARIES smalti_vulkan_support -Wl,--wrap=vulkan_open)

smalti_add_test(vulkan_reopening test_reopening.c VULKAN LIBRARIES smalti_test_support)

if(TARGET window_tool)
  add_executable(vulkan_window ${CMAKE_CURRENT_LIST_DIR}/test_window.c
    ${CMAKE_CURRENT_LIST_DIR}/tuning.c)
  smalti_set_options(vulkan_window)
  target_include_directories(vulkan_window PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(vulkan_window PRIVATE smalti_objects smalti_vulkan_support PkgConfig::X11)
endif()
smalti_register_window_test(vulkan_window window.sh VULKAN ARGUMENTS $<TARGET_FILE:vulkan_window>)
