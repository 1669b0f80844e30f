# The play layer and Connect Four's line mode.

dropjump_test(test_line_game test_line_game.c)
dropjump_test(test_line_input test_line_input.c)
dropjump_test(test_save_files test_save_files.c)
foreach(test test_line_game test_line_input test_save_files)
  add_dependencies(${test} connect4 coinjump)
endforeach()

dropjump_test(test_replace_file test_replace_file.c)
target_link_libraries(test_replace_file PRIVATE app_cli)

dropjump_test(test_save_text test_save_text.c)
target_link_libraries(test_save_text PRIVATE connect4_game)
foreach(test test_save_files test_save_text)
  target_compile_definitions(${test} PRIVATE SAVES="${CMAKE_CURRENT_SOURCE_DIR}/saves")
endforeach()

foreach(game connect4 coinjump)
  dropjump_fuzzer(fuzz_${game}_save SOURCES fuzz_save.c LIBRARIES ${game}_game SEEDS saves)
  target_compile_definitions(fuzz_${game}_save PRIVATE GAME_KIND=${game}_kind)
endforeach()
