# The options that commands share, and what they describe: a board, an input, solvers and a book.

add_library(connect4_options STATIC book_file.c bot_options.c input.c shared_options.c solver_pool.c)
target_include_directories(connect4_options PUBLIC .)
target_link_libraries(connect4_options PUBLIC app_players connect4_import)
