pkg_check_modules(SVG_LIBRARIES REQUIRED IMPORTED_TARGET expat>=2.4 zlib)
target_link_libraries(smalti_objects PUBLIC PkgConfig::SVG_LIBRARIES)

# Loading.
smalti_add_sources(
  abridgement.c bytes.c document.c document_size.c encoding.c geometry_properties.c line_index.c
  link.c loader.c markup_limits.c markup_walk.c path_batch.c properties.c span.c style.c svg.c
  table.c transform_list.c values.c xml.c xml_tree.c)

smalti_add_sources(gzip/gzip.c)
if(SMALTI_ISAL AND ISAL_FOUND)
  smalti_add_sources(gzip/inflater_isal.c)
else()
  smalti_add_sources(gzip/inflater_zlib.c)
endif()

smalti_add_sources(
  css/cascade.c css/color.c css/color_names.c css/color_space.c css/conditions.c css/declaration.c
  css/math.c css/rule_index.c css/selector_match.c css/selector_parse.c css/stylesheet.c
  css/variables.c)

smalti_add_sources(html/box_style.c html/elements.c)
if(SMALTI_TEXT)
  smalti_add_sources(html/build_boxes.c html/draw_html.c html/lines.c html/place_boxes.c)
else()
  smalti_add_sources(html/no_html.c)
endif()

# Drawing.
smalti_add_sources(
  basic_shape.c bounds.c brush.c clip.c draw.c draw_shape.c effects.c extents.c gradient.c
  instance.c marker.c mask.c omissions.c outline.c painter.c pattern.c picture.c shapes.c
  template.c tree.c viewport.c)

include(${CMAKE_CURRENT_LIST_DIR}/filter/sources.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/text/sources.cmake)
