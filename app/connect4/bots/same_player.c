/* Whether a player is still the one who played a log's games.
 *
 * A command does not say what its program imports or loads, so the player itself is asked for its
 * logged moves again. If it repeats them all, those are games that it would have played, whatever
 * has happened to its files. If it insists on another move and never varies, it has changed. So has
 * one that plays by chance, if it agrees with itself more often than with the log. Otherwise such a
 * bot, and one that is too slow to be asked for all, is the same if none of its files is new. */
#include "runner.h"

#include <core/platform.h>

#include <dirent.h>
#include <libgen.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wordexp.h>

/* Times are in microseconds. */
enum {
    SECOND = 1000000,
    REPLAY_TIME = 5 * SECOND,
    FEWEST_MOVES = 20, /* that are replayed, however long they take */
    INSISTING_TIME = 2 * SECOND,
    FEWEST_ASKINGS = 8,
    MOST_ASKINGS = 200,
    ENOUGH_DIFFERENCES = 3, /* fewer may be the logged whims of a bot that seldom has one */
    DEVIATIONS = 4,         /* of a count, beyond which it is not put down to chance */
    MOST_FILES = 200000,
    DEEPEST_FOLDER = 10
};

typedef struct replay {
    bot *player;
    dj_solver *solver;
    dji_budget *budget;
    const dji_task *game;
    dj_board board;
    dji_refusal why; /* it could not be asked */
    bool has_failed;
    bool is_slow;
    int moves;       /* that it has been asked for again */
    bool varies;     /* it has given two answers in one position */
    int splits;      /* the positions where, of the log and two new answers, just two agree */
    int against_log; /* those where the two are the new ones */
    bool has_mended; /* it moved where it once forfeited */
    int differences; /* the positions where it insists on another move */
    int newest_game; /* that has one */
    int its_ply;
} replay;

/* Gives a column, or less than 0 if there is none. */
static int ask(replay *r)
{
    const int who = r->player->name.who;
    if (r->has_failed)
        return BOT_FAILED;
    const int column = who == DJI_WHO_OUTSIDE
                           ? bot_move(r->player, &r->board, r->game->seed, r->budget, &r->why)
                           : dji_trial_move(who, &r->board, r->game->seed, r->solver, r->budget);
    r->has_failed = column == BOT_FAILED || (column < 0 && who != DJI_WHO_OUTSIDE);
    return column;
}

static bool insists(replay *r, int column)
{
    const int64_t deadline = dji_clock() + INSISTING_TIME;
    for (int i = 0; i < MOST_ASKINGS && (i < FEWEST_ASKINGS || dji_clock() < deadline); i++)
        if (ask(r) != column)
            return false;
    return true;
}

static void replay_move(replay *r)
{
    const int logged = dj_board_move_at(&r->game->board, r->board.move_count);
    const int column = ask(r);
    r->moves += logged >= 0;
    if (logged < 0) {
        r->has_mended |= column >= 0;
    } else if (r->varies) {
        /* Of three answers from one player, any is as likely as another to be the odd one out. */
        const int second = ask(r);
        r->splits += (column == second) + (column == logged) + (second == logged) == 1;
        r->against_log += column == second && column != logged;
    } else if (column != logged) {
        r->varies = r->player->name.who == DJI_WHO_OUTSIDE && !insists(r, column);
        if (!r->varies && r->differences++ == 0) {
            r->newest_game = r->game->number;
            r->its_ply = r->board.move_count;
        }
    }
}

/* Returns whether there is more to find out. */
static bool replay_game(replay *r, int index, int64_t deadline)
{
    const dji_task *const game = r->game;
    const int length = game->board.move_count + (game->forfeit.text[0] != '\0');
    dj_board_clear(&r->board);
    for (int ply = 0; ply < length; ply++) {
        if (ply >= game->opening_length && game->players[ply % 2] == index) {
            r->is_slow = r->moves >= FEWEST_MOVES && dji_clock() > deadline;
            if (!r->is_slow)
                replay_move(r);
        }
        if (r->is_slow || r->has_failed || r->differences == ENOUGH_DIFFERENCES)
            return false;
        dj_board_drop(&r->board, dj_board_move_at(&game->board, ply));
    }
    return true;
}

