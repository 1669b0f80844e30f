# A board as plain text, for the game and the coach.

add_library(connect4_board_text STATIC board_text.c)
target_include_directories(connect4_board_text PUBLIC .)
target_link_libraries(connect4_board_text PUBLIC app_cli)
