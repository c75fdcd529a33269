/* Random boards, written in random ways and read back in random chunks, whole or damaged. */
#include "support.h"

#include "input/transcribe.h"

/*
 * A form is what goes before a file, a board and a row, between each, and after each. An @ stands
 * for a row of blank cells.
 */
static const struct form {
    const char *file[3], *board[2], *row[3], *between_cells;
    enum { BARE, QUOTED_CELLS, SPACES } spelling; /* SPACES: an empty cell can be a space */
    bool empty_fields, labelled;
    bool grids_only;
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
    {{"", "\n\n", ""}, {"", ""}, {"@\n ", "\n------------------\n", " \n@"}, " | ", SPACES},
    {{"", "\n\n", ""}, {"", "\n@"}, {"@\n  ", "\n_____|_____|_____\n", "  "}, "  |  ", SPACES},
    {{"", "\n\n", ""},
     {"+-----+\n", "\n+-----+"},
     {"|@|\n| ", "\n+-----+\n", " |\n|@|"},
     " | ",
     SPACES},
    {{"", "\n\n", ""}, {"|@|\n|---|---|\n", ""}, {"| ", "\n", " |"}, " | ", SPACES},
    {{"", "\n", ""}, {"---------\n", "\n---------"}, {"| ", "\n", " |"}, " ", SPACES},
    {{"", "\n\n", ""}, {"", ""}, {"_", "\n", "_"}, "_|_", SPACES, .grids_only = true},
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
    {NULL, {"#", "X", "O"}, true}, /* an empty cell is its number */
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
    if (form->grids_only)
        return *coding->cells[0] == ' ';
    if (*coding->cells[0] == ' ')
        return form->spelling == SPACES;
    return *coding->cells[0] || form->empty_fields;
}

static void put(FILE *out, const char *text, ttt_shape shape)
{
    for (; *text; text++) {
        for (int i = 0; *text == '@' && i < shape.columns; i++)
            fputs(i ? "|   " : "   ", out);
        if (*text != '@')
            fputc(*text, out);
    }
}

/* `damaged` is a cell to write as a 'z', or -1. */
static void write_board(FILE *out, const struct form *form, const struct coding *coding,
                        ttt_shape shape, const int *cells, int damaged)
{
    const char *quote = form->spelling == QUOTED_CELLS ? "\"" : "";
    put(out, form->board[0], shape);
    for (int i = 0; i < cell_count(shape); i++) {
        const char *cell = i == damaged ? "z" : coding->cells[cells[i]];
        put(out, i % shape.columns ? form->between_cells : i ? form->row[1] : "", shape);
        put(out, i % shape.columns ? "" : form->row[0], shape);
        if (*cell == '#')
            fprintf(out, "%s%d%s", quote, i + 1, quote);
        else
            fprintf(out, "%s%s%s", quote, cell, quote);
        put(out, (i + 1) % shape.columns ? "" : form->row[2], shape);
    }
    put(out, form->board[1], shape);
    if (form->labelled)
        fprintf(out, "%swon", *form->between_cells ? form->between_cells : " ");
}

