# dropjump.wasm: the library, under the calls that JavaScript makes. Configure it with wasi.cmake.
cmake_minimum_required(VERSION 3.16)
project(dropjump_web LANGUAGES C)

set(root ${PROJECT_SOURCE_DIR}/../..)
set(DROPJUMP_PROGRAMS OFF)
set(DROPJUMP_THREADS OFF)
set(DROPJUMP_TESTS OFF)
set(DROPJUMP_HOST_BOOK ON)

# Only the static library is built, and a module is never relocated.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS ON)
set(CMAKE_SHARED_LIBRARY_SUFFIX .so)
set(CMAKE_C_COMPILE_OPTIONS_PIC "")
add_compile_options(-ftls-model=local-exec -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)
add_subdirectory(${root} library EXCLUDE_FROM_ALL)

# The first move waits for the module, so all but the search kernels is built for size.
set(small -Oz -flto)
target_compile_options(dropjump_objects PRIVATE ${small})

# Left to itself, clang keeps the kernels' loops over the four directions, which doubles their time.
foreach(width standard narrow wide)
  target_compile_options(kernel_${width} PRIVATE "SHELL:-mllvm -unroll-threshold=2000")
endforeach()

include(${root}/cmake/Compiler.cmake)
add_executable(dropjump bridge.c)
set_target_properties(dropjump PROPERTIES SUFFIX .wasm)
target_compile_options(dropjump PRIVATE ${small})
target_link_libraries(dropjump PRIVATE dropjump_static)

# The stack lies first, so that an overflow traps.
math(EXPR stack "1536 << 10")
math(EXPR memory "96 << 20")
target_link_options(dropjump PRIVATE -mexec-model=reactor
  LINKER:--strip-all,--stack-first,-z,stack-size=${stack},--max-memory=${memory})

# These need no wrapper.
foreach(name malloc free dji_append dji_string_of dji_text_free dji_question_size dji_session_json
             dji_session_link dji_session_state dji_session_export dji_session_question
             dji_session_answer dji_session_act dji_session_free dji_is_stored)
  target_link_options(dropjump PRIVATE LINKER:--export=${name})
endforeach()
