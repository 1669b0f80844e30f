/* Objects, as JSON or Python writes them: finds the member that has the position, and plays a
 * Kaggle episode. The other members are stepped over, so they may hold anything. */
#include "connect4/notation/symbols.h"

enum { DEEPEST = 4 };

typedef dji_member member;

#define MOVER_NAMES "current_player currentplayer next_player to_move side_to_move turn"

/* The words of names, by their kind. Those under DJI_NAME_UNKNOWN add nothing to the others. */
static const char *const name_words[] = {
    [DJI_NAME_OTHER] = ("id index idx no nr num number n count length row ply plies turn step "
                        "depth name player winner result outcome score scores value label class "
                        "column col best last next legal valid nodes rating elo time date seed"),
    [DJI_NAME_UNKNOWN] = "current final full raw played flat",
    [DJI_NAME_GAME] = ("game games opening openings line string str list text data record notation "
                       "input plays pgn transcript trajectory episode match code"),
    [DJI_NAME_MOVES] = "move moves movelist movetext actions sequence seq history state url link",
    [DJI_NAME_BOARD] = "board boards position positions pos grid cells fen observation obs"};

static dji_span take_name_word(dji_span *name)
{
    dji_span word = {name->at, name->at + 1};
    while (word.end < name->end && !dji_is_one_of(*word.end, "_-. ") &&
           !(word.end[-1] >= 'a' && dji_lower_case(*word.end) != *word.end))
        word.end++;
    name->at = word.end + (word.end < name->end && dji_is_one_of(*word.end, "_-. "));
    return word;
}

/* "moveList" or "move_string" is a position, but "move", "best_move" and "game_id" are not. */
dji_name_kind dji_classify_name(dji_span name)
{
    if (dji_span_is_empty(name) || dji_span_is_among(name, "# move"))
        return DJI_NAME_OTHER;
    dji_name_kind best = DJI_NAME_UNKNOWN;
    bool is_all_known = true;
    while (!dji_span_is_empty(name)) {
        const dji_span word = take_name_word(&name);
        int kind = DJI_NAME_BOARD;
        while (kind >= DJI_NAME_OTHER && !dji_span_is_among(word, name_words[kind]))
            kind--;
        if (kind == DJI_NAME_OTHER)
            return DJI_NAME_OTHER;
        is_all_known &= kind > DJI_NAME_OTHER;
        best = kind > (int)best ? (dji_name_kind)kind : best;
    }
    return is_all_known ? best : DJI_NAME_UNKNOWN;
}

bool dji_names_size(dji_span name)
{
    return dji_span_is_among(name, "columns rows cols width height");
}

bool dji_names_context(dji_span name)
{
    return dji_span_is_among(name, "id inarow player " MOVER_NAMES);
}

static dji_span inside(dji_span literal)
{
    return dji_span_length(literal) < 2
               ? (dji_span){literal.end, literal.end}
               : dji_span_trim((dji_span){literal.at + 1, literal.end - 1});
}

static dji_span first_item(dji_span list)
{
    dji_span items = dji_span_first(list) == '[' ? inside(list) : (dji_span){list.end, list.end};
    return dji_take_item(&items, ",");
}

bool dji_opens_object(dji_span text)
{
    const char *const name_end =
        dji_is_one_of(dji_span_first(text), "\"'") ? dji_literal_end(text, &(int){0}) : NULL;
    if (name_end)
        return name_end < text.end && *name_end == ':';
    int lists = 0; /* an episode's steps are a list of lists of objects */
    for (; dji_span_first(text) == '[' && lists < DEEPEST; lists++)
        text = dji_span_trim((dji_span){text.at + 1, text.end});
    return dji_span_first(text) == '{';
}

static bool take_member(dji_span *members, member *taken)
{
    if (dji_span_is_empty(*members))
        return false;
    taken->name = dji_span_unquote(dji_take_item(members, ":"));
    taken->value = dji_take_item(members, ",;");
    taken->number++;
    return true;
}

static bool check_rule(parser *reading, const member *rule)
{
    const int value = dji_span_number(dji_plain_symbol(dji_span_unquote(rule->value)));
    const bool is_width = dji_span_is_among(rule->name, "columns cols width");
    if (value >= 0 && value != 4 && dji_span_is_among(rule->name, "inarow"))
        return dji_reject(dji_fault(reading, DJ_BAD_ARGUMENT, reading->value),
                          "\"inarow\" must be 4: no other game is played here");
    const bool is_side = value >= DJ_MIN_SIDE && value <= DJ_MAX_ROWS; /* and not in pixels */
    if (value < 0 || !dji_names_size(rule->name) ||
        !(is_side || dji_span_is_among(rule->name, "columns rows")))
        return true;
    const dji_setting_names *const names = reading->options.names;
    *(is_width ? &reading->report->columns : &reading->report->rows) = value;
    return value == (is_width ? reading->columns : reading->rows) ||
           dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH, reading->value),
                      "\"%s\" is %d, but the board has %d (see %s and %s)",
                      dji_shown(rule->name).text, value,
                      is_width ? reading->columns : reading->rows, names->columns, names->rows);
}

