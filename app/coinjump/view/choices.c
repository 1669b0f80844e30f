/* Turns a game into the rows of the new-game dialogue, and those into the fields of one. */
#include "view.h"

enum { CHOICE_TAILS, CHOICE_HEADS, CHOICE_GAPS, CHOICE_JUMPS, CHOICE_COACH, CHOICE_COUNT };

/* A typed row may lack a kind of coin, and a new start may not. */
static choice count_choice(const char *label, const dj_row *row, char cell)
{
    const int count = dji_row_count(row, cell);
    const bool allowed = count >= 1 && count <= DJI_MOST_OF_A_KIND;

    return (choice){
        .label = label, .value = allowed ? count : 1, .least = 1, .most = DJI_MOST_OF_A_KIND};
}

int offer_choices(const dji_record *game, choice choices[MAX_CHOICES])
{
    static const char *const rule_notes[] = {"a coin may jump either kind",
                                             "the classic rule: only the other kind"};
    static const char *const coach_notes[] = {"nothing is spoiled",
                                              "warns of a move that cannot win"};
    const dji_coinjump_game *state = dji_coinjump_of(game);

    choices[CHOICE_TAILS] = count_choice("Tails (X)", state->start, DJ_TAIL);
    choices[CHOICE_HEADS] = count_choice("Heads (O)", state->start, DJ_HEAD);
    choices[CHOICE_GAPS] = count_choice("Gaps", state->start, DJ_GAP);
    choices[CHOICE_JUMPS] = (choice){
        "Jumps",   (int)dj_row_rule(state->start), 0, DJI_JUMP_RULES - 1, dji_jump_rule_names,
        rule_notes};
    choices[CHOICE_COACH] = (choice){"Coach", state->coach, 0, 1, dji_off_on, coach_notes};
    return CHOICE_COUNT;
}

dji_phrase fields_chosen(const choice choices[])
{
    return dji_phrase_of("tails=%d&heads=%d&gaps=%d&jumps=%s&coach=%s", choices[CHOICE_TAILS].value,
                         choices[CHOICE_HEADS].value, choices[CHOICE_GAPS].value,
                         dji_jump_rule_names[choices[CHOICE_JUMPS].value],
                         dji_off_on[choices[CHOICE_COACH].value]);
}
