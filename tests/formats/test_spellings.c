/* Any position, in any container, symbols and layout, is read back as itself or refused, and never
 * as another. What could be another is refused; with the layout and the marks stated nothing is. */
#include "support/test.h"

#include "position_input.h"
#include "same_cells.h"
#include "support/boards.h"
#include "support/lines.h"
#include "support/random.h"

#include <stdio.h>

enum { MOST_BOARDS = 5 };

typedef struct container {
    const char *head; /* of the file */
    const char *open;
    const char *cell; /* around each */
    const char *gap;
    const char *row_gap; /* NULL for one flat list */
    const char *close;
} container;

static const container containers[] = {
    {"", "", "", " ", "\n", "\n\n"},
    {"```\n", "", "", "", "\n", "\n\n"},
    {"", "| ", "", " | ", " |\n+---+---+\n| ", " |\n\n"},
    {"", "[", "", ", ", "]\n[", "]\n\n"},
    {"", "[[", "", " ", "]\n [", "]]\n"},
    {"", "array([[", "'", ", ", "],\n       [", "]], dtype=object)\n"},
    {"[\n", " {\"id\": 1, \"x\": NaN, \"grid\": [[", "\"", ",", "],[", "]]},\n"},
    {"", "\"", "", "", "\\n", "\\n\"\n"},
    {"", "", "", "", "/", " -3\n"},
    {"", "", "", "", NULL, "|win\n"},
    {"", "", "", ",", NULL, "\n"},
    {"", "(", "", ", ", NULL, ")\n"},
    {"", "{'state': [", "'", ", ", NULL, "], 'done': None}\n"},
    {"game;board;winner\n", "1;\"[", "", ", ", NULL, "]\";2\n"},
    {"", "Ada,", "", ",", NULL, ",draw\n"},
};

/* The last two have no convention for who moves first. */
static const char *const mark_sets[][3] = {{"0", "1", "2"},
                                           {".", "X", "O"},
                                           {"_", "r", "y"},
                                           {".", "1", "2"},
                                           {"e", "R", "Y"},
                                           {u8"\u26AA", u8"\U0001F534", u8"\U0001F7E1"},
                                           {u8"\u26AB", u8"\U0001F534", u8"\U0001F535"},
                                           {"0", "1", "-1"},
                                           {"0.0", "1.0", "-1.0"},
                                           {"None", "red", "yellow"},
                                           {"-1", "0", "1"},
                                           {".", "W", "B"}};
enum { ONE_CHARACTER_SETS = 7 };

static void write_board(FILE *out, const dj_board *board, const container *in,
                        const char *const marks[3], dji_layout layout)
{
    const int columns = dj_board_columns(board);
    const int rows = dj_board_rows(board);
    const bool by_columns = layout >= DJI_LAYOUT_COLUMNS;
    const int width = by_columns ? rows : columns;
    fputs(in->open, out);
    for (int i = 0; i < columns * rows; i++) {
        const int line = by_columns ? i % width : i / width;
        const bool from_top = layout == DJI_LAYOUT_TOP || layout == DJI_LAYOUT_COLUMNS_TOP;
        const dj_player player = dj_board_cell(board, by_columns ? i / width : i % width,
                                               from_top ? rows - 1 - line : line);
        const char *const gap = i % width == 0 && in->row_gap ? in->row_gap : in->gap;
        fprintf(out, "%s%s%s%s", i == 0 ? "" : gap, in->cell, marks[player], in->cell);
    }
    fputs(in->close, out);
}

/* Whether a file of these boards is, in some other layout, a file of positions too; and in which of
 * its places that is another position. Nothing but an option can tell the two files apart. */
static unsigned find_ambiguous(dj_board *const boards[], int count, const container *in,
                               dji_layout layout)
{
    unsigned ambiguous = 0;
    dj_board *other = NULL;
    assert_ok(dj_board_clone(boards[0], &other));
    for (dji_layout rival = DJI_LAYOUT_TOP; rival < DJI_LAYOUTS; rival++) {
        bool all_fit =
            !in->row_gap || (rival >= DJI_LAYOUT_COLUMNS) == (layout >= DJI_LAYOUT_COLUMNS);
        unsigned others = 0;
        for (int i = 0; i < count && all_fit; i++) {
            char text[512];
            FILE *const out = fmemopen(text, sizeof text, "w");
            write_board(out, boards[i], &containers[11], mark_sets[0], layout);
            fclose(out);
            const dji_read_options stated = {
                .format = DJI_FORMAT_ANY, .layout = rival, .marks = "0,1,2"};
            all_fit = read_position(text, stated, other, &(dji_read_report){0});
            others |= (unsigned)!same_cells(other, boards[i]) << i;
        }
        ambiguous |= all_fit ? others : 0;
    }
    dj_board_free(other);
    return ambiguous;
}

