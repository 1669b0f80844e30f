# connect4 solve, and the batch runner that `book build` uses too.

add_library(connect4_solve STATIC answer.c batch.c command.c window.c worker.c writer.c)
target_link_libraries(connect4_solve PUBLIC connect4_options)
target_link_libraries(connect4 PRIVATE connect4_solve)
