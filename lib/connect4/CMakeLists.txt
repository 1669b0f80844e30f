target_sources(dropjump_objects PRIVATE board.c)

add_subdirectory(cells)
add_subdirectory(notation)
add_subdirectory(solver)
add_subdirectory(book)
add_subdirectory(player)
add_subdirectory(coach)
add_subdirectory(game)
