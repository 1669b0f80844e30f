/* Turns a game into the rows of the new-game dialogue, and those into a game. */
#include "choices.h"

#include "puzzle.h"

enum { CHOICE_TAILS, CHOICE_HEADS, CHOICE_GAPS, CHOICE_JUMPS, CHOICE_COACH, CHOICE_COUNT };

/* A typed row may lack a kind of coin, and a new start may not. */
static choice count_choice(const char *label, const dj_row *row, char cell)
{
    const int count = count_cells(row, cell);
    const bool allowed = count >= 1 && count <= MOST_OF_A_KIND;

    return (choice){
        .label = label, .value = allowed ? count : 1, .least = 1, .most = MOST_OF_A_KIND};
}

int offer_choices(const game_record *game, choice choices[MAX_CHOICES])
{
    static const char *const rule_notes[] = {"a coin may jump either kind",
                                             "the classic rule: only the other kind"};
    static const char *const coach_notes[] = {"nothing is spoiled",
                                              "warns of a move that cannot win"};
    const puzzle *state = puzzle_of(game);

    choices[CHOICE_TAILS] = count_choice("Tails (X)", state->start, DJ_TAIL);
    choices[CHOICE_HEADS] = count_choice("Heads (O)", state->start, DJ_HEAD);
    choices[CHOICE_GAPS] = count_choice("Gaps", state->start, DJ_GAP);
    choices[CHOICE_JUMPS] = (choice){
        "Jumps", (int)dj_row_rule(state->start), 0, RULE_COUNT - 1, rule_names, rule_notes};
    choices[CHOICE_COACH] = (choice){"Coach", state->coach, 0, 1, coach_names, coach_notes};
    return CHOICE_COUNT;
}

void *create_chosen(const game_record *game, const choice choices[], refusal *why)
{
    dj_row *start =
        row_from_counts(choices[CHOICE_TAILS].value, choices[CHOICE_HEADS].value,
                        choices[CHOICE_GAPS].value, (dj_jump_rule)choices[CHOICE_JUMPS].value, why);

    (void)game;
    return start != NULL ? puzzle_new(start, choices[CHOICE_COACH].value == 1, why) : NULL;
}
