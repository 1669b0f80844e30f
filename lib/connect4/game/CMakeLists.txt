target_sources(dropjump_objects PRIVATE game.c rules.c wording.c)
