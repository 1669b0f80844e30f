# The play layer and Connect Four's line mode.

dropjump_test(test_line_game test_line_game.c)
dropjump_test(test_line_input test_line_input.c)
dropjump_test(test_save_files test_save_files.c)
foreach(test test_line_game test_line_input test_save_files)
  add_dependencies(${test} connect4 coinjump)
endforeach()

dropjump_test(test_replace_file test_replace_file.c)
target_link_libraries(test_replace_file PRIVATE app_common)

target_compile_definitions(test_save_files PRIVATE SAVES="${PROJECT_SOURCE_DIR}/tests/game/saves")

foreach(test test_line_study test_line_course test_archive)
  dropjump_test(${test} ${test}.c)
  add_dependencies(${test} connect4)
endforeach()
target_compile_definitions(test_line_study PRIVATE SAVES="${PROJECT_SOURCE_DIR}/tests/game/saves")
