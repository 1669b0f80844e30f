# The trainer of the network that orders moves at every node.

# A trainer holds a kernel of its own, which on x86-64 needs AVX2.
function(link_trainer target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${target} PRIVATE dropjump_static m)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
    compile_as_kernel(${target} sampling_kernel 1 0 1)
  else()
    compile_as_kernel(${target} sampling_kernel 1 0 0)
  endif()
endfunction()

add_executable(bench_tune exercises.c samples.c steer.c train.c tune.c)
link_trainer(bench_tune)
