target_sources(dropjump_objects PRIVATE formula.c lesson.c rule.c store.c table.c)
