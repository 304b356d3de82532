include_guard()
pkg_check_modules(X11 IMPORTED_TARGET x11)

# smalti_register_window_test(NAME SCRIPT [VULKAN] [ARGUMENTS word...])
# The script, which is relative to the calling file, sources harness.sh. Its own arguments start
# at $3.
function(smalti_register_window_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 test VULKAN "" ARGUMENTS)
  if(test_VULKAN)
    set(label VULKAN)
  endif()
  if(TARGET window_tool)
    smalti_register_test(${name} ${label} COMMAND ${CMAKE_CURRENT_LIST_DIR}/${script}
      $<TARGET_FILE:smalti> $<TARGET_FILE:window_tool> ${test_ARGUMENTS})
  elseif(TARGET smalti)
    smalti_register_test(${name} COMMAND sh -c "echo skipped: Xlib is needed && exit 77")
  endif()
endfunction()

if(X11_FOUND AND TARGET smalti)
  add_executable(window_tool ${CMAKE_CURRENT_LIST_DIR}/window_tool.c)
  smalti_set_options(window_tool)
  target_link_libraries(window_tool PRIVATE smalti::static PkgConfig::X11)
endif()
