foreach(topic cancel rendering)
  smalti_add_test(limits_${topic} test_${topic}.c ../image/scratch.c LIBRARIES smalti_test_support)
endforeach()

if(SMALTI_SVG AND SMALTI_TEXT)
  foreach(topic documents stack text)
    smalti_add_test(limits_${topic} test_${topic}.c attempt.c ../text/fonts.c
                    LIBRARIES smalti_test_support)
    target_compile_definitions(limits_${topic} PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
  endforeach()
endif()
