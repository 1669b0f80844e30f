# Saved games on disk, for both front ends and for the commands that study a game.

add_library(app_saves STATIC archive.c autosave.c save_file.c text_file.c user_folders.c)
target_include_directories(app_saves PUBLIC .)
target_link_libraries(app_saves PUBLIC app_cli)
