# What both command lines share: the line reader, options, safe echo and errors of output.

foreach(part line_reader text program)
  dropjump_test(test_cli_${part} test_${part}.c)
  target_link_libraries(test_cli_${part} PRIVATE app_common)
endforeach()
add_dependencies(test_cli_program connect4)

dropjump_fuzzer(fuzz_lines SOURCES fuzz_lines.c LIBRARIES app_common)
