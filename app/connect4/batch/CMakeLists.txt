# Solving a stream of positions on several threads, for `solve` and `book build`.

add_library(connect4_batch STATIC answer.c batch.c checkpoint_file.c ring_buffer.c worker.c writer.c)
target_include_directories(connect4_batch PUBLIC .)
target_link_libraries(connect4_batch PUBLIC connect4_options)
