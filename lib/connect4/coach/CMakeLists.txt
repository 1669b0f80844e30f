target_sources(dropjump_objects PRIVATE best_line.c summary.c wording.c)
