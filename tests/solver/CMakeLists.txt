# These tests reach inside the library, to run every kernel and to look at the table.

add_library(solver_test_support STATIC variants.c)
target_include_directories(solver_test_support PUBLIC ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(solver_test_support PUBLIC test_support Threads::Threads)

foreach(name budget every_position kernels solver table threads)
  dropjump_test(solver_${name} test_${name}.c)
  target_link_libraries(solver_${name} PRIVATE solver_test_support)
endforeach()
add_test(NAME solver_every_position_odd_height COMMAND solver_every_position 4 5)
set_tests_properties(solver_threads PROPERTIES LABELS threads)
