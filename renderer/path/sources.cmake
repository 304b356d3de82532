smalti_add_sources(append_svg.c hit.c polygons.c ruler.c stroke_outline.c trace.c)
