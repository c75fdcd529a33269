/* Random boards, written in random ways and read back in random chunks, whole or damaged. */
#include "support.h"

#include "input/transcribe.h"

/* A form is what goes before a file, a board and a row, between each, and after each. */
static const struct form {
    const char *file[3], *board[2], *row[3], *between_cells;
    enum { BARE, QUOTED_CELLS, SPACES } spelling; /* SPACES: an empty cell can be a space */
    bool empty_fields, labelled;
} FORMS[] = {
    {{"", "\n", ""}, {"", ""}, {"", "-", ""}, ""},
    {{"", "\n", ""}, {"", ""}, {"", "/", ""}, "", BARE, false, true},
    {{"", "\n\n", ""}, {"  ", " # a remark"}, {"", "|", ""}, ""},
    {{"", "\n", ""}, {"", ""}, {"", " ", ""}, ""},
    {{"", "\n", ""}, {"", ""}, {"", "", ""}, ""},
    {{"", "\n", ""}, {"\"", "\""}, {"", "", ""}, "", SPACES},
    {{"Results\nname,cells,class\n", "\n", ""}, {"ann,", ""}, {"", ",", ""}, ",", BARE, true, true},
    {{"", "\n", ""}, {"", ""}, {"", ";", ""}, ";", QUOTED_CELLS, true, true},
    {{"", "\n", ""}, {"", ""}, {"", "\t", ""}, "\t", BARE, true},
    {{"", "\n", ""}, {"", ""}, {"", ", ", ""}, ", "},
    {{"", "\n", ""}, {"", ""}, {"", " ", ""}, " "},
    {{"", "\n", ""}, {"", ""}, {"", "\n", ""}, ""},
    {{"", "\n\n", ""}, {"", ""}, {"", "\n", ""}, "", SPACES},
    {{"```\n", "\n\n", "\n```"}, {"", ""}, {"    ", "\n", ""}, " "},
    {{"", "\n", ""}, {"", ""}, {"", "\n", ""}, ","},
    {{"", "\n\n", ""}, {"", ""}, {" ", "\n---+---+---+---\n", " "}, " | ", SPACES},
    {{"", "\n", ""}, {"┌───┬───┐\n", "\n└───┴───┘"}, {"│ ", "\n├───┼───┤\n", " │"}, " │ ", SPACES},
    {{"", "\n", ""}, {"[", "]"}, {"[", ",", "]"}, ",", QUOTED_CELLS, true, true},
    {{"[", ", ", "]"}, {"[", "]"}, {"[", ", ", "]"}, ", "},
    {{"[\n", ",\n", "\n]"},
     {"  [\n", "\n  ]"},
     {"    [\n      ", ",\n", "\n    ]"},
     ",\n      ",
     QUOTED_CELLS,
     true},
    {{"", "\n", ""}, {"int board[9][9] = {\n", ",\n};"}, {"    {", ", // a row\n", "}"}, ", "},
    {{"", "\n", ""}, {"array([", "])"}, {"[", "\n ", "]"}, " "},
    {{"[", ",", "]"}, {"[", "]"}, {"", ",", ""}, ",", QUOTED_CELLS, true},
    {{"", "\n", ""}, {"[", "]"}, {"\"", ",", "\""}, "", SPACES},
    {{"[", ",\n", "]"}, {"\"", "\""}, {"", "-", ""}, ""},
};

static const struct coding {
    const char *flag, *cells[3];
    bool needs_separator;
} CODINGS[] = {
    {NULL, {"0", "1", "2"}},
    {NULL, {".", "X", "O"}},
    {NULL, {"b", "x", "o"}},
    {NULL, {"_", "X", "o"}},
    {NULL, {"-", "x", "O"}},
    {NULL, {" ", "X", "O"}},
    {NULL, {"", "x", "o"}, true},
    {NULL, {"None", "X", "O"}, true},
    {NULL, {"0.0", "1.0", "2.0"}, true},
    {"1,-1,0", {"0", "1", "-1"}, true},
    {"R,Y,.", {".", "R", "Y"}},
    {"🔴,⭕,⬜", {"⬜", "🔴", "⭕"}},
};

static const ttt_shape SHAPES[] = {{3, 3, 3}, {3, 3, 3}, {3, 3, 3},  {4, 4, 4},
                                   {6, 7, 4}, {5, 3, 3}, {15, 15, 5}};
static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};

static uint64_t seed = 3;
#define ANY(array) (&(array)[random_below(&seed, COUNT(array))])

static bool suits(const struct form *form, const struct coding *coding)
{
    if (coding->needs_separator && !*form->between_cells)
        return false;
    if (*coding->cells[0] == ' ')
        return form->spelling == SPACES;
    return *coding->cells[0] || form->empty_fields;
}

