target_sources(dropjump_objects PRIVATE column_bounds.c hint.c lookahead.c opponent.c review.c
                                        thinker.c)
