#include "tool/input/fault.h"

#include "tool/base/escape.h"

#include <ttt/ttt.h>

void keep_excerpt(struct excerpt *excerpt, struct span text)
{
    excerpt->length = text.length < sizeof excerpt->text ? text.length : sizeof excerpt->text;
    memcpy(excerpt->text, text.text, excerpt->length);
}

/* Quotes and escapes it. A character on its own gets its code too: a Cyrillic O looks like ours. */
static struct phrase name_excerpt(const struct excerpt *excerpt)
{
    const struct span text = excerpt_text(excerpt);
    if (!text.length)
        return phrase("an empty field");
    struct span rest = text;
    const uint32_t code = take_character(&rest);
    if (code >= 0x80 && code != NOT_UTF8 && count_characters(rest) < 2)
        return phrase("%s (U+%04X)", quote(text).text, (unsigned)code);
    return phrase("%s", quote(text).text);
}

static struct phrase words_for(const struct fault *fault)
{
    const struct phrase excerpt = name_excerpt(&fault->excerpt);
    const char *it = excerpt.text;
    const int *n = fault->numbers;
    const char *by_line = n[2] ? "; give --input line if each line is a board" : "";
    const char *if_numbered = "; if the rows are numbered, --columns picks their cells";
    switch (fault->kind) {
    case NO_FAULT: break;
    case NOT_A_MARK: return phrase("%s is not a mark; --marks X,O,EMPTY names others", it);
    case NOT_A_NAMED_MARK: return phrase("%s is not one of the --marks", it);
    case OTHER_ALPHABET:
        return phrase("digits are mixed with letters here, or two sorts of empty cell; --marks "
                      "X,O,EMPTY names the marks");
    case WRONG_ROW_LENGTH:
        return phrase("this row's length is %d, not %d%s", n[0], n[1],
                      n[0] == n[1] + 1 ? if_numbered : "");
    case WRONG_SIZE:
        return phrase("this board looks like %dx%d, but the size is %dx%d; --size sets another",
                      n[0], n[1], n[2], n[3]);
    case WRONG_ROWS:
        return phrase(
            "this has %d row%s of %d cell%s, but the size is %dx%d; --size sets another%s", n[0],
            plural((unsigned)n[0]), n[1], plural((unsigned)n[1]), n[2], n[3],
            n[1] > n[3] && n[1] <= n[3] + 2 ? if_numbered : "");
    case WRONG_LENGTH:
        return phrase("this has %d cell%s, but the size is %dx%d; --size sets another", n[0],
                      plural((unsigned)n[0]), n[1], n[2]);
    case NOT_A_CELL:
        return phrase("this is not a board of %dx%d, and %s is not a mark", n[0], n[1], it);
    case ONLY_NUMBERS: return phrase("this has no marks, only the numbers of the cells");
    case LOST_ZEROS:
        return phrase("this number is too short; a spreadsheet may have dropped its leading zeros");
    case SPACES_BOTH_WAYS:
        return phrase("spaces are cells in some of these rows and padding in others");
    case NOT_A_BOARD: return phrase("%s is not a board", it);
    case NO_BOARD_IN_ROW:
        return phrase("this row has no board, and stands under the header %s", it);
    case WRONG_FIELD_COUNT:
        return phrase("this row has %d fields, but the table has %d", n[0], n[1]);
    case SEVERAL_PLACES:
        return phrase("a board could lie in more than one place in these %d fields; choose with "
                      "--columns FROM-TO, or set another --size",
                      n[0]);
    case CELLS_OUT_OF_ORDER:
        return phrase("the header names the cells in another order than row by row from top left");
    case SIDE_BY_SIDE: return phrase("this could be a row of boards side by side%s", by_line);
    case SPACES_OR_DASHES:
        return phrase("its empty cells could be the spaces or the dashes; choose with --marks "
                      "'X,O, ' or --marks X,O,-");
    case BOARD_OR_ROW:
        return phrase("this could be a board, or a row of a grid; --input grid reads a grid%s",
                      by_line);
    case BOARD_OR_DIVIDER:
        return phrase("this could be the empty board, or a drawn line%s", by_line);
    case BOARD_OR_BLANK_ROW:
        return phrase("this could be the empty board, or a blank row%s", by_line);
    case BOARD_OR_TITLE: return phrase("this could be the empty board, or a title%s", by_line);
    case ROWS_LEFT_OVER: return phrase("a grid has %d rows, and this has %d", n[0], n[1]);
    case MISSING_DIVIDER: return phrase("only some of these rows have a line drawn between them");
    case ROW_OR_DIVIDER:
        return phrase("this could be the line under a heading; give --input grid if it is a row");
    case GRIDS_TOUCH:
        return phrase("these grids touch, and this row could be a gap or a heading; put only an "
                      "empty line between grids, or give --input grid if every such line is a row");
    case GRID_OR_BLANK_ROWS:
        return phrase("these could be an empty grid, or blank rows; --input grid reads a grid");
    case TALL_OR_MOVES:
        return phrase("these could be the moves of a game, or one grid with tall rows; put an "
                      "empty line between boards, or give --input grid if it is one");
    case TALL_OR_BOARDS:
        return phrase("these could be boards, or tall rows that do not make one grid");
    case BRACKET_NOT_CLOSED: return phrase("this bracket is never closed");
    case COMMENT_NOT_CLOSED: return phrase("a /* comment is never closed");
    case NESTED_TOO_DEEP:
        return phrase("brackets are nested deeper than the limit of %d", DEPTH_LIMIT);
    case BOARDS_BESIDE_PARTS: return phrase("these brackets hold both boards and parts of one");
    case OUTSIDE_A_ROW: return phrase("this is not in a row");
    case AN_OBJECT:
        return phrase("this is an object; select its boards first, as in: jq -c .board");
    case NOT_A_GRID:
        return phrase("with --input grid, a board is drawn on several lines, or is an array");
    case SEVERAL_ON_A_LINE:
        return phrase("these brackets hold several boards, where only one can stand");
    case TOO_LONG: return phrase("this record is longer than the limit of 1 MiB");
    case NO_BOARD: return phrase("there is no board in it");
    case NOT_TEXT:
        return phrase("this has NUL bytes, like UTF-16 or binary files; save it as text in UTF-8");
    case CANNOT_READ: return phrase("cannot read it: %s", strerror(n[0]));
    case ENGINE_FAILED: return phrase("%s", ttt_message(n[0]));
    case NO_ANSWER: return phrase("this board has no answer after it");
    case SEVERAL_ANSWERS:
        return phrase("this board has more than one field after it; call one column 'answer' in a "
                      "header, or put an answer of several words in double quotes");
    case UNLIKE_HEADER:
        return phrase("this row and the header differ in length, so its answer is in doubt");
    }
    return (struct phrase){""};
}

struct phrase describe_fault(const struct fault *fault, const char *argument)
{
    if (!argument)
        return words_for(fault);

    /* The argument may be a file's name, misspelled. */
    const struct quoted name = quote(trim(span_of(argument)));
    if (fault->kind == NOT_A_BOARD)
        return phrase("%s is not a file, and not a board", name.text);
    return phrase("%s is not a file, and not a board: %s", name.text, words_for(fault).text);
}
