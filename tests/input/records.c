/* Inputs that are awkward, damaged or ambiguous, one a line. tests/forms has the ordinary ones. */
#include "support.h"

#include "input/transcribe.h"

#define A "001-012-210"
#define B "112-212-021"
#define EMPTY "000-000-000"
#define ARRAY_A "[[0,0,1],[0,1,2],[2,1,0]]"
#define ARRAY_B "[[1,1,2],[2,1,2],[0,2,1]]"
#define RUN_A "b,b,x,b,x,o,o,x,b"
#define RUN_B "x,x,o,o,x,o,b,o,x"
#define GRID_A "..X\n.XO\nOX.\n"
#define GRID_B "XXO\nOXO\n.OX\n"

struct sample {
    const char *input, *records;
    const char *error; /* part of a message, if one matters */
    const char *marks;
    int from, to;
};

static void read_all(const struct sample *samples, size_t count)
{
    int failures = 0;
    for (const struct sample *s = samples; s < samples + count; s++) {
        struct dialect dialect = {.shape = CLASSIC, .from = s->from, .to = s->to};
        assert_true(!s->marks || parse_marks(s->marks, &dialect.marks));
        for (uint64_t seed = 0; seed < 2; seed++) {
            struct transcript got = transcribe(&dialect, span_of(s->input), seed);
            if (strcmp(got.records, s->records) != 0 ||
                (s->error && !strstr(got.errors, s->error))) {
                print_error("%s\ngives: %s\n%s\n", s->input, got.records, got.errors);
                failures++;
            }
            free_transcript(got);
        }
    }
    assert_int_equal(failures, 0);
}

TEST(arrays_in_source_code)
{
    static const struct sample samples[] = {
        {"((0,0,1),(0,1,2),(2,1,0))", A},
        {"b = ((0, 0, 1), (0, 1, 2), (2, 1, 0))", A},
        {"np.array(((0,0,1),(0,1,2),(2,1,0)))", A},
        {"np.array(" ARRAY_A ", dtype=int8)", A},
        {"b = np.array(\n  " ARRAY_A "\n)\n", A},
        {"array([['', '', 'X'],\n ['', 'X', 'O'],\n ['O', 'X', '']], dtype='<U1')", A},
        {"let b: [[i32; 3]; 3] = " ARRAY_A ";", A},
        {"vec![vec![0,0,1], vec![0,1,2], vec![2,1,0]]", A},
        {"int[][] b = new int[][] {{0,0,1},{0,1,2},{2,1,0}};", A},
        {"b := [3][3]int{{0,0,1},{0,1,2},{2,1,0}}", A},
        {A "\nint b[3][3] =\n{ /* top [\n */ {1,1,2}, {2,1,2}, # ]\n{0,2,1} };", A " " B},
        {"a = " ARRAY_A "; b = " ARRAY_B, A " " B},
        {"assertEquals(isSolved(" ARRAY_A "), -1);", A "=-1"},
        {ARRAY_A " => -1\n" ARRAY_B ": 1", A "=-1 " B "=1"},
        {"[[" ARRAY_A ", -1], [" ARRAY_B ", \"won\"]]", A "=-1 " B "=won"},
        {"[0 0 1; 0 1 2; 2 1 0]", A},
        {"[' ', ' ', 'X']\n[' ', 'X', 'O']\n['O', 'X', ' ']\n", A},
        {"[\"" A "\"]\n[" A ", " B "]", A " " A " " B},
        {"boards = [\"" A "\", \"" B "\", \"" A "\"]", A " " B " " A},
        {"[\n\"" A "\",\n\"" B "\"\n]", A " " B},
        {"[\n0,0,1,\n0,1,2,\n2,1,0\n]", A},
        {"[[\"  X\",\" XO\",\"OX \"],[\"XXO\",\"OXO\",\" OX\"]]", A " " B},
        {"id,board,result\n7,\"" ARRAY_A "\",-1\n", A "=-1"},
        {"[[[[[[" ARRAY_A "]]]]]]", A},
    };
    read_all(samples, COUNT(samples));
}

