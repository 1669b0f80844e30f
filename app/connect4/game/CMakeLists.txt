# connect4 with no subcommand: the game's options and its players.

target_sources(connect4 PRIVATE command.c)
target_link_libraries(connect4 PRIVATE app_play connect4_view)
