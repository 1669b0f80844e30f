# C's side of bench_python.py.

add_executable(score_call score_call.c)
target_link_libraries(score_call PRIVATE dropjump_static)
