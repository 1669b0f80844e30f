# For those who build bots: the engine, matches, grades and samples.

add_library(connect4_bots STATIC deck.c engine.c engine_position.c engine_search.c grade.c
            grade_report.c match.c match_log.c match_report.c openings.c pipeline.c plies.c
            position_set.c sample.c statistics.c trial.c)
target_include_directories(connect4_bots PUBLIC ..)
target_link_libraries(connect4_bots PUBLIC connect4_coach m)
