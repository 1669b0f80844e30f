# What users get beside the programs: the library's names, manuals, examples and packages.

# script_test(NAME SCRIPT ARGUMENT...) registers a script of this folder.
function(script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

script_test(exports exports.sh $<TARGET_FILE:dropjump_shared> $<TARGET_FILE:dropjump_static>)

if(NOT DROPJUMP_PROGRAMS)
  return()
endif()

script_test(manuals manuals.sh ${PROJECT_BINARY_DIR})

# These are slow, or need packages that scripts/test does not install.
script_test(readme_examples console_examples.py ${PROJECT_BINARY_DIR}
            ${PROJECT_SOURCE_DIR}/README.md)
script_test(docs_examples console_examples.py ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/docs)
script_test(installed_copy installed_copy.sh ${PROJECT_BINARY_DIR})
script_test(many_machines many_machines.sh $<TARGET_FILE:connect4>)
script_test(packages packages.sh)
set_tests_properties(readme_examples docs_examples installed_copy many_machines packages
                     PROPERTIES LABELS install)

# Compiled here too, so that the warnings and the linter cover them.
add_library(examples OBJECT ${PROJECT_SOURCE_DIR}/examples/coin_solution.c
                            ${PROJECT_SOURCE_DIR}/examples/column_scores.c)
target_link_libraries(examples PRIVATE dropjump_static)
