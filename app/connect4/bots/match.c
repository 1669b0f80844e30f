/* Plays a match's games side by side, and counts them in order. */
#include "match.h"

#include "cli.h"
#include "interrupt.h"
#include "match_log.h"
#include "match_report.h"
#include "openings.h"
#include "trial.h"

#include <core/columns.h>
#include <core/dice.h>
#include <core/search.h>

/* Off the standard board, a turn that takes more nodes than this is left out of the accuracy. */
enum { NODES_FOR_A_TURN = 200000 };

typedef struct match {
    const match_options *options;
    openings openings;
    match_log log;
    bot (*bots)[2]; /* each worker's two players */
    match_game last_paired;
    int paired;
    match_game first_of_pair;
    match_tally tally;
    int forfeits_seen;
    bool has_played; /* a game that was not in the log */
    bool failed;
} match;

static bool pair_game(void *context, workspace *own, void *item)
{
    match *const m = context;
    match_game *const game = item;
    if (m->paired == m->options->games)
        return false;
    game->number = m->paired++;
    if (game->number % 2 == 0) {
        const char *const opening = openings_next(&m->openings, own);
        if (!opening)
            return false;
        dj_board_set_moves(own->board, opening, NULL);
    } else {
        dj_board_set_moves(own->board, m->last_paired.moves, NULL);
        while (dj_board_move_count(own->board) > m->last_paired.opening_length)
            dj_board_undo(own->board);
    }
    dj_board_get_moves(own->board, game->moves, sizeof game->moves);
    game->opening_length = dj_board_move_count(own->board);
    if (!match_log_recall(&m->log, game, own->board))
        return false;
    m->last_paired = *game;
    return true;
}

static void play(const match *m, workspace *own, match_game *game)
{
    uint64_t dice = m->options->seed;
    const uint64_t seed = dji_roll(&dice) + (uint64_t)game->number;
    while (dj_board_result(own->board) == DJ_PLAYING) {
        game->at_fault = match_seat(game, dj_board_turn(own->board) == DJ_O);
        const bot_answer answer = ask_bot(&m->bots[own->index][game->at_fault], own, seed);
        if (answer.outcome != BOT_MOVED)
            game->fault = answer.why;
        if (answer.outcome == BOT_FAILED)
            return;
        if (answer.outcome == BOT_FORFEITED)
            break;
        dj_board_drop(own->board, answer.column);
    }
    match_game_end(game, own->board);
}

/* Goes backwards, for what the solver learns of later turns helps with the earlier ones. */
static void judge(const match *m, workspace *own, match_game *game)
{
    const int64_t nodes = is_standard_size(&m->options->shared) ? 0 : NODES_FOR_A_TURN;
    for (int ply = dj_board_move_count(own->board) - 1; ply >= game->opening_length; ply--) {
        const int played = dj_board_move_at(own->board, ply);
        dj_board_undo(own->board);
        dji_budget budget = dji_budget_within(&own->budget, 0, nodes);
        dj_bounds score;
        uint32_t keeping = 0;
        if (dji_search_best_columns(own->solver, own->board, DJ_WEAK, &budget, &score, &keeping) !=
            DJ_OK)
            break;
        if (keeping != dji_open_columns(own->board)) {
            game->accuracy[ply % 2].decisive++;
            game->accuracy[ply % 2].kept += (int)(keeping >> played & 1);
        }
    }
    game->has_accuracy = true;
}

static void play_and_judge(void *context, workspace *own, void *item)
{
    const match *const m = context;
    match_game *const game = item;
    dj_board_set_moves(own->board, game->moves, NULL);
    if (!game->is_from_log)
        play(m, own, game);
    if (game->result != DJ_PLAYING && !game->has_accuracy && !m->options->no_accuracy)
        judge(m, own, game);
}

static bool count_game(void *context, const void *item)
{
    match *const m = context;
    const match_game *const game = item;
    const player_name at_fault = m->options->players[game->at_fault];
    if (game->result == DJ_PLAYING)
        report_bot_failure(at_fault, &game->fault);
    m->failed = game->result == DJ_PLAYING || !match_log_append(&m->log, game);
    if (m->failed)
        return false;
    m->has_played |= !game->is_from_log;
    if (game->fault.text[0] && !game->is_from_log)
        note_forfeit(++m->forfeits_seen, at_fault, dji_phrase_of("game %d", game->number + 1),
                     &game->fault);
    if (game->number % 2 == 0) {
        m->first_of_pair = *game;
        return true;
    }
    match_tally_pair(&m->tally, &m->first_of_pair, game);
    return !m->options->is_sequential ||
           sprt_decide(m->options->test, &m->tally.results) == SPRT_UNDECIDED;
}

static void show_progress(const void *context)
{
    const match *const m = context;
    match_show_progress(m->options, &m->tally);
}

static void conclude(void *context, workspace *own)
{
    (void)own;
    match *const m = context;
    for (int i = 0; i < m->options->concurrency; i++) {
        bot_stop(&m->bots[i][0]);
        bot_stop(&m->bots[i][1]);
    }
    m->failed |= m->openings.failed || m->log.failed;
    if (m->failed || m->tally.games == 0)
        return;
    if ((size_t)m->tally.games > 2 * m->openings.count)
        cli_note("the openings ran out after %zu and were used again; if the players repeat their "
                 "games too, the interval is too narrow",
                 m->openings.count);
    if (!m->has_played)
        cli_note(
            "no game was played: all %d are from %s; if a player has changed, name another log",
            m->tally.games, m->options->log_path);
    if (interrupt_is_requested())
        cli_note("interrupted after %d games", m->tally.games);
    m->failed = !match_report(m->options, &m->tally);
}

static bool play_all(match *m)
{
    const match_options *const options = m->options;
    bot bots[MAX_WORKERS][2];
    for (int i = 0; i < options->concurrency; i++)
        for (int player = 0; player < 2; player++)
            bots[i][player] = (bot){.name = options->players[player], .settings = options->bots};
    m->bots = bots;
    const bool ran = run_with_bots(&(pipeline){.options = &options->shared,
                                               .workers = options->concurrency,
                                               .item_size = sizeof(match_game),
                                               .context = m,
                                               .produce = pair_game,
                                               .work = play_and_judge,
                                               .consume = count_game,
                                               .show_progress = show_progress,
                                               .conclude = conclude});
    m->bots = NULL;
    return ran && !m->failed;
}

int run_match(match_options *options)
{
    match m = {.options = options,
               .openings = options->openings.source
                               ? openings_read(&options->openings)
                               : openings_drawn(&options->shared, options->seed)};
    const bool done = !m.openings.failed && match_log_open(&m.log, options) && play_all(&m);
    match_log_close(&m.log);
    openings_free(&m.openings);
    return done ? CLI_DONE : CLI_FAILED;
}
