# Making an opening book from a file of scores.

add_library(connect4_book STATIC book_job.c book_output.c score_file.c score_line.c spot_check.c)
target_include_directories(connect4_book PUBLIC .)
target_link_libraries(connect4_book PUBLIC connect4_batch)
