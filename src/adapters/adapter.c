/*
 * Makes a checker of a learner's C function. src/tool/grade/program.h has the protocol.
 *
 * This is compiled apart from the learner's file, which it reaches through adapter.h. ttt defines
 * TTT_BYTES, the size of a board, and TTT_POINTERS, its rows if it is a list of strings, or else 0.
 * TTT_LETTERS is 1 if the answers are letters, which an int function may return: 'X' is an int.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void ttt_call(void *board);

static FILE *answers;

static void say(double answer, int may_be_letter)
{
    if (may_be_letter && answer >= ' ' && answer <= '~')
        fprintf(answers, "'%c'\n", (char)answer);
    else
        fprintf(answers, "%.10g\n", answer);
}

void ttt_say_number(double answer)
{
    say(answer, TTT_LETTERS);
}

void ttt_say_char(char answer)
{
    say((signed char)answer, 1);
}

void ttt_say_string(const char *answer)
{
    fputs(answer ? "\"" : "null", answers);
    for (int i = 0; answer && answer[i] && i < 300; i++)
        fprintf(answers, answer[i] == '\n' ? "\\n" : "%c", answer[i]);
    fputs(answer ? "\"\n" : "\n", answers);
}

/* This runs before main, and exits. So a main of the learner's own can stay as it is. */
__attribute__((constructor)) static void serve(void)
{
    FILE *boards = fdopen(3, "r");
    answers = fdopen(4, "w");
    setvbuf(stdout, NULL, _IONBF, 0); /* or a crash would lose what the learner has printed */

    /* Each array has a block of just its own size, so that the sanitizer guards both ends. */
    enum { BLOCKS = TTT_POINTERS ? TTT_POINTERS : 1, SIZE = TTT_BYTES / BLOCKS };
    void *blocks[BLOCKS];
    void *pointers = malloc(sizeof blocks);
    for (int i = 0; i < BLOCKS; i++)
        blocks[i] = malloc(SIZE);

    for (;;) {
        for (int i = 0; i < BLOCKS; i++) {
            if (fread(blocks[i], SIZE, 1, boards) != 1)
                _Exit(0);
        }
        ttt_call(TTT_POINTERS ? memcpy(pointers, blocks, sizeof blocks) : blocks[0]);
        fflush(answers);
    }
}

__attribute__((weak)) int main(void)
{
    return 0;
}
