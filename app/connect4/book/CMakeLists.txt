# Reading a book, which any solver may need, and `connect4 book`, which makes one.

add_library(connect4_book_file STATIC book_file.c)
target_link_libraries(connect4_book_file PUBLIC app_cli)

add_library(connect4_book STATIC actions.c book_output.c command.c score_file.c score_line.c spot_check.c)
target_link_libraries(connect4_book PUBLIC connect4_solve PRIVATE connect4_book_file)
target_link_libraries(connect4 PRIVATE connect4_book)