/* `damaged` is a cell to write as a 'z', or -1. */
static void write_board(FILE *out, const struct form *form, const struct coding *coding,
                        ttt_shape shape, const int *cells, int damaged)
{
    const char *quote = form->spelling == QUOTED_CELLS ? "\"" : "";
    fputs(form->board[0], out);
    for (int i = 0; i < cell_count(shape); i++) {
        if (i % shape.columns)
            fputs(form->between_cells, out);
        else
            fprintf(out, "%s%s%s", i ? form->row[2] : "", i ? form->row[1] : "", form->row[0]);
        fprintf(out, "%s%s%s", quote, i == damaged ? "z" : coding->cells[cells[i]], quote);
    }
    fprintf(out, "%s%s", form->row[2], form->board[1]);
    if (form->labelled)
        fprintf(out, "%swon", *form->between_cells ? form->between_cells : " ");
}

static void put_unit(FILE *out, uint32_t unit, bool big_endian)
{
    fputc((int)(big_endian ? unit >> 8 : unit & 0xFF), out);
    fputc((int)(big_endian ? unit & 0xFF : unit >> 8), out);
}

static void encode(FILE *out, struct span text)
{
    enum { PLAIN, WITH_MARK, LITTLE_16, BIG_16 } encoding = random_below(&seed, 4);
    const char *line_end = *ANY(LINE_ENDS);
    if (encoding == WITH_MARK)
        fputs("\uFEFF", out);
    if (encoding >= LITTLE_16)
        put_unit(out, 0xFEFF, encoding == BIG_16);
    while (text.length) {
        const char *start = text.text;
        struct span piece =
            take_character(&text) == '\n' ? span_of(line_end) : span_between(start, text.text);
        if (encoding < LITTLE_16)
            fwrite(piece.text, 1, piece.length, out);
        while (encoding >= LITTLE_16 && piece.length) {
            const uint32_t code = take_character(&piece);
            if (code > 0xFFFF)
                put_unit(out, 0xD7C0 + (code >> 10), encoding == BIG_16);
            put_unit(out, code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code, encoding == BIG_16);
        }
    }
}

struct buffer {
    char *text;
    size_t length;
};

static void write_file(const struct form *form, const struct coding *coding, ttt_shape shape,
                       bool damage, FILE *out, FILE *wanted)
{
    const int boards = 2 + (int)random_below(&seed, 5);
    const int damaged = damage ? 1 + (int)random_below(&seed, (size_t)boards - 1) : -1;
    for (int i = 0; i < boards; i++) {
        int cells[MAX_CELLS];
        char flat[TTT_FLAT_SIZE];
        (random_below(&seed, 2) ? random_filling : random_trap)(&seed, shape, cells);
        ttt_flatten(shape, cells, flat, sizeof flat);
        const int bad_cell = (int)random_below(&seed, (size_t)cell_count(shape));
        fputs(form->file[i > 0], out);
        write_board(out, form, coding, shape, cells, i == damaged ? bad_cell : -1);
        fprintf(wanted, "%s%s", i ? " " : "", i == damaged ? "error" : flat);
        if (i != damaged && form->labelled)
            fputs("=won", wanted);
    }
    fprintf(out, "%s%s", form->file[2], random_below(&seed, 2) ? "\n" : "");
}

static void round_trips(bool damage)
{
    for (int trips = 0; trips < 3000;) {
        const struct form *form = ANY(FORMS);
        const struct coding *coding = ANY(CODINGS);
        struct dialect dialect = {.shape = *ANY(SHAPES)};
        if (!suits(form, coding))
            continue;
        trips++;
        assert_true(!coding->flag || parse_marks(coding->flag, &dialect.marks));

        struct buffer text;
        struct buffer wanted;
        struct buffer bytes;
        FILE *streams[] = {open_memstream(&text.text, &text.length),
                           open_memstream(&wanted.text, &wanted.length),
                           open_memstream(&bytes.text, &bytes.length)};
        write_file(form, coding, dialect.shape, damage, streams[0], streams[1]);
        fclose(streams[0]);
        fclose(streams[1]);
        encode(streams[2], (struct span){text.text, text.length});
        fclose(streams[2]);

        struct transcript got = transcribe(&dialect, (struct span){bytes.text, bytes.length}, seed);
        if (strcmp(got.records, wanted.text) != 0) {
            fprintf(stderr, "%s\nwanted: %s\ngot:    %s\n%s", text.text, wanted.text, got.records,
                    got.errors);
            fail();
        }
        free_transcript(got);
        free(text.text);
        free(wanted.text);
        free(bytes.text);
    }
}

TEST(boards_come_back_the_same)
{
    round_trips(false);
}

TEST(a_damaged_cell_costs_its_own_record_and_no_other)
{
    round_trips(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_come_back_the_same),
        cmocka_unit_test(a_damaged_cell_costs_its_own_record_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