TEST(damaged_arrays_keep_their_place)
{
    static const struct sample samples[] = {
        {"[" ARRAY_A ",[[0,0,1],[0,z,2],[2,1,0]]," ARRAY_B "]", A " error " B, "1:40: 'z'"},
        {"[[[0,0,1],[0,1,2]]," ARRAY_B "]", "error " B, "2x3"},
        {"[[0,0,1,0,1,2,2,1],[1,1,2,2,1,2,0,2,1]]", "error " B},
        {"[[\"XX\",\"O\",\"X\"],[\"X\",\"O\",\"X\"],[\"X\",\"O\",\"X\"]]\n" B, "error " B},
        {"[\"001-012-21\",\"" B "\",\"001-013-210\",7,\"" A "\"]", "error " B " error error " A},
        {"[\"XOO\",\"X\",\"X\"]\n" B, "error " B},
        {"[[0,0,1],[0,1,2],\n" ARRAY_B "\n" ARRAY_A, "error " B " " A, "1:1: this bracket"},
        {"[[0,0,1],[0,1\n" ARRAY_B, "error " B},
        {"[[0,0,1],[0,1,2],[2,1,0]\n" RUN_B, "error " B},
        {"[0,0,1,0,1\n" B, "error " B},
        {"[[[0,0,1],[0,1,2],[2,1,0]," ARRAY_B "]", "error " B},
        {"[" ARRAY_A ",", A " error", "never closed"},
        {"[[0,0,1],7,[0,1,2],[2,1,0]]", "error", "not in a row"},
        {"[0,,0,1,0,1,2,2,1]", "error"},
        {"[0 0 1 0; 1 2; 2 1 0]", "error"},
        {"[0,0,1]\n[0,1,2]\n" ARRAY_B, "error " B},
        {"[]\n" B, "error " B},
        {"[[1,1,1,1],[2,2,2,0],[0,0,0,0],[0,0,0,0]]", "error", "looks like 4x4"},
        {"[\"XXXX\",\"OOO.\",\"....\",\"....\"]", "error", "looks like 4x4"},
        {"[[[[[[[" ARRAY_A "]]]]]]]\n" B, "error " B, "limit of 8"},
        {"[[[[[[[[[[\n" ARRAY_B, "error " B},
        {"{\n  \"board\": " ARRAY_A "\n}\n" B, "error " B, "jq"},
        {"[{\"board\": " ARRAY_A "}, {\"board\": " ARRAY_B "}]", "error", "jq"},
        {ARRAY_A " /* and\n" B, A " error", "never closed"},
    };
    read_all(samples, COUNT(samples));
}

TEST(boards_on_one_line)
{
    static const struct sample samples[] = {
        {"..X / .XO / OX.\n0,0,1;0,1,2;2,1,0\n0 0 1 | 0 1 2 | 2 1 0", A " " A " " A},
        {"  X/ XO/OX \n  X| XO|OX \n\"  X XOOX \"\n\"  X\",\" XO\",\"OX \"", A " " A " " A " " A},
        {"XXO, OXO, OX", "error"},
        {"XXO/OXO/OX", "error"},
        {"0, 0, 0, -1, 0, 0, -1, 0, 0", "000-200-200", NULL, "1,-1,0"},
        {"01-012-21", "error"},
        {"..X/_XO/OX.", "error", "1:5: '_' is a second spelling"},
        {A "\n   \n   \n   \n" B, A " " B},
        {A "\n   \n" GRID_B, A " " B},
        {A "\n-----------\n_________\n--------\n----\n" B, A " " EMPTY " " EMPTY " error " B},
        {A "// a\n" B "#b\n# " A "\n#" B "\n/* " A " */", A " " B},
        {A " " B, "error", "--columns"},
        {A " (X) [1]\n" B " [1, 2]", A "=[1] " B "=2]"},
        {"..X .XO OX. open\nXXO OXO .OX", A "=open " B},
        {"```text\n" A "\n```\n", A},
        {"\uFEFF" A "\n\uFEFF" B "\n\x1A", A " " B},
        {"110-110-100\n1 -1 0 0 0 0 0 0 0", "110-110-100 120-000-000", NULL, "1,-1,0"},
        {"#O./.../...\n", "120-000-000", NULL, "#,O,."},
        {A, "error", NULL, "R,Y,."},
    };
    read_all(samples, COUNT(samples));
}

