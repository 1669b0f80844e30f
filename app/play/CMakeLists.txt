# What both games share. A game sees only the headers under include/, and none of ncurses.

pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET ncursesw)

add_library(dropjump_play STATIC
  autosave.c game.c line.c play.c request.c save_file.c save_text.c transcript.c words.c
  screen/canvas.c screen/disc.c screen/field.c screen/frame.c screen/help_panel.c screen/hotspots.c
  screen/job.c screen/keys.c screen/new_game_panel.c screen/palette.c screen/picker.c screen/picture.c
  screen/save_panel.c screen/screen.c screen/terminal.c screen/typing.c)
target_include_directories(dropjump_play PUBLIC include)
target_compile_definitions(dropjump_play PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(dropjump_play PUBLIC app_cli m PRIVATE PkgConfig::NCURSESW)
