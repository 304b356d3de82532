smalti_add_sources(backend.c blocks.c geometry.c jobs.c slabs.c)

# Adds the templates, compiled for one instruction set with the options that follow its name.
function(smalti_add_vector_code instruction_set)
  foreach(template flatten job strip)
    set(file ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${template}_${instruction_set}.c)
    target_sources(smalti_objects PRIVATE ${file})
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "${ARGN}")
  endforeach()
endfunction()

smalti_add_vector_code(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  smalti_add_vector_code(avx2 -mavx2 -mbmi -mbmi2)
  smalti_add_vector_code(avx512 -mavx512f -mavx512dq -mbmi -mbmi2)
endif()
