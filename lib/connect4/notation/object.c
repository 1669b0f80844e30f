/* Objects, as JSON or Python writes them, and the rows of a table: finds the members whose names
 * mean a position, and checks that they agree. The others may hold anything. */
#include "connect4/notation/reader.h"

enum { DEEPEST = 4 };

#define MOVER_NAMES "current_player currentplayer next_player to_move side_to_move turn"

static dji_span take_name_word(dji_span *name)
{
    dji_span word = {name->at, name->at + 1};
    while (word.end < name->end && !dji_is_one_of(*word.end, "_-. ") &&
           !(word.end[-1] >= 'a' && dji_lower_case(*word.end) != *word.end))
        word.end++;
    name->at = word.end + (word.end < name->end && dji_is_one_of(*word.end, "_-. "));
    return word;
}

/* Each word of a name must mean a position, or add nothing: "moveList" does, but not "game_id". */
dji_name_kind dji_classify_name(dji_span name)
{
    static const char *const words[] = {
        [DJI_NAME_OTHER] = ("# id index idx no nr num number count length row ply plies step "
                            "depth name player winner result outcome score value label class move "
                            "column col nodes rating elo time date seed zip code postcode duration "
                            "ids numbers codes phone seconds"),
        [DJI_NAME_CONTEXT] = "current final full raw played flat start starting initial test",
        [DJI_NAME_GAME] =
            "game line string str list text data record input episode match games lines plays",
        [DJI_NAME_OPENING] = "opening openings notation pgn transcript trajectory",
        [DJI_NAME_POSITION] =
            ("board boards position positions pos grid cells fen observation obs state boardstate "
             "gamestate moves movelist movetext movestring actions sequence seq history url link")};
    if (dji_span_is_among(name, "id mark inarow forfeit config configuration " DJI_SIZE_NAMES
                                " " MOVER_NAMES))
        return DJI_NAME_CONTEXT;
    name = dji_span_trim(dji_take_until(&name, '('));
    dji_name_kind best = DJI_NAME_UNKNOWN;
    dji_name_kind last = DJI_NAME_UNKNOWN;
    bool is_position = true;
    while (!dji_span_is_empty(name)) {
        const dji_span word = take_name_word(&name);
        for (last = DJI_NAME_POSITION; last && !dji_span_is_among(word, words[last]);)
            last--;
        if (dji_span_is_among(word, "move") && !dji_span_is_empty(name))
            last = DJI_NAME_POSITION;
        is_position &= last > DJI_NAME_OTHER;
        best = last > best ? last : best;
    }
    if (is_position && best >= DJI_NAME_GAME)
        return best;
    return last == DJI_NAME_OTHER ? DJI_NAME_OTHER : DJI_NAME_UNKNOWN;
}

