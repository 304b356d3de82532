if(NOT TARGET smalti)
  return()
endif()
get_target_property(program_definitions smalti COMPILE_DEFINITIONS)
if(NOT SMALTI_HAS_VIEWER IN_LIST program_definitions)
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/../display/register.cmake)
smalti_register_window_test(viewer_view view.sh VULKAN)
smalti_register_window_test(viewer_review review.sh VULKAN)
smalti_add_test(viewer_camera camera.c ../../cli/viewer/camera.c
  LIBRARIES smalti_test_support)
