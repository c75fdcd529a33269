/* The library's words. */
#include <ttt/ttt.h>

const char *ttt_message(int result)
{
    switch (result) {
    case TTT_O_WINS: return "O has won";
    case TTT_X_WINS: return "X has won";
    case TTT_DRAW: return "a draw";
    case TTT_UNFINISHED: return "unfinished";

    case TTT_ERROR_CELL: return "a cell is not 0, 1 or 2, or not a mark of its coding";
    case TTT_ERROR_NULL: return "a pointer is NULL";
    case TTT_ERROR_MEMORY: return "out of memory";
    case TTT_ERROR_PCRE2: return "PCRE2 failed";
    case TTT_ERROR_SHAPE: return "rows and columns must be 1 to 64, and k 1 to the longer side";
    case TTT_ERROR_ENGINE: return "no engine has that name";
    case TTT_ERROR_UNSUPPORTED: return "the engine cannot judge boards of that shape";
    case TTT_ERROR_STRING: return "the string is not a flattened board of that shape";
    case TTT_ERROR_PLAYER: return "that value names no player";
    case TTT_ERROR_BUFFER: return "the text does not fit the buffer";
    case TTT_ERROR_CODING:
        return "a coding needs cells of 1, 2, 4 or 8 bytes, and three different marks";
    case TTT_ERROR_PLACE: return "that row and column are off the board";

    case TTT_ILLEGAL_X_STARTED: return "X started, but O goes first";
    case TTT_ILLEGAL_O_STARTED: return "O started, but X goes first";
    case TTT_ILLEGAL_X_WENT_TWICE: return "X went twice";
    case TTT_ILLEGAL_O_WENT_TWICE: return "O went twice";
    case TTT_ILLEGAL_BOTH_WON: return "play went on after a win: both players have a line";
    case TTT_ILLEGAL_MOVE_AFTER_WIN: return "play went on after a win: the loser moved last";
    case TTT_ILLEGAL_WON_TWICE: return "play went on after a win: no one move made all the lines";

    default: return "unknown result";
    }
}

#define QUOTE(number) #number
#define DOTTED(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *ttt_version(void)
{
    return DOTTED(TTT_VERSION_MAJOR, TTT_VERSION_MINOR, TTT_VERSION_PATCH);
}
