# The full-screen front end. A game sees only the headers under include/, and none of ncurses.

pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET ncursesw)

add_library(app_screen STATIC
  canvas.c disc.c field.c frame.c help_panel.c hotspots.c job.c keys.c loop.c new_game_panel.c
  palette.c picker.c picture.c question_panel.c save_panel.c screen.c terminal.c transcript.c typing.c)
target_include_directories(app_screen PUBLIC include)
target_compile_definitions(app_screen PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(app_screen PUBLIC app_dialogue app_players app_saves m
                                 PRIVATE PkgConfig::NCURSESW)
