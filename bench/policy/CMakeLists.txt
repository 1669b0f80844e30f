# The trainer of the policy. It shares its exercises with bench_tune, and likewise holds a kernel.

add_executable(bench_policy ../tune/exercises.c comparisons.c descent.c gradient.c policy.c)
link_trainer(bench_policy)
