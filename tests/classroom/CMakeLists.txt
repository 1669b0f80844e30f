# The two short programs of examples/classroom. Their own builds are as a student's would be, but with
# the project's warnings.

foreach(program coin_jump connect_four)
  add_executable(${program} ${PROJECT_SOURCE_DIR}/examples/classroom/${program}.c)
  dropjump_test(classroom_${program} test_${program}.c)
  target_compile_definitions(classroom_${program} PRIVATE PROGRAM="'$<TARGET_FILE:${program}>'")
  add_dependencies(classroom_${program} ${program} coinjump connect4)
endforeach()

add_test(NAME classroom_builds COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/builds.sh)
set_tests_properties(classroom_builds PROPERTIES LABELS install)
