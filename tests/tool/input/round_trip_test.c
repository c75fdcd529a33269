/* Random boards, written in random ways and read back, whole or damaged. */
#include "tool/input/writer.h"

static void write_file(struct trip *trip, const struct form *form, const struct coding *coding,
                       bool damage)
{
    const ttt_shape shape = trip->dialect.shape;
    const int boards = 2 + (int)random_below(&seed, 5);
    const int damaged = damage ? (int)random_below(&seed, (size_t)boards) : -1;
    for (int i = 0; i < boards; i++) {
        int cells[MAX_CELLS];
        pick_board(shape, coding, i == (damaged == 0), cells);
        const int bad_cell = (int)random_below(&seed, (size_t)cell_count(shape));
        fputs(form->file[i > 0], trip->out);
        write_board(trip->out, form, coding, shape, cells, i == damaged ? bad_cell : -1);
        want(trip, i == damaged ? NULL : cells, form->labelled ? "won" : "");
    }
    fprintf(trip->out, "%s%s", form->file[2], random_below(&seed, 2) ? "\n" : "");
}

static void round_trips(bool damage)
{
    for (int trips = 0; trips < 3000; trips++) {
        const struct form *form = ANY(FORMS);
        const struct coding *coding = any_coding(form);
        struct trip trip;
        begin_trip(&trip, *ANY(SHAPES), form, coding);
        write_file(&trip, form, coding, damage);
        end_trip(&trip);
    }
}

TEST(boards_come_back_the_same)
{
    round_trips(false);
    assert_refused_at_most(3);
}

TEST(a_damaged_cell_costs_its_own_record_and_no_other)
{
    round_trips(true);
    assert_refused_at_most(3);
}

