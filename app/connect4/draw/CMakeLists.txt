# The board and the sidebar on the full screen, for the game and for its study.

add_library(connect4_draw STATIC board.c layout.c marks.c sidebar.c)
target_include_directories(connect4_draw INTERFACE .)
target_link_libraries(connect4_draw PUBLIC app_screen)
