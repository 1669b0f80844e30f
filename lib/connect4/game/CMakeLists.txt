target_sources(dropjump_objects PRIVATE analysis.c game.c notes.c history.c rules.c wording.c)
