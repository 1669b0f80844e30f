target_sources(dropjump_objects PRIVATE cell_names.c grid.c moves.c notation.c object.c parser.c read.c
                                        readings.c span.c spreadsheet.c symbols.c write.c)
