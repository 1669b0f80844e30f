/* Searches that are shared, cancelled and run side by side give the answers of one thread alone. */
#include "variants.h"

#include "support/random.h"
#include "support/run.h"
#include "support/test.h"

#include <limits.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_POSITIONS = 12 };
static int positions;

/* One size for each width of table entry. */
static const int sizes[][2] = {{7, 6}, {5, 12}};

typedef struct {
    dj_board *boards[MOST_POSITIONS];
    int scores[MOST_POSITIONS];
} sample;

/* Positions that take long enough for helpers to be started. */
static sample sample_new(const int *size)
{
    sample made;
    dj_solver *const solver = bookless_solver(size[0], size[1], SMALL_TABLE);
    assert_ok(dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, 30000));
    uint64_t seed = 1;
    for (int i = 0; i < positions;) {
        made.boards[i] = quiet_position(size[0], size[1], size[1] == 6 ? 29 : 38, &seed);
        dj_solver_forget(solver);
        if (dj_solver_score(solver, made.boards[i], DJ_EXACT, &made.scores[i]) == DJ_OK &&
            dj_solver_nodes(solver) > 8000)
            i++;
        else
            dj_board_free(made.boards[i]);
    }
    dj_solver_free(solver);
    return made;
}

static sample samples[LENGTH_OF(sizes)];

typedef struct {
    dj_solver *solver;
    uint64_t seed;
    int score;
    int cancellations;
} meddler;

/* Changes the number of threads, and cancels, at random. */
static bool meddle(void *context, int lower, int upper)
{
    meddler *const m = context;
    assert_true(lower <= m->score && m->score <= upper);
    assert_ok(dj_solver_set(m->solver, DJ_OPTION_THREADS, 1 + random_below(&m->seed, 4)));
    return m->cancellations > 20 || random_below(&m->seed, 3) != 0;
}

TEST(cancelling_at_random_and_solving_again_changes_nothing)
{
    for (size_t s = 0; s < LENGTH_OF(sizes); s++) {
        meddler m = {.solver = bookless_solver(sizes[s][0], sizes[s][1], SMALL_TABLE), .seed = 2};
        dj_solver_watch(m.solver, meddle, &m);
        int cancellations = 0;
        for (int i = 0; i < positions; i++) {
            int score = DJ_NO_SCORE;
            m.score = samples[s].scores[i];
            m.cancellations = 0;
            while (dj_solver_score(m.solver, samples[s].boards[i], DJ_EXACT, &score) ==
                   DJ_CANCELLED)
                m.cancellations++;
            assert_int_equal(score, m.score);
            cancellations += m.cancellations;
        }
        assert_true(cancellations > 0);
        dj_solver_free(m.solver);
    }
}

TEST(a_team_finds_the_same_scores)
{
    for (size_t s = 0; s < LENGTH_OF(sizes); s++) {
        dj_solver *const solver = bookless_solver(sizes[s][0], sizes[s][1], SMALL_TABLE);
        uint64_t helper_nodes = 0;
        /* On a busy machine a search may end before any helper has had a turn. */
        for (int n = 0; n < positions || (helper_nodes == 0 && n < 100 * positions); n++) {
            const int i = n % positions;
            dj_solver_forget(solver);
            assert_ok(dj_solver_set(solver, DJ_OPTION_THREADS, 2 + i % 3));
            assert_int_equal(exact_score(solver, samples[s].boards[i]), samples[s].scores[i]);
            helper_nodes += solver->helper_nodes;
        }
        assert_true(helper_nodes > 0);
        dj_solver_free(solver);
    }
}

static int solve_afresh(dj_solver *solver, int i)
{
    dj_solver_forget(solver);
    return exact_score(solver, samples[0].boards[i]);
}

TEST(helpers_are_kept_and_never_outnumber_the_cores)
{
    dj_solver *const solver = bookless_solver(7, 6, SMALL_TABLE);
    assert_ok(dj_solver_set(solver, DJ_OPTION_THREADS, DJ_MAX_THREADS));
    solver->cores = 3;
    const dji_thread *first = NULL;
    for (int i = 0; i < positions; i++) {
        assert_int_equal(solve_afresh(solver, i), samples[0].scores[i]);
        if (!solver->team)
            continue;
        first = first ? first : solver->team->helpers[0]->thread;
        assert_ptr_equal(solver->team->helpers[0]->thread, first);
        assert_int_equal(solver->team->size, 2);
    }
    assert_non_null(first);
    dj_solver_free(solver);
}

/* Parked helpers do not come along into the child, which must neither wait for them nor join them.
 */
