# Hints and reviews as text, and the two subcommands that print them.

add_library(connect4_coach STATIC hint_text.c review_text.c)
target_include_directories(connect4_coach PUBLIC ..)
target_link_libraries(connect4_coach PUBLIC connect4_board_text)

target_sources(connect4 PRIVATE analyze.c commands.c review.c)
target_link_libraries(connect4 PRIVATE connect4_coach app_saves PkgConfig::JANSSON)
