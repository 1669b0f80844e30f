# Connect Four's presenters: plain text, and the full screen.

add_library(connect4_view STATIC game_frame.c new_game.c running_score.c text.c view.c)
target_include_directories(connect4_view INTERFACE .)
target_link_libraries(connect4_view PUBLIC app_screen PRIVATE connect4_coach connect4_draw connect4_study)
