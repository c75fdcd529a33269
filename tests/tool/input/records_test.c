/* Inputs that are awkward, damaged or ambiguous, one a line. forms/ has the ordinary ones. */
#include "support.h"

#include "tool/input/transcribe.h"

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
    const char *error; /* part of a message or a note, if one matters */
    const char *marks;
    int from, to, form;
};

static void read_all(const struct sample *samples, size_t count)
{
    int failures = 0;
    for (const struct sample *s = samples; s < samples + count; s++) {
        struct dialect dialect = {.shape = CLASSIC, .from = s->from, .to = s->to, .input = s->form};
        assert_true(!s->marks || parse_marks(s->marks, dialect.marks));
        for (uint64_t seed = WHOLE; seed <= BYTE_BY_BYTE; seed++) {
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
        {"[[[0,0,1],[0,1,2]]," ARRAY_B "]", "error " B, "2 rows of 3"},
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
        {"..X / .XO / OX.\n0,0,1;0,1,2;2,1,0\n0 0 1|0 1 2|2 1 0\n..X, .XO, OX.",
         A " " A " " A " " A},
        {"  X/ XO/OX \n  X| XO|OX \n\"  X XOOX \"\n\"  X\",\" XO\",\"OX \"", A " " A " " A " " A},
        {"\"X O X    \"\n\"X O   X  \"\n\"  O X X  \"", "102-010-000 102-000-100 002-010-100"},
        {"XXO, OXO, OX", "error"},
        {"XXO/OXO/OX", "error"},
        {"0, 0, 0, -1, 0, 0, -1, 0, 0", "000-200-200", NULL, "1,-1,0"},
        {"01-012-21", "error"},
        {"..X/_XO/OX.", "error", "1:5: digits are mixed with letters here, or two"},
        {A "\n   \n   \n   \n" B, A " error " B, "blank rows"},
        {A "\n   \n" GRID_B, A " " B},
        {A "\n-----------\n_________\n--------\n----\n" B, A " " B, "note: skipped"},
        {A "// a\n" B "#b\n# " A "\n#" B "\n/* " A " */", A " " B},
        {A " " B, "error", "--columns"},
        {A " (X) [1]\n" B " [1, 2]", A "=[1] " B "=2]"},
        {"..X .XO OX. open\nXXO OXO .OX", A "=open " B},
        {"```text\n" A "\n```\n", A},
        {"\uFEFF" A "\n\uFEFF" B "\n\x1A", A " " B " error"},
        {"110-110-100\n1 -1 0 0 0 0 0 0 0", "110-110-100 120-000-000", NULL, "1,-1,0"},
        {"#O./.../...\n", "120-000-000", NULL, "#,O,."},
        {A, "error", NULL, "R,Y,."},
    };
    read_all(samples, COUNT(samples));
}

TEST(tables)
{
    static const struct sample samples[] = {
        {",1,2,2,1,2,0,2,1,1\n0,0,1,0,1,2,2,1,0,0\n", "122-120-211 error", "--columns"},
        {"start,0,0,1,0,1,2,2,1,0\n7,0,0,1,0,1,2,2,1,0\n1,0,0,1,0,1,2,2,1,0\n",
         A "=start " A "=7 " A "=1"},
        {"#1," RUN_A "\n@ann," RUN_B "\n# a, remark\n", A "=#1 " B "=@ann"},
        {"#1," RUN_A "\n#2,x,x,z,o,x,o,b,o,x\n", A "=#1 error"},
        {"#1," A "\n#2,112-212-02\n#3 " B, A "=#1 error " B "=#3"},
        {RUN_A ",no\n#" RUN_B ",yes\n", A "=no"},
        {"Game #1," RUN_A "\nhttp://a.example," RUN_B, A "=Game #1 " B "=http://a.example"},
        {RUN_A ",C#\n" RUN_B ",\"say \"\"hi\"\" # (1, 2)\" # a remark",
         A "=C# " B "=say \"hi\" # (1, 2)"},
        {RUN_A ",caf\xE9", A "=caf\xE9"},
        {"| id | board |\n|---|---|\n| 1 | " A " |\n| 2 | " B " |", A "=1 " B "=2"},
        {"ann;X  - O -   \nbo;   -XOX-   \ncy; XO-OXO-XOX", "100-020-000=ann 000-121-000=bo error"},
        {"ann;XOO-XXX-O  \nbo;  O-XXX-OOX\ncy; XO-OOX-OO ;won\ndi;" A,
         "error error error " A "=di"},
        {"ann;XOO-XXX-O  \nbo;X  - O -   ", "error 100-020-000=bo"},
        {"bo, XO------- ,x", "120-000-000=x"},
        {"id,state\n1," A "\n@bo,X X X O O . . .z", A "=1 error"},
        {"| 1 | XX-OXO-XO |\n| Bo | ----X---- |", "110-212-012=1 000-010-000=Bo"},
        {"| x | x | o | o | x | o | x | o | x |", "112-212-121"},
        {"x x o o x o b o x\twon", B "=won"},
        {"\t\tx\t\tx\to\to\tx\t\n\t\t\t\t\t\t\t\t\n\t\t\n", A " error", "blank row"},
        {",,,,,,,,\n,,,,,,,,,\n,,x,,x,o,o,x,", "error error " A, "blank row"},
        {"0,,,,,,,,,,open\n1,,,x,,x,o,o,x,,open", EMPTY "=open " A "=open"},
        {"7," RUN_A "\nTotal,,,,,,,,,", A "=7 error"},
        {A ",,,,,,,,,,,", A},
        {"| - | - | - | - | - | - | - | - | - |", EMPTY},
        {RUN_A "\n,,,,,,,,", A, "note: skipped"},
        {RUN_A ",no\n,,,,,,,,", A "=no"},
        {"x,x,x,,,,,,\n", "111-000-000"},
        {RUN_A ",no\n\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"", A "=no"},
        {"\"[a, b, c]\"," RUN_A, A "=[a, b, c]"},
        {A ",\"two\nlines\"\n" B, A "=two\nlines " B},
        {"x,x,o,o,x,o,x,o,x,,,", "error", "--columns"},
        {"x,x,o,o,x,o,x,o,x,,,\n" RUN_B ",,,", "112-212-121 " B},
        {"ann,_,_,_,_,_,_,_,_,_,O", "error", "--columns"},
        {"1,X,3,4,5,6,O,8,9,10,X,12,13,14,15,16", "error", "--size"},
        {"| |X|O| | | | |\n| |O|X| | | | |", "error error", "--input grid"},
        {RUN_A ",no\n" RUN_B, A "=no error", "9 fields"},
        {"7,0,0,1,0,1,2,2,1,0,-1\n1,1,1,2,2,1,2,0,2,1,1", A "=-1 " B "=1"},
        {"1,1,2,2,1,2,0,2,1,1\n0,0,1,0,1,2,2,1,0,-1", B "=1 " A "=-1"},
        {"0,0,1,0,1,2,2,1,0,1\n1,1,2,2,1,2,0,2,1", A "=1 error", NULL, NULL, 1, 9},
        {"a,b\n" A "," B "\nnothing", B "=" A " error", "3:1: ", NULL, 2, 2},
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
        {"     |     |\n  X  |  O  |  X\n_____|_____|_____\n     |     |\n", "error", "only some"},
        {".\u00A0.\u00A0X\n.\u00A0X\u00A0O\nO\u00A0X\u00A0.", A},
        {"..X # top\n# a remark\n.XO\n   # another\nOX.", A},
        {GRID_A "   \n" GRID_B, A " " B},
        {"0,0,1\n0,1,2\n2,1,0\n,,\n,,\n1,1,2\n2,1,2\n0,2,1\n,,\n", A " " B},
        {"Games,,\n,,\nX,X,O\nO,X,O\n,O,X\n", B},
        {"A,B,C\n,,\n,X,\n,,\n", "000-010-000"},
        {"X\nXOO\nOXX\n" GRID_B "\n" GRID_A, "error " A},
        {GRID_A "zXO\nOXO\n.OX\n" GRID_A, A " error " A},
        {"XXO\nOXO\n" A, "error " A},
        {"013\n012\n210\n112\n212\n021\n", "error " B},
        {"XXXX\nOOO.\n....\n....\n\n" GRID_B, "error " B, "looks like 4x4"},
        {". . . . . . .\n. . . X . . .\n. . X O . . .\n. X O O . . .\n", "error", "4 rows of 7"},
        {"❌❌⭕\n⭕❌⭕\n⬜⭕❌\n", "error", "U+274C"},
    };
    read_all(samples, COUNT(samples));
}

TEST(titles_and_what_only_looks_like_one)
{
    static const struct sample samples[] = {
        {A "\nXXOOXO.OX win =\n", A " " B "=="},
        {ARRAY_A " [foo,1,2,2,1,2,0,2,1]", A " error"},
        {"1 2 3\nx x o\no x o\n- - -\n", "112-212-000"},
        {"0,1,2\nX,X,O\nO,O,X\n,,\n", "112-221-000"},
        {"X O/ Xz/O X\nXXX/OO /   \n", "error 111-220-000"},
        {"XXQOX\n" A, "error " A},
        {"Alice,X,O,X\n,O,X,O\n,X,O,X\n", "error error", "under the header"},
        {"|a|b|c|\n|-|-|-|\n|X|O|X|\n|O|X|O|\n", "error", "the line under a heading"},
        {"XQO\n" GRID_B, "error", "this has 4"},
        {"", ""},
        {"\n  \n", ""},
        {"# nothing\n", "error", "no board"},
        {"Tic-tac-toe\n===========\nEndgames (x, o, b) [draft]\n--------\n" A, A},
        {"Exported 2024-03-05\nRound,1,,,,,,,,\n" A, A},
        {"Results [spring, summer, autumn]\n" A, A},
        {"XXXXOOO.........\nXXXXOOO.........\n", "error", "16 cells"},
        {"2021-10-12\nDate,2021-10-12 10:00\nExported 2020-12-12\n" A, A},
        {"01\n012\n210\n\n112\n212\n021\n", "error " B},
        {"7,OOX-OX--XX-zwon\n" B, "error " B},
        {"7,XX----O--9--,won\n" B, "error " B},
        {"== Boards ==\n-- Boards --\n" B, B},
        {"9\"OOX\", \"XO-\", \"-O-\"]\n" B, "error " B},
        {"464\n" GRID_A, A},
        {"150\n" GRID_A GRID_B, A " " B},
        {"150\n" A, A},
        {"12\n001\n012\n210\n", A},
        {"100\n" A, A, "skipped '100'"},
        {"X vs O\n" GRID_A GRID_B, A " " B},
        {A "\nThe end\n" B, A " error " B},
        {"001013210\n" B, "error " B},
        {"00101221\n" B, "error " B},
        {"1,001-012-21,quick\n2," B ",slow", "error " B "=slow"},
        {"ХОХ/ХОО/ОХХ\n" B, "error " B, "U+0425"},
        {"R,Y,R,R,Y,Y,Y,R,R,won\n" B, "error " B, "--marks"},
        {",,z,,x,,,,\n,,x,,x,o,o,x,", "error " A},
        {A "\n001-0\x01"
           "2-210\n" B,
         A " error " B, "\\x01"},
    };
    read_all(samples, COUNT(samples));
}

#define TALL(a, b, c, blank, rule) blank a blank rule blank b blank rule blank c blank
#define TALL_B TALL(" X | X | O\n", " O | X | O\n", "   | O | X\n", "   |   |\n", "---+---+---\n")
#define FRAMED_B "---------\n| X X O |\n| O X O |\n|   O X |\n---------\n"
#define MARKDOWN_B "|:-:|:-:|:-:|\n| X | X | O |\n| O | X | O |\n|   | O | X |\n"

TEST(a_drawing_is_read_as_a_block)
{
    static const struct sample samples[] = {
        {TALL_B "\n" TALL_B, B " " B},
        {TALL("  |  |\n", "  |X |\n", "  |  |\n", "  |  |\n", "--+--+--\n"), "000-010-000"},
        {"+-+-+-+\n" TALL("|X|X|O|\n", "|O|X|O|\n", "| |O|X|\n", "| | | |\n",
                          "+-+-+-+\n") "+-+-+-+\n",
         B},
        {" X | X | O\n   |   |\n-----\n O | X | O\n   |   |\n-----\n   | O | X\n", B},
        {TALL(" X | X | O\n", " O | z | O\n", "   | O | X\n", "   |   |\n", "-----\n") "\n" GRID_A,
         "error " A},
        {"   |   |\n X | X | O\n   |   |\n-----\n   |   |\n O | X | O\n   |   |\n", "error"},
        {"| a | b | c |\n" MARKDOWN_B "\n| 0 | 1 | 2 |\n" MARKDOWN_B "\n| p | q | r |\n" MARKDOWN_B,
         B " " B " " B},
        {"| 0 | 1 | 2 |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 1 | 2 |\n| 0 | 2 | 1 |\n", B,
         "note: skipped"},
        {FRAMED_B "Enter a move:\n" FRAMED_B, B " error " B},
        {FRAMED_B "1 1 2\n" FRAMED_B, "error"},
        {"---------\n| X X O |\n| O X O |\n---------\n\n" FRAMED_B, "error " B},
        {"-----\n|   |\n| X |\n|   |\n-----\n> 2 2\n" FRAMED_B, "000-010-000 error " B},
        {"1 2 3\nX X O\nO X O\nX O X\n", "112-212-121", "note: skipped '1 2 3'"},
        {"_X_|_X_|_O_\n_O_|_X_|_O_\n   | O | X \n\n___|___|___\n___|_X_|___\n   |   |   \n",
         B " 000-010-000", .form = GRIDS_ONLY},
        {" X | X | O\n___|___|___\n O | X | O\n___|___|___\n   | O | X\n", B, .form = GRIDS_ONLY},
        {A "\n" GRID_B, "error " B, "--input grid", .form = GRIDS_ONLY},
    };
    read_all(samples, COUNT(samples));
}

TEST(bare_lines_are_boards_only_among_their_like)
{
    static const struct sample samples[] = {
        {"---------", EMPTY},
        {"---------\n" A, A, "note: skipped"},
        {"Games\n---------\n--X-XOOX-", "error " A, "drawn line"},
        {"X vs O\n---------\n--X-XOOX-", "error " A, "drawn line"},
        {"Games\n\n---------\n--X-XOOX-", EMPTY " " A},
        {"XOXXOOOXX\n---------\n", "121-122-211 error", "drawn line"},
        {"--X-XOOX-\n" FRAMED_B, A " " EMPTY " error " B, "drawn line"},
        {"Games\n_________\n..X.XOOX.", A},
        {"Games\n---------\n", "error", "drawn line"},
        {"--X-XOOX-\n---------\n---------\n--------\n-----------", A " " EMPTY " " EMPTY},
        {"a,b,c,d,e,f,g,h,i\n,,,,,,,,\n,,x,,x,o,o,x,", "error " A, "blank row"},
        {",,,,,,,,\na,b,c,d,e,f,g,h,i\n" RUN_A, A},
        {"x,,;,,;,,\n,,;,,;,,", "100-000-000 " EMPTY},
        {"Games\n---\n" GRID_B, B},
        {"Games\n---\nXX-\nOO-\nX--\n", "110-220-100"},
        {"Games\n---\n-X-\n---\n", "000-010-000"},
        {GRID_A "---\n" GRID_B "---\n" GRID_A, A " " B " " A},
        {A "\n\n---\n\n" B, A " " B, "note: skipped"},
        {GRID_A ",,\n,,\n,,\n,,\n" GRID_B, A " " B},
        {A "\nTotal,,,,,,,,,", A " error"},
        {"---------\n=========\n" A, A, "note: skipped '---------'"},
        {",,,,,,,,\n---------\n" RUN_B, B},
        {",,,,,,,,\n---------\nGames\n" A, A},
        {"XXOOXO-OX\n,,,,,,,,\n---------\n", B " " EMPTY, "note: skipped ',,,,,,,,'"},
    };
    read_all(samples, COUNT(samples));
}

TEST(numbers_that_are_not_marks)
{
    static const struct sample samples[] = {
        {"12X/4XO/OX9\n01X3XOOX8\n[1, 2, \"X\", 4, \"X\", \"O\", \"O\", \"X\", 9]", A " " A " " A},
        {"1 2 3\n4 X 6\n7 8 9\n\n0|1|2\n3|4|5\n6|7|X\n", "000-010-000 000-000-001"},
        {"1 2 3\nX X O\nO X O\n", "000-112-212"},
        {"0,1,2,3,4,5,6,7,8,9\n0,0,1\n0,1,2\n2,1,0", A},
        {"7,X,X,O,O,X,O,6,O,X,won", B "=won"},
        {"1X2/XOO/OXX\n1X3/XOO/OX8\n1X3/XOO/OX.\n123456789", "error error error error"},
        {"1,x,x,o,o,x,o,x,o,z,true", "error"},
        {"0,x,x,o,o,x,o,x,o,x\n1," RUN_B, "112-212-121=0 " B "=1"},
        {"  1 2 3\na X X O\nb O X O\nc . O X\n", "error", "--columns"},
        {"3  X | X | O\n2  O | X | O\n1    | O | X\n", "error", "'3  X' is not a mark"},
        {"3 | X | X | O\n2 | O | X | O\n1 |   | O | X\n", B, NULL, NULL, 2, 4},
        {"| 1 | X | X | O |\n| 2 | O | X | O |\n| 3 |   | O | X |\n", "error", "--columns"},
        {"X X O 1\nO X O 2\n. O X 3\n", "error", "--columns"},
        {",0,1,2\n0,1,1,2\n1,2,1,2\n2,0,2,1\n", "error", "--columns"},
        {",0,1,2\n0,1,1,2\n1,2,1,2\n2,0,2,1\n", B, NULL, NULL, 2, 4},
        {"  0 1 2\n0 1 1 2\n1 2 1 2\n2 0 2 1\n", B, NULL, NULL, 2, 4},
        {"board,result\n1012210,-1\n112212021,1", "error " B "=1", "zeros"},
        {"id,board\n1,112212021\n2,1012210", B "=1 error", "zeros"},
        {"0: X X O\n1: O X O\n2: . O X\n", B, NULL, NULL, 2, 4},
        {"    1   2   3\n  +---+\nA | X | O |   |\n  +---+\nB |   | X |   |\n  +---+\nC | O |   | "
         "X |\n",
         "error", "--columns"},
        {"board\n0\n12\n100\n101\n102\n112212021", "error error error error error " B, "zeros"},
        {"name,board\nann,12\nbo,112212021", "error " B "=bo", "zeros"},
        {"[-0., +1, 1e0, 2.00, 0.000e+00, 0, 0, 0, 0]\n[1.5, 1, 1, 2, 0, 0, 0, 0, 0]",
         "011-200-000 error"},
        {"X0.\n0.0\n.00\n", "120-202-022", NULL, "X,0,."},
        {"10.0,20,0,0,0,0,0,0,0", "120-000-000", NULL, "10,20,0"},
    };
    read_all(samples, COUNT(samples));
}

TEST(signs_and_escapes)
{
    static const struct sample samples[] = {
        {"#N/A,x,o,o,x,o,b,o,x\n" RUN_B, "error " B},
        {RUN_A "\n#REF!,#REF!,#REF!,#REF!,#REF!,#REF!,#REF!,#REF!,#REF!\n#" RUN_B, A " error"},
        {A "\n#N/A\n#VALUE!\n#TODO\n" B, A " error error " B},
        {RUN_A ",game #1\n" RUN_B ",game #2 # a remark", A "=game #1 " B "=game #2"},
        {"#!/bin/sh\n" A, A},
        {ARRAY_A " game#1 # a remark", A "=game#1"},
        {B " #second", B},
        {"turn,NW,N,NE,W,C,E,SW,S,SE\no,x,x,o,o,x,o,x,x,\n", "112-212-110=o"},
        {"a,b,c,d,e,f,g,h,i,\nx,x,o,o,x,o,x,o,x,\n", "112-212-121"},
        {"[\"\\u0058\\u0058O\", \"OXO\", \" OX\"]", B},
        {"[\"XXO\\nOXO\\n.OX\"]", B},
        {"[[" ARRAY_A ", \"caf\\u00e9 \\\"\\ud83d\\udd34\\\"\"]]", A "=caf\u00e9 \"\U0001F534\""},
        {"\"\\ud83d\\udd34\\u2b55\\ufe0f.......\"", "120-000-000", NULL, "\U0001F534,\u2B55,."},
        {RUN_A ",\"C:\\new\\\"", A "=C:\\new\\"},
        {"7\t" ARRAY_A "\ngame 8\t" ARRAY_B "\n9\t\"" A "\"", A "=7 " B "=game 8 " A "=9"},
        {"xX./.../...", "120-000-000", NULL, "x,X,."},
        {"red,Yellow,,,,,,,", "120-000-000", NULL, "red,yellow, "},
    };
    read_all(samples, COUNT(samples));
}

#define HEADER "a,b,c,d,e,f,g,h,i"
#define NINE_QUOTED ",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\""
#define FIRST "100-000-000"

TEST(a_line_that_fits_a_table_is_its_row)
{
    static const struct sample samples[] = {
        {"1,X,O,,,,,,,\n2,X,O,X,,,,,,", "120-000-000=1 121-000-000=2"},
        {"X,X,O,,\nO,X,O,,\n.,O,X,,", B},
        {"#1\t\t\t\t\t\t\t\t\t\n#2\tX\t\t\t\t\t\t\t\t", EMPTY "=#1 " FIRST "=#2"},
        {"7,,,,,,,,,\n8,,,,,,,,,\n9,X,,,,,,,,", EMPTY "=7 " EMPTY "=8 " FIRST "=9"},
        {"2024-03-05,,,,,,,,,\n1,X,,,,,,,,", "error " FIRST "=1", "or a title"},
        {"Game a _________\nb _________\nc X________", "error " EMPTY "=b " FIRST "=c"},
        {"\"Ann\"" NINE_QUOTED "\n\"Cy\",X,,,,,,,,", "error " FIRST "=Cy", "or a title"},
        {"1,X,,,,,,,,\nTotal,,,,,,,,,", FIRST "=1 error", "or a title"},
        {"name," HEADER "\nann,,,,,,,,,\nbo,,,,,,,,,\ncy,X,,,,,,,,",
         EMPTY "=ann " EMPTY "=bo " FIRST "=cy"},
        {"X|-|-|-|-|-|-|-|-|won\n-|-|-|-|-|-|-|-|-|-", FIRST "=won " EMPTY "=-"},
        {"7,,,,,,,,,,\n8,X,,,,,,,,,nice", EMPTY "=7 " FIRST "=nice"},
        {"2024,,,,,,,,,\nid," HEADER "\n1,X,,,,,,,,", FIRST "=1"},
        {"2024,,,,,,,,,\nX,,,,,,,,,open", "error " FIRST "=open"},
        {"\t\t\t\t\t\t\t\t\topen", EMPTY "=open"},
        {HEADER "\n,,,,,,,,", "error", "blank row"},
        {"name," HEADER "\nRound 1,,,,,,,,,\nann," RUN_A, "error " A "=ann"},
        {"X,,,,,,,,,won\nX,,,,,,,,,\n,,,,,,,,,", FIRST "=won " FIRST " error", "blank row"},
        {"7; " ARRAY_A "; 2024-01-02\nb = " ARRAY_B ";", A "=2024-01-02 " B},
        {"id," HEADER "\n1,X,,,,,,,,\n,,,,,,,,,", FIRST "=1 error", "blank row"},
        {"@ann " ARRAY_A "\n#2  " ARRAY_B "\n#b = " ARRAY_B "\n#f(" ARRAY_B ")", A " " B},
        {"@ann;" ARRAY_A ";won\n#" ARRAY_B "\n#old: " ARRAY_B, A "=won"},
        {ARRAY_A ",see note (3)", A "=see"},
    };
    read_all(samples, COUNT(samples));
}

TEST(a_header_can_say_where_the_cells_are)
{
    static const struct sample samples[] = {
        {"turn," HEADER "\no,x,x,o,o,x,o,x,x,", "112-212-110=o"},
        {"id,c1,c2,c3,c4,c5,c6,c7,c8,c9\n1,1,1,2,2,1,2,0,2,1", B "=1"},
        {"TL;TM;TR;ML;MM;MR;BL;BM;BR;won\n1;1;2;2;1;2;0;2;1;1", B "=1"},
        {"NW,N,NE,W,C,E,SW,S,SE,Notes\n" RUN_B ",", B},
        {HEADER ",j\n1,1,2,2,1,2,0,2,1,1", "error", "--columns"},
        {"id," HEADER "\n1,1,1,2,2,1,2,0,2,1,1", "error", "--columns"},
        {HEADER ",turn\nz,x,o,o,x,o,b,o,x,o", "error", "'z' is not a mark"},
        {HEADER ",board\n5,5,5,5,5,5,5,5,5," B, B "=5"},
    };
    read_all(samples, COUNT(samples));
}

TEST(no_board_is_lifted_out_of_a_title)
{
    static const struct sample samples[] = {
        {"O v X\n\nX & O\n\nX and O;;;\n\nTTT\n[Games]\n" GRID_A, A},
        {"Wins for X,,,,,,,,\nX vs O||||||||\n" RUN_B, B},
        {"\"Games\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"\n1," RUN_B, B "=1"},
        {"id  board\n--  ---------\n1   XXOOXO.OX\n--  ---------", B "=1"},
        {"--------- Games ---------\n" A, A},
        {"Name: _________\nDate: _________\n" A, A, "skipped 'Name: _________', 'Date: _"},
        {"Move 0: ---------\nMove 1: X--------", EMPTY "=0: " FIRST "=1:"},
        {A "\nPut --------- under each board", A " error", "is not a board"},
        {"See [the rules, in short](rules.md)\n" A, A},
        {"X z O\nO X O\n. O X\n", "error", "'z'"},
        {"Games\n2\n100\n010\n002\n", "100-010-002"},
        {"Games\n35\n112212021", B},
        {"Games\n2\n112212021", "error " B, "zeros"},
        {"Games\n2\n10\n" A, "error " A},
        {"Games\n2\n", "error", "no board"},
        {"123456789\n" A, "error " A},
        {"1 2 3\n4 5 6\n7 8 9\n\n" GRID_A, "error " A},
    };
    read_all(samples, COUNT(samples));
}

#define WIDE(a, b, c) " " a " | " b " | " c " \n"
#define NO_MARKS WIDE(" ", " ", " ")
#define CENTRE NO_MARKS WIDE(" ", "X", " ") NO_MARKS

TEST(a_rule_may_part_boards_or_rows)
{
    static const struct sample samples[] = {
        {CENTRE "-----\n" CENTRE "-----\n" CENTRE, "010-010-010"},
        {CENTRE "-----\n" CENTRE "-----\n" CENTRE "-----\n" CENTRE, "error", "tall rows"},
        {WIDE("X", " ", " ") NO_MARKS NO_MARKS "-----\n" CENTRE "-----\n" CENTRE, "error",
         "--input grid"},
        {WIDE("X", " ", " ") NO_MARKS NO_MARKS "-----\n" CENTRE "-----\n" CENTRE, "100-010-010",
         .form = GRIDS_ONLY},
        {CENTRE "-----\n" WIDE("O", " ", " ") WIDE(" ", "X", " ") NO_MARKS,
         "000-010-000 200-010-000"},
        {TALL_B TALL_B, "error"},
        {"X - -\n- - -\n- - -\n---\nX - -\n- - -\n- - -\n\n---\n", FIRST " " FIRST},
        {"|a|b|c|\n" MARKDOWN_B "\n---\n\n|a|b|c|\n" MARKDOWN_B, B " " B},
        {"1 2 3\n4 5 6\n7 8 9\n_________\nX 2 3\n4 5 6\n7 8 9\n", EMPTY " " FIRST},
        {"X|X|O\n---\nO|X|O\n---\n-|O|X", B},
        {"---\nX--\nX--\n---\n", "error"},
        {"_________\n=====\nX________", EMPTY " " FIRST},
        {"__X|_XO|OX_\n___|___|___\n___|_X_|___", A " " EMPTY " 000-010-000"},
        {"_X_|_X_|_O_\n_O_|_X_|_O_", "error error", "--input grid"},
        {"   |   |   \n   | X |   \n O | X |   \nXO | X |   ",
         EMPTY " 000-010-000 020-010-000 120-010-000"},
        {"  X|   |   \n  X|O  |   \n  X|O  |X  ", "error error error", "--input line"},
    };
    read_all(samples, COUNT(samples));
}

TEST(quotes_and_brackets_that_stay_open)
{
    static const struct sample samples[] = {
        {"\"a\r\n\r\nb\"," A "\r\nz," B "z", A "=a\r\n\r\nb error", "4:"},
        {A ",\"like\n" B "\n\"\"that\"\"\"", A "=like\n" B "\n\"that\""},
        {ARRAY_A ";\"two\nlines\"", A "=two\nlines"},
        {A ",\"a slip\n" B ",\"won\"", A "=\"a slip " B "=won"},
        {A ",\"\n" B ",\"", A "=\n" B ","},
        {A ",\"never closed\n" B, A "=\"never closed " B},
        {"\"[[\"\"\"\",\"\"\"\",\"\"X\"\"],[\"\" "
         "\"\",\"\"X\"\",\"\"O\"\"],[\"\"O\"\",\"\"X\"\",\"\"\"\"]]\",\"\"\"a\"\"\"",
         A "=\"a\""},
        {"# sizes, \"big\n" A "\n# and small\"\n" B " # so, \"or\n" A "\n# so\"", A " " B " " A},
        {"[\n" A ",\n# (second)\n" B "\n]", A " " B},
        {"1,\"" ARRAY_A "\",oops :(\n2,\"" ARRAY_B "\",\"[1, 2]\"", A "=oops :( " B "=[1, 2]"},
        {"1|" A "|\"two\nlines\"", A "=two\nlines"},
        {"1,\"[[0,0,1],[0,1\",ok\n2,\"" ARRAY_B "\",ok", "error " B "=ok"},
        {"{\"id\": 1\n2\t" ARRAY_B, "error " B "=2"},
        {"[[0,0,1],\n" B ",won (1)", "error " B "=won (1)"},
        {"listOf(\n  [0,0,1],\n  [0,1,2],\n  [2,1,0]\n)\n[\n  row(1,1,2),\n  row(2,1,2),\n  "
         "row(0,2,1)\n]",
         A " " B},
        {"[0,0,1\n" GRID_A "\n" GRID_B, "error " A " " B, "never closed"},
        {"[" ARRAY_A "\n" RUN_B "\n" ARRAY_A, A " error " B " " A, "never closed"},
        {"{\"board\":\n" GRID_B, "error " B, "jq"},
        {"[\n 0 0 1\n 0 1 2\n 2 1 0\n]\n" GRID_B, A " " B},
    };
    read_all(samples, COUNT(samples));
}

#define FULL "121-122-211"

TEST(no_row_is_lost_for_coming_first)
{
    static const struct sample samples[] = {
        {"name,position\nann,n/a\nbo," B, "error " B "=bo", "under the header 'name,position'"},
        {"Games, spring\nname,board\nann,n/a\nbo," B, "error " B "=bo"},
        {"Games, spring\nname,position\nbo," B, "error " B "=bo", "header 'Games, spring'"},
        {"Games, spring\nas they were played\n" B, B},
        {"The board\nafter five moves\nXXO OXO .OX\n\n" GRID_A, B " " A},
        {"Board\n[[0 0 1]\n [0 1 2]\n [2 1 0]]", A},
        {"#,board\n1,n/a\n2," B, "error " B "=2"},
        {"| id | board | note |\n|---|---|---|\n| 1 | n/a | |\n| 2 | " B " | |", "error " B "=2"},
        {"id board\n1 not played\n2 " B, "error " B "=2"},
        {"position\nn/a\n" B, "error " B},
        {"name;position\nann;n/a\nbo;" ARRAY_B, "error " B},
        {"ann,#NAME?\nbo," B, "error " B "=bo"},
        {"1,unknown\n2," B "\n3,unknown", B "=2 error"},
        {"id,board,note\n1," A ",\n2,n/a," B, A "=1 error"},
        {"id," HEADER "\n1," RUN_A ",late\n2," RUN_B, "error " B "=2", "11 fields"},
        {"name," HEADER "\nend,X,O,X,X,O,O,O,X,X\nstart,,,,,,,,,\nann,X,,,,,,,,",
         FULL "=end " EMPTY "=start " FIRST "=ann"},
        {"Games, spring\nRound 1,,,,,,,,,\nann,X,,,,,,,,", "error " FIRST "=ann"},
        {"board\n---------\n----X----", EMPTY " 000-010-000"},
        {"board    \n---------\n----X----", "error 000-010-000", "drawn line"},
        {"board\n" B "\n---------", B " error", "drawn line"},
        {"| Board |\n|---|\n| n/a |\n| _________ |\n| X________ |", "error " EMPTY " " FIRST},
        {"Games, spring\n\n| id | position |\n|---|---|\n| 1 | " B " |", B "=1"},
        {"| position |\n| :-: |\n| ? |\n| " B " |", "error " B},
        {"x---O---z\n" B, "error " B},
        {"\"  z X X  \"\n" B, "error " B},
        {"position\nNaN\n" B, "error " B},
        {"@ann XXOOXO.O\n@bo " B, "error " B "=@bo"},
        {"board\n" B "\nboard7\n)", B " error error"},
        {B "\n_________\n---------\nXXOOXO_OX", B " error " B},
        {"c,X,\n,,\n,,\n\n" GRID_B, "error " B},
        {"[" ARRAY_A ", \"n/a\", " ARRAY_B "]", A " error " B},
        {"[" ARRAY_A ", " ARRAY_B ", null]", A " " B " error"},
        {"[\n" ARRAY_A ", \"open\",\n" ARRAY_B ", \"won\"\n]", A "=open " B "=won"},
    };
    read_all(samples, COUNT(samples));
}

TEST(a_bracket_that_holds_no_cell_is_text)
{
    static const struct sample samples[] = {
        {"[2021-10-12 12:00:01] " A "\n[2021-10-12] " B, A "=12:00:01] " B "=[2021-10-12]"},
        {"[INFO] [9:00] " ARRAY_A "\n[move 1] " B "\n[3, 4] " A, A " " B "=1] " A "=4]"},
        {"Players [A, C]\n" A, A},
        {"[XXO, OXO, .OX]\n[NaN, 1, 2, 2, 1, 2, 0, 2, 1]", B " error"},
        {"[R,Y,R,R,Y,Y,Y,R,R]\n" A, "error " A, "--marks"},
    };
    read_all(samples, COUNT(samples));
}

TEST(a_title_may_come_again_with_another_number)
{
    static const struct sample samples[] = {
        {"Game 9 of 12\n" A "\nGame 10 of 12\n" B, A " " B},
        {"[12:00:01]\n" GRID_A "[12:01:15]\n" GRID_B, A " " B},
        {"Game 1\n" A "\nRound 2\n" B, A " error " B},
        {"Game 1\n" A "\nGame 11221202\n" B, A " error " B},
    };
    read_all(samples, COUNT(samples));
}

/* Each hint is followed as it is worded, and must then leave no error. */
TEST(a_flag_that_is_named_works)
{
    static const char *const doubtful[] = {"X,X,O,O,X,O,,O,X\n,,,,,,,,\n",
                                           "XXO  X.O  ...\nOXO  .X.  .X.\n",
                                           "XOXXOOOXX\n---------\n",
                                           "start,,,,,,,,,\nann,X,,,,,,,,\n",
                                           "_X_|_X_|_O_\n_O_|_X_|_O_\n___|_O_|_X_\n",
                                           (GRID_A "---\nX--\n---\n")};
    static const char *const above[] = {"", "Games\n\n", HEADER "\n", "# a remark\n"};
    int followed = 0;
    for (size_t i = 0; i < COUNT(doubtful) * COUNT(above); i++) {
        const struct phrase text =
            phrase("%s%s", above[i % COUNT(above)], doubtful[i / COUNT(above)]);
        const struct transcript got =
            transcribe(&(struct dialect){CLASSIC}, span_of(text.text), WHOLE);
        for (int form = LINES_ONLY; form <= GRIDS_ONLY; form++) {
            if (!strstr(got.errors, form == LINES_ONLY ? "--input line" : "--input grid"))
                continue;
            const struct transcript again =
                transcribe(&(struct dialect){CLASSIC, .input = form}, span_of(text.text), WHOLE);
            if (strstr(again.records, "error"))
                fail_msg("%s%s%s", text.text, got.errors, again.errors);
            free_transcript(again);
            followed++;
        }
        free_transcript(got);
    }
    assert_true(followed >= 10);

    static const struct sample samples[] = {
        {"1:0:0:0:2:0:0:0:0 0.5", "error", "not a board of 3x3, and ':' is not a mark"}};
    read_all(samples, COUNT(samples));
}

TEST(one_answer_for_each_line)
{
    static const struct sample samples[] = {
        {"Title\n" GRID_A "\n# 7\n---------\n,,,,,,,,",
         "error error error error error error " EMPTY " " EMPTY, "5:1: there is no board",
         .form = LINES_ONLY},
        {RUN_A ",no\n" RUN_B "\n" A " # a remark", A "=no " B " " A, .form = LINES_ONLY},
        {"[" ARRAY_A "," ARRAY_B "]\n[0,0,1]\n[[0,0,1],\n" ARRAY_B, "error error error " B,
         "only one", .form = LINES_ONLY},
        {"PK\x03\x04\n" A "\n" A "\n" B "\n\n", "error " A " " A " " B " error",
         .form = LINES_ONLY},
    };
    read_all(samples, COUNT(samples));
}

TEST(marks_must_be_three_and_differ)
{
    static const char *const refused[] = {"", "X,O", "X,O,.,-", "X,X,.", ",O,.", "1,1.0,0"};
    struct span marks[3];
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_false(parse_marks(refused[i], marks));
}

TEST(a_header_in_another_order_is_refused)
{
    static const struct sample samples[] = {
        {"TL,ML,BL,TM,MM,BM,TR,MR,BR\n" RUN_B, "error", "another order"},
        {"BL,BM,BR,ML,MM,MR,TL,TM,TR\n" RUN_B, "error", "another order"},
        {"c7,c8,c9,c4,c5,c6,c1,c2,c3,won\n" RUN_B ",yes", "error", "another order"},
        {"c1,c4,c7,c2,c5,c8,c3,c6,c9\n" RUN_B, "error", "another order", NULL, 1, 9},
        {"r1c1,r2c1,r3c1,r1c2,r2c2,r3c2,r1c3,r2c3,r3c3\n" RUN_B, "error", "another order"},
        {"a1,b2,c3,a2,a3,b1,b3,c1,c2\n" RUN_B, "error", "another order"},
        {"a,b,c,f,e,d,g,h,i\n" RUN_B, "error", "another order"},
        {"r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\n" RUN_B, B},
        {"a1,b1,c1,a2,b2,c2,a3,b3,c3\n" RUN_B, B},
        {"a3,b3,c3,a2,b2,c2,a1,b1,c1\n" RUN_B, B},
        {"topLeft,top,topRight,left,centre,right,bottomLeft,bottom,bottomRight\n" RUN_B, B},
    };
    read_all(samples, COUNT(samples));
}

TEST(boards_side_by_side_are_refused)
{
    static const struct sample samples[] = {
        {"XXO   X.O   ...\nOXO   .X.   .X.", "error error", "side by side"},
        {"XXO | X.O | ...\nOXO | .X. | .X.", "error error", "side by side"},
        {"X X O  X . O  . . .\nO X O  . X .  . X .", "error error", "side by side"},
        {"X|X|O X|.|O .|.|.\nO|X|O .|X|. .|X|.", "error error", "side by side"},
        {"X|X|O | X| |O |  | | \nO|X|O |  |X|  |  |X| ", "error error", "side by side"},
        {"XXO OXO .OX\nXXO  X.O  ...", B " error", "side by side"},
        {"..X  .XO  OX.\nXXO  OXO  .OX", A " " B, .form = LINES_ONLY},
        {"..X  .XO  OX.\nXXO  OXO  .OX", A " " B, NULL, NULL, 1, 3},
        {"XXO  OXO  .OX\n", B},
        {" 1  1 -1 -1  1 -1  0 -1  1\n 0  0  1  0  1 -1 -1  1  0", B " " A, NULL, "1,-1,0"},
    };
    read_all(samples, COUNT(samples));
}

TEST(grids_that_touch_may_need_a_count)
{
    static const struct sample samples[] = {
        {GRID_A "---\nX--\n---\n", "error", "--input grid"},
        {"2\n" GRID_A "---\nX--\n---\n", A " 000-100-000"},
        {"3\n" GRID_A "---\nX--\n---\n", "error", "--input grid"},
        {GRID_A "---\nX--\n---\n", A " 000-100-000", .form = GRIDS_ONLY},
        {"0 1 2\n1 1 2\n2 1 0\n1 1 2\n2 1 2\n0 2 1\n", "error", "heading"},
    };
    read_all(samples, COUNT(samples));
}

TEST(marks_of_ones_own)
{
    static const struct sample samples[] = {
        {"XXX-OO -   ", "111-220-000", NULL, "X,O, "},
        {"RYz/.../...", "error", "'z' is not one of the --marks", "R,Y,."},
        {"RYRRYYYRR\n---------", "121-122-211 " EMPTY, NULL, "R,Y,-"},
    };
    read_all(samples, COUNT(samples));
}

TEST(a_file_with_nul_bytes_is_one_error)
{
    static const char bytes[] = "\xFF\xFEX\0O\0X\0\n\0X\0O\0O\0\n\0O\0X\0X\0\n\0";
    struct transcript got = transcribe(&(struct dialect){.shape = CLASSIC},
                                       (struct span){bytes, sizeof bytes - 1}, WHOLE);
    assert_string_equal(got.records, "error");
    assert_non_null(strstr(got.errors, "save it as text in UTF-8"));
    free_transcript(got);
}

/* The longest line that is kept, and then a quote that is still open after the longest record. */
TEST(the_fullest_buffer_is_not_overrun)
{
    static char text[2 * RECORD_LIMIT + CHUNK + 8];
    memset(text, 'a', sizeof text);
    static const char second_line[] = "\r\n\uFEFF001-012,\"\n";
    memcpy(text + RECORD_LIMIT - 1, second_line, sizeof second_line - 1);
    for (size_t length = sizeof text - 8; length <= sizeof text; length++) {
        struct transcript got = transcribe(&(struct dialect){.shape = CLASSIC},
                                           (struct span){text, length}, LAST_READ_FULL);
        assert_string_equal(got.records, "error error error");
        assert_non_null(strstr(got.errors, "2:1: this has 2 rows of 3 cells, but the size is 3x3"));
        free_transcript(got);
    }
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
        cmocka_unit_test(a_drawing_is_read_as_a_block),
        cmocka_unit_test(bare_lines_are_boards_only_among_their_like),
        cmocka_unit_test(numbers_that_are_not_marks),
        cmocka_unit_test(signs_and_escapes),
        cmocka_unit_test(a_line_that_fits_a_table_is_its_row),
        cmocka_unit_test(a_header_can_say_where_the_cells_are),
        cmocka_unit_test(no_board_is_lifted_out_of_a_title),
        cmocka_unit_test(a_rule_may_part_boards_or_rows),
        cmocka_unit_test(quotes_and_brackets_that_stay_open),
        cmocka_unit_test(no_row_is_lost_for_coming_first),
        cmocka_unit_test(a_bracket_that_holds_no_cell_is_text),
        cmocka_unit_test(a_title_may_come_again_with_another_number),
        cmocka_unit_test(a_flag_that_is_named_works),
        cmocka_unit_test(one_answer_for_each_line),
        cmocka_unit_test(marks_must_be_three_and_differ),
        cmocka_unit_test(a_header_in_another_order_is_refused),
        cmocka_unit_test(boards_side_by_side_are_refused),
        cmocka_unit_test(grids_that_touch_may_need_a_count),
        cmocka_unit_test(marks_of_ones_own),
        cmocka_unit_test(a_file_with_nul_bytes_is_one_error),
        cmocka_unit_test(the_fullest_buffer_is_not_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
