# The game of Connect Four.

# The board as text stands alone, because analyze and review draw it too.
add_library(connect4_board_text STATIC board_text.c)
target_link_libraries(connect4_board_text PUBLIC dropjump_static)
