# The opening book that is built in.

if(DROPJUMP_HOST_BOOK) # The program defines dj_book_builtin, as the browser's does.
  return()
endif()

set(builtin_book ${PROJECT_SOURCE_DIR}/data/7x6.book)
set(builtin_source ${CMAKE_CURRENT_BINARY_DIR}/builtin.c)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${builtin_book} builtin.c.in)
if(${builtin_book} IS_NEWER_THAN ${builtin_source}
   OR ${CMAKE_CURRENT_SOURCE_DIR}/builtin.c.in IS_NEWER_THAN ${builtin_source})
  file(READ ${builtin_book} digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" BOOK_BYTES "${digits}")
  configure_file(builtin.c.in ${builtin_source} @ONLY)
endif()

target_sources(dropjump_objects PRIVATE ${builtin_source})
