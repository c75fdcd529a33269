/* Random tables with good, empty and damaged rows. No row's answer may depend on where it stands.
 */
#include "support.h"

#include "tool/input/transcribe.h"

static uint64_t seed = 7;
#define ANY(array) ((array)[random_below(&seed, COUNT(array))])

/* A comma stands for the table's separator, a colon for a comma, and each ? for a cell. */
static const struct columns {
    const char *names, *board;
} COLUMNS[] = {
    {"a,b,c,d,e,f,g,h,i", "?,?,?,?,?,?,?,?,?"},
    {"TL,TM,TR,ML,MM,MR,BL,BM,BR", "?,?,?,?,?,?,?,?,?"},
    {"un,deux,trois,quatre,cinq,six,sept,huit,neuf", "?,?,?,?,?,?,?,?,?"},
    {"first,second,third", "???,???,???"},
    {"board", "?????????"},
    {"Board", "?\?\?/?\?\?/???"},
    {"board", "???|???|???"},
    {"position", "?????????"},
    {"position", "\"[[?:?:?]:[?:?:?]:[?:?:?]]\""},
    {"board", "[[?:?:?]:[?:?:?]:[?:?:?]]"},
};

struct table {
    struct columns columns;
    char separator;
    const char *marks; /* empty, X and O. A space is an empty field */
    const char *id;    /* what stands before a row's number, or NULL */
    bool has_notes;
};

enum row_kind { GOOD, FULL, EMPTY, BAD_CELL, OTHER_MARKS, SHORT, WORDS, KINDS };

struct row {
    enum row_kind kind;
    char text[160], flat[TTT_FLAT_SIZE];
};

static struct table any_table(void)
{
    static const char *const marks[] = {"012", "bxo", ".XO", "-XO", "_xo", " XO"};
    static const char *const ids[] = {NULL, "", "#", "game ", "ann"};
    for (;;) {
        const struct table table = {ANY(COLUMNS), ",;\t|"[random_below(&seed, 4)], ANY(marks),
                                    ANY(ids), random_below(&seed, 2)};
        const bool has_bars_between_rows =
            strchr(table.columns.board, '|') || strcmp(table.columns.board, "???,???,???") == 0;
        const bool is_one_column = !table.id && !table.has_notes;
        if ((*table.marks != ' ' || strstr(table.columns.board, "?,?,")) &&
            !(table.separator == '|' && has_bars_between_rows) &&
            !(is_one_column && strcmp(table.columns.names, "position") == 0))
            return table;
    }
}

static char *put(char *end, const struct table *table, const char *text)
{
    const char *separator = table->separator == '|' ? " | " : (char[]){table->separator, '\0'};
    *end = '\0';
    for (; *text; text++)
        end = stpcpy(end, *text == ',' ? separator : *text == ':' ? "," : (char[]){*text, '\0'});
    return end;
}

static char *put_board(char *end, const struct table *table, struct row *row)
{
    int cells[9] = {0};
    for (int i = 0; i < 9 && row->kind != EMPTY; i++)
        cells[i] = row->kind == FULL ? 1 + i % 2 : (int)random_below(&seed, 3);
    if (row->kind != EMPTY && row->kind != FULL) {
        cells[random_below(&seed, 4)] = TTT_X;
        cells[4 + random_below(&seed, 5)] = TTT_EMPTY;
    }
    ttt_flatten(CLASSIC, cells, row->flat, sizeof row->flat);

    const int bad_cell = row->kind == BAD_CELL ? 1 + (int)random_below(&seed, 7) : -1;
    const int last = row->kind == SHORT ? 2 + (int)random_below(&seed, 4) : 10;
    int i = 0;
    for (const char *c = table->columns.board; *c && i < last; c++) {
        char text[4] = {*c};
        if (*c == '?') {
            *text = (char)(i == bad_cell ? 'z' : table->marks[cells[i]]);
            if (row->kind == OTHER_MARKS && cells[i])
                strcpy(text, cells[i] == TTT_X ? "\u00D7" : "\u25CB");
            i++;
        }
        end = put(end, table, *text == ' ' ? "" : text);
    }
    return end;
}

