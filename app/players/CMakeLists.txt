# The players other than people. They know nothing of the terminal.

add_library(app_players STATIC level_player.c player.c)
target_include_directories(app_players PUBLIC .)
target_link_libraries(app_players PUBLIC dropjump_static)
