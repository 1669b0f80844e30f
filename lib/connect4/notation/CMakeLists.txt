target_sources(dropjump_objects PRIVATE notation.c)
