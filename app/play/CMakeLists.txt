# The options that both games take, and the choice of a front end.

add_library(app_play STATIC play.c)
target_include_directories(app_play PUBLIC .)
target_link_libraries(app_play PUBLIC app_screen PRIVATE app_line)
