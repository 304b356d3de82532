pkg_check_modules(FONT_LIBRARIES REQUIRED IMPORTED_TARGET
  freetype2>=23.0 harfbuzz>=2.7 fribidi>=1.0 libunibreak libutf8proc fontconfig>=2.13)
target_link_libraries(smalti_objects PUBLIC PkgConfig::FONT_LIBRARIES)
smalti_add_sources(
  analysis.c carets.c characters.c color_glyph.c color_paint.c color_table.c
  families.c font.c font_set.c
  glyph_run.c glyph_work.c line_breaking.c line_placing.c matching.c outlines.c paragraph.c paragraph_draw.c pieces.c string_cache.c
  shaping.c system_fonts.c)
