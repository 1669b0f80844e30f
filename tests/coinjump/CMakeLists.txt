# Coin Jump: the rules, the solver and the program.

dropjump_test(coinjump_rules rules.c naive_row.c rows.c)
dropjump_test(coinjump_solver solver.c naive_row.c rows.c)
dropjump_test(coinjump_exhaustive exhaustive.c naive_row.c rows.c)
