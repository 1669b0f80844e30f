/* What becomes of the temporary files of writers that are killed, or are still at work. */
#include "replace_file.h"
#include "support/run.h"
#include "support/test.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void write_half_and_die(const void *context, FILE *out)
{
    (void)context;
    fputs("half", out);
    fflush(out);
    raise(SIGKILL);
}

static void write_while_another_does(const void *other_path, FILE *out)
{
    assert_int_equal(replace_file(other_path, "other", 5), 0);
    fputs("mine", out);
}

TEST(the_next_write_removes_what_a_kill_left_and_nothing_else)
{
    run_ok("mkdir killed && cd killed && printf old >game && : >.dropjump-1-0.tmp.kept &&"
           ": >.dropjump-notes.tmp && ln -s game .dropjump-2-0.tmp",
           "");
    const char *const before = run_ok("ls -A killed", "");
    const char *const path = scratch_path("killed/game");
    const pid_t writer = fork();
    if (writer == 0)
        _exit(replace_file_with(path, write_half_and_die, NULL));
    assert_int_equal(waitpid(writer, NULL, 0), writer);
    assert_contains(run_ok("ls -A killed", ""), text_of(".dropjump-%ld-0.tmp\n", (long)writer));
    assert_string_equal(file_text(path, NULL), "old");

    assert_int_equal(replace_file(path, "new", 3), 0);
    assert_string_equal(run_ok("ls -A killed", ""), before);
    assert_string_equal(file_text(path, NULL), "new");
}

TEST(a_writer_at_work_keeps_its_file)
{
    run_ok("mkdir both", "");
    assert_int_equal(
        replace_file_with(scratch_path("both/a"), write_while_another_does, scratch_path("both/b")),
        0);
    assert_string_equal(run_ok("cat both/a both/b; ls -A both", ""), "mineothera\nb\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_write_removes_what_a_kill_left_and_nothing_else),
        cmocka_unit_test(a_writer_at_work_keeps_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
