# Reading and writing positions in every format.

add_library(connect4_formats STATIC position.c)
target_include_directories(connect4_formats PUBLIC ..)
target_link_libraries(connect4_formats PUBLIC app_cli)