/* Returns how many of the boards were read. */
static int check_file(const char *file, dj_board *const boards[], int count, unsigned ambiguous,
                      dji_read_options options)
{
    dj_board *read = NULL;
    assert_ok(dj_board_clone(boards[0], &read));
    position_input input = {.board = read, .options = options};
    assert_true(read_from_lines(&input, lines_of(file, strlen(file), RECORD_LIMIT)));
    int found = 0;
    position_entry entry = {0};
    for (int i = 0; next_entry(&input, &entry); i++) {
        require(!entry.is_read || (i < count && same_cells(read, boards[i])),
                "entry %d is misread as %s in\n%s", i + 1, entry.name, file);
        require(!entry.is_read || !(ambiguous >> i & 1), "entry %d is a guess in\n%s", i + 1, file);
        found += entry.is_read;
    }
    require(!options.marks || found == count, "%s\nwith %s, %s\n%s", entry.report.reason,
            options.marks, dji_layout_names[options.layout], file);
    close_input(&input);
    return found;
}

/* Adds to the boards that were written, those that were read with no option, and the ambiguous. */
static void check_spelling(const container *in, const char *const marks[3], dji_layout layout,
                           uint64_t *seed, int tally[3])
{
    static const int sizes[][2] = {{7, 6}, {7, 6}, {7, 6}, {5, 4}, {9, 7}, {4, 6}};
    const int *const size = sizes[random_below(seed, (int)LENGTH_OF(sizes))];
    const int count = 1 + random_below(seed, MOST_BOARDS);
    dj_board *boards[MOST_BOARDS];

    char *file = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&file, &length);
    fputs(in->head, out);
    for (int i = 0; i < count; i++) {
        dj_board *const board = boards[i] = board_after(size[0], size[1], "start");
        const int moves = random_below(seed, random_below(seed, 2) ? 5 : size[0] * size[1] + 1);
        while (dj_board_move_count(board) < moves && dj_board_result(board) == DJ_PLAYING)
            dj_board_drop(board, random_below(seed, size[0]));
        write_board(out, board, in, marks, layout);
    }
    fclose(out);
    char stated[32];
    snprintf(stated, sizeof stated, "%s,%s,%s", marks[0], marks[1], marks[2]);
    check_file(file, boards, count, 0,
               (dji_read_options){.format = DJI_FORMAT_ANY, .layout = layout, .marks = stated});
    const unsigned ambiguous = find_ambiguous(boards, count, in, layout);
    tally[0] += count;
    tally[1] +=
        check_file(file, boards, count, ambiguous, (dji_read_options){.format = DJI_FORMAT_ANY});
    tally[2] += __builtin_popcount(ambiguous);
    for (int i = 0; i < count; i++)
        dj_board_free(boards[i]);
    free(file);
}

TEST(a_position_is_read_as_itself_or_refused)
{
    uint64_t seed = 13;
    int tally[3] = {0};
    for (int round = 0; round < full_or_brief(6, 1); round++)
        for (const container *in = containers; in < containers + LENGTH_OF(containers); in++)
            for (size_t set = 0; set < (*in->gap ? LENGTH_OF(mark_sets) : ONE_CHARACTER_SETS);
                 set++)
                for (dji_layout layout = DJI_LAYOUT_TOP; layout < DJI_LAYOUTS; layout++)
                    if (layout < DJI_LAYOUT_COLUMNS || !in->row_gap || strstr(in->open, "[["))
                        check_spelling(in, mark_sets[set], layout, &seed, tally);
    print_message("%d of %d boards were read with no option, and %d are ambiguous\n", tally[1],
                  tally[0], tally[2]);
    assert_true(tally[2] > 0);
    assert_true(tally[1] > tally[0] * 97 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_position_is_read_as_itself_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
