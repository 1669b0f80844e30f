# The archive of finished games, read and listed.

add_library(connect4_archive STATIC archive_index.c archive_listing.c index_cache.c)
target_include_directories(connect4_archive INTERFACE .)
target_link_libraries(connect4_archive PUBLIC app_saves PRIVATE connect4_coach)
