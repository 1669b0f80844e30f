# Coin Jump: the rules, the solver and the program.

dropjump_test(coinjump_rules rules.c naive_row.c rows.c)
dropjump_test(coinjump_solver solver.c naive_row.c rows.c)
dropjump_test(coinjump_exhaustive exhaustive.c naive_row.c rows.c)
dropjump_test(coinjump_count count.c rows.c naive_row.c)
dropjump_test(coinjump_lesson lesson.c)
dropjump_fuzzer(fuzz_lesson SOURCES fuzz_lesson.c SEEDS lessons)
target_compile_definitions(coinjump_lesson PRIVATE LESSONS="${CMAKE_CURRENT_SOURCE_DIR}/lessons")

if(NOT DROPJUMP_PROGRAMS)
  return()
endif()

dropjump_test(coinjump_game_program game_program.c)
dropjump_test(coinjump_solve_program solve_program.c)
dropjump_test(coinjump_lesson_program lesson_program.c)
add_dependencies(coinjump_lesson_program coinjump)
add_dependencies(coinjump_game_program coinjump)
add_dependencies(coinjump_solve_program coinjump)

dropjump_test(coinjump_tray tray.c)
target_link_libraries(coinjump_tray PRIVATE coinjump_parts)
