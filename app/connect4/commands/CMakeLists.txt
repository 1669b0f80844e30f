# The subcommands: each one's options and help, and the choice between them.

target_sources(connect4 PRIVATE book.c convert.c game.c solve.c subcommands.c)
target_sources(connect4 PRIVATE analyze.c coaching.c games.c puzzle.c review.c)
target_sources(connect4 PRIVATE engine.c grade.c match.c sample.c)
target_include_directories(connect4 PRIVATE . ..)
target_link_libraries(connect4 PRIVATE app_play connect4_archive connect4_book connect4_bots connect4_coach
                                       connect4_study connect4_view)