/* Replaces, adds or removes a character, cuts a line short, or writes words over it. */
static void damage_line(FILE *out, struct span record, bool is_tall)
{
    static const char *const strays[] = {"z", "?", "^", "\u00E9"};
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
        pick_board(shape, coding, true, cells);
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
 * board, and where no empty line parts the grids or the list is one line, a lost line takes others
 * with it. A tall drawing that has lost a whole rule looks like several sparse boards.
 */
TEST(a_damaged_line_gives_errors_or_the_board_as_written)
{
    for (int trips = 0; trips < 4000;) {
        const struct form *form = ANY(FORMS);
        const struct coding *coding = ANY(CODINGS);
        struct dialect dialect = {.shape = *ANY(SHAPES),
                                  .input = form->grids_only ? GRIDS_ONLY : ANY_FORM};
        const bool is_drawn =
            strchr(form->row[1], '\n') && !strchr(form->row[0], '[') && !strchr(form->row[0], '{');
        const bool is_unparted =
            !strchr(form->file[1], '\n') || (is_drawn && strcmp(form->file[1], "\n") == 0);
        if (!suits(form, coding) || span_is_all(span_of(coding->cells[0]), " ") ||
            *coding->cells[TTT_O] == '-' || is_unparted)
            continue;
        trips++;
        assert_true(!coding->flag || parse_marks(coding->flag, dialect.marks));
        trip_with_damaged_line(form, coding, &dialect);
    }
}

static const char *const TITLES[] = {"Games",
                                     "X vs O",
                                     "O v X",
                                     "Round 2",
                                     "[Games]",
                                     "TTT",
                                     "X to move",
                                     "Results for 2024-03-05",
                                     "See [the rules](rules.md)"};

/* Dashes that are fewer than a board's columns are a damaged row, and no rule. */
static ttt_shape any_small_shape(void)
{
    ttt_shape shape = *ANY(SHAPES);
    while (shape.columns > 7)
        shape = *ANY(SHAPES);
    return shape;
}

/* Whether the form has a field for each cell. A file's first such line fixes how many it has. */
static bool is_run_of_cells(const struct form *form)
{
    return *form->between_cells && strcmp(form->row[1], form->between_cells) == 0 &&
           !*form->row[0] && *form->board[0] != '[';
}

/* After a title and a board like 210020000, a grid's row 110 could be one that lost its zeros. */
static bool may_be_number(const struct form *form)
{
    return !*form->row[1] && !*form->between_cells;
}

static const struct form *any_form_to_mix(bool has_title)
{
    const struct form *form = ANY(FORMS);
    while (*form->file[0] || form->grids_only || (is_run_of_cells(form) && form->labelled) ||
           (has_title && may_be_number(form)))
        form = ANY(FORMS);
    return form;
}

TEST(one_file_may_mix_the_forms)
{
    for (int trips = 0; trips < 3000; trips++) {
        struct trip trip;
        begin_trip(&trip, any_small_shape(), FORMS, CODINGS);
        const bool has_title = random_below(&seed, 2);
        if (has_title)
            fprintf(trip.out, "%s\n", *ANY(TITLES));
        bool after_dashes = false;
        for (int i = 0; i < 6; i++) {
            const struct form *form = any_form_to_mix(has_title);
            const struct coding *coding = any_coding(form);
            const bool is_under_dashes = form->board[0][0] == '-' && after_dashes;
            if (is_under_dashes) /* its frame's top would be written just as their empty board */
                form = FORMS;
            while (coding->flag || !suits(form, coding))
                coding = any_coding(form);
            int cells[MAX_CELLS];
            pick_board(trip.dialect.shape, coding, true, cells);
            write_board(trip.out, form, coding, trip.dialect.shape, cells, -1);
            fputs("\n\n", trip.out);
            want(&trip, cells, form->labelled ? "won" : "");
            after_dashes = after_dashes || *coding->cells[0] == '-';
        }
        end_trip(&trip);
    }
    assert_refused_at_most(3);
}

/* Puts the next mark in any empty cell. */
static void play(ttt_shape shape, int *cells, int move)
{
    size_t cell = 0;
    do
        cell = random_below(&seed, (size_t)cell_count(shape));
    while (cells[cell] != TTT_EMPTY);
    cells[cell] = move % 2 ? TTT_O : TTT_X;
}

static bool is_bare_grid(const struct form *form)
{
    return strcmp(form->row[1], "\n") == 0 && !*form->board[0] && !*form->file[0] &&
           !form->grids_only;
}

static const char *any_gap(const struct form *form)
{
    static const char *const rules[] = {"\n--------\n", "\n====================\n",
                                        "\n\n*****\n\n"};
    return is_bare_grid(form) && random_below(&seed, 2) ? *ANY(rules) : form->file[1];
}

TEST(a_game_may_be_shown_move_by_move_from_the_empty_board)
{
    for (int trips = 0; trips < 3000; trips++) {
        const struct form *form = ANY(FORMS);
        const struct coding *coding = any_coding(form);
        if (*coding->cells[0] == '#' && is_run_of_cells(form))
            continue; /* 1,2,3,4,5,6,7,8,9 at the top of a table is its header */
        const char *gap = any_gap(form);
        struct trip trip;
        begin_trip(&trip, any_small_shape(), form, coding);
        int cells[MAX_CELLS] = {TTT_EMPTY};
        for (int move = 0; move < 8; move++) {
            fputs(move ? gap : form->file[0], trip.out);
            write_board(trip.out, form, coding, trip.dialect.shape, cells, -1);
            want(&trip, cells, form->labelled ? "won" : "");
            play(trip.dialect.shape, cells, move);
        }
        fputs(form->file[2], trip.out);
        end_trip(&trip);
    }
    assert_refused_at_most(3);
}

TEST(an_empty_board_that_starts_a_new_form_is_never_skipped)
{
    for (int trips = 0; trips < 3000; trips++) {
        struct trip trip;
        begin_trip(&trip, any_small_shape(), FORMS, CODINGS);
        const struct form *form = NULL;
        const struct coding *coding = NULL;
        for (int i = 0; i < 3; i++) {
            for (bool is_chosen = i == 2; !is_chosen;) { /* a frame of dashes may be a board */
                form = any_form_to_mix(false);
                coding = any_coding(form);
                is_chosen = !coding->flag && (i == 0 || *form->board[0] != '-');
            }
            int cells[MAX_CELLS] = {TTT_EMPTY};
            if (i != 1)
                pick_board(trip.dialect.shape, coding, true, cells);
            write_board(trip.out, form, coding, trip.dialect.shape, cells, -1);
            fputs(i == 1 ? form->file[1] : "\n\n", trip.out);
            want(&trip, cells, form->labelled ? "won" : "");
        }
        end_trip(&trip);
    }
    assert_refused_at_most(40);
}

TEST(each_board_may_have_a_numbered_title)
{
    static const char *const titles[] = {"Game %d\n", "Board %d\n", "After move %d:\n\n",
                                         "[Round %d]\n"};
    for (int trips = 0; trips < 3000; trips++) {
        const struct form *form = any_form_to_mix(true);
        const struct coding *coding = any_coding(form);
        const char *title = *ANY(titles);
        struct trip trip;
        begin_trip(&trip, any_small_shape(), form, coding);
        for (int i = 0; i < 12; i++) {
            int cells[MAX_CELLS];
            pick_board(trip.dialect.shape, coding, true, cells);
            fprintf(trip.out, title, i);
            write_board(trip.out, form, coding, trip.dialect.shape, cells, -1);
            fputs(trips % 2 ? "\n" : "\n\n", trip.out);
            want(&trip, cells, form->labelled ? "won" : "");
        }
        end_trip(&trip);
    }
    assert_refused_at_most(3);
}

struct table_style {
    char separator;
    const char *id; /* what stands before a row's number, or NULL if rows have none */
    size_t first_id;
    bool has_notes;
    const struct coding *coding;
};

static void write_heading(FILE *out, const struct table_style *style)
{
    static const char *const names[] = {"a,b,c,d,e,f,g,h,i", "c1,c2,c3,c4,c5,c6,c7,c8,c9",
                                        "TL,TM,TR,ML,MM,MR,BL,BM,BR"};
    char header[64];
    sprintf(header, "%s%s%s", style->id ? "id," : "", *ANY(names), style->has_notes ? ",note" : "");
    for (size_t titles = random_below(&seed, 3); titles > 0; titles--) {
        fputs(random_below(&seed, 4) ? *ANY(TITLES) : "", out);
        for (const char *comma = header; (comma = strchr(comma + 1, ','));)
            fputc(style->separator, out);
        fputc('\n', out);
    }
    for (const char *c = header; *c; c++)
        fputc(*c == ',' ? style->separator : *c, out);
    fputc('\n', out);
}

static void write_table_row(struct trip *trip, const struct table_style *style, size_t number,
                            const int *cells)
{
    static const struct {
        const char *field, *label;
    } notes[] = {{"", ""},
                 {"", ""},
                 {"nice", "nice"},
                 {"game #1", "game #1"},
                 {"\"close;\tvery, \"\"close\"\"\"", "close;\tvery, \"close\""},
                 {"\"two\nlines\"", "two\nlines"}};
    char id[16] = "";
    if (style->id) {
        sprintf(id, "%s%zu", style->id, style->first_id + number);
        fprintf(trip->out, "%s%c", id, style->separator);
    }
    for (int i = 0; i < 9; i++)
        fprintf(trip->out, "%.*s%s", i > 0, &style->separator, style->coding->cells[cells[i]]);
    const size_t note = style->has_notes ? random_below(&seed, COUNT(notes)) : 0;
    if (style->has_notes)
        fprintf(trip->out, "%c%s", style->separator, notes[note].field);
    fputc('\n', trip->out);
    want(trip, cells, *notes[note].label ? notes[note].label : id);
}

TEST(a_table_may_have_ids_optional_notes_and_padded_titles)
{
    static const char *const ids[] = {NULL, "", "#", "game "};
    static const size_t first_ids[] = {0, 1, 98};
    static const struct coding codings[] = {{NULL, {"", "X", "O"}},
                                            {NULL, {"", "x", "o"}},
                                            {NULL, {"b", "x", "o"}},
                                            {NULL, {"-", "X", "O"}},
                                            {NULL, {"0", "1", "2"}}};
    for (int trips = 0; trips < 3000; trips++) {
        const struct table_style style = {",;\t"[random_below(&seed, 3)], *ANY(ids),
                                          *ANY(first_ids), random_below(&seed, 2), ANY(codings)};
        struct trip trip;
        begin_trip(&trip, CLASSIC, FORMS, style.coding);
        write_heading(trip.out, &style);
        size_t number = 0;
        for (int game = 0; game < 2; game++) {
            int cells[9] = {TTT_EMPTY};
            for (int move = 0; move < 5; move++) {
                write_table_row(&trip, &style, number++, cells);
                play(CLASSIC, cells, move);
            }
        }
        end_trip(&trip);
    }
    assert_refused_at_most(20); /* where cells are blank, the empty board is a blank row */
}

/* A line that may stand between grids, and may also be a row of one. */
static void write_gap(FILE *out, const struct form *form, ttt_shape shape, size_t kind)
{
    for (int column = 0; column < shape.columns; column++) {
        fputs(column ? form->between_cells : "", out);
        if (kind < 3)
            fputs((const char *[]){"", "-", "_"}[kind], out);
        else
            fprintf(out, "%d", column + (int)kind - 3);
    }
    fputc('\n', out);
}

TEST(a_gap_or_heading_between_grids_never_becomes_a_row)
{
    for (int trips = 0; trips < 3000; trips++) {
        const struct form *form = ANY(FORMS);
        while (!is_bare_grid(form))
            form = ANY(FORMS);
        const struct coding *coding = any_coding(form);
        const size_t kind = random_below(&seed, 5);
        if (kind == 0 && strchr(form->between_cells, '|'))
            continue; /* bars with nothing between them are a row, and nobody's gap */
        struct trip trip;
        begin_trip(&trip, any_small_shape(), form, coding);
        const size_t has_first_gap = kind >= 3 || random_below(&seed, 2);
        for (size_t i = 0, boards = 1 + random_below(&seed, 8); i < boards; i++) {
            int cells[MAX_CELLS];
            if (i || has_first_gap)
                write_gap(trip.out, form, trip.dialect.shape, kind);
            pick_board(trip.dialect.shape, coding, true, cells);
            write_board(trip.out, form, coding, trip.dialect.shape, cells, -1);
            fputc('\n', trip.out);
            want(&trip, cells, "");
        }
        end_trip(&trip);
    }
    assert_refused_at_most(65);
}

TEST(a_run_of_grids_may_be_longer_than_the_lines_that_are_held)
{
    for (const struct form *form = FORMS; form < FORMS + COUNT(FORMS); form++) {
        const bool is_tall = strchr(form->row[0], '@');
        if (!strchr(form->row[1], '\n') || strchr(form->board[0], '@') || is_tall || *form->file[0])
            continue;
        struct trip trip;
        const struct coding *coding = form->grids_only ? any_coding(form) : &CODINGS[1];
        begin_trip(&trip, any_small_shape(), form, coding);
        for (int i = 0; i < 1000; i++) {
            int cells[MAX_CELLS];
            pick_board(trip.dialect.shape, coding, true, cells);
            write_board(trip.out, form, coding, trip.dialect.shape, cells, -1);
            fputc('\n', trip.out);
            want(&trip, cells, form->labelled ? "won" : "");
        }
        end_trip(&trip);
    }
    assert_refused_at_most(0);
}

/* Boards of another size are read as 3x3. */
TEST(a_size_that_is_named_is_true)
{
    int named = 0;
    for (int trips = 0; trips < 3000; trips++) {
        const struct form *form = ANY(FORMS);
        const struct coding *coding = any_coding(form);
        const ttt_shape shape =
            *ANY(((const ttt_shape[]){{4, 4, 4}, {6, 7, 4}, {5, 5, 4}, {15, 15, 5}}));
        if (*coding->cells[0] == '#' && cell_count(shape) > 99)
            continue; /* a cell's number, such as 100, is then a whole row at 3x3 */
        struct trip trip;
        begin_trip(&trip, shape, form, coding);
        write_file(&trip, form, coding, false);
        fclose(trip.out);
        fclose(trip.wanted);
        trip.dialect.shape = CLASSIC;
        const struct transcript got = transcribe(&trip.dialect, span_of(trip.text.text), WHOLE);
        const struct phrase size = phrase("looks like %dx%d,", shape.rows, shape.columns);
        for (const char *hint = got.errors; (hint = strstr(hint, "looks like")); hint++, named++) {
            if (!span_starts(span_of(hint), size.text))
                fail_msg("%s\n%s", got.errors, trip.text.text);
        }
        if (!strstr(got.records, "error"))
            fail_msg("%s\n%s", got.records, trip.text.text);
        free_transcript(got);
        free(trip.text.text);
        free(trip.records.text);
    }
    assert_true(named > 1000);
}

TEST(the_fast_path_gives_the_same_records_and_messages)
{
    static const char *const others[] = {"\n",
                                         "# a remark\n",
                                         "---------\n",
                                         "XXO\n",
                                         "001-013-210\n",
                                         "001-012-210,won\n",
                                         "001-012-210\r",
                                         "[\n"};
    for (int trips = 0; trips < 300; trips++) {
        struct buffer text;
        FILE *out = open_memstream(&text.text, &text.length);
        const struct dialect dialect = {.shape = *ANY(SHAPES)};
        for (int i = 0; i < 100; i++) {
            int cells[MAX_CELLS];
            pick_board(dialect.shape, CODINGS, false, cells);
            write_board(out, FORMS, CODINGS, dialect.shape, cells,
                        random_below(&seed, 20) ? -1 : 1);
            fputs(random_below(&seed, 4) ? "\n" : "\r\n", out);
            fputs(random_below(&seed, 20) ? "" : *ANY(others), out);
        }
        fclose(out);
        const struct span input = {text.text, text.length};
        const struct transcript without = transcribe(&dialect, input, WHOLE);
        const struct transcript with = transcribe(&dialect, input, seed);
        assert_string_equal(with.records, without.records);
        assert_string_equal(with.errors, without.errors);
        free_transcript(with);
        free_transcript(without);
        free(text.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_come_back_the_same),
        cmocka_unit_test(a_damaged_cell_costs_its_own_record_and_no_other),
        cmocka_unit_test(a_damaged_line_gives_errors_or_the_board_as_written),
        cmocka_unit_test(one_file_may_mix_the_forms),
        cmocka_unit_test(a_game_may_be_shown_move_by_move_from_the_empty_board),
        cmocka_unit_test(an_empty_board_that_starts_a_new_form_is_never_skipped),
        cmocka_unit_test(each_board_may_have_a_numbered_title),
        cmocka_unit_test(a_table_may_have_ids_optional_notes_and_padded_titles),
        cmocka_unit_test(a_gap_or_heading_between_grids_never_becomes_a_row),
        cmocka_unit_test(a_run_of_grids_may_be_longer_than_the_lines_that_are_held),
        cmocka_unit_test(a_size_that_is_named_is_true),
        cmocka_unit_test(the_fast_path_gives_the_same_records_and_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
