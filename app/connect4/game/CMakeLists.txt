# The game of Connect Four.

add_library(connect4_game STATIC kind.c match.c saved.c sentences.c screen/board.c
                                 screen/new_game.c screen/sidebar.c screen/table.c screen/view.c)
target_link_libraries(connect4_game PUBLIC dropjump_play connect4_coach)

target_sources(connect4 PRIVATE command.c)
target_link_libraries(connect4 PRIVATE connect4_game)
