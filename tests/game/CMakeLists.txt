# The record of a game, and saves as text. They need only the library.

dropjump_test(game_record test_record.c)
dropjump_test(game_save test_save.c)
target_compile_definitions(game_save PRIVATE SAVES="${CMAKE_CURRENT_SOURCE_DIR}/saves")

dropjump_fuzzer(fuzz_save SOURCES fuzz_save.c SEEDS saves)