/* Kaggle's "mark" is the agent's own, and not the side to move. */
bool dji_take_context(parser *reading, const member *next)
{
    if (dji_span_is_among(next->name, "id") && reading->depth <= 1)
        reading->report->id = next->value;
    reading->is_kaggle |=
        dji_span_is_among(next->name, "mark") && dji_span_is_among(next->value, "1 2");
    const dji_span word = dji_span_unquote(next->value);
    if (!dji_is_digit(dji_span_first(word)) && dji_span_is_among(next->name, MOVER_NAMES))
        reading->mover = word;
    else if (dji_span_is_among(next->name, "player " MOVER_NAMES))
        reading->hint = word;
    bool fits = check_rule(reading, next);
    if (dji_span_first(next->value) == '{' &&
        dji_span_is_among(next->name, "configuration config")) {
        dji_span rules = inside(next->value);
        for (member rule = {0}; take_member(&rules, &rule);)
            fits &= check_rule(reading, &rule);
    }
    return fits;
}

/* The order of moves is in how each step's board differs from the last. Only the first agent is
 * given the board, and the action of a step may have been refused. */
static bool play_episode(parser *reading, dji_span steps)
{
    dj_board *const game = reading->board;
    dj_board shown = *game;
    parser agent = *reading;
    agent.board = &shown;
    agent.is_kaggle = true;
    agent.options.fields_follow = false;
    steps = inside(steps);
    for (int number = 0; !dji_span_is_empty(steps); number++) {
        const dji_span step = dji_take_item(&steps, ",");
        if (!dji_parse_value(&agent, first_item(step))) {
            reading->status = agent.status;
            return dji_reject(reading->report, "step %d: %s", number, reading->report->reason);
        }
        for (int column = 0; column < game->columns && shown.move_count == game->move_count + 1;
             column++)
            if (shown.heights[column] > game->heights[column])
                dj_board_drop(game, column);
        if (!dji_same_discs(game, &shown))
            return dji_reject(dji_fault(reading, DJ_NO_LEGAL_ORDER, step),
                              "step %d is not one move on from the step before", number);
    }
    reading->report->has_order = true;
    return true;
}

/* How far a member is trusted to be the position, or 0. A short number is a count, an index or a
 * label, whatever it is called. */
static int trust_of(const parser *reading, const member *next)
{
    const char *const field = reading->options.field;
    if (field && (dji_span_is(next->name, dji_span_of(field)) ||
                  dji_span_number(dji_span_of(field)) == next->number))
        return 2 * (DJI_NAME_BOARD + 1);
    const char first = dji_span_first(next->value);
    if (field ? first != '{'
              : !dji_is_one_of(first, "{[(\"'123456789") && !dji_span_find(next->value, "["))
        return 0;
    const dji_name_kind kind = dji_classify_name(next->name);
    if (kind < DJI_NAME_GAME ||
        (dji_is_digit(first) && (dji_span_length(next->value) < 3 || kind == DJI_NAME_GAME)))
        return 0;
    if (reading->options.format < DJI_FORMAT_GRID && kind == DJI_NAME_MOVES)
        return 2 * DJI_NAME_BOARD + 1;
    return 2 * (int)kind + (dji_span_is_among(next->name, "board"));
}

static dji_span content_of(const member *held)
{
    return dji_is_one_of(dji_span_first(held->value), "\"'") ? dji_span_unquote(held->value)
                                                             : held->value;
}

/* A word that is no position, as in "state": "running". */
static bool is_label(const parser *reading, const member *held)
{
    dj_board found;
    const char first = dji_span_first(content_of(held));
    return (dji_is_letter(first) || first == '{') &&
           !dji_try_value(reading, content_of(held), reading->options.format, &found);
}

static bool refuse_members(parser *reading, dji_span members)
{
    dji_read_report *const report = dji_fault(reading, DJ_BAD_ARGUMENT, members);
    const dji_read_options *const options = &reading->options;
    if (options->field)
        return dji_reject(report, "the object has no member \"%s\"", options->field);
    dj_board found;
    for (member next = {0}; take_member(&members, &next);)
        if (dji_classify_name(next.name) != DJI_NAME_OTHER && dji_span_number(next.name) < 0 &&
            dji_span_length(next.value) > 2 &&
            dji_try_value(reading, content_of(&next), options->format, &found))
            return dji_reject(report,
                              "the object has no \"board\" or \"moves\"; if \"%s\" is the "
                              "position, use %s%s",
                              dji_shown(next.name).text, options->names->field,
                              dji_shown(next.name).text);
    return dji_reject(report, "the object has no \"board\" or \"moves\" that holds a position");
}

