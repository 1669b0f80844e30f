target_sources(dropjump_objects PRIVATE row.c one_gap.c memo.c search.c solver.c count.c)

add_subdirectory(game)
add_subdirectory(lesson)
