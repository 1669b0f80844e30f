# The players other than people. They know nothing of the terminal.

add_library(app_players STATIC bot.c bot_player.c child.c coprocess.c player.c ugi_client.c)
target_include_directories(app_players PUBLIC .)
target_link_libraries(app_players PUBLIC app_cli)
