# What every command line needs, whatever the game.

add_library(app_cli STATIC cli.c cli_options.c interrupt.c line_reader.c progress.c replace_file.c
            search_thread.c)
target_include_directories(app_cli PUBLIC .)
target_link_libraries(app_cli PUBLIC dropjump_static Threads::Threads)
