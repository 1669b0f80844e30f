# Connect Four's presenters: plain text, and the full screen.

add_library(connect4_view STATIC board.c new_game.c running_score.c sidebar.c text.c view.c)
target_include_directories(connect4_view INTERFACE .)
target_link_libraries(connect4_view PUBLIC app_screen PRIVATE app_line connect4_coach)