/* Checks the position that was read against the other members. Moves that reach a board give its
 * true order and who began. A longer position shows that a bare or short number may be an index or
 * a count. */
static bool consult_members(parser *reading, dji_span members, const member *chosen)
{
    const bool is_number = dji_is_digit(*chosen->value.at) || dji_span_length(chosen->value) <= 4;
    const bool lacks_order = !reading->report->has_order;
    const dj_board *const board = reading->board;
    dj_board found;
    for (member next = {0}; (is_number || lacks_order) && take_member(&members, &next);) {
        if (next.number == chosen->number || trust_of(reading, &next) == 0 || *next.value.at == '{')
            continue;
        for (dji_format format = DJI_FORMAT_MOVES; format < DJI_FORMAT_GRID; format++) {
            if (!dji_try_value(reading, content_of(&next), format, &found))
                continue;
            const bool is_swapped =
                found.discs[0] == board->discs[1] && found.discs[1] == board->discs[0];
            if (lacks_order &&
                (is_swapped || (reading->options.is_game && dji_same_discs(&found, board)))) {
                *reading->board = found;
                return reading->report->has_order = true;
            }
            if (is_number && *next.value.at != '[' && found.move_count > board->move_count)
                return dji_reject(
                    dji_fault(reading, DJ_BAD_ARGUMENT, next.name),
                    "the position could be in \"%s\" or in \"%s\": say which with %sNAME",
                    dji_shown(chosen->name).text, dji_shown(next.name).text,
                    reading->options.names->field);
        }
    }
    return true;
}

static bool read_member(parser *reading, const member *chosen)
{
    const dji_span content = content_of(chosen);
    if (dji_span_is_empty(content) && dji_classify_name(chosen->name) == DJI_NAME_MOVES)
        return true;
    /* However few cells a list has, under this name they are not moves. */
    if (dji_span_first(content) == '[' && dji_span_is_among(chosen->name, "board") &&
        reading->options.format == DJI_FORMAT_ANY)
        reading->options.format = DJI_FORMAT_KAGGLE;
    return dji_parse_value(reading, content);
}

static bool read_members(parser *reading, dji_span members)
{
    member best = {0};
    dji_span steps = {0};
    int best_trust = 0;
    bool fits = true;
    dji_span rest = members;
    for (member next = {0}; take_member(&rest, &next);) {
        fits &= dji_take_context(reading, &next);
        if (dji_span_is_among(next.name, "steps") && dji_opens_object(next.value))
            steps = next.value;
        const int trust = trust_of(reading, &next);
        if (trust > 0 && dji_span_is(next.name, best.name))
            return dji_reject(dji_fault(reading, DJ_BAD_ARGUMENT, next.name),
                              "the object has a duplicate \"%s\"", dji_shown(next.name).text);
        if (trust > 0 && (best_trust == 0 || (trust > best_trust ? !is_label(reading, &next)
                                                                 : is_label(reading, &best)))) {
            best = next;
            best_trust = trust;
        }
    }
    if (!fits)
        return false;
    const bool is_stated = best_trust > 2 * DJI_NAME_BOARD + 1;
    if (is_stated)
        reading->options.field = NULL;
    if (steps.at && (best_trust == 0 || best.value.at == steps.at))
        return play_episode(reading, steps);
    if (best_trust == 0)
        return refuse_members(reading, members);
    return read_member(reading, &best) &&
           ((is_stated && reading->report->has_order) || consult_members(reading, members, &best));
}

bool dji_parse_object(parser *reading, dji_span text)
{
    const bool has_brackets = dji_is_one_of(*text.at, "{[");
    const char *const end = has_brackets ? dji_literal_end(text, &(int){0}) : text.end;
    dji_read_report *const report = dji_fault(reading, DJ_BAD_CHARACTER, text);
    report->format = DJI_FORMAT_KAGGLE;
    if (!end)
        return dji_reject(report, "the JSON is not valid: it ends before its brackets close");
    if (reading->depth == DEEPEST)
        return dji_reject(report, "the position is nested more than %d objects deep", DEEPEST);
    const dji_span object = {text.at, end};
    if (*text.at == '[' && dji_span_first(first_item(object)) == '{')
        return dji_reject(report, "a list of objects is not one position; if each holds one, give "
                                  "the list alone, as jq .NAME does");

    parser inner = *reading;
    inner.depth++;
    inner.options.fields_follow = false;
    if (inner.options.format == DJI_FORMAT_KAGGLE)
        inner.options.format = DJI_FORMAT_ANY;
    const bool read = *text.at == '['
                          ? play_episode(&inner, object)
                          : read_members(&inner, has_brackets ? inside(object) : object);
    reading->status = inner.status;
    report->format = DJI_FORMAT_KAGGLE;
    return read && dji_check_rest(reading, (dji_span){end, text.end});
}
