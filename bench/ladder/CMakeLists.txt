# Plays each level of the computer opponent against the one below it.

add_executable(ladder ladder.c)
target_link_libraries(ladder PRIVATE connect4_options)
