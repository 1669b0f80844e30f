# connect4-server, as its clients meet it.

foreach(part games storage oracle limits)
  add_test(NAME server_${part} COMMAND ${DROPJUMP_PYTHON} -B -m pytest -q --tb=short
                                       ${CMAKE_CURRENT_SOURCE_DIR}/test_${part}.py)
  set_tests_properties(server_${part} PROPERTIES ENVIRONMENT BIN_DIR=${PROJECT_BINARY_DIR}/bin)
endforeach()
set_tests_properties(server_limits PROPERTIES COST 20) # It mostly waits, so it starts first.
set_tests_properties(server_oracle PROPERTIES LABELS threads)
