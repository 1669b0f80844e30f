add_executable(bench_tune tune.c)
target_include_directories(bench_tune PRIVATE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_tune PRIVATE dropjump_static m)
