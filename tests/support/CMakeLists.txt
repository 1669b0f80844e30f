# What the tests share, and the way to add a fuzzer.

add_library(test_support STATIC boards.c naive.c run.c)
target_link_libraries(test_support PUBLIC dropjump_static PkgConfig::CMOCKA)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PRIVATE BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# The plain solver is what the library is held against. Sanitizing it took most of the tests' time.
set_property(SOURCE naive.c PROPERTY COMPILE_OPTIONS -O3 -fno-sanitize=address,undefined,thread)

set(DROPJUMP_FUZZ_SECONDS 5 CACHE STRING "How long CTest runs each fuzzer")
add_custom_target(fuzzers)

# dropjump_fuzzer(NAME SOURCES file... [LIBRARIES target...] [SEEDS folder...])
#
# Where DROPJUMP_SANITIZE includes fuzzer-no-link, which takes clang, this builds a libFuzzer program
# and registers a short run of it under the label "fuzz". Elsewhere it only compiles the sources, so
# that they cannot fall behind the code they test.
function(dropjump_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 FUZZER "" "" "SOURCES;LIBRARIES;SEEDS")
  if(DROPJUMP_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(${name} ${FUZZER_SOURCES})
    add_dependencies(fuzzers ${name})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    # libFuzzer adds its finds to the first folder, which must not be one of the sources.
    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/${name}-corpus)
    file(MAKE_DIRECTORY ${corpus})
    list(TRANSFORM FUZZER_SEEDS PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
    add_test(NAME ${name} COMMAND ${name} -seed=1 -max_total_time=${DROPJUMP_FUZZ_SECONDS}
                                  -timeout=60 -close_fd_mask=3 ${corpus} ${FUZZER_SEEDS})
    set_tests_properties(${name} PROPERTIES LABELS fuzz)
  else()
    add_library(${name} OBJECT ${FUZZER_SOURCES})
  endif()
  target_link_libraries(${name} PRIVATE ${FUZZER_LIBRARIES} dropjump_static)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endfunction()
