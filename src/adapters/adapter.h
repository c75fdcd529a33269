/*
 * Calls a learner's C function, and hands the answer to adapter.c.
 *
 * The compiler reads this straight after the learner's file, so the function may be static. That
 * is also why it includes no header, and why its names have a prefix. ttt defines TTT_FUNCTION and
 * TTT_ARGUMENTS, so that the call is like is_solved(*(__typeof__(int[3][3]) *)ttt_board). It tries
 * one type after another until this compiles, so a call that does not fit must be an error.
 */
void ttt_call(void *ttt_board);
void ttt_say_number(double ttt_answer);
void ttt_say_char(char ttt_answer);
void ttt_say_string(const char *ttt_answer);

#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

#define TTT_CALL TTT_FUNCTION(TTT_ARGUMENTS)

void ttt_call(void *ttt_board)
{
    _Static_assert(
        !__builtin_types_compatible_p(__typeof__(TTT_FUNCTION), __typeof__(TTT_CALL)(void)),
        "C lets int f() be called with a board, but it does not take one");
    /* clang-format off */
    _Generic(TTT_CALL, char: ttt_say_char,
                       char *: ttt_say_string,
                       const char *: ttt_say_string,
                       default: ttt_say_number)(TTT_CALL);
    /* clang-format on */
}