static dji_span inside(dji_span literal)
{
    return dji_span_length(literal) < 2
               ? (dji_span){literal.end, literal.end}
               : dji_span_trim((dji_span){literal.at + 1, literal.end - 1});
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

static bool take_member(dji_span *members, dji_member *taken)
{
    if (dji_span_is_empty(*members))
        return false;
    taken->name = dji_span_unquote(dji_take_item(members, ":"));
    taken->value = dji_take_item(members, ",;");
    return true;
}

bool dji_check_size(const reader *self, dji_span name, int size)
{
    if (!dji_span_is_among(name, DJI_SIZE_NAMES) || size < DJ_MIN_SIDE || size > DJ_MAX_ROWS)
        return true; /* a width may be in pixels */
    const bool is_width = dji_span_is_among(name, "columns cols width");
    const int expected = is_width ? self->columns : self->rows;
    *(is_width ? &self->report->columns : &self->report->rows) = size;
    return size == expected ||
           dji_reject(dji_fault(self, DJ_SIZE_MISMATCH),
                      "\"%s\" is %d, but the board has %d (see --columns and --rows)",
                      dji_shown(name).text, size, expected);
}

/* Takes note of what a member says about the position, or refuses another size or rule. */
static bool take_context(reader *self, const dji_member *member)
{
    if (dji_span_is_among(member->name, "id")) {
        self->report->id = self->depth <= 1 ? member->value : self->report->id;
        return true;
    }
    const dji_span word = dji_span_unquote(member->value);
    const int number = dji_span_number(dji_plain_symbol(word));
    bool fits = true;

    /* Kaggle's "mark" is the agent's own, and not the side to move. */
    self->is_kaggle |= dji_span_is_among(member->name, "mark") && (number == 1 || number == 2);
    if (dji_span_is_among(member->name, MOVER_NAMES) &&
        (number < 0 || !dji_span_is_among(member->name, "turn")))
        self->mover = word;
    if (dji_span_is_among(member->name, "config configuration") && dji_span_first(word) == '{') {
        dji_span rules = inside(word);
        for (dji_member rule; take_member(&rules, &rule);)
            if (dji_span_is_among(rule.name, "inarow " DJI_SIZE_NAMES))
                fits &= take_context(self, &rule);
    }
    if (dji_span_is_among(member->name, "inarow") && number >= 0 && number != 4)
        return dji_reject(dji_fault(self, DJ_BAD_ARGUMENT),
                          "\"inarow\" must be 4: no other game is played here");
    return fits && dji_check_size(self, member->name, number);
}

static dji_span content_of(const dji_member *member)
{
    const dji_span value = member->value;
    const bool is_quoted =
        dji_is_one_of(dji_span_first(value), "\"'") && value.end[-1] == *value.at;
    return is_quoted ? dji_span_unquote(value) : value;
}

/* Under some names, any bare number may be an id. */
static bool may_be_id(const reader *self, const dji_member *member)
{
    return member->kind == DJI_NAME_GAME
               ? dji_is_number(content_of(member))
               : member->kind != DJI_NAME_STATED && self->depth > 0 &&
                     dji_is_number(member->value) &&
                     dji_span_is_among(member->name, "state seq sequence");
}

/* Whether a member's value may be an id, a count or a single move that happens to be a game. */
static bool may_be_label(const reader *self, const dji_member *member)
{
    dji_span value = member->value;
    const bool is_small = dji_is_number(value)
                              ? dji_take_number(&value) <= self->columns * self->rows
                              : dji_span_length(value) == 2 && dji_is_letter(*value.at);
    const struct dji_holder *const seen = &self->stream->holder;
    return (may_be_id(self, member) || (is_small && member->kind != DJI_NAME_STATED)) &&
           !(seen->is_sure && dji_span_is(member->name, dji_span_of(seen->name)));
}

/* Whether the values of a member, this one among them, show that it holds positions. Ids are seldom
 * legal games; and they are short, or alike in length and no longer than a telephone number. */
static bool is_borne_out(const reader *self, const dji_member *member, bool is_read)
{
    enum { LONG_GAME = 7, LONGEST_ID = 10 };
    struct dji_holder *const seen = &self->stream->holder;
    const bool is_label = may_be_label(self, member);
    if (*seen->name == '\0')
        dji_echo_into(seen->name, sizeof seen->name, member->name.at,
                      dji_span_length(member->name));
    if (!dji_span_is(member->name, dji_span_of(seen->name)))
        return !is_label;
    seen->is_sure |= is_read && !is_label;
    if (!is_label || !may_be_id(self, member))
        return !is_label;
    dji_span number = content_of(member);
    seen->lengths |= dji_bit_of((int)dji_span_length(dji_take_until(&number, '.')));
    seen->credit += is_read ? 1 : -1;
    const int shortest = __builtin_ctz(seen->lengths);
    const int longest = 31 - __builtin_clz(seen->lengths);
    return seen->credit > 0 && longest >= LONG_GAME &&
           (longest > shortest + 1 || longest > LONGEST_ID);
}

/* How well a member does as the position. A word such as the "running" of a "state" is none, and a
 * board is one beyond doubt. */
typedef enum standing { WORD, LABEL, EMPTY, REFUSED, MOVES, BOARD } standing;

static standing standing_of(const reader *self, const dji_member *member)
{
    const dji_span value = content_of(member);
    if (dji_span_is_empty(value) || may_be_label(self, member))
        return dji_span_is_empty(value) ? EMPTY : LABEL;
    const attempt found = dji_try(*self, value, self->options.format);
    if (found.is_read)
        return found.report.has_order ? MOVES : BOARD;
    return dji_is_letter(*value.at) || *value.at == '{' ? WORD : REFUSED;
}

/* Of the members that hold anything, the best of those with the last kind of name. Of labels, the
 * longest. */
static const dji_member *choose_member(const reader *self, const dji_member *members, int count)
{
    int holders = 0;
    for (int i = 0; i < count; i++)
        holders += members[i].kind >= DJI_NAME_GAME;
    const dji_member *chosen = NULL;
    int best = -1;
    for (const dji_member *member = members; member < members + count; member++) {
        if (member->kind < DJI_NAME_GAME)
            continue;
        const standing held = holders > 1 ? standing_of(self, member) : WORD;
        const int rank = (int)held + (held > LABEL ? (BOARD + 1) * (int)member->kind : 0);
        if (rank > best ||
            (rank == best && dji_span_length(member->value) > dji_span_length(chosen->value)))
            chosen = member;
        best = rank > best ? rank : best;
    }
    return chosen;
}

/* Whether a member leaves the position that is on the board as it is. Moves that reach a board,
 * whichever way they count, give its true order and say who began. */
static bool agrees(const reader *self, const dji_member *member, dji_name_kind kind)
{
    dj_board *const board = self->board;
    const bool has_order = self->report->has_order;
    const bool is_stated = self->options.format != DJI_FORMAT_ANY;
    const dji_format formats[] = {self->options.format, DJI_FORMAT_MOVES, DJI_FORMAT_MOVES0};
    bool is_position = false;
    for (int i = 0; i < (is_stated ? 1 : 3); i++) {
        const attempt tried = dji_try(*self, content_of(member), formats[i]);
        const dj_board *const found = &tried.board;
        const bool are_moves = tried.report.has_order;
        const bool is_swapped =
            found->discs[0] == board->discs[1] && found->discs[1] == board->discs[0];
        is_position |= tried.is_read;
        if (tried.is_read &&
            (has_order && are_moves
                 ? dji_same_discs(found, board) &&
                       !memcmp(found->moves, board->moves, (size_t)found->move_count)
                 : dji_same_discs(found, board) || (is_swapped && are_moves))) {
            *board = are_moves ? *found : *board;
            self->report->has_order |= are_moves;
            return true;
        }
    }
    if (member->kind > kind && may_be_label(self, member)) /* "moves" beside "game" */
        return dji_span_number(member->value) == board->move_count;
    /* Beside moves, what is refused may be the true game with a slip in it. */
    return standing_of(self, member) < REFUSED || (!is_position && (!has_order || is_stated));
}

/* An opening beside moves must be their start: otherwise they may go on from it. */
static bool leads_there(const reader *self, const dji_member *member)
{
    if (member->kind != DJI_NAME_OPENING || !self->report->has_order ||
        standing_of(self, member) != MOVES)
        return true;
    const attempt opening = dji_try(*self, content_of(member), self->options.format);
    return opening.board.move_count <= self->board->move_count &&
           memcmp(opening.board.moves, self->board->moves, (size_t)opening.board.move_count) == 0;
}

static bool read_member(const reader *self, const dji_member *member)
{
    const dji_span value = content_of(member);
    const bool is_start = dji_span_is_empty(value) && !dji_span_is_empty(member->value);
    const bool is_read = is_start || dji_read_value(*self, value);
    if (is_borne_out(self, member, is_read))
        return is_read;
    const dji_echo_text name = dji_shown(member->name);
    dji_reject(dji_fault(self, DJ_BAD_ARGUMENT),
               "field '%s' may be an id, a count or one move on each row", name.text);
    return (is_read ? self->board->move_count > 1 : self->report->is_ambiguous) &&
           dji_reject(self->report, "%s; if it is the position, use --field %s",
                      self->report->reason, name.text);
}

bool dji_read_members(reader *self, const dji_member *members, int count)
{
    bool fits = true;
    bool has_forfeit = false; /* as a match's log has it */
    for (const dji_member *member = members; member < members + count; member++) {
        fits &= member->kind != DJI_NAME_CONTEXT || take_context(self, member);
        has_forfeit |=
            dji_span_first(member->value) == '"' && dji_span_is_among(member->name, "forfeit");
    }
    const dji_member *const chosen = choose_member(self, members, count);
    self->report->written = content_of(chosen);
    if (!fits || !read_member(self, chosen))
        return false;

    for (const dji_member *member = members; member < members + count; member++)
        if (member != chosen && !(member->kind >= chosen->kind ? agrees(self, member, chosen->kind)
                                                               : leads_there(self, member)))
            return dji_reject(
                dji_ambiguity(self),
                "\"%s\" and \"%s\" are not the same position: say which with --field NAME",
                dji_shown(chosen->name).text, dji_shown(member->name).text);
    if (has_forfeit && dj_board_result(self->board) == DJ_PLAYING)
        self->report->forfeit = dj_board_turn(self->board);
    return true;
}

/* The agent of an episode's last step whose status is INVALID, ERROR or TIMEOUT. */
static dj_player find_forfeit(dji_span agents)
{
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        dji_span members = inside(dji_take_item(&agents, ","));
        for (dji_member member; take_member(&members, &member);) {
            dji_span status = content_of(&member);
            if (dji_span_is_among(member.name, "status") &&
                dji_span_is_among(dji_take_until(&status, ' '), "invalid error timeout"))
                return side;
        }
    }
    return DJ_NOBODY;
}

