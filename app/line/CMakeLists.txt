# The line-by-line front end.

add_library(app_line STATIC line.c line_input.c question.c)
target_include_directories(app_line PUBLIC .)
target_link_libraries(app_line PUBLIC app_dialogue app_players app_saves)
