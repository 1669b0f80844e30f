/* Coin Jump's moves, counts and advice in words. */
#include "wording.h"

phrase word_count(int count, const char *noun)
{
    return phrase_of("%d %s%s", count, noun, plural(count));
}

phrase word_tally(tally moves)
{
    return phrase_of("%s and %s", word_count(moves.slides, "slide").text,
                     word_count(moves.jumps, "jump").text);
}

phrase word_move(game_move move)
{
    const int from = move.number[FROM];
    const int to = move.number[TO];

    return phrase_of("%c %s from %d to %d", from < to ? DJ_TAIL : DJ_HEAD,
                     is_jump(move) ? "jumps" : "slides", from, to);
}

phrase word_advice(advice given)
{
    const phrase moves = word_count(given.moves, "move");

    switch (given.outlook) {
    case PROSPECT_SHORTEST:
        return phrase_of("%s left with best play.", moves.text);
    case PROSPECT_OPEN:
        return phrase_of("At most %s left; the shortest way is unknown.", moves.text);
    case PROSPECT_DEAD:
        return phrase_of("The goal is unreachable from here. Undo %s.", moves.text);
    case PROSPECT_LONG_DEAD:
        return phrase_of("The goal is unreachable from here. Undo at least %s.", moves.text);
    case PROSPECT_HOPELESS:
        return phrase_of(NO_SOLUTION_WORDS);
    default:
        return phrase_of("The best move is unknown: this row has too many states to search.");
    }
}

phrase word_comparison(tally played, dj_status status, tally best)
{
    if (status != DJ_OK)
        return phrase_of("The shortest possible is unknown: %s.", dj_status_message(status));
    if (played.moves == best.moves)
        return phrase_of("That is the shortest possible.");
    return phrase_of("The shortest possible is %s: %s.", word_count(best.moves, "move").text,
                     word_tally(best).text);
}
