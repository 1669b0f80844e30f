# Reading and writing positions in every format.

pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

add_library(connect4_formats STATIC cell_names.c cutter.c damage.c grid.c kaggle.c moves.c parser.c position.c
                                    source.c table.c text.c uci.c)
target_include_directories(connect4_formats PUBLIC ..)
target_link_libraries(connect4_formats PUBLIC app_cli PkgConfig::JANSSON
                                       PRIVATE connect4_board_text)
