/* Writes boards in the forms and marks that people use, for the reader to read back. */
#ifndef WRITER_H
#define WRITER_H

#include "support.h"

#include "tool/input/transcribe.h"

/*
 * `file` and `row` each have what goes before, between and after: the boards of a file, or the rows
 * of a board. `board` has what goes before and after a board. An @ stands for a row of blank cells.
 * So the first form writes 001-012-210, with a line end between two boards.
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
    {{"", "\n\n", ""}, {"", ""}, {"", "\n", ""}, "|", SPACES},
    {{"", "\n\n", ""}, {"", ""}, {" ", "\n", " "}, " | ", SPACES},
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

static const struct coding *any_coding(const struct form *form)
{
    const struct coding *coding = ANY(CODINGS);
    while (!suits(form, coding))
        coding = ANY(CODINGS);
    return coding;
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
static void pick_board(ttt_shape shape, const struct coding *coding, bool is_first, int *cells)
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

static void encode(FILE *out, struct span text, bool keeps_line_ends)
{
    enum { PLAIN, WITH_MARK, LITTLE_16, BIG_16 } encoding = random_below(&seed, 4);
    const char *line_end = keeps_line_ends ? "\n" : *ANY(LINE_ENDS);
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

/* A file that is being written, and the records that it should give. */
struct trip {
    struct dialect dialect;
    struct buffer text, records;
    FILE *out, *wanted;
};

static void begin_trip(struct trip *trip, ttt_shape shape, const struct form *form,
                       const struct coding *coding)
{
    trip->dialect =
        (struct dialect){.shape = shape, .input = form->grids_only ? GRIDS_ONLY : ANY_FORM};
    assert_true(!coding->flag || parse_marks(coding->flag, trip->dialect.marks));
    trip->out = open_memstream(&trip->text.text, &trip->text.length);
    trip->wanted = open_memstream(&trip->records.text, &trip->records.length);
}

/* NULL cells stand for an error. */
static void want(struct trip *trip, const int *cells, const char *label)
{
    char flat[TTT_FLAT_SIZE] = "error";
    if (cells)
        ttt_flatten(trip->dialect.shape, cells, flat, sizeof flat);
    fprintf(trip->wanted, "%s%s", ftell(trip->wanted) ? " " : "", flat);
    if (cells && *label)
        fprintf(trip->wanted, "=%s", label);
}

static void check_records(const struct trip *trip, struct transcript got)
{
    if (strcmp(got.records, trip->records.text) != 0) {
        fprintf(stderr, "%s\nwanted: %s\ngot:    %s\n%s", trip->text.text, trip->records.text,
                got.records, got.errors);
        fail();
    }
    free_transcript(got);
}

/* Reads the file twice: as it is without the fast path, and then encoded and in chunks with it. */
static void end_trip(struct trip *trip)
{
    fclose(trip->out);
    fclose(trip->wanted);
    const struct span text = {trip->text.text, trip->text.length};
    check_records(trip, transcribe(&trip->dialect, text, 0));

    struct buffer bytes;
    FILE *stream = open_memstream(&bytes.text, &bytes.length);
    encode(stream, text, strchr(trip->records.text, '\n'));
    fclose(stream);
    check_records(trip, transcribe(&trip->dialect, (struct span){bytes.text, bytes.length}, seed));
    free(bytes.text);
    free(trip->text.text);
    free(trip->records.text);
}

#endif
