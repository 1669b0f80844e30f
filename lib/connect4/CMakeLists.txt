target_sources(dropjump_objects PRIVATE board.c notation.c)

add_subdirectory(cells)
add_subdirectory(solver)
add_subdirectory(book)
add_subdirectory(player)
