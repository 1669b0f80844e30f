# Positions as people's files hold them: lines and tables around the library's formats.

pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

add_library(connect4_import STATIC csv.c field_choice.c headings.c json_id.c position_source.c
                                   record_reader.c)
target_include_directories(connect4_import PUBLIC .)
target_link_libraries(connect4_import PUBLIC app_cli PkgConfig::JANSSON)
