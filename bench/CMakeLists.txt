# The benchmarks. docs/performance.md has their figures.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench/bin)

add_subdirectory(python)
add_subdirectory(coinjump)
add_subdirectory(tune)
add_subdirectory(policy)