TEST(a_solver_works_on_after_a_fork)
{
#if defined DJ_SANITIZED || defined EMULATED
    skip(); /* the sanitizers and qemu-user allow no new thread after such a fork */
#endif
    dj_solver *const solver = bookless_solver(7, 6, SMALL_TABLE);
    assert_ok(dj_solver_set(solver, DJ_OPTION_THREADS, 2));
    for (int i = 0; i < positions; i++)
        solve_afresh(solver, i);
    assert_non_null(solver->team);
    const pid_t child = fork();
    int wrong = 0;
    for (int i = 0; child == 0 && i < positions; i++)
        wrong += solve_afresh(solver, i) != samples[0].scores[i];
    dj_solver_free(solver);
    if (child == 0)
        _exit(wrong);
    assert_int_equal(waitpid(child, &wrong, 0), child);
    assert_int_equal(wrong, 0);
}

typedef struct {
    dj_solver *solver;
    const sample *work;
    int start;
    int wrong;
} shift;

static void *solve_all(void *argument)
{
    shift *const s = argument;
    for (int n = 0; n < positions / 2; n++) {
        const int i = (s->start + n) % positions;
        int score = DJ_NO_SCORE;
        dj_solver_score(s->solver, s->work->boards[i], DJ_EXACT, &score);
        s->wrong += score != s->work->scores[i];
    }
    dj_solver_free(s->solver);
    return NULL;
}

/* The table is small, so that the twins write over each other's entries all the time. */
TEST(twins_and_separate_solvers_run_at_once)
{
    for (size_t s = 0; s < LENGTH_OF(sizes); s++) {
        shift shifts[3] = {{.solver = bookless_solver(sizes[s][0], sizes[s][1], 64 << 10)},
                           {.start = 1},
                           {.solver = bookless_solver(sizes[s][0], sizes[s][1], SMALL_TABLE)}};
        assert_ok(dj_solver_twin(shifts[0].solver, &shifts[1].solver));
        pthread_t threads[LENGTH_OF(shifts)];
        for (size_t i = 0; i < LENGTH_OF(shifts); i++) {
            shifts[i].work = &samples[s];
            assert_int_equal(pthread_create(&threads[i], NULL, solve_all, &shifts[i]), 0);
        }
        for (size_t i = 0; i < LENGTH_OF(shifts); i++) {
            pthread_join(threads[i], NULL);
            assert_int_equal(shifts[i].wrong, 0);
        }
    }
}

static int make_samples(void **state)
{
    (void)state;
    for (size_t s = 0; s < LENGTH_OF(sizes); s++)
        samples[s] = sample_new(sizes[s]);
    return 0;
}

static int free_samples(void **state)
{
    (void)state;
    for (size_t s = 0; s < LENGTH_OF(sizes); s++)
        for (int i = 0; i < positions; i++)
            dj_board_free(samples[s].boards[i]);
    return 0;
}

/* The quota of a process in these control groups, once the commands have run in /sys/fs/cgroup;
 * or 0 for none. */
static int quota_after(const char *groups, const char *commands)
{
    run_ok(text_of("rm -rf sys; mkdir -p proc/self sys/fs/cgroup; cat >proc/self/cgroup; "
                   "cd sys/fs/cgroup; %s",
                   commands),
           groups);
    const int cores = dji_cpu_quota(scratch_path("."));
    return cores == INT_MAX ? 0 : cores;
}

TEST(a_cpu_quota_is_read_from_either_version_of_control_groups)
{
    assert_int_equal(quota_after("0::/\n", "echo max 100000 >cpu.max"), 0);
    assert_int_equal(quota_after("0::/\n", "echo 150000 100000 >cpu.max"), 2);
    assert_int_equal(quota_after("0::/a/b\n", "mkdir -p a/b; echo 300000 100000 >a/cpu.max; "
                                              "echo 800000 100000 >a/b/cpu.max"),
                     3);
    const char *const version_1 = "mkdir cpu; echo 100000 >cpu/cpu.cfs_period_us; echo";
    const char *const limited = text_of("%s 50000 >cpu/cpu.cfs_quota_us", version_1);
    assert_int_equal(quota_after("5:cpuset:/\n4:cpu,cpuacct:/docker/f00\n0::/\n", limited), 1);
    assert_int_equal(quota_after("5:cpuset:/\n", limited), 0);
    assert_int_equal(quota_after("4:cpu:/\n", text_of("%s -1 >cpu/cpu.cfs_quota_us", version_1)),
                     0);
}

int main(void)
{
    positions = full_or_brief(MOST_POSITIONS, 4);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cancelling_at_random_and_solving_again_changes_nothing),
        cmocka_unit_test(a_team_finds_the_same_scores),
        cmocka_unit_test(helpers_are_kept_and_never_outnumber_the_cores),
        cmocka_unit_test(a_solver_works_on_after_a_fork),
        cmocka_unit_test(twins_and_separate_solvers_run_at_once),
        cmocka_unit_test(a_cpu_quota_is_read_from_either_version_of_control_groups),
    };
    return cmocka_run_group_tests(tests, make_samples, free_samples);
}
