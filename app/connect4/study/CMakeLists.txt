# The analysis board and the exercises, each on the full screen and line by line.

add_library(connect4_study STATIC
  practice.c practice_text.c practice_view.c progress_file.c study.c study_text.c study_view.c)
target_include_directories(connect4_study INTERFACE .)
target_link_libraries(connect4_study PUBLIC app_line app_screen PRIVATE connect4_coach connect4_draw)
