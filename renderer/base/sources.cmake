smalti_add_sources(
  arena.c array.c cancel.c core.c elementary.c error.c limit_table.c output_file.c scan.c stack.c
  workers.c ../path/path_data.c)
