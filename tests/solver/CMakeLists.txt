# These tests reach inside the library, to run every kernel and to look at the table.

add_library(solver_test_support STATIC variants.c)
target_include_directories(solver_test_support PUBLIC ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(solver_test_support PUBLIC test_support Threads::Threads)

set(names bounds budget checkpoint every_position kernels policy solver table)
if(DROPJUMP_THREADS)
  list(APPEND names threads)
endif()
foreach(name ${names})
  dropjump_test(solver_${name} test_${name}.c)
  target_link_libraries(solver_${name} PRIVATE solver_test_support)
endforeach()

target_compile_options(solver_policy PRIVATE -Wno-psabi) # as for a kernel

include(faults.cmake)
add_library(solver_faults STATIC faulty.c)
target_include_directories(solver_faults SYSTEM PRIVATE ${planted})
target_link_libraries(solver_faults PUBLIC solver_test_support)
target_link_libraries(solver_bounds PRIVATE solver_faults)
target_compile_definitions(solver_bounds PRIVATE WITNESSES="${CMAKE_CURRENT_SOURCE_DIR}/witnesses.txt")
add_executable(solver_witnesses EXCLUDE_FROM_ALL witnesses.c)
target_link_libraries(solver_witnesses PRIVATE solver_faults)

target_compile_definitions(solver_checkpoint PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
add_test(NAME solver_every_position_odd_height COMMAND solver_every_position 4 5)
set_tests_properties(solver_every_position_odd_height PROPERTIES LABELS full)
if(DROPJUMP_THREADS)
  set_tests_properties(solver_threads PROPERTIES LABELS threads)
  if(CMAKE_CROSSCOMPILING_EMULATOR)
    target_compile_definitions(solver_threads PRIVATE EMULATED)
  endif()
endif()
if(DROPJUMP_PROGRAMS)
  add_test(NAME solver_proof COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_proof.py
                                     $<TARGET_FILE:connect4>)
endif()

dropjump_fuzzer(fuzz_checkpoint SOURCES fuzz_checkpoint.c SEEDS samples)
target_include_directories(fuzz_checkpoint PRIVATE ${PROJECT_SOURCE_DIR}/lib)
