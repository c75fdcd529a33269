/*
 * Makes a checker of a learner's C function. src/tool/grade/program.h has the protocol.
 *
 * The compiler reads this straight after the learner's file, so the function may be static, and
 * the names here have a prefix. It is given TTT_ROWS, TTT_COLUMNS, and a TTT_CALL such as
 * is_solved(ttt_rows). With no TTT_CALL, the program says that there is no such function.
 */
#undef main
#include <stdio.h>
#include <sys/mman.h>

/* A call that does not fit the learner's function must not compile. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

/* The board ends where memory does, so that a loop which runs too far crashes and cannot pass. */
enum { TTT_PAGE = 1 << 16 };
static int (*ttt_rows)[TTT_COLUMNS];
static int ttt_memory[3 * TTT_PAGE / sizeof(int)];

static void ttt_place_board(void)
{
    char *ttt_end = (char *)ttt_memory + 2 * TTT_PAGE - (size_t)ttt_memory % TTT_PAGE;
    mprotect(ttt_end, TTT_PAGE, PROT_NONE);
    ttt_rows = (int(*)[TTT_COLUMNS])ttt_end - TTT_ROWS;
}

static char ttt_text[TTT_ROWS * (TTT_COLUMNS + 1)];

/* Reads the next board into both of those. `ttt_marks` spells 0, 1 and 2. */
static int ttt_read(FILE *ttt_boards, const char *ttt_marks, char ttt_separator)
{
    char *ttt_end = ttt_text;
    for (int ttt_row = 0; ttt_row < TTT_ROWS; ttt_row++) {
        if (ttt_row > 0 && ttt_separator)
            *ttt_end++ = ttt_separator;
        for (int ttt_column = 0; ttt_column < TTT_COLUMNS; ttt_column++) {
            char ttt_digit = '0';
            if (fscanf(ttt_boards, "%*[^012]%c", &ttt_digit) != 1)
                return 0;
            ttt_rows[ttt_row][ttt_column] = ttt_digit - '0';
            *ttt_end++ = ttt_marks[ttt_digit - '0'];
        }
    }
    *ttt_end = '\0';
    return 1;
}

int main(int ttt_count, char **ttt_arguments)
{
    FILE *ttt_answers = fdopen(4, "w");
#ifdef TTT_CALL
    FILE *ttt_boards = fdopen(3, "r");
    const char *ttt_marks = ttt_count > 3 ? ttt_arguments[3] : "012";
    const char *ttt_separator = ttt_count > 4 ? ttt_arguments[4] : "";
    ttt_place_board();
    while (ttt_read(ttt_boards, ttt_marks, *ttt_separator)) {
        const double ttt_answer = TTT_CALL;
        fprintf(ttt_answers, "%.10g\n", ttt_answer);
        fflush(ttt_answers);
    }
    return 0;
#else
    fprintf(ttt_answers, "there is no function like %s\n", ttt_arguments[2]);
    return 1;
#endif
}
