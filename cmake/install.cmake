# What `cmake --install` puts where. The pkg-config and CMake packages work from any prefix.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/smalti)
set(pkg_config_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(TARGETS smalti_shared smalti_static smalti_library EXPORT smalti
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/smalti TYPE INCLUDE)
install(DIRECTORY docs examples TYPE DOC PATTERN *.cmake EXCLUDE)
install(FILES README.md CONTRIBUTING.md SECURITY.md LICENSE TYPE DOC)
install(FILES bench/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/bench)
install(FILES bench/widgets/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/bench/widgets)
install(FILES LICENSE TYPE DOC RENAME copyright)

# The program prints its own manuals as it is installed.
function(smalti_install_manual kind name folder)
  set(file ${PROJECT_BINARY_DIR}/${name})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:smalti>\" manual ${kind}
                OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder} ${ARGN})
endfunction()

if(TARGET smalti)
  set_target_properties(smalti PROPERTIES EXPORT_NAME program)
  install(TARGETS smalti EXPORT smalti)
endif()
if(TARGET smalti AND SMALTI_VIEWER)
  install(FILES assets/fonts/LICENSE.txt TYPE DOC RENAME copyright-of-the-viewer-font)
endif()
if(TARGET smalti AND NOT CMAKE_CROSSCOMPILING)
  set(data ${CMAKE_INSTALL_DATADIR})
  smalti_install_manual(man smalti.1 ${CMAKE_INSTALL_MANDIR}/man1)
  smalti_install_manual(bash smalti.bash ${data}/bash-completion/completions RENAME smalti)
  smalti_install_manual(zsh _smalti ${data}/zsh/site-functions)
  smalti_install_manual(fish smalti.fish ${data}/fish/vendor_completions.d)
endif()

install(EXPORT smalti NAMESPACE smalti:: FILE smalti-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${PROJECT_BINARY_DIR}/smalti-config-version.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES cmake/smalti-config.cmake ${PROJECT_BINARY_DIR}/smalti-config-version.cmake
  DESTINATION ${package_folder})
install(FILES cmake/smalti_golden.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH headers_from_pkg_config
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN smalti_link_flags " " private_libraries)
configure_file(cmake/smalti.pc.in smalti.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/smalti.pc DESTINATION ${pkg_config_folder})
