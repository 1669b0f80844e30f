# The solver's kernel is compiled for three widths, each for any processor and, on x86-64, for
# AVX2 as well; solver.c chooses among them at run time.

function(compile_as_kernel target name words standard avx2)
  target_compile_definitions(${target} PRIVATE KERNEL_NAME=dji_${name} KERNEL_WORDS=${words}
                                               KERNEL_STANDARD=${standard} KERNEL_AVX2=${avx2})
  # Fused multiplications round otherwise, and would change the order of moves on some processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(avx2)
    target_compile_options(${target} PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
  else()
    # The note that vector arguments once had another ABI: none crosses a file here.
    target_compile_options(${target} PRIVATE -Wno-psabi)
  endif()
endfunction()

function(add_kernel name words standard avx2)
  add_library(${name} OBJECT kernel/kernel.c)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/lib)
  compile_as_kernel(${name} ${name} ${words} ${standard} ${avx2})
  set_property(GLOBAL APPEND PROPERTY DROPJUMP_KERNELS $<TARGET_OBJECTS:${name}>)
endfunction()

embed(policy.weights weights.c)

add_kernel(kernel_standard 1 1 0)
add_kernel(kernel_narrow 1 0 0)
add_kernel(kernel_wide 2 0 0)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  add_kernel(kernel_standard_avx2 1 1 1)
  add_kernel(kernel_narrow_avx2 1 0 1)
  add_kernel(kernel_wide_avx2 2 0 1)
  target_compile_definitions(dropjump_objects PRIVATE DJ_HAVE_AVX2_KERNELS)
endif()
