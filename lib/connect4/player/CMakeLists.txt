target_sources(dropjump_objects PRIVATE hint.c lookahead.c opponent.c ration.c review.c survey.c)
