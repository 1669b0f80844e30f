# Reading a book, which any solver may need, and `connect4 book`, which makes one.

add_library(connect4_book_file STATIC book_file.c)
target_link_libraries(connect4_book_file PUBLIC app_cli)
