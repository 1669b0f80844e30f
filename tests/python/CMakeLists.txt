# The Python package: as it lies in the build folder, and as pip installs it.

set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python BIN_DIR=${PROJECT_BINARY_DIR}/bin)
if(DROPJUMP_SANITIZE MATCHES address)
  # Python itself is not sanitized, so the runtime must come first; and it frees little at exit.
  set(runtime libasan.so)
  if(CMAKE_C_COMPILER_ID MATCHES Clang)
    set(runtime libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  endif()
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=${runtime} OUTPUT_VARIABLE runtime
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND environment LD_PRELOAD=${runtime} ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc)
endif()
add_test(NAME python_package COMMAND ${DROPJUMP_PYTHON} -B -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python_package PROPERTIES ENVIRONMENT "${environment}")

if(DROPJUMP_SANITIZE MATCHES thread)
  # Only gcc's runtime can be preloaded, and no shell runs under it, so no outside bot plays here.
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libtsan.so OUTPUT_VARIABLE runtime
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  add_test(NAME python_threads COMMAND ${DROPJUMP_PYTHON} -B -m pytest -qs ${CMAKE_CURRENT_SOURCE_DIR}
                                       -k "thread or ctrl_c or waiting_boards or solved_once")
  set_tests_properties(python_threads PROPERTIES LABELS threads
                                                 ENVIRONMENT "${environment};LD_PRELOAD=${runtime}")
endif()

add_test(NAME python_pip COMMAND ${PROJECT_SOURCE_DIR}/tests/install/pip.sh ${DROPJUMP_PYTHON}
                                 ${PROJECT_BINARY_DIR}/bin)
set_tests_properties(python_pip PROPERTIES LABELS install SKIP_RETURN_CODE 77 TIMEOUT 1200)
