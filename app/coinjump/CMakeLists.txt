# The coinjump program.

add_executable(coinjump main.c options.c solve.c)
target_link_libraries(coinjump PRIVATE coinjump_game)

add_library(coinjump_game STATIC advice.c kind.c lines.c puzzle.c wording.c
            screen/adviser.c screen/choices.c screen/scoreboard.c screen/tray.c screen/view.c)
target_include_directories(coinjump_game PUBLIC .)
target_link_libraries(coinjump_game PUBLIC dropjump_play)
