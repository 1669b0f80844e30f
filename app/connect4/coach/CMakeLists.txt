# Hints, reasons, analyses and reviews, as text and as JSON.

add_library(connect4_coach STATIC analysis.c commands.c json_values.c reason_text.c review_output.c
                                  review_text.c)
target_include_directories(connect4_coach PUBLIC ..)
target_link_libraries(connect4_coach PUBLIC connect4_board_text connect4_options PkgConfig::JANSSON)
