# `cpack` makes one Debian package of the program, the libraries and the headers.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "the smalti authors")
set(CPACK_PACKAGE_DESCRIPTION
  "smalti turns SVG into PNG, is the canvas of GUI programs, and checks golden images.
It draws with Vulkan compute shaders or on the CPU.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# These are opened at run time, and only by those who draw on a GPU or open the viewer.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers | vulkan-icd, libglfw3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libvulkan-dev")
include(CPack)
