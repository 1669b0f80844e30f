target_sources(dropjump_objects PRIVATE cell_names.c grid.c moves.c notation.c parser.c read.c span.c
                                        spreadsheet.c uci.c write.c)
