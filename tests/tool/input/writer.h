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

/* Saves it as some editor would: with any line end, and perhaps a byte-order mark. */
static void encode(FILE *out, struct span text, bool keeps_line_ends)
{
    const char *line_end = keeps_line_ends ? "\n" : *ANY(LINE_ENDS);
    fputs(random_below(&seed, 2) ? "\uFEFF" : "", out);
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] == '\n')
            fputs(line_end, out);
        else
            fputc(text.text[i], out);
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

static int files_read, files_refused;

/* Of the files that have been read since it was last called. */
static void assert_refused_at_most(int percent)
{
    print_message("%d of %d files were refused\n", files_refused, files_read);
    const bool are_few = files_read > 0 && 100 * files_refused <= percent * files_read;
    files_read = files_refused = 0;
    assert_true(are_few);
}

/* Reads the text whole, a byte at a time, and in random chunks. All must give the same. */
static struct transcript read_every_way(const struct dialect *dialect, struct span text)
{
    const struct transcript whole = transcribe(dialect, text, WHOLE);
    const uint64_t ways[] = {BYTE_BY_BYTE, seed | 2};
    for (size_t i = 0; i < COUNT(ways); i++) {
        const struct transcript other = transcribe(dialect, text, ways[i]);
        assert_string_equal(other.records, whole.records);
        assert_string_equal(other.errors, whole.errors);
        free_transcript(other);
    }
    return whole;
}

/* Whether all the boards that it got are among those wanted, in their order. */
static bool invents_nothing(const char *got, const char *wanted)
{
    for (; *got; got += strcspn(got, " "), got += *got == ' ') {
        const size_t length = strspn(got, "012-");
        if (length < 11)
            continue; /* an error, or part of a label */
        while (*wanted && strncmp(wanted, got, length) != 0)
            wanted++;
        if (!*wanted)
            return false;
        wanted += length;
    }
    return true;
}

/* One error, or several in a row, are alike. */
static void squeeze_errors(char *records)
{
    for (char *twice; (twice = strstr(records, "error error"));)
        memmove(twice, twice + strlen("error "), strlen(twice + strlen("error ")) + 1);
}

/* The file must give the records that were written, or be refused and give no others. */
static void end_trip(struct trip *trip)
{
    fclose(trip->out);
    fclose(trip->wanted);
    struct buffer bytes;
    FILE *stream = open_memstream(&bytes.text, &bytes.length);
    encode(stream, (struct span){trip->text.text, trip->text.length},
           strchr(trip->records.text, '\n'));
    fclose(stream);

    const struct transcript got =
        read_every_way(&trip->dialect, (struct span){bytes.text, bytes.length});
    squeeze_errors(got.records);
    const bool is_right = strcmp(got.records, trip->records.text) == 0;
    const bool is_damaged = strstr(trip->records.text, "error");
    const bool is_refused =
        is_damaged ? strstr(got.errors, "could ") : strstr(got.records, "error");
    if (!is_right && !(is_refused && invents_nothing(got.records, trip->records.text))) {
        fprintf(stderr, "%s\nwanted: %s\ngot:    %s\n%s", trip->text.text, trip->records.text,
                got.records, got.errors);
        fail();
    }
    files_read++;
    files_refused += !is_right;
    free_transcript(got);
    free(bytes.text);
    free(trip->text.text);
    free(trip->records.text);
}

#endif
