<abi-corpus version='2.1'>
<elf-function-symbols>
<elf-symbol name='loose_enums' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_bitmap_compare' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_bitmap_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_bitmap_read_png' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_bitmap_write_png' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_cancel_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_cancel_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_cancel_is_requested' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_cancel_request' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_cancel_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_begin_blur' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_begin_color_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_begin_drop_shadow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_begin_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_begin_mask' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_blur_backdrop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_clip' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_clip_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_draw_blurred_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_draw_image' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_draw_scene' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_end_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_fill' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_fill_glyphs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_fill_outlines' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_fill_paragraph' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_fill_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_fill_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_finish' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_get_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_rotate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_scale' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_set_antialias' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_set_fill_rule' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_set_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_stroke' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_canvas_translate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_decoration_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_device_list' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_family' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_get_metrics' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_glyph' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_load_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_retain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_set_add_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_set_add_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_set_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_set_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_set_list' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_set_match' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_style_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_font_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_frame_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_frame_prepare' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_frame_record' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_frame_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_golden_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_golden_check_bitmap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_golden_compare' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_golden_mismatch_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_golden_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_create_texture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_retain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_image_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_is_scene_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_limit_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_outline_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_outline_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_outline_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_outline_retain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_caret' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_cluster' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_cluster_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_line_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_next_offset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_position_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_previous_offset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_paragraph_selection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_append' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_append_stroke' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_append_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_arc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_arc_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_circle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_close' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_cubic_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_current_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_ellipse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_elliptic_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_fill_contains' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_glyphs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_length' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_line_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_move_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_next_segment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_paragraph' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_quad_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_round_corner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_round_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_stroke_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_stroke_contains' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_path_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_pixel_revision' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_png_read_texts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_region_around' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_region_of_render' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_render' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_render_and_discard' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_create_on_device' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_evict' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_report' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_save_cache' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_renderer_tile_costs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_rgb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_rgba' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_ruler_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_ruler_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_ruler_frame' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_ruler_length' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_ruler_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_byte_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_load_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_retain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_stream_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_stream_png' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_write_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_scene_write_png' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_status_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_draw_element' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_element_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_list_elements' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_load_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_parse_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_svg_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_text_measure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_identity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_invert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_multiply' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_rotation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_scaling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_skew' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_transform_translation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_vulkan_get_features' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_renderer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_resize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_set_vsync' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='smalti_window_show_pixels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
</elf-function-symbols>
<abi-instr address-size='64' path='empty.c' language='LANG_C11'>
<type-decl name='bool' size-in-bits='8' id='c894953d'/>
<type-decl name='char' size-in-bits='8' id='a84c031d'/>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8000' id='9360075a'>
<subrange length='1000' type-id='f0981eeb' id='a4671b12'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
<subrange length='128' type-id='f0981eeb' id='1eb1687a'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
<subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='4000' id='c424b170'>
<subrange length='500' type-id='f0981eeb' id='69a7c8f8'/>
</array-type-def>
<array-type-def dimensions='1' type-id='80f4b756' size-in-bits='512' id='31fa0500'>
<subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
</array-type-def>
<type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
<enum-decl name='VkFormat' id='4a7bb114'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='VkImageLayout' id='3cb58596'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='VkResult' id='a2b8b282'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='VkStructureType' id='33e97118'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='smalti_align' id='a886ea9c'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_ALIGN_START' value='0'/>
<enumerator name='SMALTI_ALIGN_END' value='1'/>
<enumerator name='SMALTI_ALIGN_LEFT' value='2'/>
<enumerator name='SMALTI_ALIGN_RIGHT' value='3'/>
<enumerator name='SMALTI_ALIGN_CENTER' value='4'/>
<enumerator name='SMALTI_ALIGN_JUSTIFY' value='5'/>
</enum-decl>
<enum-decl name='smalti_alpha_mode' id='72a5b449'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_ALPHA_STRAIGHT' value='0'/>
<enumerator name='SMALTI_ALPHA_PREMULTIPLIED' value='1'/>
</enum-decl>
<enum-decl name='smalti_antialias' id='5b046025'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_ANTIALIAS_AREA' value='0'/>
<enumerator name='SMALTI_ANTIALIAS_NONE' value='1'/>
<enumerator name='SMALTI_ANTIALIAS_SEAMLESS' value='2'/>
</enum-decl>
<enum-decl name='smalti_backend' id='7ca692a5'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_BACKEND_AUTO' value='0'/>
<enumerator name='SMALTI_BACKEND_CPU' value='1'/>
<enumerator name='SMALTI_BACKEND_GPU' value='2'/>
</enum-decl>
<enum-decl name='smalti_blend' id='c66d317e'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_BLEND_NORMAL' value='0'/>
<enumerator name='SMALTI_BLEND_MULTIPLY' value='1'/>
<enumerator name='SMALTI_BLEND_SCREEN' value='2'/>
<enumerator name='SMALTI_BLEND_OVERLAY' value='3'/>
<enumerator name='SMALTI_BLEND_DARKEN' value='4'/>
<enumerator name='SMALTI_BLEND_LIGHTEN' value='5'/>
<enumerator name='SMALTI_BLEND_COLOR_DODGE' value='6'/>
<enumerator name='SMALTI_BLEND_COLOR_BURN' value='7'/>
<enumerator name='SMALTI_BLEND_HARD_LIGHT' value='8'/>
<enumerator name='SMALTI_BLEND_SOFT_LIGHT' value='9'/>
<enumerator name='SMALTI_BLEND_DIFFERENCE' value='10'/>
<enumerator name='SMALTI_BLEND_EXCLUSION' value='11'/>
<enumerator name='SMALTI_BLEND_HUE' value='12'/>
<enumerator name='SMALTI_BLEND_SATURATION' value='13'/>
<enumerator name='SMALTI_BLEND_COLOR' value='14'/>
<enumerator name='SMALTI_BLEND_LUMINOSITY' value='15'/>
</enum-decl>
<enum-decl name='smalti_cap' id='1ab88d35'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_CAP_BUTT' value='0'/>
<enumerator name='SMALTI_CAP_ROUND' value='1'/>
<enumerator name='SMALTI_CAP_SQUARE' value='2'/>
</enum-decl>
<enum-decl name='smalti_color_scheme' id='e89f4a60'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_COLOR_SCHEME_LIGHT' value='0'/>
<enumerator name='SMALTI_COLOR_SCHEME_DARK' value='1'/>
</enum-decl>
<enum-decl name='smalti_color_space' id='926eeb97'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_SPACE_SRGB' value='0'/>
<enumerator name='SMALTI_SPACE_LINEAR' value='1'/>
<enumerator name='SMALTI_SPACE_OKLAB' value='2'/>
</enum-decl>
<enum-decl name='smalti_compression' id='eaf83367'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_COMPRESSION_FAST' value='0'/>
<enumerator name='SMALTI_COMPRESSION_SMALL' value='1'/>
</enum-decl>
<enum-decl name='smalti_decoration' id='335d8231'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_DECORATION_UNDERLINE' value='1'/>
<enumerator name='SMALTI_DECORATION_OVERLINE' value='2'/>
<enumerator name='SMALTI_DECORATION_LINE_THROUGH' value='4'/>
</enum-decl>
<enum-decl name='smalti_device_kind' id='41d40868'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_DEVICE_OTHER' value='0'/>
<enumerator name='SMALTI_DEVICE_INTEGRATED' value='1'/>
<enumerator name='SMALTI_DEVICE_DISCRETE' value='2'/>
<enumerator name='SMALTI_DEVICE_VIRTUAL' value='3'/>
<enumerator name='SMALTI_DEVICE_SOFTWARE' value='4'/>
</enum-decl>
<enum-decl name='smalti_direction' id='642a1180'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_DIRECTION_AUTO' value='0'/>
<enumerator name='SMALTI_DIRECTION_LEFT_TO_RIGHT' value='1'/>
<enumerator name='SMALTI_DIRECTION_RIGHT_TO_LEFT' value='2'/>
</enum-decl>
<enum-decl name='smalti_edge' id='e924e652'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_EDGE_TRANSPARENT' value='0'/>
<enumerator name='SMALTI_EDGE_PAD' value='1'/>
<enumerator name='SMALTI_EDGE_REPEAT' value='2'/>
<enumerator name='SMALTI_EDGE_REFLECT' value='3'/>
</enum-decl>
<enum-decl name='smalti_extend' id='ea1739c7'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_EXTEND_PAD' value='0'/>
<enumerator name='SMALTI_EXTEND_REPEAT' value='1'/>
<enumerator name='SMALTI_EXTEND_REFLECT' value='2'/>
</enum-decl>
<enum-decl name='smalti_fill_rule' id='e526865d'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_FILL_NONZERO' value='0'/>
<enumerator name='SMALTI_FILL_EVEN_ODD' value='1'/>
</enum-decl>
<enum-decl name='smalti_filter_input' id='b0ab61be'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_INPUT_PREVIOUS' value='0'/>
<enumerator name='SMALTI_INPUT_SOURCE' value='-1'/>
<enumerator name='SMALTI_INPUT_SOURCE_ALPHA' value='-2'/>
</enum-decl>
<enum-decl name='smalti_glyph_fit' id='72c70b27'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_GLYPH_FIT_HINT' value='1'/>
<enumerator name='SMALTI_GLYPH_FIT_CONTRAST' value='2'/>
<enumerator name='SMALTI_GLYPH_FIT_SNAP' value='4'/>
</enum-decl>
<enum-decl name='smalti_gradient_kind' id='f59da76e'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_GRADIENT_LINEAR' value='0'/>
<enumerator name='SMALTI_GRADIENT_RADIAL' value='1'/>
<enumerator name='SMALTI_GRADIENT_CONIC' value='2'/>
</enum-decl>
<enum-decl name='smalti_instruction_set' id='8194b0c6'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_INSTRUCTIONS_BEST' value='0'/>
<enumerator name='SMALTI_INSTRUCTIONS_BASELINE' value='1'/>
<enumerator name='SMALTI_INSTRUCTIONS_AVX2' value='2'/>
<enumerator name='SMALTI_INSTRUCTIONS_AVX512' value='3'/>
</enum-decl>
<enum-decl name='smalti_join' id='655d2477'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_JOIN_MITER' value='0'/>
<enumerator name='SMALTI_JOIN_ROUND' value='1'/>
<enumerator name='SMALTI_JOIN_BEVEL' value='2'/>
<enumerator name='SMALTI_JOIN_MITER_CLIP' value='3'/>
</enum-decl>
<enum-decl name='smalti_light' id='8b747e11'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_LIGHT_DISTANT' value='0'/>
<enumerator name='SMALTI_LIGHT_POINT' value='1'/>
<enumerator name='SMALTI_LIGHT_SPOT' value='2'/>
</enum-decl>
<enum-decl name='smalti_mask' id='a3e0e713'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_MASK_ALPHA' value='0'/>
<enumerator name='SMALTI_MASK_LUMINANCE' value='1'/>
<enumerator name='SMALTI_MASK_LINEAR_LUMINANCE' value='2'/>
</enum-decl>
<enum-decl name='smalti_operator' id='113feb17'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_OPERATOR_SOURCE_OVER' value='0'/>
<enumerator name='SMALTI_OPERATOR_CLEAR' value='1'/>
<enumerator name='SMALTI_OPERATOR_COPY' value='2'/>
<enumerator name='SMALTI_OPERATOR_DESTINATION' value='3'/>
<enumerator name='SMALTI_OPERATOR_DESTINATION_OVER' value='4'/>
<enumerator name='SMALTI_OPERATOR_SOURCE_IN' value='5'/>
<enumerator name='SMALTI_OPERATOR_DESTINATION_IN' value='6'/>
<enumerator name='SMALTI_OPERATOR_SOURCE_OUT' value='7'/>
<enumerator name='SMALTI_OPERATOR_DESTINATION_OUT' value='8'/>
<enumerator name='SMALTI_OPERATOR_SOURCE_ATOP' value='9'/>
<enumerator name='SMALTI_OPERATOR_DESTINATION_ATOP' value='10'/>
<enumerator name='SMALTI_OPERATOR_XOR' value='11'/>
<enumerator name='SMALTI_OPERATOR_PLUS' value='12'/>
</enum-decl>
<enum-decl name='smalti_orientation' id='98ce826b'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_ORIENTATION_ALONG' value='0'/>
<enumerator name='SMALTI_ORIENTATION_MIXED' value='1'/>
<enumerator name='SMALTI_ORIENTATION_UPRIGHT' value='2'/>
</enum-decl>
<enum-decl name='smalti_pixel_order' id='7e03a6fe'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_ORDER_RGBA' value='0'/>
<enumerator name='SMALTI_ORDER_BGRA' value='1'/>
</enum-decl>
<enum-decl name='smalti_primitive_kind' id='44550187'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_PRIMITIVE_BLUR' value='0'/>
<enumerator name='SMALTI_PRIMITIVE_COLOR_MATRIX' value='1'/>
<enumerator name='SMALTI_PRIMITIVE_DROP_SHADOW' value='2'/>
<enumerator name='SMALTI_PRIMITIVE_OFFSET' value='3'/>
<enumerator name='SMALTI_PRIMITIVE_FLOOD' value='4'/>
<enumerator name='SMALTI_PRIMITIVE_COMPOSITE' value='5'/>
<enumerator name='SMALTI_PRIMITIVE_ARITHMETIC' value='6'/>
<enumerator name='SMALTI_PRIMITIVE_MERGE' value='7'/>
<enumerator name='SMALTI_PRIMITIVE_TRANSFER' value='8'/>
<enumerator name='SMALTI_PRIMITIVE_CONVOLVE' value='9'/>
<enumerator name='SMALTI_PRIMITIVE_MORPHOLOGY' value='10'/>
<enumerator name='SMALTI_PRIMITIVE_DISPLACEMENT' value='11'/>
<enumerator name='SMALTI_PRIMITIVE_LIGHTING' value='12'/>
<enumerator name='SMALTI_PRIMITIVE_TURBULENCE' value='13'/>
<enumerator name='SMALTI_PRIMITIVE_IMAGE' value='14'/>
<enumerator name='SMALTI_PRIMITIVE_TILE' value='15'/>
</enum-decl>
<enum-decl name='smalti_sampling' id='f478961e'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_SAMPLING_BILINEAR' value='0'/>
<enumerator name='SMALTI_SAMPLING_NEAREST' value='1'/>
<enumerator name='SMALTI_SAMPLING_BICUBIC' value='2'/>
</enum-decl>
<enum-decl name='smalti_segment_kind' id='d33d5313'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_SEGMENT_MOVE' value='0'/>
<enumerator name='SMALTI_SEGMENT_LINE' value='1'/>
<enumerator name='SMALTI_SEGMENT_QUAD' value='2'/>
<enumerator name='SMALTI_SEGMENT_CUBIC' value='3'/>
<enumerator name='SMALTI_SEGMENT_CLOSE' value='4'/>
</enum-decl>
<enum-decl name='smalti_slant' id='5b628a09'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_SLANT_NORMAL' value='0'/>
<enumerator name='SMALTI_SLANT_ITALIC' value='1'/>
<enumerator name='SMALTI_SLANT_OBLIQUE' value='2'/>
</enum-decl>
<enum-decl name='smalti_status' id='2a5b5e01'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_OK' value='0'/>
<enumerator name='SMALTI_ERROR_ARGUMENT' value='1'/>
<enumerator name='SMALTI_ERROR_MEMORY' value='2'/>
<enumerator name='SMALTI_ERROR_LIMIT' value='3'/>
<enumerator name='SMALTI_ERROR_INPUT' value='4'/>
<enumerator name='SMALTI_ERROR_IO' value='5'/>
<enumerator name='SMALTI_ERROR_NO_DEVICE' value='6'/>
<enumerator name='SMALTI_ERROR_DEVICE' value='7'/>
<enumerator name='SMALTI_ERROR_DEVICE_LOST' value='8'/>
<enumerator name='SMALTI_ERROR_OUTDATED' value='9'/>
<enumerator name='SMALTI_ERROR_NO_SIZE' value='10'/>
<enumerator name='SMALTI_ERROR_DIFFERENT' value='11'/>
<enumerator name='SMALTI_ERROR_CANCELLED' value='12'/>
</enum-decl>
<enum-decl name='smalti_stroke_units' id='ffae3d8f'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_STROKE_PATH_UNITS' value='0'/>
<enumerator name='SMALTI_STROKE_CANVAS_UNITS' value='1'/>
<enumerator name='SMALTI_STROKE_PIXELS' value='2'/>
</enum-decl>
<enum-decl name='smalti_timing' id='fdce2d51'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_TIMING_NONE' value='0'/>
<enumerator name='SMALTI_TIMING_FRAME' value='1'/>
<enumerator name='SMALTI_TIMING_STAGES' value='2'/>
</enum-decl>
<enum-decl name='smalti_transfer_kind' id='df6a41d7'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SMALTI_TRANSFER_IDENTITY' value='0'/>
<enumerator name='SMALTI_TRANSFER_TABLE' value='1'/>
<enumerator name='SMALTI_TRANSFER_DISCRETE' value='2'/>
<enumerator name='SMALTI_TRANSFER_LINEAR' value='3'/>
<enumerator name='SMALTI_TRANSFER_GAMMA' value='4'/>
</enum-decl>
<type-decl name='float' size-in-bits='32' id='a6c45d85'/>
<array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='640' id='2c64c67f'>
<subrange length='20' type-id='f0981eeb' id='fdca39cf'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='128' id='87305fb5'>
<subrange length='4' type-id='f0981eeb' id='16fe7105'/>
</array-type-def>
<type-decl name='int' size-in-bits='32' id='95e97e5e'/>
<array-type-def dimensions='1' type-id='b59d7dce' size-in-bits='256' id='314f9837'>
<subrange length='4' type-id='f0981eeb' id='16fe7105'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b1cbed61' size-in-bits='3072' id='3b8a2410'>
<subrange length='24' type-id='f0981eeb' id='fdd3342b'/>
</array-type-def>
<array-type-def dimensions='1' type-id='38ce6ee0' size-in-bits='1024' id='10c47bd3'>
<subrange length='4' type-id='f0981eeb' id='16fe7105'/>
</array-type-def>
<class-decl name='VkDeviceCreateInfo' size-in-bits='576' is-struct='yes' id='29a97c58'>
</class-decl>
<class-decl name='VkDeviceQueueCreateInfo' size-in-bits='320' is-struct='yes' id='3c6ae4b3'>
</class-decl>
<class-decl name='VkPhysicalDeviceFeatures' size-in-bits='1760' is-struct='yes' id='1c7eb3b6'>
</class-decl>
<class-decl name='smalti_bitmap' size-in-bits='128' is-struct='yes' id='1e600ddb'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='width' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='height' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='pixels' type-id='ae3e8ca6'/>
</data-member>
</class-decl>
<class-decl name='smalti_blur' size-in-bits='192' is-struct='yes' id='5c3e2179'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='sigma' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='edge' type-id='5651df96'/>
</data-member>
</class-decl>
<class-decl name='smalti_cluster' size-in-bits='1280' is-struct='yes' id='6fccbda2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='start' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='end' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='span' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='line' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='x' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='width' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='spacing' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='right_to_left' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='glyphs' type-id='f5a0c011'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='reserved' type-id='c1c22e6c'/>
</data-member>
</class-decl>
<class-decl name='smalti_color' size-in-bits='128' is-struct='yes' id='8508c057'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='red' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='green' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='blue' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='alpha' type-id='a6c45d85'/>
</data-member>
</class-decl>
<class-decl name='smalti_composite' size-in-bits='64' is-struct='yes' id='12777ab3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='blend' type-id='0f3ce72a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='composite' type-id='23bb86eb'/>
</data-member>
</class-decl>
<class-decl name='smalti_convolve' size-in-bits='320' is-struct='yes' id='17e595b4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='columns' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='rows' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='weights' type-id='bc47ccdc'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='target_x' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='target_y' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='divisor' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='bias' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='edge' type-id='5651df96'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='preserves_alpha' type-id='c894953d'/>
</data-member>
</class-decl>
<class-decl name='smalti_device_info' size-in-bits='5952' is-struct='yes' id='01eac61b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='name' type-id='d1617432'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2048'>
<var-decl name='driver' type-id='d1617432'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4096'>
<var-decl name='kind' type-id='85414b5c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4128'>
<var-decl name='vulkan_major' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4160'>
<var-decl name='vulkan_minor' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4192'>
<var-decl name='subgroup_size' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4224'>
<var-decl name='memory_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4288'>
<var-decl name='max_buffer_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4352'>
<var-decl name='has_timestamps' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4360'>
<var-decl name='variants' type-id='e3204322'/>
</data-member>
<data-member access='public' layout-offset-in-bits='5440'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_difference' size-in-bits='576' is-struct='yes' id='ec1a3293'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='pixel_count' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='largest' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='bounds' type-id='c3ed7423'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='first_x' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='first_y' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_displacement' size-in-bits='192' is-struct='yes' id='81d5eb03'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='scale' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='x_channel' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='y_channel' type-id='8f92235e'/>
</data-member>
</class-decl>
<class-decl name='smalti_drop_shadow' size-in-bits='384' is-struct='yes' id='1e8e5ab6'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='offset' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='sigma' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='color' type-id='8b4f174a'/>
</data-member>
</class-decl>
<class-decl name='smalti_error' size-in-bits='4352' is-struct='yes' id='b916b686'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='status' type-id='377fafdd'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='line' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='column' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='message' type-id='c424b170'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4096'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_face' size-in-bits='704' is-struct='yes' id='b01364a1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='file' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='index' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='slant' type-id='842ebc3d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='least_weight' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='most_weight' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='least_stretch' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='most_stretch' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_filter' size-in-bits='448' is-struct='yes' id='6b3a4352'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='primitives' type-id='6e87f456'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='primitive_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='region' type-id='34591c85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_filter_image' size-in-bits='128' is-struct='yes' id='3d2f3f6c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='scene' type-id='a065466e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='transform' type-id='55311e45'/>
</data-member>
</class-decl>
<class-decl name='smalti_font_metrics' size-in-bits='1216' is-struct='yes' id='ef171593'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='ascent' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='descent' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='line_gap' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='x_height' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='cap_height' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='underline_offset' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='underline_thickness' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='strikeout_offset' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='strikeout_thickness' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='subscript_offset' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='superscript_offset' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_font_options' size-in-bits='448' is-struct='yes' id='875376d8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='index' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='palette' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='variations' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='bold' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='136'>
<var-decl name='oblique' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_font_query' size-in-bits='640' is-struct='yes' id='0d50da7a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='weight' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='stretch' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='slant' type-id='842ebc3d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='variations' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='no_synthesis' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_font_set_options' size-in-bits='1280' is-struct='yes' id='0a0b6517'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='no_system_fonts' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='default_family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='serif_family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='sans_serif_family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='monospace_family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='cursive_family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='fantasy_family' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='parent' type-id='ff42c424'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='warn' type-id='eb965387'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='warn_context' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='on_choice' type-id='f0d95f48'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='choice_context' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_frame_options' size-in-bits='704' is-struct='yes' id='bd420758'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='format' type-id='13aa8748'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='alpha' type-id='20d90b8d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='textures' type-id='134be2e0'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='texture_count' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='never_wait' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_frame_target' size-in-bits='576' is-struct='yes' id='92887ea7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='image' type-id='c858cae4'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='width' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='height' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='layout_before' type-id='dad72c2a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='layout_after' type-id='dad72c2a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='x' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='y' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mip_level' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='array_layer' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_glyph' size-in-bits='192' is-struct='yes' id='a8991d0e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='id' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='x' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='y' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_glyph_run' size-in-bits='640' is-struct='yes' id='fcb05c24'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='font' type-id='489d4e4d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='size' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='glyphs' type-id='c1c426db'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='transform' type-id='55311e45'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='fit' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_golden_fact' size-in-bits='128' is-struct='yes' id='0c161834'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='name' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='value' type-id='80f4b756'/>
</data-member>
</class-decl>
<class-decl name='smalti_golden_mismatch' size-in-bits='9344' is-struct='yes' id='812db4a2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='golden' type-id='c124eed0'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='marked' type-id='c124eed0'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='difference' type-id='0686f404'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='causes' type-id='9360075a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8832'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_golden_options' size-in-bits='1088' is-struct='yes' id='205b9e20'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='renderer' type-id='9fffeccf'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='render' type-id='8c0f798c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='tolerance' type-id='07fc63a8'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='fonts' type-id='ae5b8318'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='font_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='facts' type-id='8bb4fe65'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='fact_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='output_directory' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='foreign' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_gradient' size-in-bits='1024' is-struct='yes' id='60de3d30'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='kind' type-id='10a73a7a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='extend' type-id='4cacd303'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='start' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='end' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='start_radius' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='end_radius' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='start_angle' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='sweep_angle' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='stops' type-id='3e4bb6fb'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='stop_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='space' type-id='3e7a2f7b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='premultiplied' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='744'>
<var-decl name='dither' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_image_paint' size-in-bits='576' is-struct='yes' id='1779f84a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='image' type-id='b2d4966d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='source' type-id='c3ed7423'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='sampling' type-id='c2e970f2'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='extend_x' type-id='4cacd303'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='extend_y' type-id='4cacd303'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_layer' size-in-bits='512' is-struct='yes' id='0f264105'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='blend' type-id='0f3ce72a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='composite' type-id='23bb86eb'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='clip' type-id='133c3e52'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='filter' type-id='68a43f5d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='backdrop' type-id='68a43f5d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_lighting' size-in-bits='768' is-struct='yes' id='f85fd704'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='light' type-id='7a410df5'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='color' type-id='8b4f174a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='position' type-id='671c88c3'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='target' type-id='671c88c3'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='cone_angle' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='spot_exponent' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='672'>
<var-decl name='surface_scale' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='gain' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='shininess' type-id='a6c45d85'/>
</data-member>
</class-decl>
<class-decl name='smalti_limit_info' size-in-bits='256' is-struct='yes' id='9bfb86e8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='name' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='offset' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='default_value' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='greatest_value' type-id='9c313c2d'/>
</data-member>
</class-decl>
<class-decl name='smalti_limits' size-in-bits='2048' is-struct='yes' id='e9fcd110'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='input_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='inflated_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='entity_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='variable_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='nesting' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='elements' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='expansion' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='style_steps' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='image_pixels' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='picture_pixels' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='filter_work' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='dashes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='edges' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='reserved' type-id='f31def92'/>
</data-member>
</class-decl>
<class-decl name='smalti_line' size-in-bits='896' is-struct='yes' id='7454987a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='start' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='end' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='box' type-id='778c189d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='baseline' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='ascent' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='descent' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='right_to_left' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_merge' size-in-bits='128' is-struct='yes' id='daa2cbfc'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='inputs' type-id='1f526493'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='input_count' type-id='b59d7dce'/>
</data-member>
</class-decl>
<class-decl name='smalti_morphology' size-in-bits='192' is-struct='yes' id='afe86c96'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='radius' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='dilates' type-id='c894953d'/>
</data-member>
</class-decl>
<class-decl name='smalti_paint' size-in-bits='704' is-struct='yes' id='d93099cc'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='color' type-id='8b4f174a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='gradient' type-id='ff4dd6a7'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='image' type-id='04ce1f33'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='pattern' type-id='93db25f6'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='transform' type-id='55311e45'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='opacity' type-id='bc47ccdc'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_paragraph_options' size-in-bits='768' is-struct='yes' id='30216237'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='width' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='align' type-id='e04f07f0'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='direction' type-id='8a6e0624'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='line_height' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='max_lines' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='ellipsis' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_path_cursor' size-in-bits='256' is-struct='yes' id='85d3ab9a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='state' type-id='314f9837'/>
</data-member>
</class-decl>
<class-decl name='smalti_pattern_paint' size-in-bits='320' is-struct='yes' id='cc059bad'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='cell' type-id='a065466e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_pixel_layout' size-in-bits='384' is-struct='yes' id='837bc7af'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='stride' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='order' type-id='9be8e8fa'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='alpha' type-id='20d90b8d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_placed_outline' size-in-bits='192' is-struct='yes' id='4e95db10'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='outline' type-id='28dec32c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='x' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='y' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_png_options' size-in-bits='576' is-struct='yes' id='e40509d6'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='renderer' type-id='9fffeccf'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='render' type-id='8c0f798c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='compression' type-id='371e1acb'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='texts' type-id='b52c797a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='text_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_png_text' size-in-bits='128' is-struct='yes' id='adb8644f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='keyword' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='text' type-id='80f4b756'/>
</data-member>
</class-decl>
<class-decl name='smalti_point' size-in-bits='128' is-struct='yes' id='3c9d7b76'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_point_3d' size-in-bits='192' is-struct='yes' id='46867d24'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='z' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_primitive' size-in-bits='1472' is-struct='yes' id='2d887381'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='kind' type-id='3607adb3'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='input' type-id='3ff5601b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='second_input' type-id='3ff5601b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='space' type-id='3e7a2f7b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='subregion' type-id='34591c85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='' type-id='ac5ab595'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_rect' size-in-bits='256' is-struct='yes' id='dfd5b03e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='width' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='height' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_region' size-in-bits='128' is-struct='yes' id='1e1a14c4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='y' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='width' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='height' type-id='8f92235e'/>
</data-member>
</class-decl>
<class-decl name='smalti_render_options' size-in-bits='1344' is-struct='yes' id='7e16e94d'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='width' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='height' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='view' type-id='55311e45'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='region' type-id='c3ed7423'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='background' type-id='8b4f174a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='antialias' type-id='d9e47999'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='timing' type-id='f026b885'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='load' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='damage' type-id='1581de3b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='damage_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='limits' type-id='1d7ed2df'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='cancel' type-id='c14bb055'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='exact_patterns' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_render_report' size-in-bits='4096' is-struct='yes' id='a665ced3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='backend' type-id='a0a58d59'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='regions' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='reruns' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='submits' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='stretched_cells' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='stage_count' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='stages' type-id='3b8a2410'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3264'>
<var-decl name='frame_us' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3328'>
<var-decl name='uploaded_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3392'>
<var-decl name='device_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3456'>
<var-decl name='needed_bytes' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3520'>
<var-decl name='warning' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3584'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_renderer_options' size-in-bits='896' is-struct='yes' id='6d9a9c16'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='backend' type-id='a0a58d59'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='device' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='threads' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='instruction_set' type-id='6658102a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='memory_budget' type-id='9c313c2d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='portable_shaders' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='pipeline_cache' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='pipeline_cache_size' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_segment' size-in-bits='576' is-struct='yes' id='1fdeafa1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='kind' type-id='efef45bf'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='start' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='first_control' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='second_control' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='end' type-id='e8b72253'/>
</data-member>
</class-decl>
<class-decl name='smalti_span' size-in-bits='512' is-struct='yes' id='5b704940'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='text' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='end' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='style' type-id='56a89050'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='paint' type-id='c0d28c91'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_stage_time' size-in-bits='128' is-struct='yes' id='560ef1ea'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='name' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='time_us' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_stop' size-in-bits='192' is-struct='yes' id='21aea258'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='offset' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='color' type-id='8b4f174a'/>
</data-member>
</class-decl>
<class-decl name='smalti_stroke' size-in-bits='640' is-struct='yes' id='b4a099bc'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='cap' type-id='d1edad51'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='join' type-id='e9a24c2b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='miter_limit' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='dashes' type-id='a6370261'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='dash_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='dash_offset' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='units' type-id='81dd921b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_svg_options' size-in-bits='1664' is-struct='yes' id='86dfcac7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='dpi' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='resources_directory' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='base_directory' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='warn' type-id='c08dd2c0'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='warn_context' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='fonts' type-id='ff42c425'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='load_resource' type-id='1ae631ce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='resource_context' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='stylesheet' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='languages' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='color' type-id='69317810'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='color_scheme' type-id='7d871c5c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='threads' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='limits' type-id='1d7ed2df'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='cancel' type-id='c14bb055'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='reserved' type-id='f30ca671'/>
</data-member>
</class-decl>
<class-decl name='smalti_text_position' size-in-bits='128' is-struct='yes' id='0a95e20b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='offset' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='upstream' type-id='c894953d'/>
</data-member>
</class-decl>
<class-decl name='smalti_text_style' size-in-bits='1600' is-struct='yes' id='7de1934d'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='font' type-id='e3495ebd'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='size' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='features' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='language' type-id='80f4b756'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='letter_spacing' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='word_spacing' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='decorations' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='992'>
<var-decl name='fit' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='orientation' type-id='259c0aaf'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_texture' size-in-bits='256' is-struct='yes' id='79c4e99b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='view' type-id='4b33a25d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='layout' type-id='dad72c2a'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='alpha' type-id='20d90b8d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='reserved' type-id='c1c22e6c'/>
</data-member>
</class-decl>
<class-decl name='smalti_tile_cost' size-in-bits='128' is-struct='yes' id='69b816a4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='draws' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='edges' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='reserved' type-id='81bb0de7'/>
</data-member>
</class-decl>
<class-decl name='smalti_tolerance' size-in-bits='512' is-struct='yes' id='ec85e9ef'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='threshold' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='allowed_pixels' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='ignored' type-id='1581de3b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='ignored_count' type-id='b59d7dce'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='hidden_colors' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='reserved' type-id='85c64d26'/>
</data-member>
</class-decl>
<class-decl name='smalti_transfer' size-in-bits='256' is-struct='yes' id='21ae26c3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='kind' type-id='d5a5fb5b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='gain' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='exponent' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='offset' type-id='a6c45d85'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='values' type-id='bc47ccdc'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='value_count' type-id='b59d7dce'/>
</data-member>
</class-decl>
<class-decl name='smalti_transform' size-in-bits='384' is-struct='yes' id='f1714e8c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='a' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='b' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='c' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='d' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='e' type-id='a0eb0f08'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='f' type-id='a0eb0f08'/>
</data-member>
</class-decl>
<class-decl name='smalti_turbulence' size-in-bits='256' is-struct='yes' id='23dae8d9'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='frequency' type-id='e8b72253'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='octaves' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='seed' type-id='3ff5601b'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='is_fractal' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='200'>
<var-decl name='stitches' type-id='c894953d'/>
</data-member>
</class-decl>
<class-decl name='smalti_vulkan_device' size-in-bits='1216' is-struct='yes' id='ac175792'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='get_instance_proc_addr' type-id='40a6d456'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='instance' type-id='d604a43c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='physical_device' type-id='744ae60c'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='device' type-id='e5b592d5'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='created_with' type-id='27b4e345'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='queue' type-id='280cd1f6'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='queue_family' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='lock_queue' type-id='b7f9d8e6'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='unlock_queue' type-id='b7f9d8e6'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='context' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='has_debug_utils' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_vulkan_features' size-in-bits='1152' is-struct='yes' id='10e6701f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='api_version' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='queue_flags' type-id='b0c1ef51'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='extensions' type-id='31fa0500'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='extension_count' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='608'>
<var-decl name='compute_full_subgroups' type-id='c894953d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<class-decl name='smalti_window_options' size-in-bits='896' is-struct='yes' id='9646a501'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='extensions' type-id='13956559'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='extension_count' type-id='8f92235e'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='create_surface' type-id='0fef6c4d'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='context' type-id='eaa32e2f'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='renderer' type-id='0e372ae9'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='get_instance_proc_addr' type-id='40a6d456'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='reserved' type-id='c5d13f42'/>
</data-member>
</class-decl>
<typedef-decl name='PFN_vkGetInstanceProcAddr' type-id='c8cd3a2b' id='40a6d456'/>
<typedef-decl name='PFN_vkVoidFunction' type-id='953b12f8' id='615753d0'/>
<typedef-decl name='VkBool32' type-id='8f92235e' id='9439f9de'/>
<typedef-decl name='VkCommandBuffer' type-id='88f95194' id='918bf5f6'/>
<typedef-decl name='VkDevice' type-id='23bb09eb' id='e5b592d5'/>
<typedef-decl name='VkDeviceCreateFlags' type-id='c1850196' id='50d689d4'/>
<typedef-decl name='VkDeviceCreateInfo' type-id='29a97c58' id='449beb5d'/>
<typedef-decl name='VkDeviceQueueCreateFlags' type-id='c1850196' id='c54f7d3f'/>
<typedef-decl name='VkDeviceQueueCreateInfo' type-id='3c6ae4b3' id='42d6b370'/>
<typedef-decl name='VkFlags' type-id='8f92235e' id='c1850196'/>
<typedef-decl name='VkFormat' type-id='4a7bb114' id='13aa8748'/>
<typedef-decl name='VkImage' type-id='1516bb36' id='c858cae4'/>
<typedef-decl name='VkImageLayout' type-id='3cb58596' id='dad72c2a'/>
<typedef-decl name='VkImageView' type-id='c0d7137d' id='4b33a25d'/>
<typedef-decl name='VkInstance' type-id='5c1a93e0' id='d604a43c'/>
<typedef-decl name='VkPhysicalDevice' type-id='636058d0' id='744ae60c'/>
<typedef-decl name='VkPhysicalDeviceFeatures' type-id='1c7eb3b6' id='9b182dcb'/>
<typedef-decl name='VkQueue' type-id='bb9a7b60' id='280cd1f6'/>
<typedef-decl name='VkQueueFlags' type-id='c1850196' id='b0c1ef51'/>
<typedef-decl name='VkResult' type-id='a2b8b282' id='35c4f486'/>
<typedef-decl name='VkStructureType' type-id='33e97118' id='6add797c'/>
<typedef-decl name='VkSurfaceKHR' type-id='074c7007' id='b1e05099'/>
<typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
<typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
<typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
<typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
<typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
<typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
<typedef-decl name='smalti_align' type-id='a886ea9c' id='e04f07f0'/>
<typedef-decl name='smalti_alpha_mode' type-id='72a5b449' id='20d90b8d'/>
<typedef-decl name='smalti_antialias' type-id='5b046025' id='d9e47999'/>
<typedef-decl name='smalti_backend' type-id='7ca692a5' id='a0a58d59'/>
<typedef-decl name='smalti_bitmap' type-id='1e600ddb' id='c124eed0'/>
<typedef-decl name='smalti_blend' type-id='c66d317e' id='0f3ce72a'/>
<typedef-decl name='smalti_blur' type-id='5c3e2179' id='fb07c6c6'/>
<typedef-decl name='smalti_cancel' type-id='e968d99a' id='fc07c00d'/>
<typedef-decl name='smalti_canvas' type-id='4cac992c' id='7ae73c27'/>
<typedef-decl name='smalti_cap' type-id='1ab88d35' id='d1edad51'/>
<typedef-decl name='smalti_cluster' type-id='6fccbda2' id='936add83'/>
<typedef-decl name='smalti_color' type-id='8508c057' id='8b4f174a'/>
<typedef-decl name='smalti_color_scheme' type-id='e89f4a60' id='7d871c5c'/>
<typedef-decl name='smalti_color_space' type-id='926eeb97' id='3e7a2f7b'/>
<typedef-decl name='smalti_composite' type-id='12777ab3' id='1a0c862e'/>
<typedef-decl name='smalti_compression' type-id='eaf83367' id='371e1acb'/>
<typedef-decl name='smalti_convolve' type-id='17e595b4' id='d9658b4f'/>
<typedef-decl name='smalti_decoration' type-id='335d8231' id='6956ad45'/>
<typedef-decl name='smalti_device_info' type-id='01eac61b' id='f6ee5b02'/>
<typedef-decl name='smalti_device_kind' type-id='41d40868' id='85414b5c'/>
<typedef-decl name='smalti_difference' type-id='ec1a3293' id='0686f404'/>
<typedef-decl name='smalti_direction' type-id='642a1180' id='8a6e0624'/>
<typedef-decl name='smalti_displacement' type-id='81d5eb03' id='ec769498'/>
<typedef-decl name='smalti_drop_shadow' type-id='1e8e5ab6' id='aacd0e5f'/>
<typedef-decl name='smalti_edge' type-id='e924e652' id='5651df96'/>
<typedef-decl name='smalti_error' type-id='b916b686' id='f377beb3'/>
<typedef-decl name='smalti_extend' type-id='ea1739c7' id='4cacd303'/>
<typedef-decl name='smalti_face' type-id='b01364a1' id='ce936602'/>
<typedef-decl name='smalti_face_function' type-id='24261e77' id='c8c426e7'/>
<typedef-decl name='smalti_fill_rule' type-id='e526865d' id='b8dfcad1'/>
<typedef-decl name='smalti_filter' type-id='6b3a4352' id='39cbfc15'/>
<typedef-decl name='smalti_filter_image' type-id='3d2f3f6c' id='45416f73'/>
<typedef-decl name='smalti_filter_input' type-id='b0ab61be' id='75bbfda2'/>
<typedef-decl name='smalti_font' type-id='e3556f2d' id='96bfa052'/>
<typedef-decl name='smalti_font_function' type-id='9f115cc8' id='03bc31b7'/>
<typedef-decl name='smalti_font_metrics' type-id='ef171593' id='89a383f8'/>
<typedef-decl name='smalti_font_options' type-id='875376d8' id='d6ad2543'/>
<typedef-decl name='smalti_font_query' type-id='0d50da7a' id='e3495ebd'/>
<typedef-decl name='smalti_font_set' type-id='90807fce' id='bd60436d'/>
<typedef-decl name='smalti_font_set_options' type-id='0a0b6517' id='838a2318'/>
<typedef-decl name='smalti_font_warning_function' type-id='fda39aa9' id='74f7d29e'/>
<typedef-decl name='smalti_frame' type-id='1bb46fad' id='1f9aae10'/>
<typedef-decl name='smalti_frame_options' type-id='bd420758' id='b2a336ad'/>
<typedef-decl name='smalti_frame_target' type-id='92887ea7' id='70b989c0'/>
<typedef-decl name='smalti_glyph' type-id='a8991d0e' id='1687d3c3'/>
<typedef-decl name='smalti_glyph_fit' type-id='72c70b27' id='24c68dbb'/>
<typedef-decl name='smalti_glyph_run' type-id='fcb05c24' id='f5a0c011'/>
<typedef-decl name='smalti_golden_fact' type-id='0c161834' id='da56b65d'/>
<typedef-decl name='smalti_golden_mismatch' type-id='812db4a2' id='d78cd697'/>
<typedef-decl name='smalti_golden_options' type-id='205b9e20' id='488abd77'/>
<typedef-decl name='smalti_gradient' type-id='60de3d30' id='cc139e27'/>
<typedef-decl name='smalti_gradient_kind' type-id='f59da76e' id='10a73a7a'/>
<typedef-decl name='smalti_image' type-id='a10101dd' id='ceb9ce50'/>
<typedef-decl name='smalti_image_paint' type-id='1779f84a' id='f5ef46fb'/>
<typedef-decl name='smalti_instruction_set' type-id='8194b0c6' id='6658102a'/>
<typedef-decl name='smalti_join' type-id='655d2477' id='e9a24c2b'/>
<typedef-decl name='smalti_layer' type-id='0f264105' id='4e1fa144'/>
<typedef-decl name='smalti_light' type-id='8b747e11' id='7a410df5'/>
<typedef-decl name='smalti_lighting' type-id='f85fd704' id='cfb865cb'/>
<typedef-decl name='smalti_limit_info' type-id='9bfb86e8' id='cfd1a8cf'/>
<typedef-decl name='smalti_limits' type-id='e9fcd110' id='eb15d4df'/>
<typedef-decl name='smalti_line' type-id='7454987a' id='9675e7e1'/>
<typedef-decl name='smalti_mask' type-id='a3e0e713' id='7a1a025f'/>
<typedef-decl name='smalti_merge' type-id='daa2cbfc' id='6dbab259'/>
<typedef-decl name='smalti_morphology' type-id='afe86c96' id='797fd071'/>
<typedef-decl name='smalti_operator' type-id='113feb17' id='23bb86eb'/>
<typedef-decl name='smalti_orientation' type-id='98ce826b' id='259c0aaf'/>
<typedef-decl name='smalti_outline' type-id='c8b9bc76' id='6bccbbcf'/>
<typedef-decl name='smalti_paint' type-id='d93099cc' id='9cac95b1'/>
<typedef-decl name='smalti_paragraph' type-id='7537932e' id='da442d37'/>
<typedef-decl name='smalti_paragraph_options' type-id='30216237' id='868373c6'/>
<typedef-decl name='smalti_path' type-id='61b7a8e7' id='b139af3c'/>
<typedef-decl name='smalti_path_cursor' type-id='85d3ab9a' id='51e80033'/>
<typedef-decl name='smalti_pattern_paint' type-id='cc059bad' id='f31a4788'/>
<typedef-decl name='smalti_pixel_layout' type-id='837bc7af' id='d2ffc3dc'/>
<typedef-decl name='smalti_pixel_order' type-id='7e03a6fe' id='9be8e8fa'/>
<typedef-decl name='smalti_placed_outline' type-id='4e95db10' id='7c1a2cf3'/>
<typedef-decl name='smalti_png_options' type-id='e40509d6' id='48a9a037'/>
<typedef-decl name='smalti_png_text' type-id='adb8644f' id='d0d59984'/>
<typedef-decl name='smalti_png_text_function' type-id='58743a6e' id='1752f005'/>
<typedef-decl name='smalti_point' type-id='3c9d7b76' id='e8b72253'/>
<typedef-decl name='smalti_point_3d' type-id='46867d24' id='671c88c3'/>
<typedef-decl name='smalti_primitive' type-id='2d887381' id='ad3e3048'/>
<typedef-decl name='smalti_primitive_kind' type-id='44550187' id='3607adb3'/>
<typedef-decl name='smalti_rect' type-id='dfd5b03e' id='778c189d'/>
<typedef-decl name='smalti_region' type-id='1e1a14c4' id='c3ed7423'/>
<typedef-decl name='smalti_render_options' type-id='7e16e94d' id='14026a1e'/>
<typedef-decl name='smalti_render_report' type-id='a665ced3' id='d076fbba'/>
<typedef-decl name='smalti_renderer' type-id='55fcf347' id='e7886df4'/>
<typedef-decl name='smalti_renderer_options' type-id='6d9a9c16' id='b806e149'/>
<typedef-decl name='smalti_ruler' type-id='74c606c4' id='7a367945'/>
<typedef-decl name='smalti_sampling' type-id='f478961e' id='c2e970f2'/>
<typedef-decl name='smalti_scene' type-id='be503328' id='74142d89'/>
<typedef-decl name='smalti_segment' type-id='1fdeafa1' id='66328724'/>
<typedef-decl name='smalti_segment_kind' type-id='d33d5313' id='efef45bf'/>
<typedef-decl name='smalti_slant' type-id='5b628a09' id='842ebc3d'/>
<typedef-decl name='smalti_span' type-id='5b704940' id='2a7d585f'/>
<typedef-decl name='smalti_stage_time' type-id='560ef1ea' id='b1cbed61'/>
<typedef-decl name='smalti_status' type-id='2a5b5e01' id='377fafdd'/>
<typedef-decl name='smalti_stop' type-id='21aea258' id='deeb2063'/>
<typedef-decl name='smalti_stroke' type-id='b4a099bc' id='0ed83053'/>
<typedef-decl name='smalti_stroke_units' type-id='ffae3d8f' id='81dd921b'/>
<typedef-decl name='smalti_svg' type-id='f58034fe' id='b0510447'/>
<typedef-decl name='smalti_svg_element_function' type-id='dfc9fa42' id='f37e5ea1'/>
<typedef-decl name='smalti_svg_options' type-id='86dfcac7' id='b5bfcd16'/>
<typedef-decl name='smalti_svg_resource_function' type-id='9e509fa1' id='8143f92d'/>
<typedef-decl name='smalti_svg_warning_function' type-id='0714dfd1' id='98145e35'/>
<typedef-decl name='smalti_text_position' type-id='0a95e20b' id='ec89e46e'/>
<typedef-decl name='smalti_text_style' type-id='7de1934d' id='a1553bea'/>
<typedef-decl name='smalti_texture' type-id='79c4e99b' id='a810de7a'/>
<typedef-decl name='smalti_tile_cost' type-id='69b816a4' id='fd254c55'/>
<typedef-decl name='smalti_timing' type-id='fdce2d51' id='f026b885'/>
<typedef-decl name='smalti_tolerance' type-id='ec85e9ef' id='7b2cdc22'/>
<typedef-decl name='smalti_transfer' type-id='21ae26c3' id='38ce6ee0'/>
<typedef-decl name='smalti_transfer_kind' type-id='df6a41d7' id='d5a5fb5b'/>
<typedef-decl name='smalti_transform' type-id='f1714e8c' id='8bbaa0bd'/>
<typedef-decl name='smalti_turbulence' type-id='23dae8d9' id='897984f2'/>
<typedef-decl name='smalti_vulkan_device' type-id='ac175792' id='7985b1d7'/>
<typedef-decl name='smalti_vulkan_features' type-id='10e6701f' id='6f8e5536'/>
<typedef-decl name='smalti_window' type-id='47bb4adc' id='9b07c4b3'/>
<typedef-decl name='smalti_window_options' type-id='9646a501' id='e112773a'/>
<typedef-decl name='smalti_write_function' type-id='0a27ccae' id='c278a753'/>
<typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
<typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
<typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='768' id='f30ca671'>
<subrange length='12' type-id='f0981eeb' id='84827bdc'/>
</array-type-def>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='1216' id='f31def92'>
<subrange length='19' type-id='f0981eeb' id='448ee30f'/>
</array-type-def>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='64' id='81bb0de7'>
<subrange length='1' type-id='f0981eeb' id='52f813b4'/>
</array-type-def>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='128' id='c1c22e6c'>
<subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
</array-type-def>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
<subrange length='4' type-id='f0981eeb' id='16fe7105'/>
</array-type-def>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='512' id='c5d13f42'>
<subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
</array-type-def>
<union-decl name='__anonymous_union__' size-in-bits='1024' is-anonymous='yes' id='ac5ab595'>
<data-member access='public'>
<var-decl name='blur' type-id='fb07c6c6'/>
</data-member>
<data-member access='public'>
<var-decl name='color_matrix' type-id='2c64c67f'/>
</data-member>
<data-member access='public'>
<var-decl name='drop_shadow' type-id='aacd0e5f'/>
</data-member>
<data-member access='public'>
<var-decl name='offset' type-id='e8b72253'/>
</data-member>
<data-member access='public'>
<var-decl name='flood' type-id='8b4f174a'/>
</data-member>
<data-member access='public'>
<var-decl name='composite' type-id='1a0c862e'/>
</data-member>
<data-member access='public'>
<var-decl name='arithmetic' type-id='87305fb5'/>
</data-member>
<data-member access='public'>
<var-decl name='merge' type-id='6dbab259'/>
</data-member>
<data-member access='public'>
<var-decl name='transfer' type-id='10c47bd3'/>
</data-member>
<data-member access='public'>
<var-decl name='convolve' type-id='d9658b4f'/>
</data-member>
<data-member access='public'>
<var-decl name='morphology' type-id='797fd071'/>
</data-member>
<data-member access='public'>
<var-decl name='displacement' type-id='ec769498'/>
</data-member>
<data-member access='public'>
<var-decl name='lighting' type-id='cfb865cb'/>
</data-member>
<data-member access='public'>
<var-decl name='turbulence' type-id='897984f2'/>
</data-member>
<data-member access='public'>
<var-decl name='image' type-id='45416f73'/>
</data-member>
</union-decl>
<type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
<type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
<type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
<type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
<pointer-type-def type-id='8249f1ee' id='88f95194'/>
<pointer-type-def type-id='e8000afb' id='23bb09eb'/>
<pointer-type-def type-id='f661cfcd' id='c0d7137d'/>
<pointer-type-def type-id='c6adc8f0' id='1516bb36'/>
<pointer-type-def type-id='585fcb02' id='5c1a93e0'/>
<pointer-type-def type-id='ab086272' id='636058d0'/>
<pointer-type-def type-id='99185402' id='bb9a7b60'/>
<pointer-type-def type-id='b1e05099' id='25d46ec2'/>
<pointer-type-def type-id='185b8ebf' id='074c7007'/>
<qualified-type-def type-id='449beb5d' const='yes' id='ddefeeed'/>
<pointer-type-def type-id='ddefeeed' id='27b4e345'/>
<qualified-type-def type-id='42d6b370' const='yes' id='e948c840'/>
<pointer-type-def type-id='e948c840' id='a7937ede'/>
<qualified-type-def type-id='9b182dcb' const='yes' id='ca88a23b'/>
<pointer-type-def type-id='ca88a23b' id='e61720c3'/>
<qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
<pointer-type-def type-id='9b45d938' id='80f4b756'/>
<qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
<pointer-type-def type-id='b99c00c9' id='13956559'/>
<qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
<pointer-type-def type-id='c80c3491' id='a6370261'/>
<qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
<pointer-type-def type-id='73f3791e' id='bc47ccdc'/>
<qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
<pointer-type-def type-id='922df12b' id='1f526493'/>
<qualified-type-def type-id='c124eed0' const='yes' id='e53f7d60'/>
<pointer-type-def type-id='e53f7d60' id='2cf23b7e'/>
<qualified-type-def type-id='fc07c00d' const='yes' id='3076575d'/>
<pointer-type-def type-id='3076575d' id='c14bb055'/>
<qualified-type-def type-id='7ae73c27' const='yes' id='33bd35b7'/>
<pointer-type-def type-id='33bd35b7' id='0fdb6627'/>
<qualified-type-def type-id='936add83' const='yes' id='633756b3'/>
<pointer-type-def type-id='633756b3' id='c91d52db'/>
<qualified-type-def type-id='8b4f174a' const='yes' id='4e97f19a'/>
<pointer-type-def type-id='4e97f19a' id='69317810'/>
<qualified-type-def type-id='ce936602' const='yes' id='fc91cf52'/>
<pointer-type-def type-id='fc91cf52' id='118999e8'/>
<qualified-type-def type-id='39cbfc15' const='yes' id='d9f31165'/>
<pointer-type-def type-id='d9f31165' id='68a43f5d'/>
<qualified-type-def type-id='96bfa052' const='yes' id='e738a502'/>
<pointer-type-def type-id='e738a502' id='262bfdf8'/>
<qualified-type-def type-id='89a383f8' const='yes' id='f572c7e8'/>
<pointer-type-def type-id='f572c7e8' id='25b07666'/>
<qualified-type-def type-id='d6ad2543' const='yes' id='6fe61133'/>
<pointer-type-def type-id='6fe61133' id='402cea5b'/>
<qualified-type-def type-id='e3495ebd' const='yes' id='d3e95b4d'/>
<pointer-type-def type-id='d3e95b4d' id='ff5ae325'/>
<qualified-type-def type-id='838a2318' const='yes' id='2e382ce8'/>
<pointer-type-def type-id='2e382ce8' id='846e7566'/>
<qualified-type-def type-id='b2a336ad' const='yes' id='2a69a73d'/>
<pointer-type-def type-id='2a69a73d' id='db520935'/>
<qualified-type-def type-id='70b989c0' const='yes' id='3f864370'/>
<pointer-type-def type-id='3f864370' id='5a5c06ae'/>
<qualified-type-def type-id='1687d3c3' const='yes' id='7089b2b3'/>
<pointer-type-def type-id='7089b2b3' id='c1c426db'/>
<qualified-type-def type-id='f5a0c011' const='yes' id='a35e2b21'/>
<pointer-type-def type-id='a35e2b21' id='383dc251'/>
<qualified-type-def type-id='da56b65d' const='yes' id='98b4db0d'/>
<pointer-type-def type-id='98b4db0d' id='8bb4fe65'/>
<qualified-type-def type-id='488abd77' const='yes' id='715a1887'/>
<pointer-type-def type-id='715a1887' id='1dd4d857'/>
<qualified-type-def type-id='cc139e27' const='yes' id='a1e95337'/>
<pointer-type-def type-id='a1e95337' id='ff4dd6a7'/>
<qualified-type-def type-id='ceb9ce50' const='yes' id='8af50000'/>
<pointer-type-def type-id='8af50000' id='e9af421e'/>
<qualified-type-def type-id='f5ef46fb' const='yes' id='3b2a6fcb'/>
<pointer-type-def type-id='3b2a6fcb' id='04ce1f33'/>
<qualified-type-def type-id='4e1fa144' const='yes' id='99b65774'/>
<pointer-type-def type-id='99b65774' id='580b88fa'/>
<qualified-type-def type-id='cfd1a8cf' const='yes' id='19fcbf5f'/>
<pointer-type-def type-id='19fcbf5f' id='5de1652f'/>
<qualified-type-def type-id='eb15d4df' const='yes' id='36b0e92f'/>
<pointer-type-def type-id='36b0e92f' id='1d7ed2df'/>
<qualified-type-def type-id='9675e7e1' const='yes' id='18abd6f1'/>
<pointer-type-def type-id='18abd6f1' id='b1833ac1'/>
<qualified-type-def type-id='6bccbbcf' const='yes' id='f3273cff'/>
<pointer-type-def type-id='f3273cff' id='9bc4c34f'/>
<qualified-type-def type-id='9cac95b1' const='yes' id='5a2d9fe1'/>
<pointer-type-def type-id='5a2d9fe1' id='c0d28c91'/>
<qualified-type-def type-id='da442d37' const='yes' id='92ead1a7'/>
<pointer-type-def type-id='92ead1a7' id='d4a7e0f7'/>
<qualified-type-def type-id='868373c6' const='yes' id='5cceac36'/>
<pointer-type-def type-id='5cceac36' id='3558f014'/>
<qualified-type-def type-id='b139af3c' const='yes' id='99ff838c'/>
<pointer-type-def type-id='99ff838c' id='133c3e52'/>
<qualified-type-def type-id='f31a4788' const='yes' id='cbad53d8'/>
<pointer-type-def type-id='cbad53d8' id='93db25f6'/>
<qualified-type-def type-id='d2ffc3dc' const='yes' id='81d9c52c'/>
<pointer-type-def type-id='81d9c52c' id='6fd12872'/>
<qualified-type-def type-id='7c1a2cf3' const='yes' id='1bfbd383'/>
<pointer-type-def type-id='1bfbd383' id='b66e330b'/>
<qualified-type-def type-id='48a9a037' const='yes' id='362bec07'/>
<pointer-type-def type-id='362bec07' id='7424cad7'/>
<qualified-type-def type-id='d0d59984' const='yes' id='ca89f4f4'/>
<pointer-type-def type-id='ca89f4f4' id='b52c797a'/>
<qualified-type-def type-id='ad3e3048' const='yes' id='bb9fc838'/>
<pointer-type-def type-id='bb9fc838' id='6e87f456'/>
<qualified-type-def type-id='778c189d' const='yes' id='479398ad'/>
<pointer-type-def type-id='479398ad' id='34591c85'/>
<qualified-type-def type-id='c3ed7423' const='yes' id='279d3993'/>
<pointer-type-def type-id='279d3993' id='1581de3b'/>
<qualified-type-def type-id='14026a1e' const='yes' id='f6f7c7ee'/>
<pointer-type-def type-id='f6f7c7ee' id='8c0f798c'/>
<qualified-type-def type-id='d076fbba' const='yes' id='44d3440a'/>
<pointer-type-def type-id='44d3440a' id='78943e60'/>
<qualified-type-def type-id='e7886df4' const='yes' id='6e2f44a4'/>
<pointer-type-def type-id='6e2f44a4' id='0268eb8a'/>
<qualified-type-def type-id='b806e149' const='yes' id='a5c8df39'/>
<pointer-type-def type-id='a5c8df39' id='0e372ae9'/>
<qualified-type-def type-id='7a367945' const='yes' id='9df949d5'/>
<pointer-type-def type-id='9df949d5' id='ae6f7c6d'/>
<qualified-type-def type-id='74142d89' const='yes' id='d60c63d9'/>
<pointer-type-def type-id='d60c63d9' id='e8815789'/>
<qualified-type-def type-id='2a7d585f' const='yes' id='b61ddaef'/>
<pointer-type-def type-id='b61ddaef' id='75ff641f'/>
<qualified-type-def type-id='deeb2063' const='yes' id='4c6675d3'/>
<pointer-type-def type-id='4c6675d3' id='3e4bb6fb'/>
<qualified-type-def type-id='0ed83053' const='yes' id='51b5cc03'/>
<pointer-type-def type-id='51b5cc03' id='ca30648b'/>
<qualified-type-def type-id='b0510447' const='yes' id='fcedec77'/>
<pointer-type-def type-id='fcedec77' id='878b1667'/>
<qualified-type-def type-id='b5bfcd16' const='yes' id='4c287f06'/>
<pointer-type-def type-id='4c287f06' id='0fc03244'/>
<qualified-type-def type-id='a1553bea' const='yes' id='bf24a05a'/>
<pointer-type-def type-id='bf24a05a' id='56a89050'/>
<qualified-type-def type-id='a810de7a' const='yes' id='77b5dd8a'/>
<pointer-type-def type-id='77b5dd8a' id='134be2e0'/>
<qualified-type-def type-id='7b2cdc22' const='yes' id='62a8f692'/>
<pointer-type-def type-id='62a8f692' id='07fc63a8'/>
<qualified-type-def type-id='8bbaa0bd' const='yes' id='5bd3a7ed'/>
<pointer-type-def type-id='5bd3a7ed' id='55311e45'/>
<qualified-type-def type-id='7985b1d7' const='yes' id='7a6ac907'/>
<pointer-type-def type-id='7a6ac907' id='e31ab1d7'/>
<qualified-type-def type-id='e112773a' const='yes' id='39afc30a'/>
<pointer-type-def type-id='39afc30a' id='efb02b60'/>
<pointer-type-def type-id='b59d7dce' id='78c01427'/>
<pointer-type-def type-id='c124eed0' id='1ee2546b'/>
<pointer-type-def type-id='fc07c00d' id='8739aab8'/>
<pointer-type-def type-id='7ae73c27' id='061de32a'/>
<pointer-type-def type-id='8b4f174a' id='996a0f2f'/>
<pointer-type-def type-id='f6ee5b02' id='f268f3eb'/>
<pointer-type-def type-id='0686f404' id='dd1a65c3'/>
<pointer-type-def type-id='f377beb3' id='ecb3f56c'/>
<pointer-type-def type-id='c8c426e7' id='17bc34d4'/>
<pointer-type-def type-id='e3556f2d' id='489d4e4e'/>
<pointer-type-def type-id='96bfa052' id='489d4e4d'/>
<qualified-type-def type-id='489d4e4e' const='yes' id='badabfa2'/>
<pointer-type-def type-id='badabfa2' id='ae5b8318'/>
<pointer-type-def type-id='03bc31b7' id='f0d95f48'/>
<pointer-type-def type-id='90807fce' id='ff42c425'/>
<pointer-type-def type-id='bd60436d' id='ff42c424'/>
<pointer-type-def type-id='74f7d29e' id='eb965387'/>
<pointer-type-def type-id='1f9aae10' id='8ebd772d'/>
<pointer-type-def type-id='d78cd697' id='e2cfdb30'/>
<pointer-type-def type-id='ceb9ce50' id='b2d4966d'/>
<pointer-type-def type-id='6bccbbcf' id='28dec32c'/>
<pointer-type-def type-id='da442d37' id='1e8563b4'/>
<pointer-type-def type-id='b139af3c' id='bc9d56cf'/>
<pointer-type-def type-id='51e80033' id='9436ed78'/>
<pointer-type-def type-id='1752f005' id='1870e06e'/>
<pointer-type-def type-id='e8b72253' id='30b6d15c'/>
<pointer-type-def type-id='778c189d' id='9296cf44'/>
<pointer-type-def type-id='c3ed7423' id='d7772a42'/>
<pointer-type-def type-id='e7886df4' id='9fffeccf'/>
<pointer-type-def type-id='7a367945' id='2d773b32'/>
<pointer-type-def type-id='74142d89' id='a065466e'/>
<pointer-type-def type-id='66328724' id='7b5cfbe9'/>
<pointer-type-def type-id='b0510447' id='aecb20b4'/>
<pointer-type-def type-id='f37e5ea1' id='24944c70'/>
<pointer-type-def type-id='8143f92d' id='1ae631ce'/>
<pointer-type-def type-id='98145e35' id='c08dd2c0'/>
<pointer-type-def type-id='fd254c55' id='ed501f62'/>
<pointer-type-def type-id='8bbaa0bd' id='d3d6f23a'/>
<pointer-type-def type-id='6f8e5536' id='c8bbbac7'/>
<pointer-type-def type-id='9b07c4b3' id='8492bf3a'/>
<pointer-type-def type-id='c278a753' id='43c0dc1e'/>
<pointer-type-def type-id='a8b78ebf' id='c8cd3a2b'/>
<pointer-type-def type-id='6ed79ac9' id='0fef6c4d'/>
<pointer-type-def type-id='8f92235e' id='90421557'/>
<pointer-type-def type-id='b96825af' id='ae3e8ca6'/>
<pointer-type-def type-id='ee076206' id='953b12f8'/>
<pointer-type-def type-id='c5c76c9c' id='b7f9d8e6'/>
<pointer-type-def type-id='48b5725f' id='eaa32e2f'/>
<class-decl name='VkCommandBuffer_T' is-struct='yes' is-declaration-only='yes' id='8249f1ee'/>
<class-decl name='VkDevice_T' is-struct='yes' is-declaration-only='yes' id='e8000afb'/>
<class-decl name='VkImageView_T' is-struct='yes' is-declaration-only='yes' id='f661cfcd'/>
<class-decl name='VkImage_T' is-struct='yes' is-declaration-only='yes' id='c6adc8f0'/>
<class-decl name='VkInstance_T' is-struct='yes' is-declaration-only='yes' id='585fcb02'/>
<class-decl name='VkPhysicalDevice_T' is-struct='yes' is-declaration-only='yes' id='ab086272'/>
<class-decl name='VkQueue_T' is-struct='yes' is-declaration-only='yes' id='99185402'/>
<class-decl name='VkSurfaceKHR_T' is-struct='yes' is-declaration-only='yes' id='185b8ebf'/>
<class-decl name='smalti_cancel' is-struct='yes' is-declaration-only='yes' id='e968d99a'/>
<class-decl name='smalti_canvas' is-struct='yes' is-declaration-only='yes' id='4cac992c'/>
<class-decl name='smalti_font' is-struct='yes' is-declaration-only='yes' id='e3556f2d'/>
<class-decl name='smalti_font_set' is-struct='yes' is-declaration-only='yes' id='90807fce'/>
<class-decl name='smalti_frame' is-struct='yes' is-declaration-only='yes' id='1bb46fad'/>
<class-decl name='smalti_image' is-struct='yes' is-declaration-only='yes' id='a10101dd'/>
<class-decl name='smalti_outline' is-struct='yes' is-declaration-only='yes' id='c8b9bc76'/>
<class-decl name='smalti_paragraph' is-struct='yes' is-declaration-only='yes' id='7537932e'/>
<class-decl name='smalti_path' is-struct='yes' is-declaration-only='yes' id='61b7a8e7'/>
<class-decl name='smalti_renderer' is-struct='yes' is-declaration-only='yes' id='55fcf347'/>
<class-decl name='smalti_ruler' is-struct='yes' is-declaration-only='yes' id='74c606c4'/>
<class-decl name='smalti_scene' is-struct='yes' is-declaration-only='yes' id='be503328'/>
<class-decl name='smalti_svg' is-struct='yes' is-declaration-only='yes' id='f58034fe'/>
<class-decl name='smalti_window' is-struct='yes' is-declaration-only='yes' id='47bb4adc'/>
<type-decl name='void' id='48b5725f'/>
<function-decl name='smalti_cancel_create' mangled-name='smalti_cancel_create' elf-symbol-id='smalti_cancel_create'>
<parameter type-id='ecb3f56c'/>
<return type-id='8739aab8'/>
</function-decl>
<function-decl name='smalti_cancel_destroy' mangled-name='smalti_cancel_destroy' elf-symbol-id='smalti_cancel_destroy'>
<parameter type-id='8739aab8'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_cancel_request' mangled-name='smalti_cancel_request' elf-symbol-id='smalti_cancel_request'>
<parameter type-id='8739aab8'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_cancel_reset' mangled-name='smalti_cancel_reset' elf-symbol-id='smalti_cancel_reset'>
<parameter type-id='8739aab8'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_cancel_is_requested' mangled-name='smalti_cancel_is_requested' elf-symbol-id='smalti_cancel_is_requested'>
<parameter type-id='c14bb055'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_canvas_create' mangled-name='smalti_canvas_create' elf-symbol-id='smalti_canvas_create'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='061de32a'/>
</function-decl>
<function-decl name='smalti_canvas_destroy' mangled-name='smalti_canvas_destroy' elf-symbol-id='smalti_canvas_destroy'>
<parameter type-id='061de32a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_reset' mangled-name='smalti_canvas_reset' elf-symbol-id='smalti_canvas_reset'>
<parameter type-id='061de32a'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_finish' mangled-name='smalti_canvas_finish' elf-symbol-id='smalti_canvas_finish'>
<parameter type-id='061de32a'/>
<parameter type-id='ecb3f56c'/>
<return type-id='a065466e'/>
</function-decl>
<function-decl name='smalti_canvas_save' mangled-name='smalti_canvas_save' elf-symbol-id='smalti_canvas_save'>
<parameter type-id='061de32a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_restore' mangled-name='smalti_canvas_restore' elf-symbol-id='smalti_canvas_restore'>
<parameter type-id='061de32a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_transform' mangled-name='smalti_canvas_transform' elf-symbol-id='smalti_canvas_transform'>
<parameter type-id='061de32a'/>
<parameter type-id='8bbaa0bd'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_translate' mangled-name='smalti_canvas_translate' elf-symbol-id='smalti_canvas_translate'>
<parameter type-id='061de32a'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_scale' mangled-name='smalti_canvas_scale' elf-symbol-id='smalti_canvas_scale'>
<parameter type-id='061de32a'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_rotate' mangled-name='smalti_canvas_rotate' elf-symbol-id='smalti_canvas_rotate'>
<parameter type-id='061de32a'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_get_transform' mangled-name='smalti_canvas_get_transform' elf-symbol-id='smalti_canvas_get_transform'>
<parameter type-id='0fdb6627'/>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_canvas_set_transform' mangled-name='smalti_canvas_set_transform' elf-symbol-id='smalti_canvas_set_transform'>
<parameter type-id='061de32a'/>
<parameter type-id='8bbaa0bd'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_set_fill_rule' mangled-name='smalti_canvas_set_fill_rule' elf-symbol-id='smalti_canvas_set_fill_rule'>
<parameter type-id='061de32a'/>
<parameter type-id='b8dfcad1'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_set_antialias' mangled-name='smalti_canvas_set_antialias' elf-symbol-id='smalti_canvas_set_antialias'>
<parameter type-id='061de32a'/>
<parameter type-id='d9e47999'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_fill' mangled-name='smalti_canvas_fill' elf-symbol-id='smalti_canvas_fill'>
<parameter type-id='061de32a'/>
<parameter type-id='133c3e52'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_fill_rect' mangled-name='smalti_canvas_fill_rect' elf-symbol-id='smalti_canvas_fill_rect'>
<parameter type-id='061de32a'/>
<parameter type-id='778c189d'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_stroke' mangled-name='smalti_canvas_stroke' elf-symbol-id='smalti_canvas_stroke'>
<parameter type-id='061de32a'/>
<parameter type-id='133c3e52'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='ca30648b'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_draw_image' mangled-name='smalti_canvas_draw_image' elf-symbol-id='smalti_canvas_draw_image'>
<parameter type-id='061de32a'/>
<parameter type-id='04ce1f33'/>
<parameter type-id='778c189d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_draw_blurred_rect' mangled-name='smalti_canvas_draw_blurred_rect' elf-symbol-id='smalti_canvas_draw_blurred_rect'>
<parameter type-id='061de32a'/>
<parameter type-id='778c189d'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='8b4f174a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_draw_scene' mangled-name='smalti_canvas_draw_scene' elf-symbol-id='smalti_canvas_draw_scene'>
<parameter type-id='061de32a'/>
<parameter type-id='a065466e'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_clip' mangled-name='smalti_canvas_clip' elf-symbol-id='smalti_canvas_clip'>
<parameter type-id='061de32a'/>
<parameter type-id='133c3e52'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_clip_rect' mangled-name='smalti_canvas_clip_rect' elf-symbol-id='smalti_canvas_clip_rect'>
<parameter type-id='061de32a'/>
<parameter type-id='778c189d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_begin_layer' mangled-name='smalti_canvas_begin_layer' elf-symbol-id='smalti_canvas_begin_layer'>
<parameter type-id='061de32a'/>
<parameter type-id='a6c45d85'/>
<parameter type-id='580b88fa'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_begin_mask' mangled-name='smalti_canvas_begin_mask' elf-symbol-id='smalti_canvas_begin_mask'>
<parameter type-id='061de32a'/>
<parameter type-id='7a1a025f'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_end_layer' mangled-name='smalti_canvas_end_layer' elf-symbol-id='smalti_canvas_end_layer'>
<parameter type-id='061de32a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_version' mangled-name='smalti_version' elf-symbol-id='smalti_version'>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_pixel_revision' mangled-name='smalti_pixel_revision' elf-symbol-id='smalti_pixel_revision'>
<return type-id='8f92235e'/>
</function-decl>
<function-decl name='smalti_status_text' mangled-name='smalti_status_text' elf-symbol-id='smalti_status_text'>
<parameter type-id='377fafdd'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_device_list' mangled-name='smalti_device_list' elf-symbol-id='smalti_device_list'>
<parameter type-id='f268f3eb'/>
<parameter type-id='8f92235e'/>
<parameter type-id='90421557'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_canvas_begin_blur' mangled-name='smalti_canvas_begin_blur' elf-symbol-id='smalti_canvas_begin_blur'>
<parameter type-id='061de32a'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_begin_drop_shadow' mangled-name='smalti_canvas_begin_drop_shadow' elf-symbol-id='smalti_canvas_begin_drop_shadow'>
<parameter type-id='061de32a'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='8b4f174a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_begin_color_matrix' mangled-name='smalti_canvas_begin_color_matrix' elf-symbol-id='smalti_canvas_begin_color_matrix'>
<parameter type-id='061de32a'/>
<parameter type-id='bc47ccdc'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_blur_backdrop' mangled-name='smalti_canvas_blur_backdrop' elf-symbol-id='smalti_canvas_blur_backdrop'>
<parameter type-id='061de32a'/>
<parameter type-id='133c3e52'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_font_load_file' mangled-name='smalti_font_load_file' elf-symbol-id='smalti_font_load_file'>
<parameter type-id='80f4b756'/>
<parameter type-id='402cea5b'/>
<parameter type-id='ecb3f56c'/>
<return type-id='489d4e4d'/>
</function-decl>
<function-decl name='smalti_font_load' mangled-name='smalti_font_load' elf-symbol-id='smalti_font_load'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='402cea5b'/>
<parameter type-id='ecb3f56c'/>
<return type-id='489d4e4d'/>
</function-decl>
<function-decl name='smalti_font_retain' mangled-name='smalti_font_retain' elf-symbol-id='smalti_font_retain'>
<parameter type-id='489d4e4d'/>
<return type-id='489d4e4d'/>
</function-decl>
<function-decl name='smalti_font_release' mangled-name='smalti_font_release' elf-symbol-id='smalti_font_release'>
<parameter type-id='489d4e4d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_font_family' mangled-name='smalti_font_family' elf-symbol-id='smalti_font_family'>
<parameter type-id='262bfdf8'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_font_style_name' mangled-name='smalti_font_style_name' elf-symbol-id='smalti_font_style_name'>
<parameter type-id='262bfdf8'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_font_file' mangled-name='smalti_font_file' elf-symbol-id='smalti_font_file'>
<parameter type-id='262bfdf8'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_font_version' mangled-name='smalti_font_version' elf-symbol-id='smalti_font_version'>
<parameter type-id='262bfdf8'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_font_get_metrics' mangled-name='smalti_font_get_metrics' elf-symbol-id='smalti_font_get_metrics'>
<parameter type-id='262bfdf8'/>
<return type-id='25b07666'/>
</function-decl>
<function-decl name='smalti_font_glyph' mangled-name='smalti_font_glyph' elf-symbol-id='smalti_font_glyph'>
<parameter type-id='262bfdf8'/>
<parameter type-id='8f92235e'/>
<return type-id='8f92235e'/>
</function-decl>
<function-decl name='smalti_font_advance' mangled-name='smalti_font_advance' elf-symbol-id='smalti_font_advance'>
<parameter type-id='262bfdf8'/>
<parameter type-id='8f92235e'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_canvas_fill_glyphs' mangled-name='smalti_canvas_fill_glyphs' elf-symbol-id='smalti_canvas_fill_glyphs'>
<parameter type-id='061de32a'/>
<parameter type-id='383dc251'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_glyphs' mangled-name='smalti_path_glyphs' elf-symbol-id='smalti_path_glyphs'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='383dc251'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_font_set_create' mangled-name='smalti_font_set_create' elf-symbol-id='smalti_font_set_create'>
<parameter type-id='846e7566'/>
<parameter type-id='ecb3f56c'/>
<return type-id='ff42c424'/>
</function-decl>
<function-decl name='smalti_font_set_destroy' mangled-name='smalti_font_set_destroy' elf-symbol-id='smalti_font_set_destroy'>
<parameter type-id='ff42c424'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_font_set_add_path' mangled-name='smalti_font_set_add_path' elf-symbol-id='smalti_font_set_add_path'>
<parameter type-id='ff42c424'/>
<parameter type-id='80f4b756'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_font_set_add_bytes' mangled-name='smalti_font_set_add_bytes' elf-symbol-id='smalti_font_set_add_bytes'>
<parameter type-id='ff42c424'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='118999e8'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_font_set_list' mangled-name='smalti_font_set_list' elf-symbol-id='smalti_font_set_list'>
<parameter type-id='ff42c424'/>
<parameter type-id='17bc34d4'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_font_set_match' mangled-name='smalti_font_set_match' elf-symbol-id='smalti_font_set_match'>
<parameter type-id='ff42c424'/>
<parameter type-id='ff5ae325'/>
<parameter type-id='ecb3f56c'/>
<return type-id='489d4e4d'/>
</function-decl>
<function-decl name='smalti_transform_identity' mangled-name='smalti_transform_identity' elf-symbol-id='smalti_transform_identity'>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_transform_translation' mangled-name='smalti_transform_translation' elf-symbol-id='smalti_transform_translation'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_transform_scaling' mangled-name='smalti_transform_scaling' elf-symbol-id='smalti_transform_scaling'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_transform_rotation' mangled-name='smalti_transform_rotation' elf-symbol-id='smalti_transform_rotation'>
<parameter type-id='a0eb0f08'/>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_transform_skew' mangled-name='smalti_transform_skew' elf-symbol-id='smalti_transform_skew'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_transform_multiply' mangled-name='smalti_transform_multiply' elf-symbol-id='smalti_transform_multiply'>
<parameter type-id='8bbaa0bd'/>
<parameter type-id='8bbaa0bd'/>
<return type-id='8bbaa0bd'/>
</function-decl>
<function-decl name='smalti_transform_invert' mangled-name='smalti_transform_invert' elf-symbol-id='smalti_transform_invert'>
<parameter type-id='8bbaa0bd'/>
<parameter type-id='d3d6f23a'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_transform_point' mangled-name='smalti_transform_point' elf-symbol-id='smalti_transform_point'>
<parameter type-id='8bbaa0bd'/>
<parameter type-id='e8b72253'/>
<return type-id='e8b72253'/>
</function-decl>
<function-decl name='smalti_transform_rect' mangled-name='smalti_transform_rect' elf-symbol-id='smalti_transform_rect'>
<parameter type-id='8bbaa0bd'/>
<parameter type-id='778c189d'/>
<return type-id='778c189d'/>
</function-decl>
<function-decl name='smalti_bitmap_compare' mangled-name='smalti_bitmap_compare' elf-symbol-id='smalti_bitmap_compare'>
<parameter type-id='2cf23b7e'/>
<parameter type-id='2cf23b7e'/>
<parameter type-id='07fc63a8'/>
<parameter type-id='dd1a65c3'/>
<parameter type-id='1ee2546b'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_golden_check' mangled-name='smalti_golden_check' elf-symbol-id='smalti_golden_check'>
<parameter type-id='e8815789'/>
<parameter type-id='80f4b756'/>
<parameter type-id='1dd4d857'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_golden_check_bitmap' mangled-name='smalti_golden_check_bitmap' elf-symbol-id='smalti_golden_check_bitmap'>
<parameter type-id='2cf23b7e'/>
<parameter type-id='80f4b756'/>
<parameter type-id='1dd4d857'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_golden_compare' mangled-name='smalti_golden_compare' elf-symbol-id='smalti_golden_compare'>
<parameter type-id='2cf23b7e'/>
<parameter type-id='80f4b756'/>
<parameter type-id='1dd4d857'/>
<parameter type-id='e2cfdb30'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_golden_mismatch_free' mangled-name='smalti_golden_mismatch_free' elf-symbol-id='smalti_golden_mismatch_free'>
<parameter type-id='e2cfdb30'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_golden_write' mangled-name='smalti_golden_write' elf-symbol-id='smalti_golden_write'>
<parameter type-id='2cf23b7e'/>
<parameter type-id='80f4b756'/>
<parameter type-id='1dd4d857'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_image_create' mangled-name='smalti_image_create' elf-symbol-id='smalti_image_create'>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='6fd12872'/>
<parameter type-id='ecb3f56c'/>
<return type-id='b2d4966d'/>
</function-decl>
<function-decl name='smalti_image_load' mangled-name='smalti_image_load' elf-symbol-id='smalti_image_load'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='1d7ed2df'/>
<parameter type-id='ecb3f56c'/>
<return type-id='b2d4966d'/>
</function-decl>
<function-decl name='smalti_image_update' mangled-name='smalti_image_update' elf-symbol-id='smalti_image_update'>
<parameter type-id='b2d4966d'/>
<parameter type-id='c3ed7423'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='6fd12872'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_image_width' mangled-name='smalti_image_width' elf-symbol-id='smalti_image_width'>
<parameter type-id='e9af421e'/>
<return type-id='8f92235e'/>
</function-decl>
<function-decl name='smalti_image_height' mangled-name='smalti_image_height' elf-symbol-id='smalti_image_height'>
<parameter type-id='e9af421e'/>
<return type-id='8f92235e'/>
</function-decl>
<function-decl name='smalti_image_retain' mangled-name='smalti_image_retain' elf-symbol-id='smalti_image_retain'>
<parameter type-id='b2d4966d'/>
<return type-id='b2d4966d'/>
</function-decl>
<function-decl name='smalti_image_release' mangled-name='smalti_image_release' elf-symbol-id='smalti_image_release'>
<parameter type-id='b2d4966d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_limit_get_info' mangled-name='smalti_limit_get_info' elf-symbol-id='smalti_limit_get_info'>
<parameter type-id='b59d7dce'/>
<return type-id='5de1652f'/>
</function-decl>
<function-decl name='smalti_outline_create' mangled-name='smalti_outline_create' elf-symbol-id='smalti_outline_create'>
<parameter type-id='133c3e52'/>
<parameter type-id='ecb3f56c'/>
<return type-id='28dec32c'/>
</function-decl>
<function-decl name='smalti_outline_retain' mangled-name='smalti_outline_retain' elf-symbol-id='smalti_outline_retain'>
<parameter type-id='28dec32c'/>
<return type-id='28dec32c'/>
</function-decl>
<function-decl name='smalti_outline_release' mangled-name='smalti_outline_release' elf-symbol-id='smalti_outline_release'>
<parameter type-id='28dec32c'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_outline_path' mangled-name='smalti_outline_path' elf-symbol-id='smalti_outline_path'>
<parameter type-id='9bc4c34f'/>
<return type-id='133c3e52'/>
</function-decl>
<function-decl name='smalti_canvas_fill_outlines' mangled-name='smalti_canvas_fill_outlines' elf-symbol-id='smalti_canvas_fill_outlines'>
<parameter type-id='061de32a'/>
<parameter type-id='b66e330b'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='55311e45'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_rgb' mangled-name='smalti_rgb' elf-symbol-id='smalti_rgb'>
<parameter type-id='8f92235e'/>
<return type-id='8b4f174a'/>
</function-decl>
<function-decl name='smalti_rgba' mangled-name='smalti_rgba' elf-symbol-id='smalti_rgba'>
<parameter type-id='8f92235e'/>
<parameter type-id='a6c45d85'/>
<return type-id='8b4f174a'/>
</function-decl>
<function-decl name='smalti_paragraph_create' mangled-name='smalti_paragraph_create' elf-symbol-id='smalti_paragraph_create'>
<parameter type-id='ff42c424'/>
<parameter type-id='75ff641f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='3558f014'/>
<parameter type-id='ecb3f56c'/>
<return type-id='1e8563b4'/>
</function-decl>
<function-decl name='smalti_paragraph_destroy' mangled-name='smalti_paragraph_destroy' elf-symbol-id='smalti_paragraph_destroy'>
<parameter type-id='1e8563b4'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_canvas_fill_paragraph' mangled-name='smalti_canvas_fill_paragraph' elf-symbol-id='smalti_canvas_fill_paragraph'>
<parameter type-id='061de32a'/>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_paragraph' mangled-name='smalti_path_paragraph' elf-symbol-id='smalti_path_paragraph'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_paragraph_box' mangled-name='smalti_paragraph_box' elf-symbol-id='smalti_paragraph_box'>
<parameter type-id='d4a7e0f7'/>
<return type-id='778c189d'/>
</function-decl>
<function-decl name='smalti_paragraph_line_count' mangled-name='smalti_paragraph_line_count' elf-symbol-id='smalti_paragraph_line_count'>
<parameter type-id='d4a7e0f7'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_paragraph_line' mangled-name='smalti_paragraph_line' elf-symbol-id='smalti_paragraph_line'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='b59d7dce'/>
<return type-id='b1833ac1'/>
</function-decl>
<function-decl name='smalti_paragraph_cluster_count' mangled-name='smalti_paragraph_cluster_count' elf-symbol-id='smalti_paragraph_cluster_count'>
<parameter type-id='d4a7e0f7'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_paragraph_cluster' mangled-name='smalti_paragraph_cluster' elf-symbol-id='smalti_paragraph_cluster'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='b59d7dce'/>
<return type-id='c91d52db'/>
</function-decl>
<function-decl name='smalti_paragraph_caret' mangled-name='smalti_paragraph_caret' elf-symbol-id='smalti_paragraph_caret'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='ec89e46e'/>
<return type-id='778c189d'/>
</function-decl>
<function-decl name='smalti_paragraph_position_at' mangled-name='smalti_paragraph_position_at' elf-symbol-id='smalti_paragraph_position_at'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='e8b72253'/>
<return type-id='ec89e46e'/>
</function-decl>
<function-decl name='smalti_paragraph_next_offset' mangled-name='smalti_paragraph_next_offset' elf-symbol-id='smalti_paragraph_next_offset'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_paragraph_previous_offset' mangled-name='smalti_paragraph_previous_offset' elf-symbol-id='smalti_paragraph_previous_offset'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_paragraph_selection' mangled-name='smalti_paragraph_selection' elf-symbol-id='smalti_paragraph_selection'>
<parameter type-id='d4a7e0f7'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='9296cf44'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_path_create' mangled-name='smalti_path_create' elf-symbol-id='smalti_path_create'>
<return type-id='bc9d56cf'/>
</function-decl>
<function-decl name='smalti_path_destroy' mangled-name='smalti_path_destroy' elf-symbol-id='smalti_path_destroy'>
<parameter type-id='bc9d56cf'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_clear' mangled-name='smalti_path_clear' elf-symbol-id='smalti_path_clear'>
<parameter type-id='bc9d56cf'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_status' mangled-name='smalti_path_status' elf-symbol-id='smalti_path_status'>
<parameter type-id='133c3e52'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_path_current_point' mangled-name='smalti_path_current_point' elf-symbol-id='smalti_path_current_point'>
<parameter type-id='133c3e52'/>
<parameter type-id='30b6d15c'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_path_move_to' mangled-name='smalti_path_move_to' elf-symbol-id='smalti_path_move_to'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_line_to' mangled-name='smalti_path_line_to' elf-symbol-id='smalti_path_line_to'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_quad_to' mangled-name='smalti_path_quad_to' elf-symbol-id='smalti_path_quad_to'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_cubic_to' mangled-name='smalti_path_cubic_to' elf-symbol-id='smalti_path_cubic_to'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_arc_to' mangled-name='smalti_path_arc_to' elf-symbol-id='smalti_path_arc_to'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='e8b72253'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='c894953d'/>
<parameter type-id='c894953d'/>
<parameter type-id='e8b72253'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_round_corner' mangled-name='smalti_path_round_corner' elf-symbol-id='smalti_path_round_corner'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='e8b72253'/>
<parameter type-id='e8b72253'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_arc' mangled-name='smalti_path_arc' elf-symbol-id='smalti_path_arc'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='e8b72253'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_close' mangled-name='smalti_path_close' elf-symbol-id='smalti_path_close'>
<parameter type-id='bc9d56cf'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_rect' mangled-name='smalti_path_rect' elf-symbol-id='smalti_path_rect'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='778c189d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_round_rect' mangled-name='smalti_path_round_rect' elf-symbol-id='smalti_path_round_rect'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='778c189d'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_elliptic_rect' mangled-name='smalti_path_elliptic_rect' elf-symbol-id='smalti_path_elliptic_rect'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='778c189d'/>
<parameter type-id='e8b72253'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_ellipse' mangled-name='smalti_path_ellipse' elf-symbol-id='smalti_path_ellipse'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='e8b72253'/>
<parameter type-id='e8b72253'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_circle' mangled-name='smalti_path_circle' elf-symbol-id='smalti_path_circle'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='e8b72253'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_append' mangled-name='smalti_path_append' elf-symbol-id='smalti_path_append'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='133c3e52'/>
<parameter type-id='55311e45'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_append_svg' mangled-name='smalti_path_append_svg' elf-symbol-id='smalti_path_append_svg'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_path_next_segment' mangled-name='smalti_path_next_segment' elf-symbol-id='smalti_path_next_segment'>
<parameter type-id='133c3e52'/>
<parameter type-id='9436ed78'/>
<parameter type-id='7b5cfbe9'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_path_bounds' mangled-name='smalti_path_bounds' elf-symbol-id='smalti_path_bounds'>
<parameter type-id='133c3e52'/>
<parameter type-id='55311e45'/>
<parameter type-id='9296cf44'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_path_length' mangled-name='smalti_path_length' elf-symbol-id='smalti_path_length'>
<parameter type-id='133c3e52'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_path_fill_contains' mangled-name='smalti_path_fill_contains' elf-symbol-id='smalti_path_fill_contains'>
<parameter type-id='133c3e52'/>
<parameter type-id='b8dfcad1'/>
<parameter type-id='55311e45'/>
<parameter type-id='e8b72253'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_path_stroke_contains' mangled-name='smalti_path_stroke_contains' elf-symbol-id='smalti_path_stroke_contains'>
<parameter type-id='133c3e52'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='ca30648b'/>
<parameter type-id='55311e45'/>
<parameter type-id='e8b72253'/>
<parameter type-id='ecb3f56c'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_path_stroke_bounds' mangled-name='smalti_path_stroke_bounds' elf-symbol-id='smalti_path_stroke_bounds'>
<parameter type-id='133c3e52'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='ca30648b'/>
<parameter type-id='55311e45'/>
<parameter type-id='9296cf44'/>
<parameter type-id='ecb3f56c'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_path_append_stroke' mangled-name='smalti_path_append_stroke' elf-symbol-id='smalti_path_append_stroke'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='133c3e52'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='ca30648b'/>
<parameter type-id='55311e45'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_ruler_create' mangled-name='smalti_ruler_create' elf-symbol-id='smalti_ruler_create'>
<parameter type-id='133c3e52'/>
<parameter type-id='55311e45'/>
<parameter type-id='ecb3f56c'/>
<return type-id='2d773b32'/>
</function-decl>
<function-decl name='smalti_ruler_destroy' mangled-name='smalti_ruler_destroy' elf-symbol-id='smalti_ruler_destroy'>
<parameter type-id='2d773b32'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_ruler_length' mangled-name='smalti_ruler_length' elf-symbol-id='smalti_ruler_length'>
<parameter type-id='ae6f7c6d'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_ruler_point' mangled-name='smalti_ruler_point' elf-symbol-id='smalti_ruler_point'>
<parameter type-id='ae6f7c6d'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='30b6d15c'/>
<parameter type-id='30b6d15c'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_ruler_frame' mangled-name='smalti_ruler_frame' elf-symbol-id='smalti_ruler_frame'>
<parameter type-id='ae6f7c6d'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='d3d6f23a'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_scene_write_png' mangled-name='smalti_scene_write_png' elf-symbol-id='smalti_scene_write_png'>
<parameter type-id='e8815789'/>
<parameter type-id='80f4b756'/>
<parameter type-id='7424cad7'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_scene_stream_png' mangled-name='smalti_scene_stream_png' elf-symbol-id='smalti_scene_stream_png'>
<parameter type-id='e8815789'/>
<parameter type-id='43c0dc1e'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7424cad7'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_bitmap_read_png' mangled-name='smalti_bitmap_read_png' elf-symbol-id='smalti_bitmap_read_png'>
<parameter type-id='80f4b756'/>
<parameter type-id='1d7ed2df'/>
<parameter type-id='1ee2546b'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_bitmap_free' mangled-name='smalti_bitmap_free' elf-symbol-id='smalti_bitmap_free'>
<parameter type-id='1ee2546b'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_bitmap_write_png' mangled-name='smalti_bitmap_write_png' elf-symbol-id='smalti_bitmap_write_png'>
<parameter type-id='2cf23b7e'/>
<parameter type-id='80f4b756'/>
<parameter type-id='7424cad7'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_png_read_texts' mangled-name='smalti_png_read_texts' elf-symbol-id='smalti_png_read_texts'>
<parameter type-id='80f4b756'/>
<parameter type-id='1870e06e'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_region_around' mangled-name='smalti_region_around' elf-symbol-id='smalti_region_around'>
<parameter type-id='778c189d'/>
<return type-id='c3ed7423'/>
</function-decl>
<function-decl name='smalti_renderer_create' mangled-name='smalti_renderer_create' elf-symbol-id='smalti_renderer_create'>
<parameter type-id='0e372ae9'/>
<parameter type-id='ecb3f56c'/>
<return type-id='9fffeccf'/>
</function-decl>
<function-decl name='smalti_renderer_destroy' mangled-name='smalti_renderer_destroy' elf-symbol-id='smalti_renderer_destroy'>
<parameter type-id='9fffeccf'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_region_of_render' mangled-name='smalti_region_of_render' elf-symbol-id='smalti_region_of_render'>
<parameter type-id='e8815789'/>
<parameter type-id='8c0f798c'/>
<parameter type-id='d7772a42'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_render' mangled-name='smalti_render' elf-symbol-id='smalti_render'>
<parameter type-id='9fffeccf'/>
<parameter type-id='e8815789'/>
<parameter type-id='8c0f798c'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='6fd12872'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_render_and_discard' mangled-name='smalti_render_and_discard' elf-symbol-id='smalti_render_and_discard'>
<parameter type-id='9fffeccf'/>
<parameter type-id='e8815789'/>
<parameter type-id='8c0f798c'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_renderer_report' mangled-name='smalti_renderer_report' elf-symbol-id='smalti_renderer_report'>
<parameter type-id='0268eb8a'/>
<return type-id='78943e60'/>
</function-decl>
<function-decl name='smalti_renderer_name' mangled-name='smalti_renderer_name' elf-symbol-id='smalti_renderer_name'>
<parameter type-id='0268eb8a'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='smalti_renderer_evict' mangled-name='smalti_renderer_evict' elf-symbol-id='smalti_renderer_evict'>
<parameter type-id='9fffeccf'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_renderer_save_cache' mangled-name='smalti_renderer_save_cache' elf-symbol-id='smalti_renderer_save_cache'>
<parameter type-id='9fffeccf'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_scene_width' mangled-name='smalti_scene_width' elf-symbol-id='smalti_scene_width'>
<parameter type-id='e8815789'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_scene_height' mangled-name='smalti_scene_height' elf-symbol-id='smalti_scene_height'>
<parameter type-id='e8815789'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_scene_byte_count' mangled-name='smalti_scene_byte_count' elf-symbol-id='smalti_scene_byte_count'>
<parameter type-id='e8815789'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='smalti_scene_bounds' mangled-name='smalti_scene_bounds' elf-symbol-id='smalti_scene_bounds'>
<parameter type-id='e8815789'/>
<parameter type-id='55311e45'/>
<parameter type-id='9296cf44'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_scene_retain' mangled-name='smalti_scene_retain' elf-symbol-id='smalti_scene_retain'>
<parameter type-id='a065466e'/>
<return type-id='a065466e'/>
</function-decl>
<function-decl name='smalti_scene_release' mangled-name='smalti_scene_release' elf-symbol-id='smalti_scene_release'>
<parameter type-id='a065466e'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_is_scene_file' mangled-name='smalti_is_scene_file' elf-symbol-id='smalti_is_scene_file'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_scene_write_file' mangled-name='smalti_scene_write_file' elf-symbol-id='smalti_scene_write_file'>
<parameter type-id='e8815789'/>
<parameter type-id='80f4b756'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_scene_stream_file' mangled-name='smalti_scene_stream_file' elf-symbol-id='smalti_scene_stream_file'>
<parameter type-id='e8815789'/>
<parameter type-id='43c0dc1e'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_scene_load_file' mangled-name='smalti_scene_load_file' elf-symbol-id='smalti_scene_load_file'>
<parameter type-id='80f4b756'/>
<parameter type-id='1d7ed2df'/>
<parameter type-id='ecb3f56c'/>
<return type-id='a065466e'/>
</function-decl>
<function-decl name='smalti_scene_load' mangled-name='smalti_scene_load' elf-symbol-id='smalti_scene_load'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='1d7ed2df'/>
<parameter type-id='ecb3f56c'/>
<return type-id='a065466e'/>
</function-decl>
<function-decl name='smalti_svg_load' mangled-name='smalti_svg_load' elf-symbol-id='smalti_svg_load'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='0fc03244'/>
<parameter type-id='ecb3f56c'/>
<return type-id='aecb20b4'/>
</function-decl>
<function-decl name='smalti_svg_load_file' mangled-name='smalti_svg_load_file' elf-symbol-id='smalti_svg_load_file'>
<parameter type-id='80f4b756'/>
<parameter type-id='0fc03244'/>
<parameter type-id='ecb3f56c'/>
<return type-id='aecb20b4'/>
</function-decl>
<function-decl name='smalti_svg_destroy' mangled-name='smalti_svg_destroy' elf-symbol-id='smalti_svg_destroy'>
<parameter type-id='aecb20b4'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_svg_width' mangled-name='smalti_svg_width' elf-symbol-id='smalti_svg_width'>
<parameter type-id='878b1667'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_svg_height' mangled-name='smalti_svg_height' elf-symbol-id='smalti_svg_height'>
<parameter type-id='878b1667'/>
<return type-id='a0eb0f08'/>
</function-decl>
<function-decl name='smalti_svg_draw' mangled-name='smalti_svg_draw' elf-symbol-id='smalti_svg_draw'>
<parameter type-id='aecb20b4'/>
<parameter type-id='061de32a'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_svg_draw_element' mangled-name='smalti_svg_draw_element' elf-symbol-id='smalti_svg_draw_element'>
<parameter type-id='aecb20b4'/>
<parameter type-id='80f4b756'/>
<parameter type-id='061de32a'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_svg_element_bounds' mangled-name='smalti_svg_element_bounds' elf-symbol-id='smalti_svg_element_bounds'>
<parameter type-id='aecb20b4'/>
<parameter type-id='80f4b756'/>
<parameter type-id='9296cf44'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_svg_list_elements' mangled-name='smalti_svg_list_elements' elf-symbol-id='smalti_svg_list_elements'>
<parameter type-id='aecb20b4'/>
<parameter type-id='24944c70'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_svg_parse_color' mangled-name='smalti_svg_parse_color' elf-symbol-id='smalti_svg_parse_color'>
<parameter type-id='80f4b756'/>
<parameter type-id='996a0f2f'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='smalti_canvas_fill_text' mangled-name='smalti_canvas_fill_text' elf-symbol-id='smalti_canvas_fill_text'>
<parameter type-id='061de32a'/>
<parameter type-id='ff42c424'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='56a89050'/>
<parameter type-id='c0d28c91'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_path_text' mangled-name='smalti_path_text' elf-symbol-id='smalti_path_text'>
<parameter type-id='bc9d56cf'/>
<parameter type-id='ff42c424'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='56a89050'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_text_measure' mangled-name='smalti_text_measure' elf-symbol-id='smalti_text_measure'>
<parameter type-id='ff42c424'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<parameter type-id='56a89050'/>
<parameter type-id='9296cf44'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_decoration_rect' mangled-name='smalti_decoration_rect' elf-symbol-id='smalti_decoration_rect'>
<parameter type-id='262bfdf8'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='6956ad45'/>
<return type-id='778c189d'/>
</function-decl>
<function-decl name='smalti_renderer_tile_costs' mangled-name='smalti_renderer_tile_costs' elf-symbol-id='smalti_renderer_tile_costs'>
<parameter type-id='9fffeccf'/>
<parameter type-id='e8815789'/>
<parameter type-id='8c0f798c'/>
<parameter type-id='ed501f62'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_window_create' mangled-name='smalti_window_create' elf-symbol-id='smalti_window_create'>
<parameter type-id='efb02b60'/>
<parameter type-id='ecb3f56c'/>
<return type-id='8492bf3a'/>
</function-decl>
<function-decl name='smalti_vulkan_get_features' mangled-name='smalti_vulkan_get_features' elf-symbol-id='smalti_vulkan_get_features'>
<parameter type-id='40a6d456'/>
<parameter type-id='d604a43c'/>
<parameter type-id='744ae60c'/>
<parameter type-id='c8bbbac7'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_renderer_create_on_device' mangled-name='smalti_renderer_create_on_device' elf-symbol-id='smalti_renderer_create_on_device'>
<parameter type-id='e31ab1d7'/>
<parameter type-id='0e372ae9'/>
<parameter type-id='ecb3f56c'/>
<return type-id='9fffeccf'/>
</function-decl>
<function-decl name='smalti_image_create_texture' mangled-name='smalti_image_create_texture' elf-symbol-id='smalti_image_create_texture'>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='ecb3f56c'/>
<return type-id='b2d4966d'/>
</function-decl>
<function-decl name='smalti_frame_prepare' mangled-name='smalti_frame_prepare' elf-symbol-id='smalti_frame_prepare'>
<parameter type-id='9fffeccf'/>
<parameter type-id='e8815789'/>
<parameter type-id='8c0f798c'/>
<parameter type-id='db520935'/>
<parameter type-id='ecb3f56c'/>
<return type-id='8ebd772d'/>
</function-decl>
<function-decl name='smalti_frame_record' mangled-name='smalti_frame_record' elf-symbol-id='smalti_frame_record'>
<parameter type-id='8ebd772d'/>
<parameter type-id='918bf5f6'/>
<parameter type-id='5a5c06ae'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_frame_check' mangled-name='smalti_frame_check' elf-symbol-id='smalti_frame_check'>
<parameter type-id='8ebd772d'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_frame_release' mangled-name='smalti_frame_release' elf-symbol-id='smalti_frame_release'>
<parameter type-id='8ebd772d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_window_destroy' mangled-name='smalti_window_destroy' elf-symbol-id='smalti_window_destroy'>
<parameter type-id='8492bf3a'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_window_resize' mangled-name='smalti_window_resize' elf-symbol-id='smalti_window_resize'>
<parameter type-id='8492bf3a'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_window_set_vsync' mangled-name='smalti_window_set_vsync' elf-symbol-id='smalti_window_set_vsync'>
<parameter type-id='8492bf3a'/>
<parameter type-id='c894953d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='smalti_window_draw' mangled-name='smalti_window_draw' elf-symbol-id='smalti_window_draw'>
<parameter type-id='8492bf3a'/>
<parameter type-id='e8815789'/>
<parameter type-id='8c0f798c'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_window_show_pixels' mangled-name='smalti_window_show_pixels' elf-symbol-id='smalti_window_show_pixels'>
<parameter type-id='8492bf3a'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='6fd12872'/>
<parameter type-id='ecb3f56c'/>
<return type-id='377fafdd'/>
</function-decl>
<function-decl name='smalti_window_renderer' mangled-name='smalti_window_renderer' elf-symbol-id='smalti_window_renderer'>
<parameter type-id='8492bf3a'/>
<return type-id='9fffeccf'/>
</function-decl>
<function-decl name='loose_enums' mangled-name='loose_enums' elf-symbol-id='loose_enums'>
<parameter type-id='24c68dbb'/>
<parameter type-id='75bbfda2'/>
<return type-id='48b5725f'/>
</function-decl>
<function-type id='0a27ccae'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='c894953d'/>
</function-type>
<function-type id='6ed79ac9'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='d604a43c'/>
<parameter type-id='25d46ec2'/>
<return type-id='35c4f486'/>
</function-type>
<function-type id='ee076206'>
<return type-id='48b5725f'/>
</function-type>
<function-type id='a8b78ebf'>
<parameter type-id='d604a43c'/>
<parameter type-id='80f4b756'/>
<return type-id='615753d0'/>
</function-type>
<function-type id='c5c76c9c'>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='58743a6e'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='d0d59984'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='fda39aa9'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='dfc9fa42'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='80f4b756'/>
<parameter type-id='778c189d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='24261e77'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='118999e8'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='9f115cc8'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='489d4e4d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='0714dfd1'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='9e509fa1'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='80f4b756'/>
<parameter type-id='78c01427'/>
<return type-id='eaa32e2f'/>
</function-type>
</abi-instr>
</abi-corpus>
