/* Solves positions, asks a bot about the decisive ones, and keeps its worst errors. */
#include "grade.h"

#include "cli.h"
#include "grade_report.h"
#include "interrupt.h"
#include "progress.h"
#include "trial.h"

#include <core/columns.h>
#include <core/dice.h>
#include <core/reason.h>
#include <core/search.h>

typedef struct grading {
    grade_options *options;
    deck cards;
    uint64_t dice;
    bot bots[MAX_WORKERS];
    grade_tally tally;
    bool failed;
} grading;

typedef struct question {
    grade_error move; /* its verdict says whether it is one */
    uint64_t seed;
    int ply;
    bool is_unproven;
    marks got; /* all 0 unless the position is decisive */
    bot_answer answer;
} question;

static bool pose(void *context, workspace *own, void *item)
{
    grading *const g = context;
    question *const q = item;
    position_input *const input = &g->options->input;
    if (input->source ? !next_position(input) : !deck_deal(&g->cards, own))
        return false;
    dj_board_get_moves(input->source ? input->board : own->board, q->move.moves, DJ_MOVES_SIZE);
    q->seed = dji_roll(&g->dice);
    return true;
}

/* Finds the columns that keep the outcome, and if those are not all, the best ones. */
static bool is_decisive(const grading *g, workspace *own, question *q, uint32_t *keeping)
{
    if (dj_board_result(own->board) != DJ_PLAYING)
        return false;
    dj_ply *const ply = &q->move.ply;
    dji_budget budget = dji_budget_within(&own->budget, g->options->shared.time_limit, 0);
    dj_status status = dji_search_best_columns(own->solver, own->board, DJ_WEAK, &budget,
                                               &ply->best_score, keeping);
    if (status == DJ_OK && *keeping == dji_open_columns(own->board))
        return false;
    if (status == DJ_OK)
        status = dji_search_best_columns(own->solver, own->board, DJ_EXACT, &budget,
                                         &ply->best_score, &ply->best);
    q->is_unproven = status != DJ_OK;
    return status == DJ_OK;
}

static void weigh_error(const grading *g, workspace *own, grade_error *error)
{
    dj_ply *const ply = &error->ply;
    dji_budget budget = dji_budget_within(&own->budget, g->options->shared.time_limit, 0);
    dj_bounds reply = {0};
    dj_board_drop(own->board, ply->column);
    const dj_status status = dji_search_score(own->solver, own->board, DJ_EXACT, &budget, &reply);
    dj_board_undo(own->board);
    if (status != DJ_OK)
        return;
    ply->score = (dj_bounds){-reply.upper, -reply.lower};
    ply->verdict = ply->best_score.lower > 0 && reply.lower > 0 ? DJ_BLUNDER : DJ_MISTAKE;
    const int missed = dj_score_last_move(own->board, ply->best_score.lower);
    const int allowed = dj_score_last_move(own->board, ply->score.lower);
    error->horizon = (missed < allowed ? missed : allowed) - dj_board_move_count(own->board);
}

static void ask(void *context, workspace *own, void *item)
{
    grading *const g = context;
    question *const q = item;
    dj_board_set_moves(own->board, q->move.moves, NULL);
    q->ply = dj_board_move_count(own->board);
    uint32_t keeping = 0;
    if (!is_decisive(g, own, q, &keeping))
        return;
    const uint32_t best = q->move.ply.best;
    const double legal = __builtin_popcount(dji_open_columns(own->board));
    q->got = (marks){.decisive = 1,
                     .random_kept = __builtin_popcount(keeping) / legal,
                     .random_best = __builtin_popcount(best) / legal};
    q->answer = ask_bot(&g->bots[own->index], own, q->seed);
    if (q->answer.outcome != BOT_MOVED)
        return;
    q->move.ply.column = q->answer.column;
    q->got.kept = (int)(keeping >> q->answer.column & 1);
    q->got.best = (int)(best >> q->answer.column & 1);
    if (!q->got.kept && g->options->worst > 0)
        weigh_error(g, own, &q->move);
}

