# `connect4 solve`: its answers, its batches, and its manners as a running process.

foreach(part answers batch public_sets)
  dropjump_test(test_solve_${part} test_${part}.c)
  add_dependencies(test_solve_${part} connect4)
endforeach()
string(COMPARE NOTEQUAL "${DROPJUMP_SANITIZE}" "" sanitized)
target_compile_definitions(test_solve_batch PRIVATE SANITIZED=${sanitized})
target_compile_definitions(test_solve_public_sets
                           PRIVATE PUBLIC_SETS="${PROJECT_SOURCE_DIR}/../shared/positions")
set_tests_properties(test_solve_batch PROPERTIES LABELS threads)
set_tests_properties(test_solve_public_sets PROPERTIES SKIP_RETURN_CODE 77)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME test_solve_process COMMAND Python3::Interpreter -B
                                           ${CMAKE_CURRENT_SOURCE_DIR}/test_process.py)
  set_tests_properties(test_solve_process PROPERTIES LABELS threads
                       ENVIRONMENT "CONNECT4=$<TARGET_FILE:connect4>;SANITIZED=${sanitized}")
endif()
