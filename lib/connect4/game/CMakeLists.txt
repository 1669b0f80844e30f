target_sources(dropjump_objects PRIVATE game.c history.c rules.c wording.c)