static struct row any_row(const struct table *table, int number)
{
    static const char *const words[] = {"#NAME?", "n/a", "not played", "NA"};
    static const char *const notes[] = {",", ",nice", ",\"close: very\"", ",#2"};
    struct row row = {(enum row_kind)random_below(&seed, KINDS)};
    if (row.kind == SHORT && *table->columns.board == '"')
        row.kind = WORDS; /* an open quote would join the next row to it */
    char *end = row.text;
    if (table->id)
        end = put(end, table, phrase("%s%d,", table->id, number).text);
    end = row.kind == WORDS ? put(end, table, ANY(words)) : put_board(end, table, &row);
    put(end, table, table->has_notes ? ANY(notes) : "");
    return row;
}

enum { ROWS = 6 };

/* Gives each row its record, and returns the text that was read. */
static char *read_rows(const struct table *table, const struct row *rows, const int *order,
                       char records[ROWS][64])
{
    static char text[2000];
    char *end = put(text, table, random_below(&seed, 2) ? "Games\n\n" : "");
    const bool is_markdown = table->separator == '|';
    end = put(end, table, is_markdown ? "| " : "");
    end = put(end, table, table->id ? "id," : "");
    end = put(end, table, table->columns.names);
    end = put(end, table, table->has_notes ? ",note" : "");
    end = put(end, table, is_markdown ? " |\n|---|\n" : "\n");
    for (int i = 0; i < ROWS; i++)
        end += sprintf(end, is_markdown ? "| %s |\n" : "%s\n", rows[order[i]].text);

    const struct transcript got =
        transcribe(&(struct dialect){.shape = CLASSIC}, span_of(text), seed);
    int count = 0;
    for (char *word = strtok(got.records, " "); word; word = strtok(NULL, " ")) {
        const bool is_record = strcmp(word, "error") == 0 || strspn(word, "012-") == 11;
        if (is_record && count++ < ROWS)
            snprintf(records[order[count - 1]], 64, "%s", word);
    }
    if (count != ROWS)
        fail_msg("%d records from:\n%s%s", count, text, got.errors);
    free_transcript(got);
    return text;
}

/* A blank row is skipped, and so is a drawn line that does not have a board's cells. */
static bool may_be_skipped(const struct row *row)
{
    return span_is_all(span_of(row->text),
                       row->kind == SHORT || strchr(row->text, '|') ? ",;\t |-_" : ",;\t");
}

TEST(under_a_header_each_row_has_one_record_in_any_order)
{
    int good = 0;
    int refused = 0;
    for (int tables = 0; tables < 20000; tables++) {
        const struct table table = any_table();
        struct row rows[ROWS];
        int order[ROWS];
        for (int i = 0; i < ROWS; i++) {
            do
                rows[i] = any_row(&table, i);
            while (may_be_skipped(&rows[i]) || (i == ROWS - 1 && rows[i].kind > FULL));
            order[i] = i;
        }

        char first[ROWS][64];
        const char *text = read_rows(&table, rows, order, first);
        for (int i = 0; i < ROWS; i++) {
            const bool is_error = strcmp(first[i], "error") == 0;
            if (!is_error && (rows[i].kind > EMPTY || strncmp(first[i], rows[i].flat, 11) != 0))
                fail_msg("row %d gave %s in:\n%s", i, first[i], text);
            good += rows[i].kind < EMPTY;
            refused += rows[i].kind < EMPTY && is_error;
        }

        for (int shuffles = 0; shuffles < 3; shuffles++) {
            for (int i = 0; i < ROWS; i++) {
                const size_t j = random_below(&seed, (size_t)i + 1);
                order[i] = order[j];
                order[j] = i;
            }
            char again[ROWS][64];
            text = read_rows(&table, rows, order, again);
            for (int i = 0; i < ROWS; i++) {
                if (strcmp(again[i], first[i]) != 0)
                    fail_msg("'%s' gave %s, and then %s in:\n%s", rows[i].text, first[i], again[i],
                             text);
            }
        }
    }
    print_message("%d of %d good rows were refused\n", refused, good);
    assert_true(100 * refused <= 3 * good);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_a_header_each_row_has_one_record_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
