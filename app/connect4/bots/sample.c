/* Solves what a deck deals, and prints the positions whose outcome is still wanted. */
#include "sample.h"

#include "cli.h"
#include "progress.h"

#include <core/search.h>

#include <stdio.h>

enum { OUTCOMES = SAMPLE_BALANCED };

typedef struct sampling {
    const sample_options *options;
    deck cards;
    int printed;
    atomic_int wanted[OUTCOMES]; /* how many more of each; they only fall */
} sampling;

typedef struct candidate {
    char moves[DJ_MOVES_SIZE];
    dj_bounds score; /* exact, unless its outcome was no longer wanted */
} candidate;

static int outcome_of(dj_bounds score)
{
    if (score.lower > 0)
        return SAMPLE_WIN;
    return score.upper < 0 ? SAMPLE_LOSS : SAMPLE_DRAW;
}

static int share_of(const sample_options *options, int outcome)
{
    const int cells = options->shared.columns * options->shared.rows;
    if (outcome == SAMPLE_LOSS && options->plies.least == cells - 1)
        return 0; /* whoever fills the last cell cannot lose */
    if (options->outcome == SAMPLE_BALANCED)
        return options->count / OUTCOMES + (outcome < options->count % OUTCOMES);
    return options->outcome == SAMPLE_ANY || options->outcome == outcome ? options->count : 0;
}

static bool wants_more(const sampling *s)
{
    return s->printed < s->options->count &&
           (s->wanted[SAMPLE_WIN] || s->wanted[SAMPLE_DRAW] || s->wanted[SAMPLE_LOSS]);
}

static bool deal(void *context, workspace *own, void *item)
{
    sampling *const s = context;
    candidate *const position = item;
    return wants_more(s) && deck_deal(&s->cards, own) &&
           dj_board_get_moves(own->board, position->moves, DJ_MOVES_SIZE) == DJ_OK;
}

static void solve(void *context, workspace *own, void *item)
{
    const sampling *const s = context;
    candidate *const position = item;
    dj_board_set_moves(own->board, position->moves, NULL);
    if (s->options->outcome != SAMPLE_ANY) {
        dji_search_score(own->solver, own->board, DJ_WEAK, &own->budget, &position->score);
        if (!s->wanted[outcome_of(position->score)])
            return;
    }
    dji_search_score(own->solver, own->board, DJ_EXACT, &own->budget, &position->score);
}

static bool print(void *context, const void *item)
{
    sampling *const s = context;
    const candidate *const position = item;
    if (!s->wanted[outcome_of(position->score)])
        return true;
    s->wanted[outcome_of(position->score)]--;
    s->printed++;
    progress_clear();
    printf("%s %d\n", position->moves, position->score.lower);
    return cli_flush() && wants_more(s);
}

static void show_progress(const void *context)
{
    const sampling *const s = context;
    progress_show("%d of %d positions", s->printed, s->options->count);
}

int run_sample(const sample_options *options)
{
    sampling s = {.options = options, .cards = deck_of(options->plies, options->seed)};
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        s.wanted[outcome] = share_of(options, outcome);
    const bool ran = pipeline_run(&(pipeline){.options = &options->shared,
                                              .workers = pipeline_usual_workers(&options->shared),
                                              .item_size = sizeof(candidate),
                                              .context = &s,
                                              .produce = deal,
                                              .work = solve,
                                              .consume = print,
                                              .show_progress = show_progress});
    deck_free(&s.cards);
    if (!ran || s.cards.failed)
        return CLI_FAILED;
    if (s.printed == options->count || !cli_flush())
        return CLI_DONE;
    return cli_error("only %d of %d positions: no more exist of %d to %d moves%s", s.printed,
                     options->count, options->plies.least, options->plies.most,
                     options->outcome == SAMPLE_ANY ? "" : " with the outcomes that are wanted");
}