TEST(tables)
{
    static const struct sample samples[] = {
        {"#1," RUN_A "\n@ann," RUN_B "\n# a, remark\n", A "=#1 " B "=@ann"},
        {"#1," RUN_A "\n#2,x,x,z,o,x,o,b,o,x\n", A "=#1 error"},
        {"#1," A "\n#2,112-212-02\n#3 " B, A "=#1 error " B "=#3"},
        {RUN_A ",no\n#" RUN_B ",yes\n", A "=no"},
        {"Game #1," RUN_A "\nhttp://a.example," RUN_B, A "=Game #1 " B "=http://a.example"},
        {RUN_A ",C#\n" RUN_B ",\"say \"\"hi\"\" # (1, 2)\" # a remark",
         A "=C# " B "=say \"hi\" # (1, 2)"},
        {RUN_A ",caf\xE9", A "=caf\xE9"},
        {"| id | board |\n|---|---|\n| 1 | " A " |\n| 2 | " B " |", A "=1 " B "=2"},
        {"| x | x | o | o | x | o | x | o | x |", "112-212-121"},
        {"x x o o x o b o x\twon", B "=won"},
        {"\t\tx\t\tx\to\to\tx\t\n\t\t\t\t\t\t\t\t\n\t\t\n", A " " EMPTY},
        {",,,,,,,,\n,,,,,,,,,\n,,x,,x,o,o,x,", EMPTY " " A},
        {"0,,,,,,,,,,open\n1,,,x,,x,o,o,x,,open", EMPTY "=open " A "=open"},
        {"7," RUN_A "\nTotal,,,,,,,,,", A "=7 error"},
        {A ",,,,,,,,,,,", A},
        {"| - | - | - | - | - | - | - | - | - |", EMPTY},
        {RUN_A "\n,,,,,,,,", A " " EMPTY},
        {RUN_A ",no\n,,,,,,,,", A "=no"},
        {"x,x,x,,,,,,\n", "111-000-000"},
        {RUN_A ",no\n\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"", A "=no"},
        {"\"[a, b, c]\"," RUN_A, A "=[a, b, c]"},
        {A ",\"two\nlines\"\n" B, A "=\"two error " B, "unmatched"},
        {"x,x,o,o,x,o,x,o,x,,,", "112-212-121"},
        {RUN_A ",no\n" RUN_B, A "=no error", "9 fields"},
        {"7,0,0,1,0,1,2,2,1,0,-1\n1,1,1,2,2,1,2,0,2,1,1", A "=-1 " B "=1"},
        {"1,1,2,2,1,2,0,2,1,1\nz,1,2,0,2,1,2,1,0,0", "error error", "--columns"},
        {"0,0,1,0,1,2,2,1,0,1\n1,1,2,2,1,2,0,2,1", A "=1 error", NULL, NULL, 1, 9},
        {"a,b\n" A "," B "\nnothing", B "=" A " error", "--columns", NULL, 2, 2},
        {"100,001,012,210", A "=100", NULL, NULL, 2, 4},
        {"1,.,.,X\n2,.,X,O\n3,O,X,.", A, NULL, NULL, 2, 4},
        {"x,x,o,o,x,o,b,o,x,x,x,o,o,b,b,b", "error", "--size"},
    };
    read_all(samples, COUNT(samples));
}

TEST(grids)
{
    static const struct sample samples[] = {
        {"  ..X\n  .XO\n  OX.\n\t"
         "XXO\n\tOXO\n\t.OX",
         A " " B},
        {" XXO\n OXO\n OX\n", "error", "spaces"},
        {"X X O\nO X\n. O X\n", "error"},
        {"---------\n|     X |\n|   X O |\n| O X   |\n---------\n---------\n| X X O |\n| O X O "
         "|\n|   O X |\n---------\n",
         A " " B},
        {"+-+-+-+\n| | |X|\n+-+-+-+\n| |X|O|\n+-+-+-+\n|O|X| |\n+-+-+-+\n", A},
        {"   |   | X\n-----------\n   | X | O\n-----------\n O | X |\n", A},
        {"| . | . | X |\n|---|---|---|\n| . | X | O |\n| O | X | . |\n", A},
        {"     |     |\n  X  |  O  |  X\n_____|_____|_____\n     |     |\n", "error", "one line"},
        {".\u00A0.\u00A0X\n.\u00A0X\u00A0O\nO\u00A0X\u00A0.", A},
        {"..X # top\n# a remark\n.XO\n   # another\nOX.", A},
        {GRID_A "   \n" GRID_B, A " " B},
        {"0,0,1\n0,1,2\n2,1,0\n,,\n,,\n1,1,2\n2,1,2\n0,2,1\n,,\n", A " " B},
        {"Games,,\n,,\nX,X,O\nO,X,O\n,O,X\n", B},
        {"A,B,C\n,,\n,X,\n,,\n", "000-010-000"},
        {"X\nXOO\nOXX\n" GRID_B, "error " B},
        {GRID_A "zXO\nOXO\n.OX\n" GRID_A, A " error " A},
        {"XXO\nOXO\n" A, "error " A},
        {"013\n012\n210\n112\n212\n021\n", "error " B},
        {"XXXX\nOOO.\n....\n....\n\n" GRID_B, "error " B, "looks like 4x4"},
        {". . . . . . .\n. . . X . . .\n. . X O . . .\n. X O O . . .\n", "error", "looks like 4x7"},
        {"❌❌⭕\n⭕❌⭕\n⬜⭕❌\n", "error", "U+274C"},
    };
    read_all(samples, COUNT(samples));
}

TEST(titles_and_what_only_looks_like_one)
{
    static const struct sample samples[] = {
        {"", ""},
        {"\n  \n", ""},
        {"# nothing\n", "error", "no board"},
        {"Tic-tac-toe\n===========\nEndgames (x, o, b) [draft]\n--------\n" A, A},
        {"Exported 2024-03-05\nRound,1,,,,,,,,\n" A, A},
        {"Results [spring, summer, autumn]\n" A, A},
        {"XXXXOOO.........\nXXXXOOO.........\n", "error error", "looks like 4x4"},
        {"2021-10-12\nDate,2021-10-12 10:00\nExported 2020-12-12\n" A, A},
        {"01\n012\n210\n112\n212\n021\n", "error " B},
        {"7,OOX-OX--XX-zwon\n" B, "error " B},
        {"7,XX----O--9--,won\n" B, "error " B},
        {"== Boards ==\n-- Boards --\n" B, B},
        {"9\"OOX\", \"XO-\", \"-O-\"]\n" B, "error " B},
        {"464\n" GRID_A, A},
        {"150\n" GRID_A GRID_B, A " " B},
        {"150\n" A, A},
        {"12\n001\n012\n210\n", A},
        {"100\n" A, "error " A},
        {"X vs O\n" GRID_A GRID_B, "error " A " " B},
        {A "\nThe end\n" B, A " error " B},
        {"001013210\n" B, "error " B},
        {"00101221\n" B, "error " B},
        {"1,001-012-21,quick\n2," B ",slow", "error " B "=slow"},
        {"ХОХ/ХОО/ОХХ\n" B, "error " B, "U+0425"},
        {"R,Y,R,R,Y,Y,Y,R,R,won\n" B, "error " B, "--marks"},
        {",,z,,x,,,,\n" B, "error " B},
        {A "\n001-0\x01"
           "2-210\n" B,
         A " error " B, "\\x01"},
        {"PK\x03\x04\n" A, "error", "binary"},
    };
    read_all(samples, COUNT(samples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_in_source_code),
        cmocka_unit_test(damaged_arrays_keep_their_place),
        cmocka_unit_test(boards_on_one_line),
        cmocka_unit_test(tables),
        cmocka_unit_test(grids),
        cmocka_unit_test(titles_and_what_only_looks_like_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
