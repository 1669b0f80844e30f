# What both front ends share: the lines that a player can type, and a game's table of plain text.

add_library(app_dialogue STATIC request.c)
target_include_directories(app_dialogue PUBLIC .)
target_link_libraries(app_dialogue PUBLIC app_cli)
