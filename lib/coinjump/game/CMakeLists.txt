target_sources(dropjump_objects PRIVATE advice.c game.c rules.c wording.c)
