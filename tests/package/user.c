/* A user's program, which must compile without a warning as C and as C++. It prints "-1 1". */
#include <stdio.h>
#include <ttt/ttt.h>

int main(void)
{
    int plain[3][3] = {{0, 0, 1}, {0, 1, 2}, {2, 1, 0}};
    const int fixed[3][3] = {{1, 1, 1}, {2, 2, 0}, {0, 0, 0}};
    const ttt_coding ints = {sizeof(int), TTT_X, TTT_O, TTT_EMPTY};
    printf("%d %d\n", ttt_is_solved(plain), ttt_is_solved(fixed));
    return ttt_is_solved_as(ints, plain) != TTT_UNFINISHED;
}
