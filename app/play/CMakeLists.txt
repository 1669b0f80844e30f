# What both games share. A game sees only the headers under include/.

add_library(dropjump_play STATIC game.c)
target_include_directories(dropjump_play PUBLIC include)
