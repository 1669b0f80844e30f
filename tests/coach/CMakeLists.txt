# Reasons, accuracy, exercises and puzzles, held to a checker that knows only a plain array.

add_library(coach_checker STATIC claims.c plain.c plan_claims.c reading.c)
target_link_libraries(coach_checker PUBLIC player_fixture)

foreach(part reasons accuracy exercises puzzles course)
  dropjump_test(coach_${part} test_${part}.c)
  target_link_libraries(coach_${part} PRIVATE coach_checker)
endforeach()
target_compile_definitions(coach_puzzles PRIVATE PROGRESS="${CMAKE_CURRENT_SOURCE_DIR}/progress")
target_compile_definitions(coach_course PRIVATE LEARNING="${CMAKE_CURRENT_SOURCE_DIR}/learning")

dropjump_fuzzer(fuzz_progress SOURCES fuzz_progress.c SEEDS progress)
dropjump_fuzzer(fuzz_learning SOURCES fuzz_learning.c SEEDS learning)

if(DROPJUMP_PROGRAMS)
  dropjump_test(coach_json test_json.c)
  target_link_libraries(coach_json PRIVATE PkgConfig::JANSSON)
endif()
