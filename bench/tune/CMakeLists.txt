# The trainer of the move ordering. It holds a kernel of its own, which on x86-64 needs AVX2.

add_executable(bench_tune exercises.c samples.c steer.c train.c tune.c)
target_include_directories(bench_tune PRIVATE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_tune PRIVATE dropjump_static m)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  compile_as_kernel(bench_tune sampling_kernel 1 0 1)
else()
  compile_as_kernel(bench_tune sampling_kernel 1 0 0)
endif()
