# The coinjump program.

add_executable(coinjump main.c options.c solve.c table.c)
target_link_libraries(coinjump PRIVATE coinjump_lesson_ui)

add_library(coinjump_view STATIC view/adviser.c view/choices.c view/counters.c view/scoreboard.c
                                 view/text.c view/tray.c view/view.c)
target_include_directories(coinjump_view INTERFACE .)
target_link_libraries(coinjump_view PUBLIC app_screen)

add_library(coinjump_lesson_ui STATIC lesson/dialogue.c lesson/investigate.c lesson/notebook.c
                                      lesson/results.c lesson/view.c)
target_link_libraries(coinjump_lesson_ui PUBLIC app_play coinjump_view PRIVATE app_line)