/* The order of moves is in how each step's board differs from the last. Only the first agent is
 * given the board, and the action of a step may have been refused. */
static bool read_episode(const reader *self, dji_span steps)
{
    dj_board *const game = self->board;
    dj_board shown = *game;
    reader agent = *self;
    agent.board = &shown;
    agent.is_kaggle = true;
    dji_span agents = steps;
    for (int number = 0; !dji_span_is_empty(steps); number++) {
        agents = inside(dji_take_item(&steps, ","));
        if (!dji_read_value(agent, dji_take_item(&(dji_span){agents.at, agents.end}, ",")))
            return dji_reject(self->report, "step %d: %s", number, self->report->reason);
        for (int column = 0; column < game->columns && shown.move_count == game->move_count + 1;
             column++)
            if (shown.heights[column] > game->heights[column])
                dj_board_drop(game, column);
        if (!dji_same_discs(game, &shown))
            return dji_reject(dji_fault(self, DJ_NO_LEGAL_ORDER),
                              "step %d is not one move on from the step before", number);
    }
    self->report->has_order = true;
    self->report->forfeit = dj_board_result(game) == DJ_PLAYING ? find_forfeit(agents) : DJ_NOBODY;
    return true;
}

/* Whether --field could name a member that holds a position, of more than a move or two. */
static bool has_other_holder(reader self, dji_span members)
{
    self.stream = &(dji_stream){0};
    for (dji_member member; take_member(&members, &member);) {
        const dji_span value = content_of(&member);
        const attempt found = dji_try(self, value, self.options.format);
        if (dji_span_number(member.name) < 0 && dji_span_length(dji_plain_symbol(value)) > 2 &&
            (found.is_read || found.report.is_ambiguous))
            return true;
    }
    return false;
}

