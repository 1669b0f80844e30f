/* Coin Jump's moves, counts and advice in words. */
#include <core/coinjump_advice.h>

#include <assert.h>

dji_phrase dji_word_count(int count, const char *noun)
{
    return dji_phrase_of("%d %s%s", count, noun, dji_plural(count));
}

dji_phrase dji_word_tally(dji_tally moves)
{
    return dji_phrase_of("%s and %s", dji_word_count(moves.slides, "slide").text,
                         dji_word_count(moves.jumps, "jump").text);
}

dji_phrase dji_word_coin_move(dji_move move)
{
    const int from = move.number[DJI_FROM];
    const int to = move.number[DJI_TO];

    return dji_phrase_of("%c %s from %d to %d", from < to ? DJ_TAIL : DJ_HEAD,
                         dji_is_jump(move) ? "jumps" : "slides", from, to);
}

bool dji_row_hint_has_move(dji_row_hint hint)
{
    return hint.prospect == DJI_PROSPECT_SHORTEST || hint.prospect == DJI_PROSPECT_OPEN;
}

dji_phrase dji_word_row_hint(dji_row_hint hint)
{
    const dji_phrase moves = dji_word_count(hint.moves, "move");

    switch (hint.prospect) {
    case DJI_PROSPECT_SHORTEST:
        return dji_phrase_of("%s left with best play.", moves.text);
    case DJI_PROSPECT_OPEN:
        return dji_phrase_of("At most %s left; the shortest way is unknown.", moves.text);
    case DJI_PROSPECT_DEAD:
        return dji_phrase_of("The goal is unreachable from here. Undo %s.", moves.text);
    case DJI_PROSPECT_LONG_DEAD:
        return dji_phrase_of("The goal is unreachable from here. Undo at least %s.", moves.text);
    case DJI_PROSPECT_HOPELESS:
        return dji_phrase_of(DJI_NO_SOLUTION_WORDS);
    default:
        return dji_phrase_of("The best move is unknown: this row has too many states to search.");
    }
}

dji_phrase dji_word_warning(dji_row_hint warning)
{
    if (warning.prospect == DJI_PROSPECT_UNKNOWN)
        return dji_phrase_of("Coach: This row has too many states to judge that move.");
    return dji_phrase_of("Coach: %s", warning.moves == 1 ? "That move makes the goal unreachable."
                                                         : dji_word_row_hint(warning).text);
}

dji_phrase dji_word_solved(const dji_record *record)
{
    return dji_phrase_of("%s in %s",
                         dji_coinjump_help(record) == DJI_HELP_SHOWN ? "Shown" : "Solved",
                         dji_word_count(dji_tally_played(record).moves, "move").text);
}

dji_phrase dji_word_jam(const dj_row *row)
{
    const int first = dji_row_find_jam(row);

    assert(first >= 0);
    if (dj_row_cells(row)[first + 1] == DJ_HEAD)
        return dji_phrase_of("The X at %d cannot jump both the O at %d and the O at %d.", first,
                             first + 1, first + 2);
    return dji_phrase_of("The O at %d cannot jump both the X at %d and the X at %d.", first + 2,
                         first + 1, first);
}

dji_phrase dji_word_comparison(dji_tally played, dj_status status, dji_tally best)
{
    if (status != DJ_OK)
        return dji_phrase_of("The shortest possible is unknown: %s.", dj_status_message(status));
    if (played.moves == best.moves)
        return dji_phrase_of("That is the shortest possible.");
    return dji_phrase_of("The shortest possible is %s: %s.",
                         dji_word_count(best.moves, "move").text, dji_word_tally(best).text);
}
