find_package(GIF 5.1 REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET zlib libpng libjpeg libwebp libwebpdemux)
target_link_libraries(smalti_objects PUBLIC PkgConfig::CODECS GIF::GIF)
smalti_add_sources(
  decode.c decode_gif.c decode_jpeg.c decode_png.c decode_webp.c exif.c
  deflate_zlib.c png_band.c png_chunks.c png_encoder.c png_filter.c png_files.c)

option(SMALTI_ISAL "Write PNG files through ISA-L where it is installed" ON)
if(SMALTI_ISAL)
  pkg_check_modules(ISAL IMPORTED_TARGET libisal)
endif()
if(SMALTI_ISAL AND ISAL_FOUND)
  smalti_add_sources(deflate_isal.c)
  target_link_libraries(smalti_objects PUBLIC PkgConfig::ISAL)
  target_compile_definitions(smalti_objects PRIVATE SMALTI_HAS_ISAL)
endif()
