# Opening books: the library, the built-in book, and `connect4 book`.

add_library(test_books STATIC books.c)
target_link_libraries(test_books PUBLIC test_support)
target_include_directories(test_books PUBLIC ${PROJECT_SOURCE_DIR}/lib)
target_compile_definitions(test_books PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

foreach(part builder builtin format)
  dropjump_test(test_book_${part} test_${part}.c)
  target_link_libraries(test_book_${part} PRIVATE test_books)
endforeach()

dropjump_fuzzer(fuzz_book SOURCES fuzz_book.c SEEDS samples)
target_include_directories(fuzz_book PRIVATE ${PROJECT_SOURCE_DIR}/lib)

if(NOT DROPJUMP_PROGRAMS)
  return()
endif()

dropjump_test(test_book_commands test_commands.c)
target_link_libraries(test_book_commands PRIVATE test_books)
add_test(NAME test_compare COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_compare.py
                                   $<TARGET_FILE:connect4>)
dropjump_fuzzer(fuzz_score_line SOURCES fuzz_score_line.c LIBRARIES connect4_parts SEEDS samples)