/* Gives the proof that the player has changed, or "". The newest games come first. One that the
 * user has vouched for is no proof. Nor is one forfeit, which may have been bad luck; but a log of
 * nothing else is. */
static dji_phrase replay_games(replay *r, const match_log *log, int index)
{
    const int64_t deadline = dji_clock() + REPLAY_TIME;
    int next = log->count;
    do
        r->game = &log->games[--next];
    while (replay_game(r, index, deadline) && next > (r->varies ? log->vouched : 0));
    if (r->differences > 0 && !r->varies && r->newest_game >= log->vouched)
        return dji_phrase_of("it no longer plays column %d at move %d of game %d",
                             log->games[r->newest_game].board.moves[r->its_ply] + 1, r->its_ply + 1,
                             r->newest_game + 1);
    if (next >= log->vouched &&
        r->against_log > (r->splits + DEVIATIONS * sqrt(2.0 * r->splits)) / 3)
        return dji_phrase_of("it agrees with itself more often than with its logged moves");
    if (r->has_mended && r->moves == 0 && log->vouched == 0)
        return dji_phrase_of("it now plays where it forfeited");
    return (dji_phrase){""};
}

/* A search for a file that has changed since the log's players were met. */
typedef struct file_search {
    const match_log *log;
    int files_left;
    dji_phrase doubt; /* "" until there is one */
} file_search;

static bool is_open_as(const struct stat *file, int fd)
{
    struct stat other;
    return fstat(fd, &other) == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

static bool is_new(const file_search *search, const struct stat *file)
{
    return changed_at(file) > search->log->since && !is_open_as(file, search->log->fd) &&
           !is_open_as(file, STDOUT_FILENO) && !is_open_as(file, STDERR_FILENO);
}

static bool is_no_part_of_a_bot(const char *name)
{
    const char *const dot = strrchr(name, '.');
    if (name[0] == '.')
        return strcmp(name, ".venv") != 0;
    return dot && dji_span_is_among(dji_span_of(dot + 1), "err jsonl log md out pyc");
}

/* Looks at a file, or at all that is in a folder. Returns whether it exists. */
static bool look_at(file_search *search, const char *path, int depth)
{
    struct stat link;
    struct stat file;
    if (lstat(path, &link) != 0 || stat(path, &file) != 0)
        return false;
    if (search->files_left-- == 0)
        search->doubt = dji_phrase_of("its folders hold too many files to look through");
    if ((S_ISREG(file.st_mode) && is_new(search, &file)) ||
        (S_ISLNK(link.st_mode) && is_new(search, &link)))
        search->doubt = dji_phrase_of("%s is newer than the log's games", dji_echo(path).text);
    DIR *const folder = S_ISDIR(file.st_mode) && depth > 0 ? opendir(path) : NULL;
    for (struct dirent *entry; folder && !search->doubt.text[0] && (entry = readdir(folder));) {
        char inner[PATH_MAX];
        if (!is_no_part_of_a_bot(entry->d_name) &&
            snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name) < PATH_MAX)
            look_at(search, inner, depth - 1);
    }
    if (folder)
        closedir(folder);
    return true;
}

/* Looks at a name in each folder of a list such as $PATH, and says whether it is in any. */
static bool look_along(file_search *search, const char *list, const char *name)
{
    bool exists = false;
    for (dji_span rest = dji_span_of(list ? list : ""); !dji_span_is_empty(rest);) {
        const dji_span folder = dji_take_until(&rest, ':');
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%s", (int)dji_span_length(folder), folder.at, name);
        exists |= !dji_span_is_empty(folder) && look_at(search, path, DEEPEST_FOLDER);
    }
    return exists;
}

