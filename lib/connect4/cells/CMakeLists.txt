target_sources(dropjump_objects PRIVATE cells.c order.c)
