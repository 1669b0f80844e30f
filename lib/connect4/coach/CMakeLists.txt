target_sources(
  dropjump_objects
  PRIVATE best_line.c ending.c exercise.c plan.c puzzle.c puzzle_progress.c puzzle_rules.c reason.c
          sentences.c summary.c threats.c win.c wording.c)
