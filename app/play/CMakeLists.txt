# What both games share. A game sees only the headers under include/.

add_library(dropjump_play STATIC autosave.c game.c line.c play.c request.c save_file.c save_text.c
                                 words.c)
target_include_directories(dropjump_play PUBLIC include)
target_link_libraries(dropjump_play PUBLIC app_cli)
