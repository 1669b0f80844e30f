# The engine, outside players, matches, grades and samples.

dropjump_test(test_statistics test_statistics.c)
target_include_directories(test_statistics PRIVATE ${PROJECT_SOURCE_DIR}/lib)
dropjump_test(test_trial_batch test_trial_batch.c)
set_tests_properties(test_trial_batch PROPERTIES LABELS threads)
dropjump_fuzzer(fuzz_ugi_position SOURCES fuzz_position.c LIBRARIES connect4_parts SEEDS seeds)

add_executable(example_bot ${PROJECT_SOURCE_DIR}/examples/bots/bot.c)

find_package(Python3 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()
foreach(part engine outside match same_player grade sample)
  add_test(NAME bots_${part} COMMAND Python3::Interpreter -B -m unittest -v test_${part}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(bots_${part} PROPERTIES ENVIRONMENT
                       "CONNECT4=$<TARGET_FILE:connect4>;EXAMPLE_BOT=$<TARGET_FILE:example_bot>")
endforeach()
set_tests_properties(bots_engine bots_outside bots_grade bots_sample PROPERTIES LABELS threads)
