# The connect4 program. Each folder adds its own sources to it.

add_executable(connect4 main.c convert.c subcommands.c)
target_link_libraries(connect4 PRIVATE connect4_options)

add_library(connect4_options STATIC input.c shared_options.c solver_pool.c)
target_include_directories(connect4_options PUBLIC .)
target_link_libraries(connect4_options PUBLIC connect4_formats PRIVATE connect4_book_file)

add_library(connect4_board_text STATIC board_text.c)
target_include_directories(connect4_board_text PUBLIC .)
target_link_libraries(connect4_board_text PUBLIC app_cli)

add_subdirectory(formats)
add_subdirectory(solve)
add_subdirectory(game)
add_subdirectory(coach)
add_subdirectory(book)
