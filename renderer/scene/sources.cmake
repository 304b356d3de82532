smalti_add_sources(
  backend.c canvas.c canvas_draw.c canvas_filter.c canvas_glyphs.c canvas_scope.c canvas_stroke.c encode_dashes.c
  encode_filter.c encode_gradient.c encode_paint.c encode_path.c filter_areas.c
  geometry.c glyph_cache.c image.c outline.c overlap.c path.c path_measure.c path_shapes.c scene.c
  scene_pool.c store.c coder.c decode_records.c file_definitions.c file_read.c file_replay.c
  file_write.c file_write_commands.c file_write_definitions.c write_path.c)
