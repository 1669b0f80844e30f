# Coin Jump's benchmark.

add_executable(bench_coinjump bench_coinjump.c)
target_link_libraries(bench_coinjump PRIVATE app_common)
target_compile_definitions(bench_coinjump PRIVATE BIN_DIR="${PROJECT_BINARY_DIR}/bin")
add_dependencies(bench_coinjump coinjump)
