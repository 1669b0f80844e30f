# The rules of Connect Four, and its notation.

dropjump_test(board_rules rules.c)
dropjump_test(board_exhaustive exhaustive.c)
dropjump_test(board_notation notation.c)