/* The first board shows how the file spells its cells, as an empty line of dashes alone cannot. */
static void draw_board(ttt_shape shape, const struct coding *coding, bool is_first, int *cells)
{
    (random_below(&seed, 2) ? random_cells : random_trap)(&seed, shape, cells);
    if (is_first || *coding->cells[0] == '#') {
        cells[1] = TTT_X;
        cells[2] = TTT_EMPTY;
    }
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
        draw_board(shape, coding, i == 0, cells);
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
        struct dialect dialect = {.shape = *ANY(SHAPES),
                                  .input = form->grids_only ? GRIDS_ONLY : ANY_FORM};
        if (!suits(form, coding))
            continue;
        trips++;
        assert_true(!coding->flag || parse_marks(coding->flag, dialect.marks));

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

/* Replaces, adds or removes a character, cuts a line short, or writes words over it. */
static void damage_line(FILE *out, struct span record, bool is_tall)
{
    static const char *const strays[] = {"z", "?", "~", "\u00E9"};
    const char *at = record.text + random_below(&seed, record.length);
    while (at > record.text && (*at == '\n' || (*at & 0xC0) == 0x80))
        at--;
    struct span after = span_between(at, span_end(record));
    const char *put_in = *ANY(strays);
    const size_t kind = random_below(&seed, is_tall ? 3 : 5);
    if (kind != 0)
        take_character(&after);
    if (kind >= 3)
        after = span_after(after, strcspn(after.text, "\n"));
    while (kind == 4 && at > record.text && at[-1] != '\n')
        at--;
    fprintf(out, "%.*s%s%s", (int)(at - record.text), record.text,
            kind == 2   ? ""
            : kind == 4 ? "Some words here"
                        : put_in,
            after.text);
}

/* Whether `got` is errors, perhaps beside the board as it was written. Labels may be damaged. */
static bool is_board_or_errors(char *got, const char *flat)
{
    int words = 0;
    int boards = 0;
    for (char *word = strtok(got, " "); word; word = strtok(NULL, " "), words++) {
        const bool is_board = strncmp(word, flat, strlen(flat)) == 0;
        if (!is_board && word[0] >= '0' && word[0] <= '2' && strspn(word, "012-") >= strlen(flat))
            return false;
        boards += is_board;
    }
    return words > 0 && boards <= 1;
}

static void trip_with_damaged_line(const struct form *form, const struct coding *coding,
                                   const struct dialect *dialect)
{
    const ttt_shape shape = dialect->shape;
    char flat[3][TTT_FLAT_SIZE + 8];
    struct buffer text;
    FILE *out = open_memstream(&text.text, &text.length);
    for (int i = 0; i < 3; i++) {
        int cells[MAX_CELLS];
        struct buffer record;
        FILE *stream = open_memstream(&record.text, &record.length);
        draw_board(shape, coding, true, cells);
        const int length = ttt_flatten(shape, cells, flat[i], TTT_FLAT_SIZE);
        sprintf(flat[i] + length, "%s", form->labelled && i != 1 ? "=won" : "");
        write_board(stream, form, coding, shape, cells, -1);
        fclose(stream);
        fputs(form->file[i > 0], out);
        if (i == 1)
            damage_line(out, (struct span){record.text, record.length}, strchr(form->row[0], '@'));
        else
            fputs(record.text, out);
        free(record.text);
    }
    fputs(form->file[2], out);
    fclose(out);

    struct transcript got = transcribe(dialect, (struct span){text.text, text.length}, seed);
    char *middle = strdup(got.records);
    char *last = strstr(middle + strlen(middle) / 2, flat[2]);
    const bool others_stand = strncmp(middle, flat[0], strlen(flat[0])) == 0 && last;
    if (last)
        *last = '\0';
    if (!others_stand || !is_board_or_errors(middle + strlen(flat[0]), flat[1])) {
        fprintf(stderr, "%s\nwritten: %s %s %s\ngot:     %s\n%s", text.text, flat[0], flat[1],
                flat[2], got.records, got.errors);
        fail();
    }
    free_transcript(got);
    free(middle);
    free(text.text);
}

/*
 * Left out is what no reader could tell: with spaces or -1 for cells a loss may leave another
 * board, and where nothing parts the grids or the list is one line, a lost line takes others with
 * it. A tall drawing that has lost a whole rule looks like several sparse boards.
 */
TEST(a_damaged_line_gives_errors_or_the_board_as_written)
{
    for (int trips = 0; trips < 4000;) {
        const struct form *form = ANY(FORMS);
        const struct coding *coding = ANY(CODINGS);
        struct dialect dialect = {.shape = *ANY(SHAPES),
                                  .input = form->grids_only ? GRIDS_ONLY : ANY_FORM};
        const bool is_unparted =
            !strchr(form->file[1], '\n') || (strcmp(form->file[1], "\n") == 0 &&
                                             strcmp(form->row[1], "\n") == 0 && !*form->board[0]);
        if (!suits(form, coding) || span_is_all(span_of(coding->cells[0]), " ") ||
            *coding->cells[TTT_O] == '-' || is_unparted)
            continue;
        trips++;
        assert_true(!coding->flag || parse_marks(coding->flag, dialect.marks));
        trip_with_damaged_line(form, coding, &dialect);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_come_back_the_same),
        cmocka_unit_test(a_damaged_cell_costs_its_own_record_and_no_other),
        cmocka_unit_test(a_damaged_line_gives_errors_or_the_board_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
