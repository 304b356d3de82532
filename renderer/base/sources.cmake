smalti_add_sources(arena.c array.c elementary.c error.c version.c workers.c scan.c ../path/path_data.c)