/* A file that the command names, as in "bot.py" or "--weights=net.npz", and all that is beside it.
 */
static bool look_around(file_search *search, char *word)
{
    char *const path = strchr(word, '=') ? strchr(word, '=') + 1 : word;
    struct stat file;
    if (stat(path, &file) != 0 || !(S_ISREG(file.st_mode) || S_ISDIR(file.st_mode)))
        return false;
    look_at(search, path, DEEPEST_FOLDER);
    return S_ISDIR(file.st_mode) || look_at(search, dirname(path), DEEPEST_FOLDER);
}

/* Whether the module of "python3 -m NAME" is in the folders that are looked at. */
static bool find_module(file_search *search, const char *name)
{
    const dji_phrase package = dji_phrase_of("%.*s", (int)strcspn(name, "."), name);
    const dji_phrase file = dji_phrase_of("%s.py", package.text);
    const char *const list = getenv("PYTHONPATH");
    return look_along(search, ".", package.text) || look_along(search, ".", file.text) ||
           look_along(search, list, package.text) || look_along(search, list, file.text);
}

/* The shell's words, less its operators and the files that it writes to. Nothing is run. */
static bool split_command(const char *command, wordexp_t *words)
{
    char *const text = strdup(command);
    for (char *at = text; at && (at = strpbrk(at, "|&;<>()\n"));) {
        size_t length = 1;
        if (*at == '>') {
            length = strspn(at, ">& ");
            length += strcspn(at + length, " |&;<>()\n");
        }
        memset(at, ' ', length);
    }
    const bool is_split = text && wordexp(text, words, WRDE_NOCMD) == 0;
    free(text);
    return is_split;
}

/* Why a bot's files may not be what they were, or "". */
static dji_phrase doubt_of_files(const match_log *log, const char *command)
{
    file_search search = {.log = log, .files_left = MOST_FILES};
    wordexp_t words;
    if (!split_command(command, &words))
        return dji_phrase_of("its command does not show where its files are");
    bool has_files = false;
    bool is_module = false;
    for (size_t i = 0; i < words.we_wordc; i++) {
        char *const word = words.we_wordv[i];
        look_along(&search, getenv("PATH"), word);
        if (i > 0 && strcmp(words.we_wordv[i - 1], "-m") == 0) {
            is_module = true;
            has_files |= find_module(&search, word);
        }
        has_files |= look_around(&search, word) && is_module;
    }
    wordfree(&words);
    look_at(&search, ".", DEEPEST_FOLDER);
    look_along(&search, getenv("PYTHONPATH"), ".");
    if (is_module && !has_files && !search.doubt.text[0])
        return dji_phrase_of("its module is installed where changes cannot be seen");
    return search.doubt;
}

bool is_same_player(const match_log *log, int index, bot *player, dj_solver *solver,
                    dji_budget *budget, dji_refusal *why)
{
    static const char advice[] = "name another log, or if it is the same player add --same-players";
    if (log->options->same_players || depends_on_solver(log->options, index))
        return true;
    const dji_echo_text name = dji_echo(player->name.text);
    replay r = {player, solver, budget, .board = log->options->trial.empty};
    const dji_phrase proof = replay_games(&r, log, index);
    if (r.has_failed)
        return dji_refuse(why, "cannot run %s: %s", name.text, r.why.text);
    if (proof.text[0])
        return dji_refuse(why, "%s has changed: %s; %s", name.text, proof.text, advice);
    const bool varies = r.varies || r.has_mended || r.differences > 0;
    if (player->name.who != DJI_WHO_OUTSIDE || !(varies || r.is_slow))
        return true;
    const dji_phrase doubt = doubt_of_files(log, player->name.text + strlen(UGI_PREFIX));
    return !doubt.text[0] ||
           dji_refuse(why, "%s may have changed: %s, and %s; %s", name.text,
                      varies ? "its moves vary" : "it is too slow to repeat all its moves",
                      doubt.text, advice);
}
