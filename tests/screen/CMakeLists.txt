# Both games in a real terminal, which is tmux.

find_package(Python3 COMPONENTS Interpreter)
find_program(TMUX_PROGRAM tmux)
if(NOT Python3_FOUND OR NOT TMUX_PROGRAM)
  message(STATUS "python3 or tmux is not installed: the full screen will not be tested")
  return()
endif()

foreach(part connect4 coinjump lesson terminal resume typing players study)
  add_test(NAME screen_${part} COMMAND Python3::Interpreter -B -m unittest -v test_${part}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(screen_${part} PROPERTIES ENVIRONMENT BIN_DIR=${PROJECT_BINARY_DIR}/bin)
endforeach()
set_tests_properties(screen_connect4 screen_coinjump screen_typing screen_players screen_study
                     PROPERTIES LABELS threads)
