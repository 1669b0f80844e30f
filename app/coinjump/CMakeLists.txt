# The coinjump program.

add_executable(coinjump main.c options.c solve.c)
target_link_libraries(coinjump PRIVATE app_play coinjump_view)

add_library(coinjump_view STATIC view/adviser.c view/choices.c view/scoreboard.c view/text.c
                                 view/tray.c view/view.c)
target_include_directories(coinjump_view INTERFACE .)
target_link_libraries(coinjump_view PUBLIC app_screen)
