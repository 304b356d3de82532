# The shared and the static library. Both give out the public API and nothing else.

add_library(smalti_shared SHARED)
target_link_libraries(smalti_shared PRIVATE smalti_objects)
# No release breaks the programs of an earlier one, so the soname does not follow the version.
set_target_properties(smalti_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# An archive of plain objects would offer every internal name to the program that links it. Joined
# into one object first, the hidden ones can be made local.
set(joined_object ${PROJECT_BINARY_DIR}/smalti.o)
add_custom_command(OUTPUT ${joined_object}
  COMMAND ${CMAKE_LINKER} -r -o ${joined_object} $<TARGET_OBJECTS:smalti_objects>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${joined_object}
  DEPENDS smalti_objects $<TARGET_OBJECTS:smalti_objects>
  COMMENT "Joining the library's objects"
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(smalti_static STATIC ${joined_object})

# The linker's words for the libraries that smalti calls, which hold outside this build too.
function(smalti_dependency_flags result)
  get_target_property(dependencies smalti_objects INTERFACE_LINK_LIBRARIES)
  set(flags "")
  while(dependencies)
    list(POP_FRONT dependencies dependency)
    if(TARGET ${dependency})
      get_property(inner TARGET ${dependency} PROPERTY INTERFACE_LINK_LIBRARIES)
      get_property(file TARGET ${dependency} PROPERTY IMPORTED_LOCATION)
      list(PREPEND dependencies ${file} ${inner})
    elseif(dependency MATCHES "^(/.*)/lib([^/]+)\\.(so|a)$")
      if(NOT CMAKE_MATCH_1 IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
        list(APPEND flags -L${CMAKE_MATCH_1})
      endif()
      list(APPEND flags -l${CMAKE_MATCH_2})
    elseif(dependency MATCHES "^-")
      list(APPEND flags ${dependency})
    else()
      list(APPEND flags -l${dependency})
    endif()
  endwhile()
  list(REMOVE_DUPLICATES flags)
  set(${result} ${flags} PARENT_SCOPE)
endfunction()

smalti_dependency_flags(smalti_link_flags)
target_link_libraries(smalti_static INTERFACE ${smalti_link_flags})

foreach(kind shared static)
  add_library(smalti::${kind} ALIAS smalti_${kind})
  set_target_properties(smalti_${kind} PROPERTIES
    OUTPUT_NAME smalti EXPORT_NAME ${kind} LINKER_LANGUAGE C)
  target_include_directories(smalti_${kind} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# The usual choice: shared once installed, and inside another build whatever that build prefers.
add_library(smalti_library INTERFACE)
add_library(smalti::smalti ALIAS smalti_library)
set_target_properties(smalti_library PROPERTIES EXPORT_NAME smalti)
if(BUILD_SHARED_LIBS)
  target_link_libraries(smalti_library INTERFACE smalti_shared)
else()
  target_link_libraries(smalti_library INTERFACE
    $<BUILD_INTERFACE:smalti_static> $<INSTALL_INTERFACE:smalti::shared>)
endif()
