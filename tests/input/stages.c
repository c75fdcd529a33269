/* Each stage of the reader by itself. */
#include "support.h"

#include "input/bytes.h"
#include "input/cut.h"
#include "input/lines.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        (literal), sizeof(literal) - 1                                                             \
    }

static void append(char *list, struct span text, const char *end)
{
    sprintf(list + strlen(list), "%.*s%s", (int)text.length, text.text, end);
}

TEST(bytes_become_utf8_one_at_a_time)
{
    static const struct {
        struct span bytes;
        const char *text;
    } cases[] = {{BYTES("XO\xE9"), "XO\xE9"},
                 {BYTES("\xFF\xFEX\0\xE9\0\x4C\x27"), "Xé❌"},
                 {BYTES("\xFE\xFF\0X\xD8\x3D\xDD\x34"), "X🔴"},
                 {BYTES("\xFF\xFE\x3D\xD8X\0\x34\xDD"), "\uFFFDX\uFFFD"},
                 {BYTES("\xFF\xFEX\0O"), "X\uFFFD"},
                 {BYTES("\xFFxo"), "\xFFxo"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct decoder decoder = {0};
        char text[64] = "";
        for (size_t j = 0; j < cases[i].bytes.length; j++)
            append(text, decode(&decoder, &(struct span){cases[i].bytes.text + j, 1}), "");
        append(text, decode_end(&decoder), "");
        assert_string_equal(text, cases[i].text);
    }
}

TEST(lines_end_in_three_ways_or_not_at_all)
{
    static struct lines lines;
    struct span text = span_of("\uFEFFa\nb\r\nc\r\r\nd");
    struct line line = {.number = 0};
    char list[64] = "";
    while (text.length) {
        if (next_line(&lines, &text, &line))
            append(list, line.text, "|");
    }
    assert_true(last_line(&lines, &line));
    append(list, line.text, "");
    assert_string_equal(list, "a|b|c||d");
    assert_int_equal(line.number, 5);
    assert_false(last_line(&lines, &line));
}

TEST(fields_respect_quotes_and_padding)
{
    static const struct {
        const char *line;
        char separator;
        const char *fields;
    } cases[] = {{"a, b ,,", ',', "a|b|||"},         {" \"a,b\" ,' c'", ',', "a,b| c|"},
                 {"\"a\"\"b\";c", ';', "a\"\"b|c|"}, {"'tis,Ann's,x", ',', "'tis|Ann's|x|"},
                 {"  a   \"b c\" ", ' ', "a|b c|"},  {"\t\"a\"\t", '\t', "|a||"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char list[64] = "";
        struct fields fields = split(span_of(cases[i].line), cases[i].separator);
        for (struct field field; next_field(&fields, &field);)
            append(list, field.value, "|");
        assert_string_equal(list, cases[i].fields);
    }
}

TEST(rows_are_cut_in_the_way_that_gives_most_marks)
{
    static const char *const cases[][2] = {
        {"XO ", "X|O| |"},    {"  XO. ", "X|O|.|"}, {"X, z ,O", "X|z|O|"}, {"| X     |", "X| | |"},
        {"   |X  |", "|X||"}, {"|X  |", "X| | |"},  {"X,O,X,,", "X|O|X|"}, {"XO", ""},
        {"  X O", ""},        {"1.0", ""},          {",O,X,", ""}};
    static struct cut cut;
    for (size_t i = 0; i < COUNT(cases); i++) {
        char list[64] = "";
        const bool fits = cut_row(&(struct dialect){.shape = CLASSIC}, span_of(cases[i][0]), &cut);
        for (int cell = 0; fits && cell < cut.count; cell++)
            append(list, cut.cells[cell], "|");
        assert_string_equal(list, cases[i][1]);
    }
}

TEST(marks_are_digits_letters_or_as_named)
{
    static const struct {
        const char *marks, *text;
        int cell;
    } cases[] = {{NULL, "1.", 1},        {NULL, "2.00", 2},       {NULL, "0.000e+00", 0},
                 {NULL, "10", NO_MARK},  {NULL, "1.5", NO_MARK},  {NULL, "-1", NO_MARK},
                 {NULL, "o", 2},         {NULL, "NULL", 0},       {NULL, "", 0},
                 {NULL, " X", NO_MARK},  {"1,-1,0", "-1.0", 2},   {"R,Y,.", "y", 2},
                 {"R,Y,.", "", NO_MARK}, {"R,Y,.", "1", NO_MARK}, {"x,X, ", "x", 1},
                 {"x,X, ", "X", 2},      {"x,X, ", "", 0},        {"❌,⭕,⬜", "⭕\uFE0F", 2}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct marks marks = {0};
        assert_true(!cases[i].marks || parse_marks(cases[i].marks, &marks));
        assert_int_equal(read_mark(&marks, span_of(cases[i].text)).cell, cases[i].cell);
    }
    static const char *const refused[] = {"", "X,O", "X,O,.,-", "X,X,.", ",O,.", "1,1.0,0"};
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_false(parse_marks(refused[i], &(struct marks){0}));
}

TEST(quoted_text_is_safe_for_a_terminal)
{
    assert_string_equal(quote(span_of("é\033[2J\t\xC0\xAF\xED\xA0\x80\xC2\x9B\xE2")).text,
                        "'é\\x1B[2J\\t\\xC0\\xAF\\xED\\xA0\\x80\\u009B\\xE2'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_become_utf8_one_at_a_time),
        cmocka_unit_test(lines_end_in_three_ways_or_not_at_all),
        cmocka_unit_test(fields_respect_quotes_and_padding),
        cmocka_unit_test(rows_are_cut_in_the_way_that_gives_most_marks),
        cmocka_unit_test(marks_are_digits_letters_or_as_named),
        cmocka_unit_test(quoted_text_is_safe_for_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
