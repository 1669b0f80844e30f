# Hints, reasons and reviews as text, and the subcommands that print them and puzzles.

add_library(connect4_coach STATIC reason_text.c review_text.c)
target_include_directories(connect4_coach PUBLIC ..)
target_link_libraries(connect4_coach PUBLIC connect4_board_text)

target_sources(connect4 PRIVATE analysis.c analyze.c commands.c json_values.c puzzle.c review.c
                                review_output.c)
target_link_libraries(connect4 PRIVATE connect4_coach app_saves PkgConfig::JANSSON)
