smalti_add_sources(font_values.c text_properties.c)
if(SMALTI_TEXT)
  smalti_add_sources(chunks.c content.c draw_text.c font_faces.c fonts.c paint_text.c positions.c
                     text_path.c)
else()
  smalti_add_sources(no_text.c)
endif()
