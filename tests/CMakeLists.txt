# The tests: a folder for each part of the product.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# dropjump_test(NAME SOURCE...) builds a cmocka program and registers it with CTest.
function(dropjump_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support)
  target_compile_definitions(${name} PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data"
                                             BIN_DIR="${PROJECT_BINARY_DIR}/bin")
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# The Python that has the package, if there is one, also runs the tests that are written in Python.
if(DROPJUMP_PYTHON)
  set(Python3_EXECUTABLE ${DROPJUMP_PYTHON})
endif()

add_subdirectory(support)
add_subdirectory(board)
add_subdirectory(game)
add_subdirectory(solver)
add_subdirectory(formats)
add_subdirectory(book)
add_subdirectory(player)
add_subdirectory(coach)
add_subdirectory(coinjump)
add_subdirectory(session)
add_subdirectory(install)

if(DROPJUMP_PROGRAMS)
  add_subdirectory(cli)
  add_subdirectory(play)
  add_subdirectory(screen)
  add_subdirectory(solve)
  if(DROPJUMP_PYTHON)
    add_subdirectory(python)
  endif()
  if(DROPJUMP_PYTHON AND TARGET connect4-server)
    add_subdirectory(server)
  endif()
  add_subdirectory(bots)
  add_subdirectory(classroom)
endif()
