smalti_add_sources(
  arena.c array.c core.c elementary.c error.c output_file.c scan.c workers.c ../path/path_data.c)
