# Positions in every format: boards from cells, single positions, whole files, and round trips.

dropjump_test(test_formats_cells test_cells.c)
dropjump_test(test_formats_library test_library.c)
dropjump_fuzzer(fuzz_cells SOURCES fuzz_cells.c)

if(NOT DROPJUMP_PROGRAMS)
  return()
endif()

foreach(part positions boards files round_trip spellings)
  dropjump_test(test_formats_${part} test_${part}.c)
  target_link_libraries(test_formats_${part} PRIVATE connect4_parts)
  add_dependencies(test_formats_${part} connect4)
endforeach()

dropjump_fuzzer(fuzz_positions SOURCES fuzz_positions.c LIBRARIES connect4_parts SEEDS seeds ../data/boards)