/* A stated field is looked for in the objects within, if this one lacks it. */
static bool read_object(reader *self, dji_span text)
{
    const dji_span field = dji_span_of(self->options.field ? self->options.field : "");
    dji_member members[DJI_MOST_MEMBERS];
    int count = 0;
    int number = 0;
    int holders = 0;
    dji_span rest = text;
    for (dji_member next; take_member(&rest, &next);) {
        const bool is_episode =
            dji_span_is_among(next.name, "steps") && dji_opens_object(next.value);
        next.kind = is_episode ? DJI_NAME_POSITION : dji_classify_name(next.name);
        if (!dji_span_is_empty(field) && next.kind >= DJI_NAME_GAME)
            next.kind = dji_opens_object(next.value) ? DJI_NAME_GAME : DJI_NAME_OTHER;
        if (!dji_span_is_empty(field) &&
            (dji_span_is(next.name, field) || dji_span_number(field) == ++number)) {
            next.kind = DJI_NAME_STATED;
            self->options.field = NULL;
        }
        if (next.kind < DJI_NAME_CONTEXT)
            continue;
        if (count == DJI_MOST_MEMBERS)
            return dji_reject(dji_fault(self, DJ_BAD_ARGUMENT),
                              "more than %d members bear on the position", DJI_MOST_MEMBERS);
        members[count++] = next;
        holders += next.kind >= DJI_NAME_GAME;
    }
    if (holders > 0)
        return dji_read_members(self, members, count);
    dji_read_report *const report = dji_fault(self, DJ_BAD_ARGUMENT);
    return self->options.field
               ? dji_reject(report, "the object has no member \"%s\"", self->options.field)
               : dji_reject(report, "the object has no \"board\" or \"moves\"%s",
                            has_other_holder(*self, text)
                                ? "; if another member is the position, use --field NAME"
                                : "");
}

bool dji_read_object(reader *self, dji_span text)
{
    const bool has_brackets = dji_is_one_of(*text.at, "{[");
    const char *const end = has_brackets ? dji_literal_end(text, &(int){0}) : text.end;
    dji_read_report *const report = self->report;
    report->format = DJI_FORMAT_KAGGLE;
    if (!end)
        return dji_reject(report, "the JSON is not valid: it ends before its brackets close");
    if (self->depth == DEEPEST)
        return dji_reject(report, "the position is nested more than %d objects deep", DEEPEST);
    const dji_span body = has_brackets ? inside((dji_span){text.at, end}) : text;
    if (*text.at == '[' && dji_span_first(body) == '{')
        return dji_reject(report, "a list of objects is not one position; if each holds one, give "
                                  "the list alone, as jq .NAME does");
    reader inner = *self;
    inner.depth++;
    inner.options.is_whole = true;
    const bool is_read = *text.at == '[' ? read_episode(&inner, body) : read_object(&inner, body);
    report->format = DJI_FORMAT_KAGGLE;
    return is_read && dji_check_rest(self, (dji_span){end, text.end});
}
