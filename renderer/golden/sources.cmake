smalti_add_sources(check.c difference.c golden_file.c record.c)