/* Blunders come first, and then what would have been easiest to see. */
static bool is_worse(const grade_error *a, const grade_error *b)
{
    if (a->ply.verdict != b->ply.verdict)
        return a->ply.verdict == DJ_BLUNDER;
    return a->horizon < b->horizon;
}

static void rank_error(grade_tally *tally, const grade_error *error, int room)
{
    int place = tally->error_count;
    for (; place > 0 && is_worse(error, &tally->errors[place - 1]); place--)
        tally->errors[place] = tally->errors[place - 1];
    tally->errors[place] = *error;
    tally->error_count += tally->error_count < room;
}

static bool mark(void *context, const void *item)
{
    grading *const g = context;
    const question *const q = item;
    const grade_options *const options = g->options;
    if (!q->got.decisive && !options->input.source)
        return true;
    if (q->answer.outcome == BOT_FAILED) {
        report_bot_failure(options->player, &q->answer.why);
        g->failed = true;
        return false;
    }
    if (q->answer.outcome == BOT_FORFEITED)
        note_forfeit(++g->tally.forfeits, options->player,
                     dji_phrase_of("position %s", q->move.moves), &q->answer.why);
    if (q->move.ply.verdict != DJ_UNPROVEN)
        rank_error(&g->tally, &q->move, options->worst);
    add_marks(&g->tally.by_ply[q->ply], &q->got);
    g->tally.unproven += q->is_unproven;
    return ++g->tally.positions < options->count || options->input.source;
}

static void show_progress(const void *context)
{
    const grading *const g = context;
    if (g->options->input.source)
        progress_show("%d positions", g->tally.positions);
    else
        progress_show("%d of %d positions", g->tally.positions, g->options->count);
}

/* The coach explains a move of a review, so this makes a review of that move alone. */
static void explain(grade_error *error, workspace *own)
{
    dj_board_set_moves(own->board, error->moves, NULL);
    const int index = dj_board_move_count(own->board);
    dji_review review = {.game = own->board};
    review.plies[index] = error->ply;
    review.turns[index] = (dji_turn){DJI_STAKES_LOST, error->horizon == 1 ? DJI_MISSED_WIN : 0};
    dj_board_drop(own->board, error->ply.column);
    dji_mistake mistake;
    if (dji_explain_mistake(own->solver, &review, index, &own->budget, &mistake) == DJ_OK)
        error->why = mistake.text;
}

static void conclude(void *context, workspace *own)
{
    grading *const g = context;
    for (int i = 0; i < g->options->concurrency; i++)
        bot_stop(&g->bots[i]);
    g->failed |= g->cards.failed || (g->options->input.failed && g->tally.positions == 0);
    if (g->failed || !cli_flush())
        return;
    for (int i = 0; i < g->tally.error_count; i++)
        explain(&g->tally.errors[i], own);
    if (interrupt_is_requested())
        cli_note("interrupted after %d positions", g->tally.positions);
    else if (!g->options->input.source && g->tally.positions < g->options->count)
        cli_note("only %d decisive positions exist of those plies", g->tally.positions);
    g->failed = !grade_report(g->options, &g->tally);
}

int run_grade(grade_options *options)
{
    /* Not the deck of a sample with this seed, on which the bot may have been trained. */
    grading g = {.options = options,
                 .cards = deck_of(options->plies, ~options->seed),
                 .dice = options->seed};
    for (int i = 0; i < options->concurrency; i++)
        g.bots[i] = (bot){.name = options->player, .settings = options->bots};
    const bool ran = run_with_bots(&(pipeline){.options = &options->shared,
                                               .workers = options->concurrency,
                                               .item_size = sizeof(question),
                                               .context = &g,
                                               .produce = pose,
                                               .work = ask,
                                               .consume = mark,
                                               .show_progress = show_progress,
                                               .conclude = conclude});
    deck_free(&g.cards);
    return ran && !g.failed && !options->input.failed && g.tally.unproven == 0 ? CLI_DONE
                                                                               : CLI_FAILED;
}
