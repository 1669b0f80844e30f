# The language, the warnings and the sanitizers, for every target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11) # CMake before 3.21 has no name for C17.
set(CMAKE_C11_STANDARD_COMPILE_OPTION -std=c17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wvla -Wundef)
if(DROPJUMP_WERROR)
  add_compile_options(-Werror)
endif()
if(DROPJUMP_SANITIZE)
  add_compile_options(-fsanitize=${DROPJUMP_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer $<$<NOT:$<CONFIG:Debug>>:-g1>)
  add_compile_definitions(DJ_SANITIZED)
  add_link_options(-fsanitize=${DROPJUMP_SANITIZE})
endif()
if(DROPJUMP_SANITIZE MATCHES fuzzer)
  # The fuzzers explore readers. Tracing the searches and the tests as well would only slow them.
  set(untraced tests/* lib/connect4/solver/kernel/* lib/connect4/player/* lib/coinjump/solver.c
               lib/coinjump/memo.c)
  list(TRANSFORM untraced PREPEND "src:${PROJECT_SOURCE_DIR}/")
  list(JOIN untraced "\n" untraced)
  file(WRITE ${PROJECT_BINARY_DIR}/untraced.txt "${untraced}\n")
  add_compile_options(-fsanitize-coverage-ignorelist=${PROJECT_BINARY_DIR}/untraced.txt)
endif()
