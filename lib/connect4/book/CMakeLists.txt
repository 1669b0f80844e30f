# The opening book that is built in.

if(NOT DROPJUMP_HOST_BOOK) # Otherwise the program defines dj_book_builtin, as the browser's does.
  embed(7x6.book builtin.c)
endif()
