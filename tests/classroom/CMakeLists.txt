# The model answers, the skeletons and the marker of examples/classroom.

set(classroom ${PROJECT_SOURCE_DIR}/examples/classroom)
add_executable(coin_jump ${classroom}/coin_jump.c)
add_executable(connect_four ${classroom}/connect_four.c)
# These are built for the warnings alone.
add_library(classroom_rest OBJECT ${classroom}/marker/harness.c ${classroom}/skeletons/connect_four.c)
target_compile_options(classroom_rest PRIVATE -Wno-unused-parameter)

find_package(Python3 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()
# The marker compiles its own programs, so a build with sanitizers would only repeat its tests.
set(parts answers)
if(NOT DROPJUMP_SANITIZE)
  list(APPEND parts mark_coin_jump mark_connect_four mark_command)
endif()
foreach(part ${parts})
  add_test(NAME classroom_${part} COMMAND Python3::Interpreter -B -m unittest -v test_${part}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(classroom_${part} PROPERTIES ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR}")
endforeach()
